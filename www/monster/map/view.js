import { html, nothing, svg } from "lit-html";
import { cellClicked, cssColor } from "../../figure/canvas.js";
import { button, buttons, drawer, numberBox, select } from "../../figure/controls.js";
import { helpButton } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { layOut, mapPicture, PALETTE, UNKNOWN } from "../map-picture/picture.js";
import { windowOf } from "../map-picture/window.js";
import { inOwnWords } from "../own-names/index.js";
import { identity, inWords } from "../parts.js";
import { nameKey, trail } from "../trail.js";
import { otherReading, verdictInWords } from "../verdict/index.js";
import { mapTable } from "./table.js";

/**
 * @typedef {import("./model.js").MonsterMap} MonsterMap
 * @typedef {import("../map-picture/picture.js").Hop} Hop
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/** @type {Record<string, [number, number]>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {import("../parts.js").Parts[]} monsters */
const hopsOf = (monsters) => monsters.slice(1).map((to, index) => /** @type {Hop} */ ([monsters[index], to]));

/**
 * @param {import("../parts.js").Words} say
 * @param {{hasUnknown: boolean, hasMine: boolean}} shown
 */
function legend(say, { hasUnknown, hasMine }) {
  const entry = (/** @type {unknown} */ sample, /** @type {string} */ text) =>
    html`<span><svg width="26" height="16" aria-hidden="true">${sample}</svg>${text}</span>`;
  const patch = (/** @type {number} */ shade, x = 1, width = 24) =>
    svg`<rect x=${x} y="1" width=${width} height="14" fill=${cssColor(PALETTE.at(shade) ?? 0)} />`;
  const line = (/** @type {string} */ name, /** @type {number} */ width) =>
    svg`<path class=${name} stroke-width=${width} d="M2 8h22" />`;
  return html`<p class="row legend note">
    ${entry([patch(0, 1, 8), patch(PALETTE.length / 2, 9, 8), patch(-3, 17, 8)], say("map.legend.swings"))}
    ${entry(patch(-2), say("map.hopeless"))}
    ${hasUnknown ? entry(patch(-1), say("map.unknown")) : nothing}
    ${entry(line("route", 3), say("map.legend.route"))}
    ${entry(line("", 2), say("map.legend.swing"))}
    ${hasMine ? entry(line("mine", 10), say("mine")) : nothing}
  </p>`;
}

/**
 * @param {MonsterMap} map
 * @param {Ui} ui
 */
function narrate({ rules, at, solved, swings, fights, fight, isBlank }, { say, waiting }) {
  const leads = swings.map(([move, , name]) => `${rules.labels[move]}\u00a0→\u00a0${name}`);
  return sentences(
    `${inWords(say, at, rules.kinds)}.`,
    !isBlank && (solved ? verdictInWords(say, rules, solved) : waiting()),
    fights && fight
      ? say("map.fight", { number: ((BigInt(fight) - 1n) % BigInt(fights.ways)) + 1n })
      : leads.length > 0 && say("map.swings", { list: leads.join(", ") }),
  );
}

/**
 * @param {MonsterMap} map
 * @param {Ui} ui
 */
function controls({ size, zooms, solved, fight }, ui) {
  const { say, send, set } = ui;
  const [closer, further] = [zooms.findLast((zoom) => zoom < size), zooms.find((zoom) => zoom > size)];
  const canCount = solved?.verdict.outcome === "slain" && solved.verdict.ways !== null;
  const turn = (/** @type {number} */ by) => () => send({ type: "turn", by });
  const turning = buttons(
    button(say("map.previous"), turn(-1), { icon: "back", off: !canCount, repeats: true }),
    button(say("map.next"), turn(1), { icon: "step", off: !canCount, repeats: true }),
  );
  return {
    zoom: buttons(
      button(say("map.out"), () => set({ size: further }), { icon: "minus", off: !further, repeats: true }),
      button(say("map.in"), () => set({ size: closer }), { icon: "plus", off: !closer, repeats: true }),
    ),
    allFights: helpButton(ui, "solution", say("map.all"), () => set({ fight: fight ? null : 1 }), {
      pressed: Boolean(fight),
      off: !canCount && !fight,
    }),
    turning: fight ? turning : nothing,
  };
}

/**
 * @param {MonsterMap} map
 * @param {Ui} ui
 */
function place({ rules, at, slices, slice, largestCount }, { say, send, set, typed }) {
  const boxes = rules.kinds.map((kind) =>
    numberBox(
      say(`kind.${kind}`),
      at[kind] ?? 0,
      [0, largestCount],
      (count) => send({ type: "choose", monster: { ...at, [kind]: count } }),
      typed(kind),
    ),
  );
  const options = slices.map(
    ({ letters, axes }) => /** @type {const} */ ([letters, say.and(axes.map((kind) => say(`kind.${kind}`)))]),
  );
  const axes = select(say("map.axes"), slices[slice]?.letters ?? "", options, (axes) => set({ axes }));
  return html`<div class="row fields">${boxes}${slices.length > 1 ? axes : nothing}</div>`;
}

/**
 * @param {MonsterMap} map
 * @param {Ui} given
 */
export function view(map, given) {
  const ui = inOwnWords(given, map.rules);
  const { say, send } = ui;
  const { at, cells, fights, route, mine, swings } = map;
  const window = windowOf(map);
  const onClick = (/** @type {MouseEvent} */ event) => {
    const [column, down] = cellClicked(event, window.columns, window.rows);
    send({ type: "choose", monster: window.monsterAt(column, window.rows - 1 - down) });
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const [direction, [column, row]] = [KEYS[event.key], window.cellOf(at)];
    if (!direction) return;
    event.preventDefault();
    send({ type: "choose", monster: window.monsterAt(column + direction[0], row + direction[1]) });
  };
  const hops = {
    swings: swings.flatMap(([, after]) => hopsOf([at, after])),
    route: hopsOf(route.map(([monster]) => monster)),
    every: fights?.swings ?? [],
    mine: hopsOf(mine),
  };
  const names = route.map(([, name]) => name);
  const { zoom, allFights, turning } = controls(map, ui);
  const touchable = html`<div class="cells" role="application" tabindex="0" aria-label=${say("map.keys")}
    @click=${onClick} @keydown=${onKey}></div>`;
  return {
    ...identity(map.rules, map.isClassic),
    scene: html`<div class="stack">
      ${mapPicture(say, layOut(window, ui.width), { cells, chosen: at, hops }, touchable)}
      ${legend(say, { hasUnknown: cells?.includes(UNKNOWN) ?? true, hasMine: hops.mine.some(window.isDrawn) })}
    </div>`,
    status: narrate(map, ui),
    controls: zoom,
    help: [allFights, otherReading(ui, map.rules, map.solved, (rules) => ui.set({ rules, at: map.name }))],
    more: [
      ui.shows("settings") ? drawer(say("map.go"), place(map, ui)) : nothing,
      drawer(say("map.table"), mapTable(say, window, cells)),
    ],
    below: [
      turning,
      names.length > 1 ? trail(say("map.legend.route"), names) : nothing,
      nameKey(say, map.rules, { name: map.name, monster: at }),
    ],
  };
}
