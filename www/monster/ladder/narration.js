// What the ladder says. Nothing tells whether a monster can be slain before the reader has found out.

import { sentences } from "../../figure/words.js";
import { inWords, runInWords, stuckInWords, variationsInWords } from "../parts.js";
import { claimInWords } from "./claim.js";
import { PROVED } from "./model.js";

/**
 * @typedef {import("./model.js").Ladder} Ladder
 * @typedef {import("./model.js").Bout} Bout
 * @typedef {import("../parts.js").Words} Words
 */

/** @type {(say: Words, ladder: Ladder, what: "idea" | "nudge") => string} */
const aboutRung = (say, { rung }, what) => say(/** @type {"rung.1.idea"} */ (`rung.${rung}.${what}`));

/** @type {(say: Words, ladder: Ladder, bout: Bout) => string} */
export function nudge(say, ladder, { isProving, answer }) {
  if (isProving && answer.par !== null) return say("ladder.nudge.fight");
  return ladder.difficulty ? say("ladder.nudge") : aboutRung(say, ladder, "nudge");
}

/**
 * @param {import("./view.js").Ui} ui
 * @param {Ladder} ladder
 * @param {Bout} bout
 */
function victory({ say, shows }, { rival, shown }, { now: { swings: count }, answer: { par } }) {
  const standing = rival && (count < rival ? "ahead" : count > rival ? "behind" : "level");
  return sentences(
    say("fight.won", { count }),
    par !== null && shows("verdict") && say(count > par ? "ladder.par" : "ladder.at-par", { par }),
    !shown && standing ? say(`ladder.rival.${standing}`, { count: rival }) : undefined,
  );
}

/**
 * @param {Words} say
 * @param {Ladder} ladder
 * @param {Bout} bout
 */
function fighting(say, { rival }, { rules, now, step, mostRuns }) {
  const values = {
    number: now.swings,
    swing: runInWords(say, rules, now.run),
    monster: inWords(say, now.monster, rules.kinds),
  };
  const challenge = rival === PROVED ? say("ladder.rival.proved") : rival && say("ladder.rival", { count: rival });
  const variations = now.condition === "alive" && variationsInWords(say, rules);
  if (step === 0) return sentences(say("fight.start", values), variations, challenge || say("ladder.choose"));
  return sentences(
    say("fight.swung", values),
    variations,
    now.condition === "victorious" && say("fight.too-big", { count: rules.puzzle.limit ?? 0 }),
    now.condition === "invincible" && stuckInWords(say, rules),
    step >= mostRuns && say("fight.tired", { count: mostRuns }),
  );
}

/**
 * @param {import("./view.js").Ui} ui
 * @param {Ladder} ladder
 * @param {Bout} bout
 */
export function narrate(ui, ladder, bout) {
  const [{ say }, { result, isProving, isChecked }] = [ui, bout];
  const idea = result !== undefined && !ladder.difficulty && aboutRung(say, ladder, "idea");
  if (isProving) return isChecked ? sentences(claimInWords(say, bout), idea) : say("ladder.prove");
  return result === undefined ? fighting(say, ladder, bout) : sentences(victory(ui, ladder, bout), idea);
}
