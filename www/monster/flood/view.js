import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, buttons } from "../../figure/controls.js";
import { arrowKeys } from "../../figure/grid.js";
import { helped } from "../../figure/help.js";
import { phase, range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { layOut, mapPicture, UNKNOWN, unknownCell } from "../map-picture/picture.js";
import { windowOf } from "../map-picture/window.js";
import { inWords, total } from "../parts.js";
import { monsterOn, NEAR_SIDE, SIDE } from "./model.js";

/**
 * @typedef {import("./model.js").Flood} Flood
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 * @typedef {import("../map-picture/picture.js").Hop} Hop
 * @typedef {import("../../figure/types.js").Words} Words
 */

/** In pixels, as in styles.css. Any narrower, and a square would be too small to touch, so it scrolls instead. */
const NARROWEST = { near: 254, whole: 342 };

/** The squares on show, in rows from the bottom. @param {Flood} flood */
function rowsOf({ flooded }) {
  const along = range(flooded ? SIDE : NEAR_SIDE);
  return along.map((row) => along.map((column) => row * SIDE + column));
}

/** @type {(flood: Flood, square: number) => boolean} */
const isFound = ({ distances, marked }, square) => marked.includes(square) || distances[square] === 0;

/**
 * The chosen square and its swings, and the reader's walk.
 * @param {Flood} flood
 */
function marksOf({ map, at, swings, walk, isDown }) {
  const [path, from] = [walk?.path.map(monsterOn) ?? [], monsterOn(walk?.here ?? 0)];
  const route = path.slice(1).map((to, index) => /** @type {Hop} */ ([path[index], to]));
  const fanned = (/** @type {Hop[0]} */ chosen, /** @type {Hop[1][]} */ exits) => ({
    chosen,
    hops: { route, swings: exits.map((to) => /** @type {Hop} */ ([chosen, to])) },
  });
  if (walk && !isDown) return fanned(from, walk.exits);
  return at === undefined
    ? { chosen: undefined, hops: { route } }
    : fanned(
        map.at,
        swings.map(([, to]) => to),
      );
}

/**
 * @param {Flood} flood
 * @param {NonNullable<Flood["walk"]>} walk
 * @param {Words} say
 */
function narrateWalk(flood, { path, here, reached }, say) {
  const { at, distances, isDown } = flood;
  if (isDown) return at === undefined ? say("flood.down", { count: path.length - 1 }) : `${described(flood, say, at)}.`;
  const count = distances[here] ?? 0;
  if (at === undefined) return say(path.length > 1 ? "flood.onward" : "flood.walk", { count });
  return sentences(
    `${described(flood, say, at)}.`,
    say(reached.includes(at) ? "flood.uphill" : "flood.no-swing", { count }),
  );
}

/**
 * The map, which floods by uncovering the squares a ring at a time. The hopeless ones come last.
 * @param {Flood} flood
 * @param {Ui} ui
 * @param {unknown} touchable
 */
function picture(flood, { say, width }, touchable) {
  const { map, distances, flooded } = flood;
  const rows = rowsOf(flood);
  const extent = flooded ? "whole" : "near";
  const layout = layOut(windowOf({ ...map, size: rows.length - 1 }), Math.max(width, NARROWEST[extent]), "monsters");
  const furthest = Math.max(1, ...distances);
  /** @type {(turn: number, isPassing: boolean) => import("../../figure/sprites.js").Move} */
  const fade = (turn, isPassing) => ({
    cue: flooded || undefined,
    seconds: 4,
    isPassing,
    pose(time) {
      const part = phase(time * (furthest + 2), turn - 3, turn - 2);
      return { opacity: isPassing ? 1 - part : part };
    },
  });
  const cover = (/** @type {number} */ distance) => {
    const ring = range(distances.length).filter((square) => distances[square] === distance && !isFound(flood, square));
    const squares = ring.map((square) => unknownCell(layout, square));
    return layout.sprite(squares, fade(distance < 0 ? furthest + 3 : distance, true));
  };
  const cells = rows
    .flat()
    .map((square) => (flooded || isFound(flood, square) ? (distances[square] ?? UNKNOWN) : UNKNOWN));
  const marks = marksOf(flood);
  const arrival = fade(furthest + 4, false);
  const covers = flooded ? [...new Set(distances)].map(cover) : [];
  return html`<div class=${extent}>${mapPicture(say, layout, { cells, arrival, ...marks }, [covers, touchable])}</div>`;
}

/**
 * A square, with no more than the picture shows of it.
 * @param {Flood} flood
 * @param {Words} say
 * @param {number} square
 */
function described(flood, say, square) {
  const { rules, distances, flooded } = flood;
  const [monster, count = 0] = [inWords(say, monsterOn(square), rules.kinds), distances[square]];
  if (!flooded && !isFound(flood, square)) return monster;
  return say(count < 0 ? "flood.hopeless" : count === 0 ? "flood.dead" : "flood.away", { monster, count });
}

/**
 * @param {Flood} flood
 * @param {Ui} ui
 */
function narrate(flood, { say, waiting }) {
  const { rules, at, swings, distances, marked, ring, sought, walk } = flood;
  if (distances.length === 0) return waiting();
  if (walk) return narrateWalk(flood, walk, say);
  if (!ring) return say("flood.ready");
  const task = say(ring === 1 ? "flood.first" : "flood.second", { count: sought.length });
  if (at === undefined || distances[at] === 0) return task;
  if (marked.includes(at)) return sentences(say("flood.right"), task);
  return say(swings.length === 0 ? "flood.stuck" : ring === 1 ? "flood.wrong.first" : "flood.wrong.second", {
    monster: inWords(say, monsterOn(at), rules.kinds),
  });
}

/**
 * The swings, for thinking backwards with.
 * @param {Flood} flood
 * @param {Words} say
 */
function reminder({ rules }, say) {
  const swing = (/** @type {(typeof rules.puzzle.moves)[number]} */ { cut, grow = {} }) =>
    html`<span class="note">${inWords(say, cut)} → ${total(grow) ? inWords(say, grow) : 0}</span>`;
  return html`<p class="reminder">${rules.puzzle.moves.map(swing)}</p>`;
}

/**
 * @param {Flood} flood
 * @param {Ui} ui
 */
export function view(flood, ui) {
  const { say, send } = ui;
  const { at = 0, distances, ring, flooded } = flood;
  const current = rowsOf(flood).flat().includes(at) ? at : 0;
  const square = (
    /** @type {number} */ square,
  ) => html`<button type="button" value=${square} tabindex=${square === current ? 0 : -1}
    aria-label=${described(flood, say, square)} @click=${() => send({ type: "touch", square })}
    @keydown=${arrowKeys(-SIDE)}></button>`;
  const rows = rowsOf(flood).map((row) => row.map(square));
  const letIn = button(say("flood.go"), () => send({ type: "flood" }, { focus: "[value='0']" }), {
    icon: "play",
    primary: true,
    off: flooded,
  });
  const touchable = html`<div class="cells touchable" role="group" aria-label=${say("flood.squares")}>${keyed(flooded, rows.reverse())}</div>`;
  return {
    scene: picture(flood, ui, touchable),
    controls: flooded || (distances.length > 0 && !ring) ? buttons(letIn) : reminder(flood, say),
    ...helped(ui, {
      status: narrate(flood, ui),
      nudge: say(flooded ? "flood.nudge.walk" : ring === 1 ? "flood.nudge.first" : "flood.nudge.second"),
      isDone: flood.isDown,
    }),
  };
}
