// <hat-table>: the plan as a table. It is built by hand, grown by induction, or checked.

import { nothing } from "lit";
import { choices, labelled } from "../figure/controls.js";
import { Figure, withStyles } from "../figure/figure.js";
import { Timeline } from "../figure/timeline.js";
import hatStyles from "./hats.css";
import { readSize, sizeSettings } from "./settings.js";
import styles from "./table.css";
import { theCheck } from "./table-check.js";
import { byInduction } from "./table-grow.js";
import { byHand } from "./table-hand.js";

const MODES = { hand: byHand, grow: byInduction, check: theCheck };
const MODE_NAMES = /** @type {(keyof typeof MODES)[]} */ (Object.keys(MODES));

/** @typedef {{mode: keyof typeof MODES, size: import("./settings.js").Size, draw: () => import("../figure/figure.js").Drawing}} Model */

/** @extends {Figure<Model>} */
export class HatTable extends Figure {
  static styles = withStyles(hatStyles, styles);
  /** @type {import("../figure/figure.js").Settings} */
  static settings = {
    prisoners: "number",
    colors: "number",
    mode: "text",
    signals: "text",
    all: "flag",
    step: "number",
    row: "number",
    you: "number",
  };
  static resets = { puzzle: ["prisoners", "colors", "mode"], progress: ["signals", "all", "step", "row", "you"] };

  timeline = new Timeline(this, {
    seconds: 1.3,
    go: (step) => this.change(this.given.choice("mode", MODE_NAMES) === "grow" ? { step, row: null } : { step }),
  });

  /** @returns {Model} */
  read() {
    const size = readSize(this.given, "listed");
    const mode = this.given.choice("mode", MODE_NAMES) ?? "hand";
    if (mode === "hand") this.timeline.follow(0, 0, mode);
    return { mode, size, draw: MODES[mode](this, size) };
  }

  /** @param {Model} model */
  draw({ mode, size, draw }) {
    const drawing = draw();
    const modes = labelled(MODE_NAMES, (mode) => this.say(`table.${mode}`));
    const tabs = this.shows("modes")
      ? choices(this.say("mode"), mode, modes, (mode) => this.restart({ mode }))
      : nothing;
    return { ...drawing, top: [tabs, drawing.top], footer: sizeSettings(this, size, "listed") };
  }
}
