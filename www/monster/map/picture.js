// The map: coloured cells on a canvas, with numbers and arrows over them.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { blend, cellCanvas, cssColor } from "../../figure/canvas.js";
import { clamp, range } from "../../figure/motion.js";

/**
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("./window.js").MapWindow} MapWindow
 * @typedef {[Parts, Parts]} Hop
 */

export const [HOPELESS, UNKNOWN] = [-1, -2];
const SHADES = 48;
const RAMP = [0xfff6cf, 0xc3e6a6, 0x7fd0bd, 0x7fb4e6];
const PALETTE = [...range(SHADES).map((shade) => blend(RAMP, shade / (SHADES - 1))), 0x8c1631ff, 0xcfccd6ff];
/** The margins around the cells, as in styles.css: top, right, bottom, left. */
const MARGINS = { grid: [6, 6, 38, 44], line: [70, 6, 38, 6] };
const WIDEST = 440;

/** @param {Parts[]} monsters */
export const hopsOf = (monsters) => monsters.slice(1).map((to, index) => /** @type {Hop} */ ([monsters[index], to]));

/**
 * Whether any of an arrow falls on this page of the map.
 * @param {MapWindow} window
 * @param {Hop} hop
 */
export function isDrawn({ cellOf, isInSlice, columns, rows }, hop) {
  const [from, to] = [cellOf(hop[0]), cellOf(hop[1])];
  const isOnPage = (/** @type {[number, number]} */ [x, y]) => x >= 0 && x < columns && y >= 0 && y < rows;
  return hop.every(isInSlice) && `${from}` !== `${to}` && [from, to].some(isOnPage);
}

/** @param {number} swings */
const cellText = (swings) => (swings === HOPELESS ? "✕" : swings === UNKNOWN ? "?" : `${swings}`);

/**
 * @param {MapWindow} window
 * @param {number[] | undefined} cells
 */
function shade({ columns, rows }, cells) {
  const known = cells?.filter((swings) => swings >= 0) ?? [];
  let [least, most] = [Infinity, 0];
  for (const swings of known) [least, most] = [Math.min(least, swings), Math.max(most, swings)];
  const shades = new Uint8Array(columns * rows).map((_, pixel) => {
    const swings = cells?.[(rows - 1 - Math.floor(pixel / columns)) * columns + (pixel % columns)] ?? UNKNOWN;
    return swings < 0 ? SHADES - 1 - swings : Math.round(((swings - least) / (most - least || 1)) * (SHADES - 1));
  });
  return { shades, palette: PALETTE };
}

/**
 * @param {Words} say
 * @param {MapWindow} window
 * @param {number} room in pixels
 */
function layOut(say, window, room) {
  const { columns, rows, up, across, low } = window;
  const [top = 0, right = 0, bottom = 0, left = 0] = MARGINS[up ? "grid" : "line"];
  const width = up ? Math.min(room, WIDEST) : room;
  const cell = (width - left - right) / columns;
  const tall = up ? cell : 44;
  const base = top + rows * tall;
  const center = (/** @type {[number, number]} */ [column, row]) =>
    /** @type {[number, number]} */ ([left + (column + 0.5) * cell, base - (row + 0.5) * tall]);
  const digits = `${(low[across] ?? 0) + columns}`.length;
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((every) => every * cell > 10 + 7 * digits) ?? 200;
  const ticks = (/** @type {number} */ count) => range(count).filter((index) => index % every === 0);
  // Counts too long for the margin are given as steps from the corner.
  const [first = 0, firstUp = 0] = [low[across], up && low[up]];
  const upLabel = up && say(`kind.${up}`) + (firstUp > 9999 ? ` (${say.number(firstUp)} + …)` : "");
  const axes = svg`
    ${
      cell < 12
        ? nothing
        : svg`<path class="lines" d="${range(columns)
            .map((column) => `M${left + column * cell} ${top}V${base}`)
            .join("")}${range(rows)
            .map((row) => `M${left} ${top + row * tall}H${width - right}`)
            .join("")}" />`
    }
    ${ticks(columns).map((column) => svg`<text x=${clamp(center([column, 0])[0], 3.5 * digits, width - 3.5 * digits)} y=${base + 16} font-size="12">${first + column}</text>`)}
    <text x=${(left + width) / 2} y=${base + 34} font-size="13" font-weight="700">${say(`kind.${across}`)}</text>
    ${
      up &&
      svg`${ticks(rows).map((row) => svg`<text x=${left - 14} y=${center([0, row])[1] + 4} font-size="12">${firstUp > 9999 ? row : firstUp + row}</text>`)}
      <text transform="translate(11 ${(top + base) / 2}) rotate(-90)" font-size="13" font-weight="700">${upLabel}</text>`
    }`;
  return {
    width,
    height: base + bottom,
    cell,
    tall,
    center,
    axes,
    box: { left, top, width: width - left - right, height: rows * tall },
  };
}

/**
 * Arrows run straight on a grid, and arch over a line.
 * @param {MapWindow} window
 * @param {ReturnType<typeof layOut>} layout
 * @param {Hop[]} hops
 */
function arrows(window, { center, cell, box }, hops) {
  const arrow = (/** @type {Hop} */ hop) => {
    const [[x = 0, y = 0] = [], [toX = 0, toY = 0] = []] = hop.map((monster) => center(window.cellOf(monster)));
    const length = Math.hypot(toX - x, toY - y);
    if (!length || Math.max(Math.abs(x), Math.abs(y), length) > 1e6) return "";
    const head = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ turn) =>
      [0.5, -0.5].map((side) => `M${x} ${y}l${-7 * Math.cos(turn + side)} ${-7 * Math.sin(turn + side)}`).join("");
    if (!window.up) {
      const arch = Math.min(120, 24 + length / 2);
      return `M${x} ${box.top}Q${(x + toX) / 2} ${box.top - arch} ${toX} ${box.top}${head(toX, box.top, Math.atan2(arch, (toX - x) / 2))}`;
    }
    if (cell < 20) return `M${x} ${y}L${toX} ${toY}`;
    // Arrows stop short of the numbers at their ends, and bow around any that are in the way.
    const turn = Math.atan2(toY - y, toX - x);
    const isStraight = x === toX || y === toY || Math.abs(Math.abs(toX - x) - Math.abs(toY - y)) < 1;
    const bow = isStraight && length > 1.5 * cell ? 0.62 * cell : 0;
    const lean = Math.atan2(bow, length / 2);
    const along = (
      /** @type {number} */ x,
      /** @type {number} */ y,
      /** @type {number} */ turn,
      /** @type {number} */ by,
    ) => /** @type {const} */ ([x + by * Math.cos(turn), y + by * Math.sin(turn)]);
    const tip = along(toX, toY, turn - lean, -10);
    return `M${along(x, y, turn + lean, 10)}Q${along((x + toX) / 2, (y + toY) / 2, turn + Math.PI / 2, bow)} ${tip}${head(...tip, turn - lean)}`;
  };
  return hops
    .filter((hop) => isDrawn(window, hop))
    .map(arrow)
    .join("");
}

/**
 * @param {Words} say
 * @param {MapWindow} window
 * @param {object} map
 * @param {number} map.room
 * @param {number[] | undefined} map.cells
 * @param {Record<"swings" | "route" | "every" | "mine", Hop[]>} map.hops
 * @param {(event: MouseEvent) => void} map.onClick
 * @param {(event: KeyboardEvent) => void} map.onKey
 */
export function mapPicture(say, window, { room, cells, hops, onClick, onKey }) {
  const layout = layOut(say, window, room);
  const { width, height, cell, tall, center, box } = layout;
  const numbers = () =>
    [...(cell < 18 ? [] : (cells ?? []))].map((swings, index) => {
      const [x, y] = center([index % window.columns, Math.floor(index / window.columns)]);
      const size = Math.min(15, (1.6 * cell) / (cellText(swings).length + 0.7));
      return size < 8
        ? nothing
        : svg`<text class=${swings === HOPELESS ? "hopeless" : "count"} x=${x} y=${y + size / 3} font-size=${size}>${cellText(swings)}</text>`;
    });
  const cased = (/** @type {string} */ name, /** @type {string} */ path, /** @type {number} */ thickness) =>
    svg`<path class="casing" stroke-width=${thickness + 2.5} d=${path} /><path class=${name} stroke-width=${thickness} d=${path} />`;
  const [x, y] = center(window.cellOf(window.at));
  const [halfWidth, halfHeight] = [Math.max(4, cell / 2), Math.max(4, tall / 2)];
  const clip = `${box.left - 4} 0 ${box.width + 8} ${box.top + box.height + 4}`;
  return html`<div class="board ${window.up ? "" : "line"}">
    <div class="cells" role="application" tabindex="0" aria-label=${say("map.keys")} @click=${onClick} @keydown=${onKey}>
      ${cellCanvas([cells, window.columns, window.rows], window.columns, () => shade(window, cells))}
    </div>
    <svg width=${width} viewBox="0 0 ${width} ${height}" aria-hidden="true">${svg`${layout.axes}
      <svg class="marks" x=${box.left - 4} width=${box.width + 8} height=${box.top + box.height + 4} viewBox=${clip}>
        <path class="every" stroke-width="2" d=${arrows(window, layout, hops.every)} />
        <path class="mine" d=${arrows(window, layout, hops.mine)} />
        ${cased("", arrows(window, layout, hops.swings), 1.5)}
        ${cased("route", arrows(window, layout, hops.route), 3)}
        ${cased("", `M${x - halfWidth} ${y - halfHeight}h${2 * halfWidth}v${2 * halfHeight}h${-2 * halfWidth}z`, 2.5)}
      </svg>${guard([cells, width, window.columns], numbers)}`}</svg>
  </div>`;
}

/**
 * @param {Words} say
 * @param {{hasUnknown: boolean, hasMine: boolean}} shown
 */
export function mapLegend(say, { hasUnknown, hasMine }) {
  const entry = (/** @type {unknown} */ sample, /** @type {string} */ text) =>
    html`<span><svg width="26" height="16" aria-hidden="true">${sample}</svg>${text}</span>`;
  const patch = (/** @type {number} */ shade, x = 1, width = 24) =>
    svg`<rect x=${x} y="1" width=${width} height="14" fill=${cssColor(PALETTE[shade] ?? 0)} />`;
  return html`<p class="row legend note">
    ${entry([patch(0, 1, 8), patch(SHADES / 2, 9, 8), patch(SHADES - 1, 17, 8)], say("map.legend.swings"))}
    ${entry(patch(SHADES), say("map.hopeless"))}
    ${hasUnknown ? entry(patch(SHADES + 1), say("map.unknown")) : nothing}
    ${entry(svg`<path class="route" stroke-width="3" d="M2 8h22" />`, say("map.legend.route"))}
    ${entry(svg`<path stroke="currentColor" stroke-width="1.5" d="M2 8h22" />`, say("map.legend.swing"))}
    ${hasMine ? entry(svg`<path class="mine" d="M2 8h22" />`, say("mine")) : nothing}
  </p>`;
}
