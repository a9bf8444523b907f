// <monster-map>: every monster at once, each with its fewest swings.

import { html, nothing } from "lit";
import { cellClicked } from "../figure/canvas.js";
import { button, drawer, numberBox, select } from "../figure/controls.js";
import { positionOf, shortestFights, solveFrom, surveyMonsters, writeRules } from "../figure/core.js";
import { withStyles } from "../figure/figure.js";
import { clamp, range } from "../figure/motion.js";
import { SceneWidth } from "../figure/page.js";
import { MonsterFigure } from "./figure.js";
import styles from "./map.css";
import { HOPELESS, hopsOf, mapLegend, mapPicture, UNKNOWN } from "./map-picture.js";
import { readWindow, ZOOMS } from "./map-window.js";
import monsterStyles from "./monster.css";
import { inWords, moveLabel, short } from "./parts.js";
import { once, positionsAlong, spelledOut } from "./runs.js";
import { trail } from "./trail.js";
import { verdictInWords } from "./verdict.js";

/**
 * @typedef {import("./parts.js").Parts} Parts
 * @typedef {object} Model
 * @property {import("./parts.js").Rules} rules starting at the chosen monster
 * @property {import("./map-window.js").MapWindow} window
 * @property {Float64Array | undefined} cells
 * @property {import("../figure/core.js").Solved | undefined} solved
 * @property {import("../figure/core.js").ShortestFights | null | undefined} fights
 * @property {number | undefined} fight counting from 1
 * @property {Parts[]} route
 * @property {Parts[]} mine
 * @property {[number, Parts][]} swings each move that changes the chosen monster, and its result
 */

const LONGEST_ROUTE = 600;
const LAST_FIGHT = 2 ** 32 - 1;
const LARGEST_TABLE = 26;
/** @type {Record<string, [number, number]>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @extends {MonsterFigure<Model>} */
export class MonsterMap extends MonsterFigure {
  static styles = withStyles(monsterStyles, styles);
  /** @type {import("../figure/figure.js").Settings} */
  static settings = { rules: "text", at: "text", axes: "text", size: "number", fight: "number", path: "text" };
  static resets = { puzzle: ["rules"], progress: ["at", "axes", "size", "fight"] };

  #width = new SceneWidth(this);

  /** @returns {Model} */
  read() {
    const original = this.readRules();
    const window = readWindow(this.given, original);
    const { at, low, high } = window;
    const puzzle = { ...original.puzzle, start: at };
    const rules = { ...original, puzzle, text: writeRules(puzzle) };
    const fight = this.given.whole("fight", 1, LAST_FIGHT);
    const mine = this.readPath(original).monsters;
    const cells = this.work.result("cells", [original.text, low, high], (run) =>
      run(surveyMonsters(original.text, low, high)),
    );
    const solved = this.work.result("solved", rules.text, (run) => run(solveFrom(rules.text, at)));
    const fights = fight
      ? this.work.result("fights", [rules.text, fight], (run) => run(shortestFights(rules.text, at, fight - 1)))
      : undefined;
    const plan =
      fights?.chosen.map(once) ??
      (solved?.verdict.outcome === "slain" ? spelledOut(solved.verdict.plan, LONGEST_ROUTE) : []);
    const route = positionsAlong(rules, plan).map(({ monster }) => monster);
    const swings = positionOf(rules.text, at).prospects.flatMap((prospect, index) =>
      prospect.effect === "changes" ? [/** @type {[number, Parts]} */ ([index, prospect.after])] : [],
    );
    return { rules, window, cells, solved, fights, fight, route, mine, swings };
  }

  /**
   * @param {Model} model
   * @param {Parts} monster
   */
  #choose({ rules, window }, monster) {
    const within = Object.fromEntries(
      window.kinds.map((kind) => [kind, clamp(monster[kind] ?? 0, 0, rules.largestCount)]),
    );
    this.change({ at: short(within, window.kinds), fight: this.hasAttribute("fight") ? 1 : null });
  }

  /** @param {Model} model */
  draw(model) {
    const { say } = this;
    const { rules, window, cells, fights, route, mine, swings } = model;
    const onClick = (/** @type {MouseEvent} */ event) => {
      const [column, down] = cellClicked(event, window.columns, window.rows);
      this.#choose(model, window.monsterAt(column, window.rows - 1 - down));
    };
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const [[right, up] = [], [column, row]] = [KEYS[event.key], window.cellOf(window.at)];
      if (right === undefined || up === undefined) return;
      event.preventDefault();
      this.#choose(model, window.monsterAt(column + right, row + up));
    };
    const hops = {
      swings: swings.flatMap(([, after]) => hopsOf([window.at, after])),
      route: hopsOf(route),
      every: fights?.swings ?? [],
      mine: hopsOf(mine),
    };
    return {
      scene: html`<div class="stack">
        ${mapPicture(say, window, { room: this.#width.pixels, cells, hops, onClick, onKey })}
        ${mapLegend(say, { hasUnknown: cells?.includes(UNKNOWN) ?? true, hasMine: mine.length > 1 })}
      </div>`,
      status: this.#narrate(model),
      controls: html`${this.#zoom(model)}${this.#fights(model)}${route.length > 1 ? trail(say("map.legend.route"), rules, route) : nothing}`,
      footer: [this.#place(model), this.#table(model)],
    };
  }

  /** @param {Model} model */
  #narrate({ rules, window, solved, swings, fights, fight }) {
    const { say } = this;
    const leads = swings.map(
      ([index, after]) => `${moveLabel(rules, index)}\u00a0→\u00a0${short(after, window.kinds)}`,
    );
    return [
      `${inWords(say, window.at, window.kinds)}.`,
      solved ? verdictInWords(say, rules, solved) : say("work.running"),
      fights && fight
        ? say("map.fight", { number: ((BigInt(fight) - 1n) % BigInt(fights.ways)) + 1n })
        : leads.length > 0 && say("map.swings", { list: leads.join(", ") }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** @param {Model} model */
  #zoom({ window: { size }, solved, fight }) {
    const { say } = this;
    const [closer, further] = [ZOOMS.findLast((zoom) => zoom < size), ZOOMS.find((zoom) => zoom > size)];
    const canCount = solved?.verdict.outcome === "slain" && solved.verdict.ways !== null;
    return html`<div class="row">
      ${button(say("map.out"), () => this.change({ size: further }), { icon: "minus", off: !further })}
      ${button(say("map.in"), () => this.change({ size: closer }), { icon: "plus", off: !closer })}
      ${button(say("map.all"), () => this.change({ fight: fight ? null : 1 }), { pressed: Boolean(fight), off: !canCount && !fight })}
    </div>`;
  }

  /** @param {Model} model */
  #fights({ solved, fight }) {
    const { say } = this;
    if (!fight || solved?.verdict.outcome !== "slain" || !solved.verdict.ways) return nothing;
    const count = Math.min(Number(solved.verdict.ways), LAST_FIGHT);
    const go = (/** @type {number} */ by) => this.change({ fight: ((fight - 1 + by + count) % count) + 1 });
    return html`<div class="row">
      ${button(say("map.previous"), () => go(-1), { icon: "back" })}${button(say("map.next"), () => go(1), { icon: "step" })}
    </div>`;
  }

  /** @param {Model} model */
  #place(model) {
    const { say } = this;
    const { kinds, at, pairs, slices, axes } = model.window;
    const boxes = kinds.map((kind) =>
      numberBox(say(`kind.${kind}`), at[kind] ?? 0, [0, model.rules.largestCount], (count) =>
        this.#choose(model, { ...at, [kind]: count }),
      ),
    );
    const options = pairs.map(
      (pair, index) => /** @type {const} */ ([slices[index] ?? "", say.and(pair.map((kind) => say(`kind.${kind}`)))]),
    );
    const chosen = slices[pairs.findIndex((pair) => pair.join() === axes.join())] ?? "";
    const fields = html`<div class="row">${boxes}${pairs.length > 1 ? select(say("map.axes"), chosen, options, (axes) => this.change({ axes })) : nothing}</div>`;
    return this.shows("settings") ? drawer(say("map.go"), fields) : nothing;
  }

  /**
   * The map as text. Of a large one, the corner around the chosen monster.
   * @param {Model} model
   */
  #table({ window, cells }) {
    const { say } = this;
    const { across, up, columns, rows } = window;
    const near = (/** @type {number} */ center, /** @type {number} */ count) => {
      const shown = count > LARGEST_TABLE ? 9 : count;
      return range(shown).map((offset) => clamp(center - 4, 0, count - shown) + offset);
    };
    const [column, row] = window.cellOf(window.at);
    const cell = (/** @type {number} */ column, /** @type {number} */ row) => {
      const swings = cells?.[row * columns + column] ?? UNKNOWN;
      return html`<td>${swings >= 0 ? say.number(swings) : say(swings === HOPELESS ? "map.hopeless" : "map.unknown")}</td>`;
    };
    const line = (/** @type {number} */ row) =>
      html`<tr>${up && html`<th scope="row">${inWords(say, window.monsterAt(0, row), [up])}</th>`}${near(column, columns).map((column) => cell(column, row))}</tr>`;
    const table = html`<div class="table" role="group" aria-label=${say("map.table")} tabindex="0"><table>
      <caption>${say("map.legend.swings")}</caption>
      <tr>${up && html`<td></td>`}${near(column, columns).map((column) => html`<th scope="col">${inWords(say, window.monsterAt(column, 0), [across])}</th>`)}</tr>
      ${near(row, rows).map(line)}
    </table></div>`;
    return drawer(say("map.table"), table);
  }
}
