// <monster-search method="deepening"> and method="breadth": a real search, played back.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, buttons, transport } from "../../figure/controls.js";
import { helpButton } from "../../figure/help.js";
import { clamp } from "../../figure/motion.js";
import { innerFight } from "../inner.js";
import { tokensOf } from "../own-names/index.js";
import { nameKey, ownFightKey, trail } from "../trail.js";
import { searchedTree } from "../tree-picture/recorded.js";
import { ancestry, axisOf, nameOf } from "../tree-picture/recorded-layout.js";
import { roundOf } from "../tree-picture/rounds.js";
import { workChart } from "./chart.js";

/**
 * @typedef {import("../tree-picture/recorded-layout.js").Trace} Trace
 * @typedef {import("./model.js").Search} Search
 * @typedef {Search & NonNullable<Search["walk"]>} Walk
 * @typedef {import("./view.js").Ui} Ui
 * @typedef {import("../../figure/types.js").Frame} Frame
 * @typedef {{scene: (frame: Frame) => unknown, progress: string, details: unknown, first: number}} View
 *   `first` is the first visit in the picture
 */

const GAP = 16;

/**
 * @param {Walk} walk
 * @param {Ui} ui
 * @param {{step: number, settled?: number}} frame of deepening
 * @param {import("../tree-picture/recorded-layout.js").Room} room
 */
function deepeningTree({ rules, rival, depth: most, method }, { say }, { step, settled }, room) {
  const round = roundOf(rival, step);
  const depth = Math.min(round.number, most);
  return searchedTree(rival, room, {
    round,
    step,
    settled,
    label: say("search.picture", { count: clamp(settled ?? step, round.first, round.last) - round.first + 1 }),
    limit: { depth, label: say("search.limit", { depth }) },
    isResting: method !== "deepening",
    likeness: tokensOf(say, rules),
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
    if (ui.isPlaying) return say("search.running", values);
    if (step === round.last) return say("search.round.over", { ...values, count: counts.at(-1) ?? 0 });
    return say(depth === 0 ? "search.round" : values.count ? "search.back" : "search.down", values);
  };
  const [room, axis] = [{ width: ui.width, height: 300, depths: axisOf(trace) }, say("search.axis")];
  const rounds = counts.map((count, index) => ({ count, limit: index + 1 })).slice(-12);
  return {
    progress: progress(),
    first: round.first,
    scene: (frame) => html`${deepeningTree(walk, ui, frame, room)}<p class="note axis">${axis}</p>`,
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
 * @param {import("../tree-picture/recorded-layout.js").Room} room
 * @param {Frame} frame
 */
function breadthTree({ rules, trace, step, last }, { say }, room, frame) {
  const label = say("search.picture", { count: step + 1 });
  return searchedTree(trace, room, { ...frame, round: { first: 0, last }, label, likeness: tokensOf(say, rules) });
}

/** @param {Walk} walk */
const visitOf = ({ rules, trace, step }) => ({
  depth: trace.depths[step] ?? 0,
  swing: rules.labels[trace.moves[step] ?? 0] ?? "",
  from: nameOf(trace, trace.parents[step] ?? 0),
  monster: nameOf(trace, step),
});

/** @param {Walk} walk */
const kindOfVisit = ({ trace, step }) =>
  step === 0 ? "search.breadth.start" : trace.repeats[step] ? "search.repeat" : "search.new";

/**
 * @param {Walk} walk
 * @param {Ui} ui
 * @returns {View}
 */
function breadthAlone(walk, ui) {
  const { say, width } = ui;
  const room = { width, height: 300, depths: axisOf(walk.trace) };
  return {
    progress: say(kindOfVisit(walk), visitOf(walk)),
    first: 0,
    scene: (frame) => html`${breadthTree(walk, ui, room, frame)}<p class="note axis">${say("search.axis")}</p>`,
    details: nothing,
  };
}

/**
 * @param {Walk} walk
 * @param {Ui} ui
 * @returns {View}
 */
function breadthBesideDeepening(walk, ui) {
  const { say, width } = ui;
  const { trace, rival, step } = walk;
  const depth = trace.depths[step] ?? 0;
  const totalsOf = (/** @type {Trace} */ { totals, stops }, /** @type {number} */ upTo) =>
    [0, ...stops.slice(0, depth)].map((stop) => totals[Math.min(stop, upTo)] ?? 0);
  const totals = { breadth: totalsOf(trace, step), deepening: totalsOf(rival, Infinity) };
  const rivalStep = rival.stops.slice(0, depth).at(-1) ?? 0;
  // A round that stops at a win is small, and would hide how much work went before it.
  const cutShort =
    rival.result.found && depth > 1 && depth === rival.stops.length ? roundOf(rival, rivalStep) : undefined;
  const hasGivenUp = rival.result.visited === rival.budget && rival.result.stopped && depth >= rival.stops.length;
  const event = () => {
    if (ui.isPlaying) return "search.running.breadth";
    return step > 0 && trace.stops.includes(step) && !hasGivenUp ? "search.level" : kindOfVisit(walk);
  };
  const room = { width: Math.floor((width - GAP) / 2), height: 240, depths: axisOf(trace) };
  return {
    progress: say(event(), {
      ...visitOf(walk),
      breadth: totals.breadth.at(-1) ?? 0,
      deepening: totals.deepening.at(-1) ?? 0,
    }),
    first: 0,
    scene: (frame) => html`<div class="panes">
      <b class="deepening">${say("search.deepening")}</b><b class="breadth">${say("search.breadth")}</b>
      ${guard([walk, say, width], () => deepeningTree(walk, ui, { step: cutShort ? cutShort.first - 1 : rivalStep }, room))}
      ${breadthTree(walk, ui, room, frame)}
    </div>`,
    details: html`${cutShort && html`<p class="note">${say("search.early", { count: cutShort.last - cutShort.first + 1 })}</p>`}
      ${hasGivenUp ? html`<p class="note">${say("search.budget", { count: rival.budget })}</p>` : nothing}
      ${workChart(say, totals, width, room.depths)}`,
  };
}

/**
 * @param {Walk} walk
 * @param {import("../parts.js").Words} say
 */
function outcome({ trace, depth }, say) {
  const { swings, visited, stopped } = trace.result;
  if (swings !== null) return say("search.found", { count: swings, visited });
  if (stopped) return visited < trace.budget ? say("search.outgrown") : say("search.budget", { count: trace.budget });
  return say(trace.deepest < depth ? "search.exhausted" : "search.not-found", { count: trace.deepest, visited });
}

/**
 * @param {Walk} walk
 * @param {Ui} ui
 */
export function recordedSearch(walk, ui) {
  const { say, send } = ui;
  const { rules, tree, trace, step, last, fight } = walk;
  const method = walk.method === "breadth" ? "breadth" : "deepening";
  const breadth = ui.inherited.quiet ? breadthAlone : breadthBesideDeepening;
  const { scene, progress, details, first } = (method === "breadth" ? breadth : deepening)(walk, ui);
  const isFound = step === last && trace.result.found && last > 0;
  const isFighting = isFound && Boolean(fight.played ?? fight.undone);
  const [earlier = 0, later = last] = [
    trace.stops.findLast((stop) => stop < step),
    trace.stops.find((stop) => stop > step),
  ];
  const watch = () => send({ type: "watch" }, { reveal: ".inner" });
  const inner = { ...fight, rules: rules.text, hide: ["hints", "solution"], speed: 1 };
  const seek = (/** @type {number} */ step) => () => send({ type: "seek", step });
  const { play, step: visit, scrub } = transport(ui, walk);
  const showsMine = trace.mine.slice(first + 1, step + 1).includes(1);
  return {
    scene,
    status: step === last ? outcome(walk, say) : progress,
    isOver: step === last,
    controls: buttons(
      play,
      visit,
      button(say(`search.${method}.next`), seek(later), { off: step === last, repeats: true }),
    ),
    help: helpButton(ui, "solution", say("search.fight"), watch, { icon: "play", pressed: isFighting, off: !isFound }),
    more: [
      html`<div class="row">${button(say(`search.${method}.previous`), seek(earlier), { off: step === 0, repeats: true })}</div>`,
      scrub,
    ],
    below: [
      isFighting ? innerFight(ui, inner, (history, watching) => ui.set({ ...history, watching })) : nothing,
      ui.isPlaying ? nothing : details,
      showsMine ? ownFightKey(say) : nothing,
      tree.nodes[0] && nameKey(say, rules, tree.nodes[0]),
    ],
  };
}
