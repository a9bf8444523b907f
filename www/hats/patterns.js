// <hat-patterns>: the rows of each signal collapse into the values of a summary.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { badInput, whole } from "../figure/attributes.js";
import { button, choices, labelled, selectNumber } from "../figure/controls.js";
import { discoverSummary, groupRows, hatLimits } from "../figure/core.js";
import { Figure, withStyles } from "../figure/figure.js";
import { range } from "../figure/motion.js";
import hatStyles from "./hats.css";
import styles from "./patterns.css";
import { signalBadge, smallHat, strip, tableRow } from "./rows.js";
import { colorName, colorNames, readSize, sizeSettings } from "./settings.js";

/**
 * @typedef {(typeof OFFERED)[number] | "points" | "found"} Summary
 * @typedef {object} Model
 * @property {import("./settings.js").Size} size
 * @property {Summary} summary
 * @property {import("../figure/core.js").Recipe} recipe
 * @property {import("../figure/core.js").Discovery | null | undefined} discovery
 * @property {import("../figure/core.js").Groups | undefined} grouped
 */

/** The ladder and the dead ends, mixed. Its last rung is left for the reader to find. */
const OFFERED = /** @type {const} */ ([
  "row",
  "length",
  "first",
  "sorted",
  "commonest",
  "counts",
  "changes",
  "longest-run",
  "reds",
]);
const WHOLE_ROWS_SHOWN = 6;

/** @extends {Figure<Model>} */
export class HatPatterns extends Figure {
  static styles = withStyles(hatStyles, styles);
  /** @type {import("../figure/figure.js").Settings} */
  static settings = { prisoners: "number", colors: "number", summary: "text", points: "text", divisor: "number" };
  static resets = { puzzle: ["colors"], progress: ["points"] };

  /** @returns {Model} */
  read() {
    const size = readSize(this.given, "listed");
    const summary = this.given.choice("summary", [...OFFERED, "points", "found"]) ?? "row";
    const composed = this.#readRecipe(size.colors);
    if (summary !== "found") this.work.cancel("discovery");
    const discovery =
      summary === "found" ? this.work.result("discovery", size, (run) => run(discoverSummary(size))) : undefined;
    const recipe = discovery?.recipe ?? composed;
    const asked = {
      ...size,
      ...(summary === "points" || discovery ? recipe : { summary: summary === "found" ? "row" : summary }),
    };
    return {
      size,
      summary,
      recipe,
      discovery,
      grouped: this.work.result("groups", asked, (run) => run(groupRows(asked))),
    };
  }

  /** @param {number} colors */
  #readRecipe(colors) {
    const limits = hatLimits({ colors });
    const points = this.given.list("points").map((points) => whole(points, "points", 0, limits.points));
    if (points.length > 0 && points.length !== colors)
      throw badInput("points", "wrong-length", { min: colors, max: colors });
    const divisor = this.given.whole("divisor", 2, limits.divisor) ?? 5;
    return { points: range(colors).map((color) => points[color] ?? Number(color === 1)), divisor };
  }

  /** @param {Model} model */
  draw(model) {
    const { say } = this;
    const { size, summary, grouped, discovery } = model;
    const options = labelled([...OFFERED, "points"], (name) => say(`summary.${name}`));
    const collision = grouped?.collision?.[0].map((row) => tableRow(say, row, size.colors));
    const groups = range(size.colors).map((signal) => this.#group(model, signal));
    return {
      top: [
        choices(say("patterns.pick"), summary, options, (summary) => this.change({ summary })),
        summary === "points" || discovery ? this.#composer(model) : nothing,
      ],
      scene: html`<div class="stack">
        ${keyed(grouped, html`<div class="groups">${groups}</div>`)}
        ${collision && html`<div class="alert stack collision"><span class="note">${say("patterns.collision")}</span>${collision}</div>`}
      </div>`,
      status: this.#narrate(model),
      controls: this.shows("solution")
        ? html`<div class="row">${button(say("patterns.find"), () => this.change({ summary: "found" }), { icon: "hint" })}</div>`
        : nothing,
      footer: sizeSettings(this, size, "listed"),
    };
  }

  /**
   * @param {Model} model
   * @param {number | number[]} value
   */
  #wordValue({ summary }, value) {
    const { say } = this;
    if (typeof value === "number")
      return summary === "first" || summary === "commonest" ? colorName(say, value) : say.number(value);
    if (summary !== "counts") return colorNames(say, value) || say("row.empty");
    return value.map((count, color) => say("line.tally", { count, color: colorName(say, color) })).join(", ");
  }

  /**
   * @param {Model} model
   * @param {number} signal
   */
  #group(model, signal) {
    const { say } = this;
    const { rows = 0, values = 0, shown = [] } = model.grouped?.groups[signal] ?? {};
    const isWholeRows = model.summary === "row" || (model.summary === "found" && !model.discovery);
    const listed = shown.slice(0, isWholeRows ? WHOLE_ROWS_SHOWN : undefined);
    const entry = (/** @type {(typeof shown)[number]} */ [value, count, isShared]) => {
      const words = this.#wordValue(model, value);
      const drawn =
        typeof value !== "number" && model.summary !== "counts"
          ? strip(value.map(smallHat), words)
          : html`<b>${words}</b>`;
      if (isWholeRows) return html`<li class="plain">${drawn}</li>`;
      return html`<li class=${isShared ? "shared" : ""}>${drawn}<span class="note">${say(isShared ? "patterns.shared" : "rows", { count })}</span></li>`;
    };
    return html`<div class="card stack">
      <p class="row">${strip([signalBadge(signal, model.size.colors)])}<b>${say("patterns.signal", { signal })}</b>
        <span class="note">${say("rows", { count: rows })}</span></p>
      <ul class="stack values">${listed.map(entry)}</ul>
      ${values > listed.length ? html`<p class="note">${say("more", { count: values - listed.length })}</p>` : nothing}
    </div>`;
  }

  /** @param {Model} model */
  #composer({ recipe, size }) {
    const { say } = this;
    const limits = hatLimits(size);
    const compose = (/** @type {number[]} */ points, /** @type {number} */ divisor) =>
      this.change({ summary: "points", points: points.join(), divisor });
    const pointsFor = (/** @type {number} */ points, /** @type {number} */ color) =>
      selectNumber(say("patterns.points", { color: colorName(say, color) }), points, [0, limits.points], (points) =>
        compose(recipe.points.with(color, points), recipe.divisor),
      );
    return html`<div class="card stack"><p class="note">${say("patterns.recipe")}</p><div class="row">${recipe.points.map(pointsFor)}
      ${selectNumber(say("patterns.divisor"), recipe.divisor, [2, limits.divisor], (divisor) => compose(recipe.points, divisor))}</div></div>`;
  }

  /** @param {Model} model */
  #narrate(model) {
    const { say } = this;
    const { summary, grouped, discovery, recipe } = model;
    if (!grouped || (summary === "found" && !discovery)) return say("work.running");
    if (grouped.collision) return say("patterns.fails", { value: this.#wordValue(model, grouped.collision[1]) });
    const count = grouped.groups.reduce((sum, group) => sum + group.values, 0);
    const points = say.and(
      recipe.points.map((count, color) => say("patterns.worth", { count, color: colorName(say, color) })),
    );
    return [
      discovery
        ? say("patterns.found", { tried: discovery.tried, count: discovery.rival, points, divisor: recipe.divisor })
        : "",
      say("patterns.works", { count }),
      say(grouped.groups.every((group) => group.values <= 1) ? "patterns.smallest" : "patterns.smaller"),
    ]
      .join(" ")
      .trim();
  }
}
