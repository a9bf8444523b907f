// Tells the page what a figure has come to.

import { fire } from "./page.js";

export class Announcer {
  /** @type {{isOver: boolean, goals: string[]} | undefined} */
  #told;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * A figure that opens at its end, or at a goal, has not just got there.
   * @param {object | undefined} finish
   * @param {Record<string, unknown>} reached
   */
  tell(finish, reached) {
    const [element, before] = [this.#element, this.#told];
    const goals = Object.keys(reached).filter((name) => reached[name]);
    this.#told = { isOver: Boolean(finish), goals };
    if (!before) {
      // Older browsers have no custom states, or refuse a name without dashes.
      if (CSS.supports("selector(:state(ready))")) element.attachInternals().states.add("ready");
      return fire(element, "ready");
    }
    if (finish && !before.isOver) fire(element, "finish", finish);
    for (const name of goals) if (!before.goals.includes(name)) fire(element, "goal", { name });
  }
}
