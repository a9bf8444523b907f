// A tree that is opened node by node: a card for each, with a button over it.

import { html, nothing, svg } from "lit-html";
import { layersOf } from "../../figure/sprites.js";
import { cutInWords, inWords } from "../parts.js";
import { CARD, drawnBranches, drawnNodes } from "./picture.js";

/**
 * @typedef {import("../../figure/sprites.js").Move} Move
 * @typedef {import("./opened-layout.js").Node} Node
 * @typedef {import("./opened-layout.js").Opened} Opened
 *
 * @typedef {object} View
 * @property {(node: Node) => string} lookOf its classes in styles.css
 * @property {(node: Node) => {expanded?: boolean, pressed?: boolean, current?: boolean} | undefined} buttonOf
 * @property {(node: Node) => void} touch
 * @property {(node: Node) => boolean} [isHidden] its card is blank
 * @property {string[]} [mine] the ids that the reader's fight passes through
 * @property {{branches?: Move, of: (twig: Opened, node: Node) => Move}} [moves]
 * @property {import("./picture.js").Likeness} [likeness]
 */

/** A level with more nodes than this shows only their names. */
const MOST_PORTRAITS = 20;

/**
 * @param {Opened[]} twigs
 * @param {View} view
 * @returns {Opened[]}
 */
function withCards(twigs, { lookOf, isHidden, mine = [] }) {
  /** @type {number[]} */
  const crowds = [];
  for (const { node } of twigs) if (node) crowds[node.depth] = (crowds[node.depth] ?? 0) + 1;
  return twigs.map((twig) => {
    const { node, name } = twig;
    if (!node) return twig;
    const monster = (crowds[node.depth] ?? 0) > MOST_PORTRAITS ? undefined : node.monster;
    const card = isHidden?.(node) ? { name: "?", look: "blank" } : { name, look: lookOf(node), monster };
    return { ...twig, card, isMine: mine.includes(node.id) };
  });
}

/**
 * The buttons, in nested lists.
 * @param {import("../parts.js").Words} say
 * @param {import("../parts.js").Rules} rules
 * @param {Opened} twig
 * @param {View} view
 * @returns {unknown}
 */
function listed(say, rules, { node, x, y, size, name, move, swing, whyNot, below }, view) {
  const { buttonOf, touch, isHidden } = view;
  if (!node) return svg`<g role="listitem"><text x=${x} y=${y} opacity="0">${swing}: ${whyNot}</text></g>`;
  const others = below.map((twig) => listed(say, rules, twig, view));
  const overCard = (/** @type {unknown} */ button) =>
    svg`<foreignObject x=${x - size / 2} y=${y - CARD.height / 2} width=${size} height=${CARD.height}>${button}</foreignObject>`;
  if (isHidden?.(node)) {
    // A blank card invites a finger. It tells a screen reader nothing, and needs no key.
    const button = html`<button type="button" tabindex="-1" @click=${() => touch(node)}></button>`;
    return svg`<g aria-hidden="true">${overCard(button)}${others}</g>`;
  }
  const [state, monster] = [buttonOf(node), inWords(say, node.monster, rules.kinds)];
  const words = node.depth ? say("node.after", { monster, swing: cutInWords(say, rules.puzzle.moves[move]) }) : monster;
  const button =
    state &&
    html`<button type="button" aria-label="${words}: ${name}" aria-expanded=${state.expanded ?? nothing}
      aria-pressed=${state.pressed ?? nothing} aria-current=${state.current || nothing} @click=${() => touch(node)}></button>`;
  return svg`<g role="listitem" class=${state?.current ? "touched" : nothing}>
    ${overCard(button)}
    ${below.length > 0 ? svg`<g role="list">${others}</g>` : nothing}
  </g>`;
}

/**
 * Layers that fill an element of class `layers`.
 * @param {import("../parts.js").Words} say
 * @param {import("../parts.js").Rules} rules
 * @param {import("./opened-layout.js").Layout} layout
 * @param {View} view
 */
export function openedTree(say, rules, layout, view) {
  const [{ root, width, height }, { moves, likeness }] = [layout, view];
  const { sprite } = layersOf([0, 0, width, height]);
  const twigs = withCards(layout.twigs, view);
  const cards = moves
    ? twigs.map((twig) => twig.node && sprite(drawnNodes([twig], likeness), moves.of(twig, twig.node)))
    : sprite(drawnNodes(twigs, likeness));
  return html`${sprite(drawnBranches(twigs), moves?.branches)}${cards}
    <svg class="touchable" viewBox="0 0 ${width} ${height}" role="list">${listed(say, rules, root, view)}</svg>`;
}
