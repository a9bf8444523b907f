// The narration of a fight.

import { sentences } from "../../figure/words.js";
import { inWords, runInWords, stuckInWords } from "../parts.js";
import { proofInWords, verdictInWords } from "../verdict/index.js";
import { aimInWords } from "./slashing.js";
import { BEATS } from "./swing.js";

/** @typedef {import("./model.js").Fight} Fight */

/**
 * @param {import("./view.js").Ui} ui
 * @param {Fight} fight
 */
function victory({ say, shows }, { now: { swings: count }, best, rules }) {
  const won = say(rules.puzzle.goals || rules.puzzle.until ? "fight.won.goal" : "fight.won", { count });
  if (best?.verdict.outcome !== "slain" || !shows("verdict")) return won;
  const { swings, atLeast } = best.verdict;
  if (count === atLeast) return sentences(won, say("fight.best"));
  return sentences(won, swings < count && say(swings === atLeast ? "fight.fewest" : "fight.fewer", { count: swings }));
}

/**
 * @param {import("./view.js").Ui} ui
 * @param {import("../parts.js").Rules} rules
 * @param {import("../parts.js").Solved} outlook
 */
function hint({ say }, rules, outlook) {
  const { verdict } = outlook;
  if (verdict.outcome !== "slain") return verdictInWords(say, rules, outlook);
  const swing = runInWords(say, rules, { moves: verdict.plan[0]?.moves.slice(0, 1) ?? [], times: 1 });
  return say(verdict.swings === verdict.atLeast ? "fight.hinted" : "fight.hinted.some", {
    swing,
    count: verdict.swings,
  });
}

/**
 * @param {import("./view.js").Ui} ui
 * @param {Fight} fight
 * @param {boolean} isHopeless
 */
function prospect(ui, { rules, step, now, ask, outlook, best, isShown }, isHopeless) {
  const { say, waiting } = ui;
  if (now.condition === "victorious") return say("fight.too-big", { count: rules.puzzle.limit ?? 0 });
  if (isHopeless && best?.other) return verdictInWords(say, rules, best);
  if (isHopeless && outlook?.verdict.outcome === "impossible") {
    const verdict = say(best?.verdict.outcome === "impossible" ? "verdict.impossible" : "fight.hopeless");
    return sentences(verdict, proofInWords(say, rules, outlook.verdict.proof, outlook));
  }
  if (ask === "hint") return outlook ? hint(ui, rules, outlook) : waiting();
  if (now.condition === "invincible") return stuckInWords(say, rules);
  return step === 0 && !isShown && say("fight.choose");
}

/**
 * @param {import("./view.js").Ui} ui
 * @param {Fight} fight
 * @param {boolean} isHopeless
 */
export function narrate(ui, fight, isHopeless) {
  const { say } = ui;
  const { rules, step, now, ask, aim, best, mostRuns } = fight;
  const aiming = aimInWords(say, aim);
  if (aiming) return aiming;
  const monster = inWords(say, now.monster, rules.kinds);
  if (ask === "solution") return best ? verdictInWords(say, rules, best) : ui.waiting();
  if (now.condition === "dead") return step > 0 ? victory(ui, fight) : say("verdict.already", { monster });
  const values = { number: now.swings, swing: runInWords(say, rules, now.run), monster };
  return sentences(
    say(step === 0 ? "fight.start" : now.isIdle ? "fight.same" : "fight.swung", values),
    prospect(ui, fight, isHopeless),
    step >= mostRuns && say("fight.tired", { count: mostRuns }),
  );
}

/**
 * What is said while a swing is still being acted out.
 * @param {import("../parts.js").Words} say
 * @param {Pick<Fight, "rules" | "now" | "step">} fight
 * @param {import("./swing.js").Swing} happening
 */
export function meanwhile(say, { rules, now, step }, happening) {
  if (step === 0) return undefined;
  const text = say("fight.swinging", { number: now.swings, swing: runInWords(say, rules, now.run) });
  return { text, happening, until: now.condition === "dead" ? BEATS.toppled : BEATS.told };
}
