// <monster-search method="deepening"> and method="breadth": a real search, played back.

import { html, nothing } from "lit-html";
import { button, transport } from "../../figure/controls.js";
import { innerFight } from "../inner.js";
import { ownFightKey, trail } from "../trail.js";
import { workChart } from "./chart.js";
import { ancestry, nameOf, treePicture } from "./picture.js";

/**
 * @typedef {import("./picture.js").Trace} Trace
 * @typedef {import("./model.js").Search} Search
 * @typedef {Search & NonNullable<Search["walk"]>} Walk
 * @typedef {import("./view.js").Ui} Ui
 * @typedef {{scene: unknown, progress: string, details?: unknown}} View
 */

const SPEEDS = [1, 5, 40, 300];
const GAP = 16;

/** The axis runs on past the deepest node, so that it does not give the answer away. */
const axisOf = (/** @type {Trace} */ { deepest }) => Math.ceil((deepest + 1) / 5) * 5;

/**
 * The round of deepening that a visit is in, counting from 1, with its first and last visits.
 * @param {Trace} trace
 * @param {number} visit
 */
function roundOf({ stops }, visit) {
  const index = stops.findIndex((stop) => stop >= visit);
  return { number: index + 1, first: (stops[index - 1] ?? -1) + 1, last: stops[index] ?? 0 };
}

/**
 * @param {Walk} walk
 * @param {Ui} ui
 * @param {number} step of deepening
 * @param {import("./picture.js").Room} room
 */
function deepeningTree({ rival, depth: most, method }, { say }, step, room) {
  const { number, first, last } = roundOf(rival, step);
  const depth = Math.min(number, most);
  return treePicture(rival, room, {
    round: [first, last],
    step,
    label: say("search.picture", { count: step - first + 1 }),
    limit: { depth, label: say("search.limit", { depth }) },
    isResting: method !== "deepening",
  });
}

/**
 * @param {Walk} walk
 * @param {Ui} ui
 * @returns {View}
 */
function deepening(walk, ui) {
  const { say } = ui;
  const { rules, trace, step } = walk;
  const round = roundOf(trace, step);
  const counts = trace.stops
    .slice(0, round.number)
    .map((stop, index) => Math.min(stop, step) - (trace.stops[index - 1] ?? -1));
  const [depth = 0, previous = -1] = [trace.depths[step], trace.depths[step - 1]];
  const values = {
    limit: round.number,
    count: previous + 1 - depth,
    swing: rules.labels[trace.moves[step] ?? 0] ?? "",
    monster: nameOf(trace, step),
  };
  const progress = () => {
    if (ui.isPlaying && ui.speed > 1) return say("search.running", values);
    if (step === round.last) return say("search.round.over", { ...values, count: counts.at(-1) ?? 0 });
    return say(depth === 0 ? "search.round" : values.count ? "search.back" : "search.down", values);
  };
  const rounds = counts.map((count, index) => ({ count, limit: index + 1 })).slice(-12);
  return {
    progress: progress(),
    scene: html`${deepeningTree(walk, ui, step, { width: ui.width, height: 320, depths: axisOf(trace) })}
      <p class="note axis">${say("search.axis")}</p>`,
    details: html`${trail(
      say("search.path"),
      ancestry(trace, step).map((visit) => nameOf(trace, visit)),
    )}
      <ol class="row rounds" aria-label=${say("search.rounds")}>
        ${rounds.map((values) => html`<li>${say("search.count", values)}</li>`)}
      </ol>`,
  };
}

/**
 * @param {Walk} walk
 * @param {Ui} ui
 * @returns {View}
 */
function breadth(walk, ui) {
  const { say, width } = ui;
  const { rules, trace, rival, step, last } = walk;
  const depth = trace.depths[step] ?? 0;
  const totalsOf = (/** @type {Trace} */ { totals, stops }, /** @type {number} */ upTo) =>
    [0, ...stops.slice(0, depth)].map((stop) => totals[Math.min(stop, upTo)] ?? 0);
  const totals = { breadth: totalsOf(trace, step), deepening: totalsOf(rival, Infinity) };
  const rivalStep = rival.stops.slice(0, depth).at(-1) ?? 0;
  // A round that stops at a win is small, and would hide how much work went before it.
  const cutShort =
    rival.result.found && depth > 1 && depth === rival.stops.length ? roundOf(rival, rivalStep) : undefined;
  const hasGivenUp = rival.result.stopped && depth >= rival.stops.length;
  const event = () => {
    if (ui.isPlaying && ui.speed > 1) return "search.running.breadth";
    if (step === 0) return "search.breadth.start";
    if (trace.stops.includes(step) && !hasGivenUp) return "search.level";
    return trace.repeats[step] ? "search.repeat" : "search.new";
  };
  const room = { width: width < 500 + GAP ? width : Math.floor((width - GAP) / 2), height: 210, depths: axisOf(trace) };
  const label = say("search.picture", { count: step + 1 });
  return {
    progress: say(event(), {
      depth,
      swing: rules.labels[trace.moves[step] ?? 0] ?? "",
      from: nameOf(trace, trace.parents[step] ?? 0),
      monster: nameOf(trace, step),
      breadth: totals.breadth.at(-1) ?? 0,
      deepening: totals.deepening.at(-1) ?? 0,
    }),
    scene: html`<div class="panes">
      <div><b class="deepening">${say("search.deepening")}</b>
        ${deepeningTree(walk, ui, cutShort ? cutShort.first - 1 : rivalStep, room)}
        ${cutShort && html`<p class="note">${say("search.early", { count: cutShort.last - cutShort.first + 1 })}</p>`}
        ${hasGivenUp ? html`<p class="note">${say("search.budget", { count: rival.budget })}</p>` : nothing}</div>
      <div><b class="breadth">${say("search.breadth")}</b>${treePicture(trace, room, { round: [0, last], step, label })}</div>
    </div>${workChart(say, totals, width, room.depths)}`,
  };
}

/**
 * @param {Walk} walk
 * @param {import("../parts.js").Words} say
 */
function outcome({ trace, depth }, say) {
  const { swings, visited, stopped } = trace.result;
  if (swings !== null) return say("search.found", { count: swings, visited });
  if (stopped) return say("search.budget", { count: trace.budget });
  return say(trace.deepest < depth ? "search.exhausted" : "search.not-found", { count: trace.deepest, visited });
}

/**
 * @param {Walk} walk
 * @param {Ui} ui
 */
export function recordedSearch(walk, ui) {
  const { say, send } = ui;
  const { rules, path, trace, step, last, fight } = walk;
  const method = walk.method === "breadth" ? "breadth" : "deepening";
  const { scene, progress, details } = (method === "breadth" ? breadth : deepening)(walk, ui);
  const isFound = step === last && trace.result.found && last > 0;
  const isFighting = isFound && Boolean(fight.played ?? fight.undone);
  const [earlier = 0, later = last] = [
    trace.stops.findLast((stop) => stop < step),
    trace.stops.find((stop) => stop > step),
  ];
  const watch = () => send({ type: "watch" }, { reveal: ".inner" });
  const inner = { ...fight, rules: rules.text, hide: ["hints", "solution"], speed: 1 };
  return {
    scene: html`<div class="stack">${scene}${path.length > 0 ? ownFightKey(say) : nothing}</div>`,
    status: step === last ? outcome(walk, say) : progress,
    controls: html`${transport(ui, walk, { speeds: SPEEDS })}
      <div class="row">
        ${button(say(`search.${method}.previous`), () => send({ type: "seek", step: earlier }), { off: step === 0 })}
        ${button(say(`search.${method}.next`), () => send({ type: "seek", step: later }), { off: step === last })}
        ${isFound ? button(say("search.fight"), watch, { icon: "play", pressed: isFighting }) : nothing}
      </div>
      ${details}
      ${isFighting ? innerFight(ui, inner, (history, watching) => ui.set({ ...history, watching })) : nothing}`,
  };
}
