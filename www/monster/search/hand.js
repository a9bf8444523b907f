// <monster-search method="hand">: the reader opens the tree, node by node.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, buttons } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { flower, portrait, sketch } from "../art.js";
import { tokensOf } from "../own-names/index.js";
import { cutInWords, inWords, total } from "../parts.js";
import { nameKey, ownFightKey } from "../trail.js";

/**
 * @typedef {import("./model.js").Search} Search
 * @typedef {Search["tree"]["nodes"][number]} Node
 */

/** A level with more nodes than this shows only their names. */
const MOST_PORTRAITS = 20;

/**
 * @param {Search} search
 * @param {import("./view.js").Ui} ui
 * @param {Node | undefined} touched
 * @param {string | undefined} twinName
 */
function drawTree({ rules, tree: { nodes }, taken }, { say, send }, touched, twinName) {
  /** @type {number[]} */
  const counts = [];
  for (const { depth } of nodes) counts[depth] = (counts[depth] ?? 0) + 1;
  const likeness = tokensOf(say, rules)?.likeness ?? ((monster) => (total(monster) ? sketch(monster) : flower));
  const isCrowded = (/** @type {number} */ depth) => (counts[depth] ?? 0) > MOST_PORTRAITS;

  /**
   * @param {Node} node
   * @param {Node} [parent]
   * @returns {unknown}
   */
  function drawNode(node, parent) {
    const { id, name, monster, condition, branches } = node;
    const drawn = branches?.map((branch, move) => {
      const child = branch.effect === "changes" ? nodes[branch.child] : undefined;
      const edge = rules.labels[move];
      if (child)
        return html`<li class=${taken.includes(child.id) ? "taken" : ""}><span class="edge">${edge}</span>${drawNode(child, node)}</li>`;
      // Once a swing has been seen to change nothing, it is dropped from the branches below.
      const isDropped =
        branch.effect === "useless" && parent?.branches?.[move]?.effect === "useless" && condition === "alive";
      if (isDropped || branch.effect === "changes") return nothing;
      return html`<li class="cut-off"><span class="edge">${edge}</span>${say(`tree.${branch.effect}`)}</li>`;
    });
    const mark =
      condition === "dead" || condition === "invincible" ? html`<small>${say(`tree.${condition}`)}</small>` : nothing;
    return html`<div class="node">
      <button type="button" class="${condition} ${name === twinName ? "twin" : ""}" aria-current=${node === touched ? "true" : nothing}
        aria-expanded=${condition === "dead" ? nothing : Boolean(branches)}
        @click=${() => send({ type: "touch", id }, { reveal: "[aria-current] ~ ul" })}>
        ${isCrowded(node.depth) ? nothing : guard([name, rules.text], () => portrait(likeness(monster)))}<span>${name}</span> ${mark}
      </button>${drawn && html`<span class="stalk"></span><ul class="branches">${drawn}</ul>`}
    </div>`;
  }
  return nodes[0] && drawNode(nodes[0]);
}

/**
 * @param {Search} search
 * @param {import("../parts.js").Words} say
 * @param {Node} node
 */
function describe({ rules }, say, { monster: parts, condition, branches, depth }) {
  const monster = inWords(say, parts, rules.kinds);
  const useless = depth === 0 && rules.puzzle.moves[branches?.findIndex(({ effect }) => effect === "useless") ?? -1];
  const count = branches?.filter(({ effect }) => effect === "changes").length ?? 0;
  const alive = branches ? "tree.opened" : "tree.start";
  return sentences(
    say(condition === "alive" ? alive : condition === "dead" ? "tree.is-dead" : "tree.is-invincible", {
      monster,
      count,
    }),
    useless && say("tree.dropped", { swing: cutInWords(say, useless) }),
  );
}

/**
 * @param {Search} search
 * @param {import("./view.js").Ui} ui
 */
export function byHand(search, ui) {
  const { say, send } = ui;
  const { rules, open, path, taken, tree, mostNodes } = search;
  const chosen = /** @type {Node} */ (tree.nodes.find(({ id }) => id === open.at(-1)) ?? tree.nodes[0]);
  const twins = tree.nodes.filter(({ name }) => name === chosen.name).length - 1;
  const drawn = drawTree(search, ui, open.length > 0 ? chosen : undefined, twins > 0 ? chosen.name : undefined);
  // In a task of its own, or the browser would lay the whole level out in the same one.
  const openLevel = () => setTimeout(() => send({ type: "open-level" }, { reveal: "[aria-expanded=false]" }));
  const showsMine = tree.nodes.some(({ id }) => id === taken[1]);
  return {
    scene: html`<div class="scrolls">${drawn}</div>`,
    status: sentences(
      describe(search, say, chosen),
      twins > 0 && say("tree.twins", { count: twins }),
      tree.levels.length > 1 && say("tree.levels", { counts: tree.levels.join(", ") }),
      tree.isFull && say("tree.full", { count: mostNodes }),
    ),
    controls: buttons(
      button(say("tree.level"), openLevel, { icon: "plus", off: tree.isFull }),
      button(say("tree.close"), () => send({ type: "close" }), { icon: "restart", off: open.length === 0 }),
    ),
    help: path.length > 0 ? button(say("tree.mine"), () => send({ type: "open-mine" })) : nothing,
    below: [nameKey(say, rules, chosen), showsMine ? ownFightKey(say) : nothing],
  };
}
