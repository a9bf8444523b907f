// The narration of a fight.

import { inWords, kindsOf, runInWords } from "./parts.js";
import { MOST_RUNS, once, swingsIn } from "./runs.js";
import { proofInWords, verdictInWords } from "./verdict.js";

/**
 * @typedef {import("./parts.js").Words} Words
 * @typedef {import("./fight.js").Fight} Fight
 */

/**
 * @param {Words} say
 * @param {Fight} fight
 */
function victory(say, { runs, step, best, rules }) {
  const count = swingsIn(runs.slice(0, step));
  const won = say(rules.puzzle.goals ? "fight.won.goal" : "fight.won", { count });
  if (best?.verdict.outcome !== "slain") return won;
  const { swings, atLeast } = best.verdict;
  if (count === atLeast) return `${won} ${say("fight.best")}`;
  return swings < count ? `${won} ${say(swings === atLeast ? "fight.fewest" : "fight.fewer", { count: swings })}` : won;
}

/**
 * @param {Words} say
 * @param {Fight} fight
 */
function hint(say, { rules, outlook }) {
  if (!outlook) return say("work.running");
  const { verdict } = outlook;
  if (verdict.outcome !== "slain") return verdictInWords(say, rules, outlook);
  const swing = runInWords(say, rules, once(verdict.plan[0]?.moves[0] ?? 0));
  return say(verdict.swings === verdict.atLeast ? "fight.hinted" : "fight.hinted.some", {
    swing,
    count: verdict.swings,
  });
}

/**
 * @param {Words} say
 * @param {Fight} fight
 * @param {{isHopeless: boolean, asked: "hint" | "solution" | undefined}} telling
 */
export function narrate(say, fight, { isHopeless, asked }) {
  const { rules, runs, step, positions, now, outlook, best } = fight;
  const monster = inWords(say, now.monster, kindsOf(rules));
  if (asked === "solution") return best ? verdictInWords(say, rules, best) : say("work.running");
  if (now.condition === "dead") return step > 0 ? victory(say, fight) : say("verdict.already", { monster });

  const run = runs[step - 1];
  const changedNothing =
    run && swingsIn([run]) === 1 && positions[step - 1]?.prospects[run.moves[0] ?? 0]?.effect === "useless";
  const sentences = [
    run
      ? say(changedNothing ? "fight.same" : "fight.swung", {
          number: swingsIn(runs.slice(0, step)),
          swing: runInWords(say, rules, run),
          monster,
        })
      : say("fight.start", { monster }),
  ];
  if (now.condition === "victorious") sentences.push(say("fight.too-big", { count: rules.puzzle.limit ?? 0 }));
  else if (isHopeless && outlook?.verdict.outcome === "impossible") {
    const wasAlways = best?.verdict.outcome === "impossible";
    sentences.push(
      say(wasAlways ? "verdict.impossible" : "fight.hopeless"),
      proofInWords(say, rules, outlook.verdict.proof, outlook),
    );
  } else if (asked === "hint") sentences.push(hint(say, fight));
  else if (now.condition === "invincible") sentences.push(say("proof.stuck"));
  else if (step === 0) sentences.push(say("fight.choose"));
  if (step >= MOST_RUNS) sentences.push(say("fight.tired", { count: MOST_RUNS }));
  return sentences.join(" ");
}
