// Places the nodes that a reader has opened. Each gets the room that its words need.

import { BEND, CARD } from "./picture.js";

/**
 * @typedef {import("../../../build/solver/core.js").TreeNode} Node
 * @typedef {import("./picture.js").Twig & {name: string, node?: Node, move: number, below: Opened[]}} Opened
 *   with no node, it is a swing that leads nowhere
 * @typedef {ReturnType<typeof layOut>} Layout
 */

const STUB = { width: 8, height: 20 };

const roomFor = (/** @type {string} */ text) => 8 * text.length + 8;

/**
 * Each node lies in the middle of all that grows from it.
 * @param {Node[]} nodes
 * @param {object} labels
 * @param {string[]} labels.swings one for each move
 * @param {number} [labels.gap] between a card and the next
 * @param {(node: Node) => string} [labels.nameOf]
 * @param {(node: Node, move: number) => string | undefined} [labels.whyNot] for a swing that leads nowhere
 */
export function layOut(nodes, { swings, gap, nameOf = ({ name }) => name, whyNot }) {
  const reach = gap ?? BEND + Math.max(40, ...swings.map(roomFor));
  /** @type {Opened[]} */
  const twigs = [];
  let [right, bottom] = [0, 0];

  /** @type {(reason: string, move: number, left: number) => Opened} */
  function stub(reason, move, left) {
    const [x, y, swing = ""] = [left + STUB.width / 2, bottom + STUB.height / 2, swings[move]];
    const twig = { x, y, size: STUB.width, move, swing, name: "", below: [], isCutOff: true, whyNot: reason };
    bottom += STUB.height;
    right = Math.max(right, x + roomFor(swing + reason));
    twigs.push(twig);
    return twig;
  }

  /** @type {(node: Node, move: number, left: number) => Opened} */
  function grow(node, move, left) {
    const [top, name] = [bottom, nameOf(node)];
    const size = Math.max(CARD.width, roomFor(name));
    const below = (node.branches ?? []).flatMap((branch, move) => {
      const child = branch.effect === "changes" && nodes[branch.child];
      if (child) return grow(child, move, left + size + reach);
      const reason = whyNot?.(node, move);
      return reason ? stub(reason, move, left + size + BEND) : [];
    });
    bottom = Math.max(bottom, top + CARD.height);
    right = Math.max(right, left + size);
    const twig = { x: left + size / 2, y: (top + bottom) / 2, size, move, swing: swings[move], name, below, node };
    for (const child of below) child.from = twig;
    twigs.push(twig);
    return twig;
  }

  const root = grow(/** @type {Node} */ (nodes[0]), -1, 0);
  return { root, twigs, width: right, height: bottom };
}
