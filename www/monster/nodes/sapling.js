// The first two levels of the tree, with a little monster at each node.

import { html, nothing, svg } from "lit-html";
import { littleMonster } from "../art.js";
import { cutInWords, inWords } from "../parts.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {ReturnType<typeof saplingOf>} Sapling
 * @typedef {Sapling["nodes"][number]} Node
 */

const [ROW, NODE_WIDTH] = [44, 68];
const WIDEST = 360;

/**
 * A narrow picture is laid out afresh, and a wide one is magnified.
 * @template {{width: number}} Ui
 * @param {Ui} ui
 */
export const zoomed = (ui) => ({ ...ui, width: Math.min(ui.width, WIDEST) });

/**
 * Each node has its parent, the move from that, and how many rows down it lies.
 * @param {import("../../figure/types.js").Rust} rust
 */
export function saplingOf(rust) {
  const opened = (/** @type {string[]} */ ids) => rust.now("solver_search", { open: ids.join() });
  const { rules, tree } = opened(opened(["s"]).tree.nodes.map(({ id }) => id));
  const leaves = tree.nodes.filter(({ branches }) => !branches);
  const rowOf = (/** @type {string} */ id) => {
    const rows = leaves.flatMap((leaf, row) => (leaf.id.startsWith(id) ? [row] : []));
    return rows.reduce((sum, row) => sum + row) / rows.length;
  };
  const nodes = tree.nodes.map((node) => {
    const path = node.id.split(".");
    return { ...node, row: rowOf(node.id), move: Number(path.pop()), parent: path.join(".") };
  });
  return { rules, nodes, height: leaves.length * ROW };
}

/**
 * @param {{depth: number, row: number}} node
 * @param {number} width
 * @returns {[number, number]}
 */
export const placeOf = ({ depth, row }, width) => [
  NODE_WIDTH / 2 + (depth * (width - NODE_WIDTH)) / 2,
  (row + 0.5) * ROW,
];

/**
 * @param {[number, number]} from
 * @param {[number, number]} to
 */
export const curve = ([x, y], [toX, toY]) => `M${x} ${y}C${(x + toX) / 2} ${y} ${(x + toX) / 2} ${toY} ${toX} ${toY}`;

/**
 * @param {Node} node
 * @param {[number, number]} place
 * @param {string} [look]
 */
export const nodeCard = ({ monster, name }, [x, y], look = "") =>
  svg`<rect class="node ${look}" x=${x - NODE_WIDTH / 2 + 1} y=${y - 21} width=${NODE_WIDTH - 2} height="42" rx="8" />
    ${littleMonster(monster, [x, y - 6], 45)}<text x=${x} y=${y + 18} font-size="11" font-weight="700">${name}</text>`;

/**
 * Where a node will be, once its parent is opened.
 * @param {[number, number]} place
 */
export const unopened = ([x, y]) =>
  svg`<rect class="unopened" x=${x - NODE_WIDTH / 2 + 1} y=${y - 21} width=${NODE_WIDTH - 2} height="42" rx="8" />
    <text class="swing" x=${x} y=${y + 7} font-size="20" font-weight="700">?</text>`;

/**
 * The branch to a node, with the swing that it stands for.
 * @param {Words} say
 * @param {Sapling} sapling
 * @param {Node} node
 * @param {number} width
 */
export function branch(say, { rules, nodes }, node, width) {
  const parent = nodes.find(({ id }) => id === node.parent);
  if (!parent) return nothing;
  const [[x, y], [toX, toY]] = [placeOf(parent, width), placeOf(node, width)];
  const [start, end] = [x + NODE_WIDTH / 2, toX - NODE_WIDTH / 2];
  return svg`<path class="branch" d="${curve([start, y], [start + 20, toY])}H${end}" />
    <path class="sword" d="M${end - 36} ${toY}h6m0-5v10m1-7.5h16l8 2.5-8 2.5h-16z" />
    <text class="swing" x=${(start + end) / 2 + 8} y=${toY - 7} font-size="12">${inWords(say, rules.puzzle.moves[node.move]?.cut ?? {})}</text>`;
}

/**
 * A button over each of these nodes.
 * @param {Words} say
 * @param {Sapling} sapling
 * @param {{nodes: Node[], width: number, isPressed: (node: Node) => boolean, touch: (node: Node) => void}} buttons
 */
export function nodeButtons(say, { rules, height }, { nodes, width, isPressed, touch }) {
  const over = (/** @type {Node} */ node) => {
    const [[x, y], monster] = [placeOf(node, width), inWords(say, node.monster, rules.kinds)];
    const label = node.depth
      ? say("node.after", { monster, swing: cutInWords(say, rules.puzzle.moves[node.move]) })
      : monster;
    return svg`<foreignObject x=${x - NODE_WIDTH / 2} y=${y - ROW / 2} width=${NODE_WIDTH} height=${ROW}>
      ${html`<button type="button" aria-label=${label} aria-pressed=${isPressed(node)} @click=${() => touch(node)}></button>`}
    </foreignObject>`;
  };
  return html`<svg class="touchable" viewBox="0 0 ${width} ${height}" role="group">${nodes.map(over)}</svg>`;
}
