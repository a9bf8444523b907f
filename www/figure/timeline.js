// The clock behind every animated figure.
//
// A figure is always at a whole `step`, which changes the moment the reader acts. The picture,
// at the fractional position `at`, follows behind. So no press is lost to an animation.

import { clamp, wantsLessMotion } from "./motion.js";

/** While playing, each step is held for this part of its own length. */
const REST = 0.3;

export class Timeline {
  step = 0;
  last = 0;
  at = 0;
  playing = false;
  /** @type {string | undefined} */
  #story;
  #frame = 0;
  #then = 0;
  /** Steps that are due while playing. */
  #due = 0;
  #visible = true;
  #watcher = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)?.isIntersecting ?? true;
    this.#wake();
  });
  #host;
  #options;

  /**
   * @param {import("./figure.js").AnyFigure} host
   * @param {{seconds: number, tween?: boolean, go: (step: number) => void}} options `go` moves the figure to a step
   */
  constructor(host, options) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /**
   * Tells the timeline where the figure is. A new `story` is jumped to, not animated.
   * @param {number} step
   * @param {number} last
   * @param {unknown} story
   */
  follow(step, last, story) {
    const key = JSON.stringify(story);
    if (this.#story === undefined) this.playing = this.#host.hasAttribute("autoplay");
    else if (key !== this.#story) this.playing = false;
    if (wantsLessMotion() && this.#options.tween !== false && step !== this.at) this.#crossFade();
    if (key !== this.#story || wantsLessMotion() || this.#options.tween === false) this.at = step;
    Object.assign(this, { step, last, at: Math.min(this.at, last) });
    this.#story = key;
    if (step >= last) this.playing = false;
    this.#wake();
  }

  /** The step being shown or arrived at, and how far its animation has got, from 0 to 1. */
  get frame() {
    const step = Math.ceil(this.at);
    return { step, time: 1 - (step - this.at) };
  }

  /**
   * Pauses, and animates to a step.
   * @param {number} step
   */
  go(step) {
    this.playing = false;
    this.#move(step);
  }

  /**
   * Pauses, and shows a step at once.
   * @param {number} step
   */
  jump(step) {
    this.go(step);
    this.at = this.step;
  }

  play() {
    this.playing = true;
    this.#due = 1;
    this.#host.requestUpdate();
    this.#wake();
  }

  toggle() {
    if (this.playing) return this.go(this.step);
    if (this.step >= this.last) this.jump(0);
    this.play();
  }

  hostConnected() {
    this.#watcher.observe(this.#host);
  }

  hostDisconnected() {
    this.#watcher.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** @param {number} step */
  #move(step) {
    const before = this.step;
    this.step = clamp(step, 0, this.last);
    if (this.step !== before) this.#options.go(this.step);
    this.#host.requestUpdate();
  }

  #crossFade() {
    this.#host.renderRoot.querySelector(".scene")?.animate({ opacity: [0.35, 1] }, 250);
  }

  #wake() {
    if (!this.#visible && this.at !== this.step) {
      this.at = this.step;
      this.#host.requestUpdate();
    }
    const hasWork = this.playing || this.at !== this.step;
    if (this.#frame || !hasWork || !this.#visible || !this.#host.isConnected) return;
    this.#then ||= performance.now();
    this.#frame = requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    const steps = (clamp(now - this.#then, 0, 100) / 1000 / this.#options.seconds) * this.#host.pace;
    const behind = this.step - this.at;
    if (behind) {
      // The further behind the picture is, the faster it catches up.
      const stride = steps * Math.max(1, 2 * Math.abs(behind) - 1);
      this.at = stride >= Math.abs(behind) ? this.step : this.at + Math.sign(behind) * stride;
      if (!this.#host.isUpdatePending) this.#host.drawFrame();
    }
    if (this.playing) {
      this.#due += steps / (1 + REST);
      if (this.#due >= 1) this.#move(this.step + Math.floor(this.#due));
      this.#due %= 1;
      this.playing = this.step < this.last;
    }
    [this.#frame, this.#then] = [0, now];
    this.#wake();
    if (!this.#frame) this.#then = 0;
  }
}
