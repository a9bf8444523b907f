// <monster-search method="deepening"> and method="breadth": a real search, played back.

import { html, nothing } from "lit";
import { button, transport } from "../figure/controls.js";
import { traceSearch } from "../figure/core.js";
import { kindsOf, moveLabel, short } from "./parts.js";
import { once, writeRuns } from "./runs.js";
import { totalsByDepth, workChart } from "./search-chart.js";
import { ancestry, layOut, outlined, treePicture } from "./search-tree.js";
import { ownFightKey, trail } from "./trail.js";

/**
 * @typedef {import("./search-tree.js").Trace} Trace
 * @typedef {import("./search.js").MonsterSearch} MonsterSearch
 * @typedef {import("./parts.js").Rules} Rules
 * @typedef {{figure: MonsterSearch, rules: Rules, path: number[], trace: Trace, step: number}} Walk
 * @typedef {{scene: () => unknown, progress: string, details?: unknown, stops: number[]}} View `stops` are the last visits of the rounds
 */

const SPEEDS = [1, 5, 40, 300];
const GAP = 16;

/**
 * @param {Walk} walk
 * @param {Trace} trace
 * @param {number} index
 */
const nameOf = ({ rules }, trace, index) =>
  short(trace.monsters[trace.visits[index]?.monster ?? 0] ?? {}, kindsOf(rules));

/**
 * @param {Walk} walk
 * @param {object} pane
 * @param {string} pane.name
 * @param {Trace} pane.trace
 * @param {number} pane.step
 * @param {{width: number, height: number, depths: number}} pane.room
 * @param {boolean} [pane.isResting]
 */
function tree(walk, { name, trace, step, room, isResting }) {
  const { figure, rules, path } = walk;
  const { rounds } = trace;
  const index = rounds.findIndex(({ last }) => last >= step);
  const round = rounds[index] ?? { first: 0, last: 0 };
  const layout = figure.remember(`${name} layout`, [rules.text, round, room], () => layOut(trace, round, room));
  const depth = Math.min(index + 1, figure.given.whole("depth", 0, Infinity) ?? Infinity);
  const limit = name === "deepening" ? { depth, label: figure.say("search.limit", { depth }) } : undefined;
  const label = figure.say("search.picture", { count: step - round.first + 1 });
  return treePicture(trace, layout, {
    step,
    path,
    label,
    limit,
    isResting,
    nameOf: (index) => nameOf(walk, trace, index),
  });
}

/**
 * @param {Walk} walk
 * @returns {View}
 */
function deepening(walk) {
  const { figure, rules, trace, step } = walk;
  const { say } = figure;
  const { rounds } = trace;
  const begun = rounds.filter(({ first }) => first <= step);
  const counts = begun.map(({ first, last }) => Math.min(last, step) - first + 1);
  const [visit, previous] = [trace.visits[step], trace.visits[step - 1]];
  const backedUp = visit && previous ? previous.depth + 1 - visit.depth : 0;
  const values = {
    limit: begun.length,
    count: backedUp,
    swing: moveLabel(rules, visit?.by ?? 0),
    monster: nameOf(walk, trace, step),
  };
  const isRoundOver = begun.at(-1)?.last === step;
  const event = say(visit?.depth === 0 ? "search.round" : backedUp ? "search.back" : "search.down", values);
  const isFast = figure.timeline.playing && figure.pace > 1;
  const monsters = ancestry(trace, step).map((index) => trace.monsters[trace.visits[index]?.monster ?? 0] ?? {});
  const depths = trace.axis;
  return {
    stops: rounds.map(({ last }) => last),
    progress: isFast
      ? say("search.running", values)
      : isRoundOver
        ? say("search.round.over", { ...values, count: counts.at(-1) ?? 0 })
        : event,
    scene:
      () => html`${tree(walk, { name: "deepening", trace, step, room: { width: figure.width.pixels, height: 320, depths } })}
      <p class="note axis">${say("search.axis")}</p>`,
    details: html`${trail(say("search.path"), rules, monsters)}
      <ol class="row rounds" aria-label=${say("search.rounds")}>
        ${counts.slice(-12).map((count, index, shown) => html`<li>${say("search.count", { limit: counts.length - shown.length + index + 1, count })}</li>`)}
      </ol>`,
  };
}

/**
 * @param {Walk} walk
 * @param {Trace} rival the deepening search, shown beside this one
 * @returns {View}
 */
function breadth(walk, rival) {
  const { figure, rules, trace, step } = walk;
  const { say } = figure;
  const { depth = 0, repeat, by = 0, parent = 0 } = trace.visits[step] ?? {};
  const depths = trace.axis;
  const rounds = rival.rounds;
  const rivalStep = depth === 0 ? 0 : ((rounds[depth - 1] ?? rounds.at(-1))?.last ?? 0);
  const totals = {
    breadth: totalsByDepth(trace, false, step),
    deepening: totalsByDepth(rival, true, rivalStep).slice(0, depth + 1),
  };
  const values = {
    depth,
    swing: moveLabel(rules, by),
    from: nameOf(walk, trace, parent),
    monster: nameOf(walk, trace, step),
  };
  const stops = trace.visits.flatMap((visit, index) =>
    index > 0 && visit.depth !== trace.visits[index + 1]?.depth ? [index] : [],
  );
  const counts = { breadth: totals.breadth.at(-1) ?? 0, deepening: totals.deepening.at(-1) ?? 0 };
  // A round that stops at a win is small, and would hide how much work went before it.
  const cutShort = rival.result.found && depth > 1 && depth === rounds.length ? rounds.at(-1) : undefined;
  const hasGivenUp = rival.result.stopped && depth >= rounds.length;
  const event =
    step === 0
      ? "search.breadth.start"
      : stops.includes(step) && !hasGivenUp
        ? "search.level"
        : repeat
          ? "search.repeat"
          : "search.new";
  return {
    stops,
    progress: say(figure.timeline.playing && figure.pace > 1 ? "search.running.breadth" : event, {
      ...values,
      ...counts,
    }),
    scene() {
      const whole = figure.width.pixels;
      const room = { width: whole < 500 + GAP ? whole : Math.floor((whole - GAP) / 2), height: 210, depths };
      return html`<div class="panes">
        <div><b class="deepening">${say("search.deepening")}</b>
          ${tree(walk, { name: "deepening", trace: rival, step: cutShort ? cutShort.first - 1 : rivalStep, room, isResting: true })}
          ${cutShort && html`<p class="note">${say("search.early", { count: cutShort.last - cutShort.first + 1 })}</p>`}
          ${hasGivenUp ? html`<p class="note">${say("search.budget", { count: rival.budget })}</p>` : nothing}</div>
        <div><b class="breadth">${say("search.breadth")}</b>${tree(walk, { name: "breadth", trace, step, room })}</div>
      </div>${workChart(say, totals, whole, depths)}`;
    },
  };
}

/**
 * @param {Walk} walk
 * @param {number} maxDepth
 */
function outcome({ figure: { say }, trace }, maxDepth) {
  const { swings, visited, stopped } = trace.result;
  if (swings !== null) return say("search.found", { count: swings, visited });
  if (stopped) return say("search.budget", { count: trace.budget });
  return say(trace.deepest < maxDepth ? "search.exhausted" : "search.not-found", { count: trace.deepest, visited });
}

/**
 * @param {MonsterSearch} figure
 * @param {Rules} rules
 * @param {number[]} path the moves of the reader's fight
 * @param {"deepening" | "breadth"} method
 * @param {number} depth
 * @returns {() => import("../figure/figure.js").Drawing}
 */
export function recordedSearch(figure, rules, path, method, depth) {
  const { say, given, timeline } = figure;
  const record = (/** @type {"deepening" | "breadth"} */ method) =>
    figure.work.result(method, [rules.text, depth], (run) =>
      run(traceSearch(rules.text, { method, depth })).then(outlined),
    );
  const [trace, rival] = [record(method), record("deepening")];
  if (!trace || !rival) return () => ({ scene: nothing, status: say("work.running") });

  const last = trace.visits.length - 1;
  const step = given.whole("step", 0, last) ?? 0;
  timeline.follow(step, last, [rules.text, method, depth]);
  const walk = { figure, rules, path, trace, step };
  const isFound = step === last && trace.result.found;
  const isFighting = isFound && Boolean(given.text("played") ?? given.text("undone"));
  const fight = () => {
    const moves = ancestry(trace, last)
      .slice(1)
      .map((index) => once(trace.visits[index]?.by ?? 0));
    figure.change({ played: null, undone: isFighting ? null : writeRuns(moves) });
    figure.scrollToInner();
  };

  return () => {
    const view = method === "deepening" ? deepening(walk) : breadth(walk, rival);
    const [earlier = 0, later = last] = [
      view.stops.findLast((stop) => stop < step),
      view.stops.find((stop) => stop > step),
    ];
    return {
      scene: html`<div class="stack">${view.scene()}${path.length > 0 ? ownFightKey(say) : nothing}</div>`,
      status: step === last ? outcome(walk, depth) : view.progress,
      controls: html`${transport(figure, timeline, { speeds: SPEEDS })}
        <div class="row">
          ${button(say(`search.${method}.previous`), () => timeline.jump(earlier), { off: step === 0 })}
          ${button(say(`search.${method}.next`), () => timeline.jump(later), { off: step === last })}
          ${isFound && last > 0 ? button(say("search.fight"), fight, { icon: "play", pressed: isFighting }) : nothing}
        </div>
        ${view.details}
        ${isFighting ? html`<div class="inner">${figure.innerFight(rules.text, { hide: ["hints", "solution"], autoplay: true, speed: 1 })}</div>` : nothing}`,
    };
  };
}
