// <monster-search method="hand">: the reader opens the tree, node by node.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { badInput } from "../figure/attributes.js";
import { button } from "../figure/controls.js";
import { positionOf } from "../figure/core.js";
import { sketch } from "./art.js";
import { cutInWords, inWords, kindsOf, moveLabel, short, total } from "./parts.js";
import { flower, portrait } from "./scene.js";
import { ownFightKey } from "./trail.js";

/**
 * A node's `id` is "s", for the start, and then the moves that lead to it: "s.1.3".
 * @typedef {import("../figure/core.js").Position & {id: string, name: string, children?: (Node | undefined)[]}} Node
 */

const ROOT = "s";
const MOST_NODES = 250;
/** How far the tree opens by itself along the reader's fight. */
const LONGEST_PATH = 12;

/**
 * @param {import("./search.js").MonsterSearch} figure
 * @param {import("./parts.js").Rules} rules
 * @param {number[]} path the moves of the reader's fight
 * @returns {() => import("../figure/figure.js").Drawing}
 */
export function byHand(figure, rules, path) {
  const { say, given } = figure;
  const kinds = kindsOf(rules);
  const listed = given.list("open");
  if (listed.some((id) => !/^s(\.\d+)*$/.test(id))) throw badInput("open", "nodes");
  const taken = path.slice(0, LONGEST_PATH).map((_, index) => [ROOT, ...path.slice(0, index + 1)].join("."));
  const open = new Set(listed);

  /** @type {Node[]} */
  const nodes = [];
  const add = (/** @type {string} */ id, /** @type {import("./parts.js").Parts} */ monster) => {
    /** @type {Node} */
    const node = { ...positionOf(rules.text, monster), id, name: short(monster, kinds) };
    nodes.push(node);
    return node;
  };
  const root = add(ROOT, rules.puzzle.start);
  const isFull = () => nodes.length + rules.puzzle.moves.length > MOST_NODES;
  for (const node of nodes) {
    if (!open.has(node.id) || node.condition === "dead" || isFull()) continue;
    node.children = node.prospects.map((prospect, move) =>
      prospect.effect === "changes" ? add(`${node.id}.${move}`, prospect.after) : undefined,
    );
  }
  const chosen = nodes.find(({ id }) => id === listed.at(-1)) ?? root;
  const twins = nodes.filter(({ name }) => name === chosen.name).length - 1;

  // The node touched last is listed last.
  const press = (/** @type {Node} */ node) => {
    const others = listed.filter((id) => id !== node.id);
    const closes = node === chosen && open.has(node.id);
    figure.change({
      open: (closes ? others.filter((id) => !id.startsWith(`${node.id}.`)) : [...others, node.id]).join(),
    });
    figure.updateComplete.then(() =>
      figure.renderRoot.querySelector("[aria-current] ~ ul")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  };
  const openLevel = async () => {
    figure.change({
      open: [...nodes.filter((node) => !node.children && !open.has(node.id)).map(({ id }) => id), ...listed].join(),
    });
    await figure.updateComplete;
    const view = figure.renderRoot.querySelector(".scrolls");
    view?.scrollTo(view.scrollWidth, (view.scrollHeight - view.clientHeight) / 2);
  };
  const showFight = () => figure.change({ open: [...new Set([...listed, ROOT, ...taken.slice(0, -1)])].join() });

  /**
   * @param {Node} node
   * @param {Node} [parent]
   * @returns {unknown}
   */
  const drawNode = (node, parent) => {
    const branch = (/** @type {Node | undefined} */ child, /** @type {number} */ move) => {
      const effect = node.prospects[move]?.effect;
      const edge = html`<span class="edge">${moveLabel(rules, move)}</span>`;
      if (child) return html`<li class=${taken.includes(child.id) ? "taken" : ""}>${edge}${drawNode(child, node)}</li>`;
      // Once a swing has been seen to change nothing, it is dropped from the branches below.
      if (effect === "useless" && parent?.prospects[move]?.effect === "useless" && node.condition === "alive")
        return nothing;
      return html`<li class="cut-off">${edge}${say(effect === "useless" ? "tree.useless" : effect === "loses" ? "tree.loses" : "tree.impossible")}</li>`;
    };
    const isTwin = twins > 0 && node.name === chosen.name;
    const mark =
      node.condition === "dead" || node.condition === "invincible"
        ? html`<small>${say(`tree.${node.condition}`)}</small>`
        : nothing;
    return html`<div class="node">
      <button type="button" class="${node.condition} ${isTwin ? "twin" : ""}" aria-current=${node === chosen && listed.length > 0 ? "true" : nothing}
        aria-expanded=${node.condition === "dead" ? nothing : Boolean(node.children)} @click=${() => press(node)}>
        ${guard([node.name, node.condition], () => portrait(total(node.monster) ? sketch(node.monster) : flower))}<span>${node.name}</span> ${mark}
      </button>${node.children && html`<span class="stalk"></span><ul class="branches">${node.children.map(branch)}</ul>`}
    </div>`;
  };

  const monster = inWords(say, chosen.monster, kinds);
  const useless = chosen.prospects.findIndex(({ effect }) => effect === "useless");
  const levels = [...Map.groupBy(nodes.slice(1), ({ id }) => id.split(".").length).values()];
  const sentences = [
    chosen.condition !== "alive" &&
      say(chosen.condition === "dead" ? "tree.is-dead" : "tree.is-invincible", { monster }),
    chosen.condition === "alive" &&
      say(chosen.children ? "tree.opened" : "tree.start", {
        monster,
        count: chosen.children?.filter(Boolean).length ?? 0,
      }),
    chosen === root &&
      root.children &&
      useless >= 0 &&
      say("tree.dropped", { swing: cutInWords(say, rules.puzzle.moves[useless]) }),
    twins > 0 && say("tree.twins", { count: twins }),
    levels.length > 1 && say("tree.levels", { counts: levels.map((level) => level.length).join(", ") }),
    isFull() && say("tree.full", { count: MOST_NODES }),
  ];
  return () => ({
    scene: html`<div class="scrolls">${drawNode(root)}</div>${taken.length > 0 ? ownFightKey(say) : nothing}`,
    status: sentences.filter(Boolean).join(" "),
    controls: html`<div class="row">
      ${button(say("tree.level"), openLevel, { icon: "plus", off: isFull() })}
      ${taken.length > 0 ? button(say("tree.mine"), showFight) : nothing}
      ${button(say("tree.close"), () => figure.change({ open: null }), { icon: "restart", off: listed.length === 0 })}
    </div>`,
  });
}
