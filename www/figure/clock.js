// The clock behind every animated figure.
//
// A figure is always at a whole `step`, which changes the moment the reader acts. The picture,
// at a fractional position, follows behind. So no press is lost to an animation.

import { clamp, wantsLessMotion } from "./motion.js";

/** While playing, each step is held for this part of its own length. */
const REST = 0.3;

/**
 * @typedef {object} Timeline
 * @property {number} step
 * @property {number} last
 * @property {number} seconds for each step
 * @property {string} story a new one is jumped to, not animated
 * @property {boolean} [isStill] nothing moves between its steps
 */

/** @typedef {{step: number, time: number}} Frame the step being arrived at, and how far its animation has got, from 0 to 1 */

export class Clock {
  /** @type {Timeline} */
  #timeline = { step: 0, last: 0, seconds: 1, story: "" };
  #at = 0;
  #pace = 1;
  #isPlaying = false;
  /** Steps that are due while playing. */
  #due = 0;
  #request = 0;
  #then = 0;
  #isVisible = false;
  #watcher = new IntersectionObserver((entries) => {
    this.#isVisible = entries.at(-1)?.isIntersecting ?? true;
    if (this.#skipIfUnseen()) this.#host.drawFrame();
    this.#wake();
  });
  #host;

  /** @param {{advance(step: number): void, drawFrame(): void, crossFade(): void}} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {Timeline} timeline
   * @param {boolean} isPlaying
   * @param {number} pace
   */
  follow(timeline, isPlaying, pace) {
    const { step, story, isStill } = timeline;
    const isJump = story !== this.#timeline.story || Math.abs(step - this.#timeline.step) > 1;
    if (wantsLessMotion() && !isStill && step !== this.#at) this.#host.crossFade();
    this.#at = isJump || isStill || wantsLessMotion() ? step : Math.min(this.#at, timeline.last);
    if (isPlaying && !this.#isPlaying) this.#due = this.#at === step ? 1 : 0;
    [this.#timeline, this.#isPlaying, this.#pace] = [timeline, isPlaying, pace];
    this.#skipIfUnseen();
    this.#wake();
  }

  /** @returns {Frame} */
  get frame() {
    const step = Math.ceil(this.#at);
    return { step, time: 1 - (step - this.#at) };
  }

  halt() {
    this.follow({ ...this.#timeline, isStill: true }, false, 1);
  }

  /** @param {Element} element */
  watch(element) {
    this.#watcher.observe(element);
  }

  unwatch() {
    this.#watcher.disconnect();
    cancelAnimationFrame(this.#request);
    [this.#request, this.#isVisible] = [0, false];
  }

  #skipIfUnseen() {
    const skips = !this.#isVisible && this.#at !== this.#timeline.step;
    if (skips) this.#at = this.#timeline.step;
    return skips;
  }

  #wake() {
    const hasWork = this.#isPlaying || this.#at !== this.#timeline.step;
    if (this.#request || !hasWork || !this.#isVisible) return;
    this.#then ||= performance.now();
    this.#request = requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    const { step, last, seconds } = this.#timeline;
    const steps = (clamp(now - this.#then, 0, 100) / 1000 / seconds) * this.#pace;
    const behind = step - this.#at;
    // The further behind the picture is, the faster it catches up.
    const stride = steps * Math.max(1, 2 * Math.abs(behind) - 1);
    this.#at = stride >= Math.abs(behind) ? step : this.#at + Math.sign(behind) * stride;
    this.#due += this.#isPlaying ? steps / (1 + REST) : 0;
    if (this.#isPlaying && this.#due >= 1) this.#host.advance(Math.min(last, step + Math.floor(this.#due)));
    else if (behind) this.#host.drawFrame();
    this.#due %= 1;
    [this.#request, this.#then] = [0, now];
    this.#wake();
    if (!this.#request) this.#then = 0;
  }
}
