// Tells the page what a figure has come to.

import { fire } from "./page.js";

export class Announcer {
  /** @type {{isOver: boolean, goals: string[]} | undefined} */
  #told;
  /** @type {number | undefined} */
  #shown;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * Playing may show several steps in one frame. A jump shows only the step that it lands on.
   * @param {import("./clock.js").Frame} frame
   * @param {(step: number) => object | undefined} detailOf
   */
  visit({ step, landed }, detailOf) {
    const before = this.#shown ?? step;
    this.#shown = step;
    for (let next = Math.min(step, Math.max(before + 1, landed)); step !== before && next <= step; next++) {
      const detail = detailOf(next);
      if (detail) fire(this.#element, "visit", detail);
    }
  }

  /**
   * A figure that opens at its end, or at a goal, has not just got there.
   * @param {Record<string, unknown>} reached
   * @param {Omit<import("./types.js").Standing, "goals">} standing
   */
  tell(reached, standing) {
    const [element, before, { finish }] = [this.#element, this.#told, standing];
    const goals = Object.keys(reached).filter((name) => reached[name]);
    this.#told = { isOver: Boolean(finish), goals };
    element.dispatchEvent(new CustomEvent("standing", { detail: { ...standing, goals } }));
    if (!before) {
      // Older browsers have no custom states, or refuse a name without dashes.
      if (CSS.supports("selector(:state(ready))")) element.attachInternals().states.add("ready");
      return fire(element, "ready");
    }
    if (finish && !before.isOver) fire(element, "finish", finish);
    for (const name of goals) if (!before.goals.includes(name)) fire(element, "goal", { name });
  }
}
