// A tree that is opened node by node: cards to touch, with a swing on each branch.

import { html, nothing, svg } from "lit-html";
import { layersOf } from "../../figure/sprites.js";
import { cutInWords, inWords } from "../parts.js";
import { branch, CARD, card, cross } from "./picture.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("../../figure/sprites.js").Move} Move
 * @typedef {import("../../../build/solver/core.js").TreeNode} Node
 * @typedef {import("./picture.js").Place & {name: string, node?: Node, move: number, swing: string, below: Twig[]}} Twig
 *   with no node, it is a swing that leads nowhere
 * @typedef {ReturnType<typeof layOut>} Layout
 */

const [BEND, STUB_HEIGHT] = [20, 20];
/** A level with more nodes than this shows only their names. */
const MOST_PORTRAITS = 20;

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
  /** @type {Twig[]} */
  const twigs = [];
  let bottom = 0;

  /** @type {(node: Node | undefined, name: string, move: number, left: number) => Twig} */
  function grow(node, name, move, left) {
    const [top, size] = [bottom, node ? Math.max(CARD.width, roomFor(name)) : 8];
    const below = (node?.branches ?? []).flatMap((branch, move) => {
      const child = branch.effect === "changes" && nodes[branch.child];
      if (child) return grow(child, nameOf(child), move, left + size + reach);
      const reason = node && whyNot?.(node, move);
      return reason ? grow(undefined, reason, move, left + size + BEND) : [];
    });
    bottom = Math.max(bottom, top + (node ? CARD.height : STUB_HEIGHT));
    const twig = {
      node,
      name,
      move,
      swing: swings[move] ?? "",
      below,
      x: left + size / 2,
      y: (top + bottom) / 2,
      size,
    };
    twigs.push(twig);
    return twig;
  }

  const start = /** @type {Node} */ (nodes[0]);
  const root = grow(start, nameOf(start), -1, 0);
  const rights = twigs.map(({ node, x, size, swing, name }) => x + (node ? size / 2 : roomFor(swing + name)));
  return { root, twigs, width: Math.max(...rights), height: bottom };
}

/**
 * All the lines of a kind are one path, since hundreds of elements would hold the page up.
 * @param {Twig[]} twigs
 * @param {string[]} mine
 */
function branches(twigs, mine) {
  const paths = { branches: "", mine: "", sword: "", "cut-off": "", crosses: "" };
  /** @type {(from: Twig, to: Twig) => unknown} */
  function swingTo(from, to) {
    const { node, x, y, size, swing, name } = to;
    const look = !node ? "cut-off" : mine.includes(node.id) ? "mine" : "branches";
    paths[look] += branch(from, to, node && swing ? BEND : undefined);
    if (!node) {
      paths.crosses += cross(to);
      return svg`<text class="swing why-not" x=${x + 8} y=${y + 4}>${swing}: ${name}</text>`;
    }
    const [start, end] = [from.x + from.size / 2 + BEND, x - size / 2];
    const middle = Math.min((start + end) / 2, end - 22);
    if (swing) paths.sword += `M${middle - 16} ${y}h6m0-5v10m1-7.5h16l8 2.5-8 2.5h-16z`;
    return svg`<text class="swing" x=${middle} y=${y - 7}>${swing}</text>`;
  }
  const labels = twigs.flatMap((from) => from.below.map((to) => swingTo(from, to)));
  return [Object.entries(paths).map(([name, path]) => svg`<path class=${name} d=${path} />`), labels];
}

/**
 * Layers that fill an element of class `layers`. Over the drawing lie its buttons, in nested lists.
 * @param {Words} say
 * @param {import("../parts.js").Rules} rules
 * @param {Layout} layout
 * @param {object} view
 * @param {(node: Node) => string} view.lookOf its classes in styles.css
 * @param {(node: Node) => {expanded?: boolean, pressed?: boolean, current?: boolean} | undefined} view.buttonOf
 * @param {(node: Node) => void} view.touch
 * @param {(node: Node) => boolean} [view.isHidden] its card is blank
 * @param {string[]} [view.mine] the ids that the reader's fight passes through
 * @param {{branches?: Move, of: (twig: Twig, node: Node) => Move}} [view.moves]
 * @param {import("./picture.js").Likeness} [view.likeness]
 */
export function openedTree(say, rules, { root, twigs, width, height }, view) {
  const { lookOf, buttonOf, touch, isHidden, mine = [], moves, likeness } = view;
  const { sprite } = layersOf([0, 0, width, height]);
  /** @type {number[]} */
  const crowds = [];
  for (const { node } of twigs) if (node) crowds[node.depth] = (crowds[node.depth] ?? 0) + 1;

  /** @type {(twig: Twig, node: Node) => unknown} */
  function drawn(twig, node) {
    if (isHidden?.(node)) return card(twig, { name: "?" }, "blank");
    const monster = (crowds[node.depth] ?? 0) > MOST_PORTRAITS ? undefined : node.monster;
    return card(twig, { name: twig.name, monster }, lookOf(node), likeness);
  }

  /** @type {(twig: Twig) => unknown} */
  function listed({ node, x, y, size, name, move, swing, below }) {
    if (!node) return svg`<g role="listitem"><text x=${x} y=${y} opacity="0">${swing}: ${name}</text></g>`;
    const overCard = (/** @type {unknown} */ button) =>
      svg`<foreignObject x=${x - size / 2} y=${y - CARD.height / 2} width=${size} height=${CARD.height}>${button}</foreignObject>`;
    if (isHidden?.(node)) {
      // A blank card invites a finger. It tells a screen reader nothing, and needs no key.
      const button = html`<button type="button" tabindex="-1" @click=${() => touch(node)}></button>`;
      return svg`<g aria-hidden="true">${overCard(button)}${below.map(listed)}</g>`;
    }
    const [state, monster] = [buttonOf(node), inWords(say, node.monster, rules.kinds)];
    const words = node.depth
      ? say("node.after", { monster, swing: cutInWords(say, rules.puzzle.moves[move]) })
      : monster;
    const button =
      state &&
      html`<button type="button" aria-label="${words}: ${name}" aria-expanded=${state.expanded ?? nothing}
        aria-pressed=${state.pressed ?? nothing} aria-current=${state.current || nothing} @click=${() => touch(node)}></button>`;
    return svg`<g role="listitem" class=${state?.current ? "touched" : nothing}>
      ${overCard(button)}
      ${below.length > 0 ? svg`<g role="list">${below.map(listed)}</g>` : nothing}
    </g>`;
  }

  const cards = moves
    ? twigs.map((twig) => twig.node && sprite(drawn(twig, twig.node), moves.of(twig, twig.node)))
    : sprite(twigs.map((twig) => twig.node && drawn(twig, twig.node)));
  return html`${sprite(branches(twigs, mine), moves?.branches)}${cards}
    <svg class="touchable" viewBox="0 0 ${width} ${height}" role="list">${listed(root)}</svg>`;
}
