// One figure in front of a reader: its attempt, its player and its view, with a clock that takes no time.

import assert from "node:assert/strict";
import { Attempt } from "../../www/figure/attempt.js";
import { Player } from "../../www/figure/player.js";
import { only } from "../../www/figure/saved.js";
import { goalsOf } from "../support/figures.js";
import { jobsWith } from "../support/rust.js";
import { controlsIn } from "./controls.js";
import { say } from "./figures.js";

export class Reader {
  #seen;

  constructor(figure, rust, given, saved) {
    Object.assign(this, { figure, rust, attempt: new Attempt(figure, given, saved) });
    this.player = new Player(figure, this.attempt, jobsWith(rust), () => {
      this.#seen = undefined;
    });
  }

  /** The same figure after a reload. */
  reopened() {
    const { given, saved } = JSON.parse(JSON.stringify({ given: this.attempt.given, saved: this.attempt.saved }));
    return new Reader(this.figure, this.rust, given, saved);
  }

  /** The figure as it stands. */
  get now() {
    const now = this.player.settle();
    assert.ok(now, `it has a problem: ${JSON.stringify({ ...this.player.problem, ...this.attempt.attributes })}`);
    return now;
  }

  get acts() {
    return this.player.acts(this.now.given);
  }

  get goals() {
    return goalsOf(this.figure, this.now.state);
  }

  /** What the view draws. */
  get seen() {
    const { given, state, isPlaying } = this.now;
    const hide = given.hide ?? [];
    const page = { say, isPlaying, speed: 1, width: 390, inherited: { hide }, waiting: () => "", openShare() {} };
    if (!this.#seen) {
      const drawing = this.figure.view(state, { ...this.acts, ...page, shows: (what) => !hide.includes(what) });
      this.#seen = { ...drawing, controls: controlsIn(drawing) };
    }
    return this.#seen;
  }

  controls(kind) {
    return this.seen.controls.filter((control) => control.kind === kind);
  }

  /** The attributes on screen that have one of these roles. `undefined` is that of setup. */
  withRole(...roles) {
    const { attributes, schema } = this.attempt;
    const isOwn = (name) => name in this.figure.attributes && roles.includes(schema[name].role);
    return only(attributes, isOwn);
  }

  /** The puzzle, the work on screen, and what is in its boxes. */
  get work() {
    const boxes = this.controls("text").map(({ text }) => text);
    return { attributes: this.withRole(undefined, "work"), boxes };
  }

  /** The puzzle and the work that the reader would see if they left the answer. */
  get ownWork() {
    const reader = this.attempt.isWatching ? this.reopened() : this;
    if (reader.attempt.isWatching) reader.acts.aid.leave();
    return reader.withRole(undefined, "work");
  }

  /** Lets whatever is playing go on for some steps. */
  wait(steps) {
    for (let left = steps; left > 0 && this.now.isPlaying && this.now.timeline; ) {
      const { step, last } = this.now.timeline;
      const stride = Math.min(left, last - step);
      this.player.tell({ type: "seek", step: step + stride });
      left -= stride;
    }
  }

  /** As Share makes it. */
  shared(choices) {
    const shared = this.attempt.shared(choices);
    return this.seen.link?.(shared) ?? shared;
  }
}
