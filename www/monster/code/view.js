import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { exerciseView } from "../../code/exercise-view.js";
import { sentences } from "../../figure/words.js";
import { fieldFor } from "../fight/scene.js";
import { swingTo } from "../fight/swing.js";
import { inOwnWords, tokensOf } from "../own-names/index.js";
import { identity } from "../parts.js";
import { searchedTree } from "../tree-picture/recorded.js";
import { roundOf } from "../tree-picture/rounds.js";
import { otherReading, otherReadingInWords } from "../verdict/index.js";
import { isShortest, SWING_SECONDS } from "./model.js";

/**
 * @typedef {import("./model.js").MonsterCode} MonsterCode
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("../../code/exercise.js").Action>} Ui
 */

/**
 * @param {MonsterCode} figure
 * @param {Ui} ui
 */
function picture({ own, step, grown, runs, acted, found: { trace, calls = 0 } }, { say, width }) {
  const [{ beats, rules }, swings] = [acted ?? own, Math.max(0, step - grown)];
  const now = /** @type {(typeof beats)[number]} */ (beats[swings]);
  const swing = swingTo({ beats, rules }, swings, { seconds: SWING_SECONDS, cue: `${runs} ${swings}` });
  const likeness = tokensOf(say, own.rules);
  const field = fieldFor(rules)(say, swing, now.condition);
  if (!trace) return field;
  const room = { width: Math.floor(width / 2), height: Math.floor(width / 2.9), depths: Math.max(4, trace.deepest) };
  const label = say("monster-code.tree", { calls });
  return (/** @type {import("../../figure/types.js").Frame} */ frame) => {
    const [step, settled] = [Math.min(grown, frame.step), Math.min(grown, frame.settled)];
    const view = { step, settled, label, likeness, isResting: step === grown };
    return html`${searchedTree(trace, room, { round: roundOf(trace, step), ...view })}
      <div class="beside-tree">${guard([field], () => field)}</div>`;
  };
}

/**
 * @param {MonsterCode} figure
 * @param {Ui} ui
 */
function narrate(figure, { say, shows }) {
  const { own, rivals, found } = figure;
  const { attempt, second, isInLevels, isRepeating, calls = 0, distinct = 0 } = found;
  if (!attempt) return undefined;
  const { moves, fight, isSlain } = attempt;
  const count = fight.step;
  if (!moves)
    return say(own.solved?.verdict.outcome === "impossible" ? "monster-code.rightly" : "monster-code.nothing", {
      calls,
    });
  if (count < moves.length) return say("monster-code.illegal", { number: count + 1, move: moves[count] ?? 0 });
  if (!isSlain) return say("monster-code.alive");
  const slain = say("monster-code.slain", { count });
  if (second && figure.exercise === "breadth" && (isRepeating || !isInLevels)) {
    return sentences(slain, say(isRepeating ? "monster-code.repeats" : "monster-code.plunges", { calls, distinct }));
  }
  if (second && !isShortest(second)) {
    const values = { rules: second.rules, swings: second.fight.step, fewest: second.fewest };
    return sentences(slain, say(second.isSlain ? "monster-code.tricked" : "monster-code.stumped", values));
  }
  const { deepening = null, breadth = null } = rivals ?? {};
  return sentences(
    slain,
    shows("verdict") && own.fewest !== undefined && say("monster-code.fewest", { fewest: own.fewest }),
    say("monster-code.calls", { calls }),
    deepening !== null && say("monster-code.deepening", { calls: deepening }),
    breadth !== null && say("monster-code.breadth", { calls: breadth }),
  );
}

/**
 * @param {MonsterCode} figure
 * @param {Ui} given
 */
export function view(figure, given) {
  const { rules, solved } = figure.own;
  const ui = inOwnWords(given, rules);
  const warning = solved?.other && ui.shows("verdict") && otherReadingInWords(ui.say, solved.other);
  const [verdict, { trace, calls = 0 }] = [narrate(figure, ui), figure.found];
  const drawing = exerciseView(figure, ui, {
    picture: picture(figure, ui),
    legend: sentences(ui.say("monster-code.start"), warning),
    verdict: verdict && sentences(verdict, !trace && calls > 0 && ui.say("monster-code.no-tree")),
    nudge: ui.say(`monster-code.nudge.${figure.exercise}`),
    values: { name: "slay" },
  });
  const reread = ui.shows("verdict") ? otherReading(ui, rules, solved, (rules) => ui.set({ rules })) : undefined;
  return { ...identity(rules, figure.isClassic), ...drawing, help: [drawing.help, reread] };
}
