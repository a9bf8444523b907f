// <monster-search method="hand">: the reader opens the tree, node by node.

import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { tokensOf } from "../own-names/index.js";
import { cutInWords, inWords, stuckInWords } from "../parts.js";
import { nameKey, ownFightKey } from "../trail.js";
import { openedTree } from "../tree-picture/opened.js";
import { layOut } from "../tree-picture/opened-layout.js";

/**
 * @typedef {import("./model.js").Search} Search
 * @typedef {Search["tree"]["nodes"][number]} Node
 */

/**
 * @param {Search} search
 * @param {import("./view.js").Ui} ui
 * @param {Node | undefined} touched
 * @param {string | undefined} twinName
 */
function drawTree({ rules, tree: { nodes }, taken }, { say, send }, touched, twinName) {
  const nameOf = (/** @type {Node} */ { name, condition }) =>
    condition === "dead" || condition === "invincible" ? `${name} ${say(`tree.${condition}`)}` : name;

  /** @type {(node: Node, move: number) => string | undefined} */
  function whyNot({ branches }, move) {
    const { effect = "changes" } = branches?.[move] ?? {};
    return effect === "changes" || effect === "dropped" ? undefined : say(`tree.${effect}`);
  }

  const layout = layOut(nodes, { swings: rules.labels, nameOf, whyNot });
  const layers = openedTree(say, rules, layout, {
    lookOf(node) {
      const usual = node.condition === "alive" && !node.branches ? "inviting" : node.condition;
      return `${node.name === twinName ? "alike" : usual} ${node === touched ? "picked" : ""}`;
    },
    buttonOf: (node) => ({
      expanded: node.condition === "dead" ? undefined : Boolean(node.branches),
      current: node === touched,
    }),
    touch: ({ id }) => send({ type: "touch", id }, { reveal: ".touched > [role=list]" }),
    mine: taken,
    likeness: tokensOf(say, rules),
  });
  // In em, so that the tree grows with the reader's text.
  const { width, height } = layout;
  return html`<div class="layers"><svg width="${width / 16}em" viewBox="0 0 ${width} ${height}" aria-hidden="true"></svg>${layers}</div>`;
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
    condition === "invincible" && stuckInWords(say, rules),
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
    sceneGrows: true,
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
