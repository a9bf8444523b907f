import { html, nothing } from "lit-html";
import { cellClicked } from "../../figure/canvas.js";
import { button, buttons, drawer, numberBox, select } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { inOwnWords } from "../own-names/index.js";
import { identity, inWords } from "../parts.js";
import { nameKey, trail } from "../trail.js";
import { otherReading, verdictInWords } from "../verdict/index.js";
import { hopsOf, isDrawn, mapLegend, mapPicture, UNKNOWN } from "./picture.js";
import { mapTable } from "./table.js";
import { windowOf } from "./window.js";

/**
 * @typedef {import("./model.js").MonsterMap} MonsterMap
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/** @type {Record<string, [number, number]>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {MonsterMap} map
 * @param {Ui} ui
 */
function narrate({ rules, at, solved, swings, fights, fight }, { say, waiting }) {
  const leads = swings.map(([move, , name]) => `${rules.labels[move]}\u00a0→\u00a0${name}`);
  return sentences(
    `${inWords(say, at, rules.kinds)}.`,
    solved ? verdictInWords(say, rules, solved) : waiting(),
    fights && fight
      ? say("map.fight", { number: ((BigInt(fight) - 1n) % BigInt(fights.ways)) + 1n })
      : leads.length > 0 && say("map.swings", { list: leads.join(", ") }),
  );
}

/**
 * @param {MonsterMap} map
 * @param {Ui} ui
 */
function controls({ size, zooms, solved, fight }, { say, send, set }) {
  const [closer, further] = [zooms.findLast((zoom) => zoom < size), zooms.find((zoom) => zoom > size)];
  const canCount = solved?.verdict.outcome === "slain" && solved.verdict.ways !== null;
  const turn = (/** @type {number} */ by) => () => send({ type: "turn", by });
  const turning = buttons(
    button(say("map.previous"), turn(-1), { icon: "back", off: !canCount }),
    button(say("map.next"), turn(1), { icon: "step", off: !canCount }),
  );
  return {
    zoom: buttons(
      button(say("map.out"), () => set({ size: further }), { icon: "minus", off: !further }),
      button(say("map.in"), () => set({ size: closer }), { icon: "plus", off: !closer }),
      button(say("map.all"), () => set({ fight: fight ? null : 1 }), {
        pressed: Boolean(fight),
        off: !canCount && !fight,
      }),
    ),
    turning: fight ? turning : nothing,
  };
}

/**
 * @param {MonsterMap} map
 * @param {Ui} ui
 */
function place({ rules, at, slices, slice, largestCount }, { say, send, set }) {
  const boxes = rules.kinds.map((kind) =>
    numberBox(say(`kind.${kind}`), at[kind] ?? 0, [0, largestCount], (count) =>
      send({ type: "choose", monster: { ...at, [kind]: count } }),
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
  const { zoom, turning } = controls(map, ui);
  const hasMine = hops.mine.some((hop) => isDrawn(window, hop));
  return {
    ...identity(map.rules, map.isClassic),
    scene: html`<div class="stack">
      ${mapPicture(say, window, { room: ui.width, cells, hops, onClick, onKey })}
      ${mapLegend(say, { hasUnknown: cells?.includes(UNKNOWN) ?? true, hasMine })}
    </div>`,
    status: narrate(map, ui),
    controls: zoom,
    help: otherReading(ui, map.rules, map.solved, (rules) => ui.set({ rules, at: map.name })),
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
