// <monster-search>: the tree of possibilities, and two ways to search it.

import { nothing } from "lit";
import { choices, labelled } from "../figure/controls.js";
import { withStyles } from "../figure/figure.js";
import { SceneWidth } from "../figure/page.js";
import { Timeline } from "../figure/timeline.js";
import { MonsterFigure } from "./figure.js";
import monsterStyles from "./monster.css";
import styles from "./search.css";
import { byHand } from "./search-hand.js";
import { recordedSearch } from "./search-walk.js";

const USUAL_DEPTH = 20;
const METHODS = /** @type {const} */ (["hand", "deepening", "breadth"]);

/** @typedef {{method: (typeof METHODS)[number], draw: () => import("../figure/figure.js").Drawing}} Model */

/** @extends {MonsterFigure<Model>} */
export class MonsterSearch extends MonsterFigure {
  static styles = withStyles(monsterStyles, styles);
  /** @type {import("../figure/figure.js").Settings} */
  static settings = {
    rules: "text",
    method: "text",
    depth: "number",
    path: "text",
    open: "text",
    step: "number",
    played: "text",
    undone: "text",
  };
  static resets = { puzzle: ["rules", "method", "depth"], progress: ["open", "step", "played", "undone"] };

  width = new SceneWidth(this);
  timeline = new Timeline(this, {
    seconds: 0.5,
    tween: false,
    go: (step) => this.change({ step, played: null, undone: null }),
  });

  /** @returns {Model} */
  read() {
    const rules = this.readRules();
    const { moves } = this.readPath(rules);
    const depth = this.given.whole("depth", 0, 1000);
    const method = this.given.choice("method", METHODS) ?? (depth === undefined ? "hand" : "deepening");
    this.checkInnerFight(rules);
    if (method !== "hand") return { method, draw: recordedSearch(this, rules, moves, method, depth ?? USUAL_DEPTH) };
    this.timeline.follow(0, 0, method);
    return { method, draw: byHand(this, rules, moves) };
  }

  /** @param {Model} model */
  draw({ method, draw }) {
    const methods = labelled(METHODS, (method) => this.say(`search.${method}`));
    return {
      ...draw(),
      top: this.shows("modes")
        ? choices(this.say("mode"), method, methods, (method) => this.restart({ method }))
        : nothing,
    };
  }
}
