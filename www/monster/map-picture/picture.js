// The map of monsters: coloured cells on a canvas, and over them whatever they have room for.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { blend, cellCanvas, cssColor } from "../../figure/canvas.js";
import { clamp, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { littleMonster } from "../art.js";

/**
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("./window.js").MapWindow} MapWindow
 * @typedef {ReturnType<typeof layOut>} Layout
 * @typedef {[Parts, Parts]} Hop
 * @typedef {[number, number]} Point
 */

export const [HOPELESS, UNKNOWN] = [-1, -2];
const SHADES = 48;
const RAMP = [0xfff6cf, 0xd5eebd, 0xa9e0d3, 0xa0c6ee];
export const PALETTE = [...range(SHADES).map((shade) => blend(RAMP, shade / (SHADES - 1))), 0x8c1631ff, 0xebe9f0ff];
/** The ramp spans at least this many swings, so that 1 and 2 never look far apart. */
const SHORTEST_RAMP = 10;
/** The margins around the cells, as in styles.css. A line has its arrows above it. */
const [BOTTOM, ABOVE_A_LINE] = [34, 70];
const LEFT = { grid: 44, line: 0, monsters: 34 };
const WIDEST = 440;
/** How wide a cell must be, in pixels, to have each of these. */
const ROOM_FOR = { lines: 12, numbers: 18, arrowheads: 20 };

/**
 * @param {MapWindow} window
 * @param {number} room in pixels
 * @param {keyof typeof LEFT} look with `monsters`, each cell shows its own
 */
export function layOut(window, room, look = window.up ? "grid" : "line") {
  const { columns, rows, up } = window;
  const left = LEFT[look];
  const [top, width] = up ? [0, Math.min(room, WIDEST)] : [ABOVE_A_LINE, room];
  const cell = (width - left) / columns;
  const tall = up ? cell : 44;
  const base = top + rows * tall;
  /** @type {(cell: Point) => Point} */
  const center = ([column, row]) => [left + (column + 0.5) * cell, base - (row + 0.5) * tall];
  const { sprite } = layersOf([0, 0, width, base + BOTTOM]);
  return { ...window, look, left, top, width, base, cell, tall, center, sprite };
}

/** @type {(layout: Layout, index: number) => Point} */
const cellAt = ({ columns }, index) => [index % columns, Math.floor(index / columns)];

/** @type {(layout: Layout, center: Point) => string} */
function outline({ cell, tall }, [x, y]) {
  const [width, height] = [Math.max(8, cell), Math.max(8, tall)];
  return `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;
}

/**
 * @param {Layout} layout
 * @param {number[]} cells
 */
function shade({ columns, rows }, cells) {
  let [least, most] = [Infinity, 0];
  for (const swings of cells) if (swings >= 0) [least, most] = [Math.min(least, swings), Math.max(most, swings)];
  const span = Math.max(SHORTEST_RAMP, most - least);
  const shades = new Uint8Array(columns * rows).map((_, pixel) => {
    const swings = cells[(rows - 1 - Math.floor(pixel / columns)) * columns + (pixel % columns)] ?? UNKNOWN;
    return swings < 0 ? SHADES - 1 - swings : Math.round(((swings - least) / span) * (SHADES - 1));
  });
  return { shades, palette: PALETTE };
}

/**
 * @param {Words} say
 * @param {Layout} layout
 */
function axes(say, { columns, rows, up, across, low, left, top, width, base, cell, tall, center }) {
  const [first = 0, firstUp = 0] = [low[across], up && low[up]];
  const digits = `${first + columns}`.length;
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((every) => every * cell > 11 + 7 * digits) ?? 200;
  const ticks = (/** @type {number} */ count) => range(count).filter((index) => index % every === 0);
  // Counts too long for the margin are given as steps from the corner.
  const corner = firstUp + rows > 9999 ? firstUp : 0;
  const columnTick = (/** @type {number} */ column) => {
    const x = clamp(center([column, 0])[0], 3.5 * digits, width - 3.5 * digits);
    return svg`<text x=${x} y=${base + 15}>${first + column}</text>`;
  };
  const rowTick = (/** @type {number} */ row) =>
    svg`<text class="row-tick" x=${left - 3} y=${center([0, row])[1] + 4}>${firstUp - corner + row}</text>`;
  const upLabel = up && say(`kind.${up}`) + (corner ? ` (${say.number(corner)} + …)` : "");
  const lines = [
    ...range(columns).map((column) => `M${left + column * cell} ${top}V${base}`),
    ...range(rows).map((row) => `M${left} ${top + row * tall}H${width}`),
  ];
  return svg`<path class="lines" d=${cell < ROOM_FOR.lines ? "" : lines.join("")} />
    <g font-size="12">${ticks(columns).map(columnTick)}${up && ticks(rows).map(rowTick)}</g>
    <g font-size="13" font-weight="700">
      <text x=${(left + width) / 2} y=${base + 31}>${say(`kind.${across}`)}</text>
      <text transform="translate(9 ${base / 2}) rotate(-90)">${upLabel}</text>
    </g>`;
}

/** @type {(layout: Layout, index: number) => unknown} */
function dweller(layout, index) {
  const place = cellAt(layout, index);
  const [x, y] = layout.center(place);
  return littleMonster(layout.monsterAt(...place), [x, y + 0.16 * layout.cell], 0.88 * layout.cell);
}

/**
 * The fewest swings: in the corner of a cell that has a monster, and otherwise in the middle.
 * @param {Layout} layout
 * @param {number} index
 * @param {number} swings
 */
function count(layout, index, swings) {
  const { cell, tall, center } = layout;
  const [x, y] = center(cellAt(layout, index));
  const text = swings === HOPELESS ? "✕" : swings === UNKNOWN ? "?" : `${swings}`;
  const size = Math.min(layout.look === "monsters" ? 13 : 15, (1.6 * cell) / (text.length + 0.7));
  if (size < 8) return nothing;
  const look = swings === HOPELESS ? "hopeless" : swings === UNKNOWN ? "unknown" : "count";
  return layout.look !== "monsters"
    ? svg`<text class=${look} x=${x} y=${y + size / 3} font-size=${size}>${text}</text>`
    : svg`<text class="${look} corner" x=${x - cell / 2 + 3} y=${y - tall / 2 + size} font-size=${size}>${text}</text>`;
}

/**
 * A cell as it looks before its number is known, to lay over the map.
 * @param {Layout} layout
 * @param {number} index
 */
export const unknownCell = (layout, index) =>
  svg`<path class="lines" fill=${cssColor(PALETTE.at(-1) ?? 0)} d=${outline(layout, layout.center(cellAt(layout, index)))} />
    ${dweller(layout, index)}${count(layout, index, UNKNOWN)}`;

/** @type {(point: Point, turn: number, by: number) => Point} */
const along = ([x, y], turn, by) => [x + by * Math.cos(turn), y + by * Math.sin(turn)];

/** @type {(tip: Point, turn: number) => string} */
const arrowhead = (tip, turn) => `M${along(tip, turn + 0.5, -8)}L${tip}L${along(tip, turn - 0.5, -8)}`;

/**
 * Arrows run straight on a grid, and arch over a line.
 * @param {Layout} layout
 * @param {Hop} hop
 */
function arrow({ up, top, cell, center, cellOf }, hop) {
  const [from, to] = [center(cellOf(hop[0])), center(cellOf(hop[1]))];
  const [[x, y], [toX, toY]] = [from, to];
  const length = Math.hypot(toX - x, toY - y);
  if (length > 1e6) return "";
  if (!up) {
    const arch = Math.min(120, 24 + length / 2);
    const head = arrowhead([toX, top], Math.atan2(arch, (toX - x) / 2));
    return `M${x} ${top}Q${(x + toX) / 2} ${top - arch} ${toX} ${top}${head}`;
  }
  if (cell < ROOM_FOR.arrowheads) return `M${from}L${to}`;
  // Arrows stop short of the middles of their cells, and bow around any that are in the way.
  const turn = Math.atan2(toY - y, toX - x);
  const isStraight = x === toX || y === toY || Math.abs(Math.abs(toX - x) - Math.abs(toY - y)) < 1;
  const bow = isStraight && length > 1.5 * cell ? 0.62 * cell : 0;
  const lean = Math.atan2(bow, length / 2);
  const [bend, tip] = [along([(x + toX) / 2, (y + toY) / 2], turn + Math.PI / 2, bow), along(to, turn - lean, -10)];
  return `M${along(from, turn + lean, 10)}Q${bend} ${tip}${arrowhead(tip, turn - lean)}`;
}

/**
 * @param {Words} say
 * @param {Layout} layout
 * @param {object} map
 * @param {number[]} [map.cells] the fewest swings from each, in rows from the bottom
 * @param {Parts} [map.chosen]
 * @param {Partial<Record<"swings" | "route" | "every" | "mine", Hop[]>>} map.hops
 * @param {import("../../figure/sprites.js").Move} [map.arrival] of the arrows
 * @param {unknown} over further layers, and something of class `cells` that takes the reader's touches
 */
export function mapPicture(say, layout, { cells, chosen, hops, arrival }, over) {
  const { columns, rows, look, left, width, base, cell, sprite } = layout;
  const each = (/** @type {(index: number) => unknown} */ drawn) =>
    cell < ROOM_FOR.numbers ? nothing : range(columns * rows).map(drawn);
  const dwellers = () => (look === "monsters" ? each((index) => dweller(layout, index)) : nothing);
  const counts = () => each((index) => count(layout, index, cells?.[index] ?? UNKNOWN));
  const arrows = (/** @type {Hop[]} */ hops = []) =>
    hops
      .filter(layout.isDrawn)
      .map((hop) => arrow(layout, hop))
      .join("");
  /** @type {(name: string, path: string, thickness: number) => unknown} */
  const cased = (name, path, thickness) =>
    svg`<path class="casing" stroke-width=${thickness + 2.5} d=${path} /><path class=${name} stroke-width=${thickness} d=${path} />`;
  const clip = [left - 2, -2, width - left + 4, base + 4];
  const marks = svg`<svg class="marks" x=${clip[0]} y=${clip[1]} width=${clip[2]} height=${clip[3]} viewBox=${clip.join(" ")}>
    <path class="every" d=${arrows(hops.every)} />
    <path class="mine" d=${arrows(hops.mine)} />
    ${cased("", arrows(hops.swings), 2)}${cased("route", arrows(hops.route), 3)}
    ${cased("", chosen ? outline(layout, layout.center(layout.cellOf(chosen))) : "", 2.5)}
  </svg>`;
  return html`<div class="layers board ${look}">
    <div class="cells">${cellCanvas([cells, columns, rows], columns, () => shade(layout, cells ?? []))}</div>
    <svg width=${width} viewBox="0 0 ${width} ${base + BOTTOM}" aria-hidden="true">
      ${axes(say, layout)}<g class="dwellers">${guard([width, columns], dwellers)}</g>
    </svg>
    ${sprite(marks, arrival)}${sprite(guard([cells, width, columns, rows], counts))}${over}
  </div>`;
}
