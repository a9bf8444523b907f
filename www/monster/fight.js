// <monster-fight>: the monster, animated and playable.

import { html, nothing } from "lit";
import { button } from "../figure/controls.js";
import { playFight, solveFrom } from "../figure/core.js";
import { withStyles } from "../figure/figure.js";
import { Timeline } from "../figure/timeline.js";
import { atRest } from "./art.js";
import styles from "./fight.css";
import { narrate } from "./fight-words.js";
import { MonsterFigure } from "./figure.js";
import monsterStyles from "./monster.css";
import { cutInWords, growthInWords, inWords, KINDS, kindsOf, variationsInWords } from "./parts.js";
import { MOST_RUNS, once, positionsAlong, readRuns, spelledOut, swingsIn, writeRuns } from "./runs.js";
import { battlefield } from "./scene.js";
import { trail } from "./trail.js";

/**
 * @typedef {import("../figure/core.js").Position} Position
 * @typedef {import("../figure/core.js").Solved} Solved
 * @typedef {object} Fight
 * @property {import("./parts.js").Rules} rules
 * @property {import("./runs.js").Run[]} runs those played, then those undone
 * @property {number} step how many are played
 * @property {Position[]} positions
 * @property {Position} now
 * @property {Solved | undefined} outlook the verdict on the present monster
 * @property {Solved | undefined} best the verdict on the start
 */

/** A longer solution is shown a run at a time. */
const MOST_SWINGS_ANIMATED = 60;

/** @extends {MonsterFigure<Fight>} */
export class MonsterFight extends MonsterFigure {
  static styles = withStyles(monsterStyles, styles);
  /** @type {import("../figure/figure.js").Settings} */
  static settings = { rules: "text", played: "text", undone: "text" };
  static resets = { puzzle: ["rules", "played"], progress: ["played", "undone"] };

  /** What the reader last asked the solver for. @type {"hint" | "solution" | undefined} */
  #asked;
  /** Kept current between redraws, so that presses in quick succession all count. @type {Fight | undefined} */
  #fight;
  #timeline = new Timeline(this, { seconds: 1, go: (step) => this.#record(this.#fight?.runs ?? [], step) });

  read() {
    const rules = this.readRules();
    const played = readRuns(this.given, "played", rules);
    const runs = [...played, ...readRuns(this.given, "undone", rules)];
    const positions = this.remember("positions", [rules.text, runs], () => playFight(rules.text, runs, "played"));
    const step = played.length;
    const now = /** @type {Position} */ (positions[step]);
    const solve = (/** @type {string} */ name, /** @type {import("./parts.js").Parts} */ monster) =>
      this.work.result(name, [rules.text, monster], (run) => run(solveFrom(rules.text, monster)));
    const best = solve("best", rules.puzzle.start);
    const outlook = step === 0 ? best : solve("outlook", now.monster);
    if (this.#fight?.step !== step || this.#fight.rules !== rules)
      this.#asked = this.#isWaitingToAutoplay(runs) ? "solution" : undefined;
    this.#timeline.follow(step, runs.length, rules.text);
    this.#fight = { rules, runs, step, positions, now, best, outlook };

    this.finishWhen(now.condition === "dead", { swings: swingsIn(played) });
    return this.#fight;
  }

  /** @param {unknown[]} runs */
  #isWaitingToAutoplay(runs) {
    return !this.#fight && runs.length === 0 && this.hasAttribute("autoplay");
  }

  updated() {
    super.updated();
    const { rules, best } = this.#fight ?? {};
    if (this.#asked !== "solution" || !rules || best?.verdict.outcome !== "slain" || this.problem) return;
    const plan = spelledOut(best.verdict.plan, MOST_SWINGS_ANIMATED);
    // A plan that cannot be shown is only told of.
    if (positionsAlong(rules, plan).length === 1) return;
    this.#asked = undefined;
    this.#timeline.jump(0);
    this.#record(plan, 0);
    this.#timeline.play();
  }

  /**
   * @param {import("./runs.js").Run[]} runs
   * @param {number} step
   */
  #record(runs, step) {
    this.change({ played: writeRuns(runs.slice(0, step)), undone: writeRuns(runs.slice(step)) });
    this.read();
  }

  /** @param {number} index */
  #swing(index) {
    if (!this.#fight) return;
    const { runs, step, now } = this.#fight;
    const prospect = now.prospects[index];
    if (!prospect || !("after" in prospect) || step >= MOST_RUNS) return;
    this.#timeline.playing = false;
    this.#timeline.at = Math.min(this.#timeline.at, step);
    this.#record([...runs.slice(0, step), once(index)], step + 1);
  }

  /** @param {"hint" | "solution"} what */
  #ask(what) {
    this.#asked = what;
    this.#timeline.go(this.#timeline.step);
    this.work.retry();
  }

  /**
   * Undoes swings until the monster is no longer known to be hopeless.
   * @param {Fight} fight
   */
  #retreat({ rules, positions, step }) {
    this.work.start("retreat", async (run) => {
      // A hopeless monster stays hopeless, so the turning point can be found by halving.
      let [hopeful, hopeless] = [0, step];
      while (hopeless - hopeful > 1) {
        const middle = (hopeful + hopeless) >> 1;
        const { verdict } = await run(solveFrom(rules.text, positions[middle]?.monster));
        if (verdict.outcome === "impossible") hopeless = middle;
        else hopeful = middle;
      }
      this.#timeline.go(hopeful);
      this.focusOn(".swings button:not([aria-disabled])");
    });
  }

  /** @param {Fight} fight */
  draw(fight) {
    const { say } = this;
    const { rules, positions, now, outlook } = fight;
    const isHopeless =
      outlook?.verdict.outcome === "impossible" && (this.shows("verdict") || this.#asked !== undefined);
    const { title } = rules.puzzle;
    const variations = variationsInWords(say, rules);
    const label = inWords(say, now.monster, kindsOf(rules));
    const field = () => {
      const { frame } = this.#timeline;
      const shown = positions[frame.step] ?? now;
      const condition = isHopeless && shown === now && now.condition === "alive" ? "hopeless" : shown.condition;
      return battlefield(say, this.#frameOf(fight, frame), condition, label);
    };
    return {
      scene: () => html`<div class="stack">
        ${title ? html`<p class="title">${title}</p>` : nothing}
        ${field()}
        ${variations ? html`<p class="note">${variations}</p>` : nothing}
      </div>`,
      status: narrate(say, fight, { isHopeless, asked: this.#asked }),
      controls: this.#controls(fight, isHopeless),
    };
  }

  /**
   * @param {Fight} fight
   * @param {{step: number, time: number}} frame
   * @returns {import("./art.js").Swing}
   */
  #frameOf({ positions, runs, now }, { step, time }) {
    const [before, { monster: after } = now, run] = [positions[step - 1], positions[step], runs[step - 1]];
    if (!before || !run || time === 1) return atRest(after);
    const prospect = swingsIn([run]) === 1 ? before.prospects[run.moves[0] ?? 0] : undefined;
    const common = Object.fromEntries(
      KINDS.map((kind) => [kind, Math.min(before.monster[kind] ?? 0, after[kind] ?? 0)]),
    );
    return { before: before.monster, left: prospect && "left" in prospect ? prospect.left : common, after, time };
  }

  /**
   * @param {Fight} fight
   * @param {boolean} isHopeless
   */
  #controls(fight, isHopeless) {
    const { say } = this;
    const { rules, runs, step, now, outlook, best } = fight;
    const timeline = this.#timeline;
    const hinted =
      this.#asked === "hint" && outlook?.verdict.outcome === "slain" ? outlook.verdict.plan[0]?.moves[0] : undefined;
    const swing = (/** @type {import("./parts.js").Move} */ move, /** @type {number} */ index) => {
      const prospect = now.prospects[index];
      const lacking = prospect?.effect === "too-few" ? KINDS[prospect.kind] : undefined;
      const note = lacking
        ? say("fight.too-few", { parts: inWords(say, now.monster, [lacking]) })
        : growthInWords(say, move.grow);
      const isOver = prospect?.effect === "over" || step >= MOST_RUNS;
      return html`<button type="button" class=${index === hinted ? "hinted" : ""} aria-disabled=${lacking || isOver ? "true" : nothing} @click=${() => this.#swing(index)}>
        <span>${cutInWords(say, move)}</span> <span class="note">${isOver ? say("fight.over") : note}</span>
        ${move.name ? html` <i class="note">${move.name}</i>` : nothing}
      </button>`;
    };
    const isLost = (isHopeless || now.condition === "victorious") && step > 0 && best?.verdict.outcome !== "impossible";
    const solution = () => (timeline.playing ? timeline.go(timeline.step) : this.#ask("solution"));
    return html`<div class="swings">${rules.puzzle.moves.map(swing)}</div>
      ${isLost ? html`<div class="row">${button(say("fight.retreat"), () => this.#retreat(fight), { icon: "undo", primary: true })}</div>` : nothing}
      <div class="row tools">
        ${button(say("fight.undo"), () => timeline.go(timeline.step - 1), { icon: "undo", off: step === 0 })}
        ${button(say("fight.redo"), () => timeline.go(timeline.step + 1), { icon: "redo", off: step === runs.length })}
        ${button(say("fight.restart"), () => this.#record([], 0), { icon: "restart", off: runs.length === 0 })}
        ${this.shows("hints") ? button(say("fight.hint"), () => this.#ask("hint"), { icon: "hint", off: now.prospects[0]?.effect === "over" }) : nothing}
        ${this.shows("solution") ? button(say(timeline.playing ? "pause" : "fight.solution"), solution, { icon: timeline.playing ? "pause" : "play" }) : nothing}
      </div>
      ${trail(
        say("fight.trail"),
        rules,
        fight.positions.slice(0, step + 1).map(({ monster }) => monster),
      )}`;
  }
}
