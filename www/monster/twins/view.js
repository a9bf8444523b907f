import { html, nothing, svg } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { FLOWER, littleMonster } from "../art.js";
import { branch, curve, nodeButtons, nodeCard, placeOf, zoomed } from "../nodes/sapling.js";
import { inWords, total } from "../parts.js";

/**
 * @typedef {import("./model.js").Twins} Twins
 * @typedef {import("../nodes/sapling.js").Node} Node
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * Once they are merged, twins lie on the same spot.
 * @param {Twins} twins
 * @param {Ui} ui
 */
function twoLevels({ sapling, picked, isMerged }, { say, send, width }) {
  const { sprite } = layersOf([0, 0, width, sapling.height]);
  const twinsOf = (/** @type {Node} */ node) => sapling.nodes.filter(({ name }) => isMerged && name === node.name);
  const leaves = sapling.nodes.filter(({ branches }) => !branches);
  const names = [...new Set(leaves.map(({ name }) => name))];
  const merged = (/** @type {Node} */ node) =>
    isMerged && leaves.includes(node)
      ? { ...node, row: ((names.indexOf(node.name) + 0.5) * leaves.length) / names.length - 0.5 }
      : node;
  const card = (/** @type {Node} */ node) => {
    const [from, to] = [placeOf(node, width), placeOf(merged(node), width)];
    const pose = (/** @type {number} */ time) => ({ y: (from[1] - to[1]) * (1 - phase(time, 0, 0.8)) });
    const isMarked = picked.includes(node) || twinsOf(node).length > 1;
    const usual = leaves.includes(node) && !isMerged ? "inviting" : "";
    const look = isMarked ? "picked" : usual;
    return sprite(nodeCard(node, to, look), { cue: isMerged || undefined, seconds: 1.2, pose });
  };
  const joined = (/** @type {Node} */ node) => {
    const parent = sapling.nodes.find(({ id }) => id === node.parent) ?? node;
    return svg`<path class="branch" d=${curve(placeOf(parent, width), placeOf(merged(node), width))} />`;
  };
  const branches = sapling.nodes.map((node) => (isMerged ? joined(node) : branch(say, sapling, node, width)));
  const appear = {
    cue: isMerged || undefined,
    seconds: 1.2,
    pose: (/** @type {number} */ time) => ({ opacity: phase(time, 0.6, 1) }),
  };
  const touch = (/** @type {Node} */ { id }) => send({ type: "pick", id });
  return html`${sprite(branches, appear)}${sapling.nodes.map(card)}
    ${isMerged ? nothing : nodeButtons(say, sapling, { nodes: leaves, width, touch, isPressed: (node) => picked.includes(node) })}`;
}

/**
 * The whole search, with each monster once.
 * @param {NonNullable<Twins["trace"]>} trace
 * @param {number} height
 * @param {number} width
 */
function web({ depths, parents, repeats, monsters, parts, deepest }, height, width) {
  const { sprite } = layersOf([0, 0, width, height]);
  const entered = range(depths.length).filter((visit) => !repeats[visit]);
  const columns = range(deepest + 1).map((depth) => entered.filter((visit) => depths[visit] === depth));
  const step = width / columns.length;
  /** @type {Map<number | undefined, [number, number]>} */
  const places = new Map();
  for (const [depth, column] of columns.entries()) {
    for (const [row, visit] of column.entries())
      places.set(monsters[visit], [(depth + 0.5) * step, height / 2 + (row - (column.length - 1) / 2) * 27]);
  }
  const at = (/** @type {number} */ visit) => places.get(monsters[visit]) ?? [0, 0];
  const route = [depths.length - 1];
  while (route[0]) route.unshift(parents[route[0]] ?? 0);
  const level = (/** @type {number[]} */ column, /** @type {number} */ depth) => {
    const arrivals = range(depths.length).filter((visit) => depths[visit] === depth);
    const twigs = arrivals.map((visit) => curve(at(parents[visit] ?? 0), at(visit))).join("");
    const won = route[depth] ?? 0;
    const node = (/** @type {number} */ visit) => {
      const [monster = {}, [x, y]] = [parts[monsters[visit] ?? 0], at(visit)];
      return total(monster)
        ? littleMonster(monster, [x, y], 32)
        : svg`<g transform="translate(${x} ${y + 13}) scale(.5)">${FLOWER}</g>`;
    };
    const pose = (/** @type {number} */ time) => ({ opacity: phase(time * columns.length, depth - 0.5, depth + 0.5) });
    return sprite(
      svg`<path class="branch" opacity=".5" d=${twigs} />
      <path class="route" d=${curve(at(parents[won] ?? 0), at(won))} />${column.map(node)}`,
      {
        cue: true,
        seconds: 3,
        pose,
      },
    );
  };
  return columns.map(level).reverse();
}

/**
 * @param {Twins} twins
 * @param {Ui} ui
 */
function narrate({ sapling: { rules }, picked, isMerged, searched, trace, rival }, { say, waiting }) {
  const [one = "", other] = picked.map(({ monster }) => inWords(say, monster, rules.kinds));
  if (searched) {
    return trace && rival
      ? say("twins.searched", { visited: trace.result.visited, before: rival.result.visited })
      : waiting();
  }
  if (isMerged) return say("twins.merged", { monster: one });
  if (other) return say("twins.differ", { one, other });
  return one ? say("twins.picked", { monster: one }) : say("twins.start");
}

/**
 * @param {Twins} twins
 * @param {Ui} whole
 */
export function view(twins, whole) {
  const ui = zoomed(whole);
  const { say, send, width } = ui;
  const { sapling, isMerged, searched, trace } = twins;
  const search = button(say("twins.search"), () => send({ type: "search" }), {
    icon: "play",
    primary: true,
    off: searched,
  });
  return {
    scene: html`<div class="layers sapling">${searched && trace ? web(trace, sapling.height, width) : twoLevels(twins, ui)}</div>`,
    controls: html`<div class=${isMerged ? "" : "unearned"}>${buttons(search)}</div>`,
    ...helped(ui, twins, { status: narrate(twins, ui), nudge: say("twins.nudge"), isDone: searched }),
  };
}
