// A figure's model with no browser, played as its host plays it.

import assert from "node:assert/strict";
import { Attempt } from "../../www/figure/attempt.js";
import { Player } from "../../www/figure/player.js";
import { FIGURES } from "../../www/figures.js";
import { jobsWith, rustFor } from "./rust.js";

export { rust } from "./rust.js";

export const goalsOf = (model, state) =>
  Object.entries(model.goals?.(state) ?? {}).flatMap(([name, isReached]) => (isReached ? [name] : []));

export async function figure(tag, given = {}, saved = undefined) {
  const model = await import(`../../www/${FIGURES[tag]}/model.js`);
  const attempt = new Attempt(model, given, saved);
  const player = new Player(model, attempt, jobsWith(rustFor(model)), () => {});

  function read() {
    const now = player.settle();
    if (!now) throw player.problem;
    return now;
  }

  /** Returns the attributes. */
  function after(act) {
    act();
    read();
    return attempt.attributes;
  }

  function sendOne(action) {
    const { state } = read();
    const before = structuredClone(state);
    player.send(action);
    assert.deepEqual(structuredClone(state), before, "update changed its state");
  }

  return {
    attempt,
    get state() {
      return read().state;
    },
    /** The goals that the figure says are reached. */
    get goals() {
      return goalsOf(model, read().state);
    },
    /** Takes each action, and any that is then due. */
    send: (...actions) => after(() => actions.forEach(sendOne)),
    set: (changes) => after(() => player.set(changes)),
    setByPage: (name, text) => after(() => player.setByPage(name, text)),
    leaveAnswer: () => after(player.acts(read().given).aid.leave),
    takeBack: () => after(player.acts(read().given).takeBack),
    startAgain: () => after(player.acts(read().given).startAgain),
  };
}
