// The clock behind every figure that plays.
//
// A figure is always at a whole `step`, which changes the moment the reader acts, so no press is
// lost to an animation. Sprites move by themselves. A scene that flows is drawn for each frame, at
// a position that follows the step.

import { clamp, wantsLessMotion } from "./motion.js";

/** While playing, each step is held for this part of its own length. */
const REST = 0.3;
/** However fast a scene flows, its words and attributes change no more often than this, in seconds. */
const READING_TIME = 1.2;
/** Milliseconds of sleep between ticks. A tree that gains whole twigs needs no more than 25 a second. */
const SLEEP = { flowing: 30, waiting: 60 };

/**
 * @typedef {object} Timeline
 * @property {number} step
 * @property {number} last
 * @property {number} seconds that the present step takes
 * @property {number} [next] the step that playing goes on to, if it leaves some out
 * @property {string} story a new one is jumped to
 * @property {string[]} [route] what each step so far was, in a figure that plays the steps which a link adds
 * @property {boolean} [cannotPause] it has no Play button, so it plays on from wherever it is found
 * @property {boolean} [flows] its scene is a function of the frame
 */

/**
 * @typedef {object} Frame
 * @property {number} step that is being arrived at
 * @property {number} landed the step that it last jumped to
 * @property {number} settled the step that the picture set out from
 */

export class Clock {
  /** @type {Timeline} */
  #timeline = { step: 0, last: 0, seconds: 1, story: "" };
  #at = 0;
  #landed = 0;
  #settled = 0;
  #pace = 1;
  #isPlaying = false;
  /** Steps that are due while playing. */
  #due = 0;
  #timer = 0;
  #request = 0;
  #then = 0;
  #isVisible = false;
  #hasJumped = false;
  #watcher = new IntersectionObserver((entries) => {
    this.#isVisible = entries.at(-1)?.isIntersecting ?? true;
    if (!this.#isVisible) this.catchUp();
    this.#wake();
  });
  #host;

  /** @param {{tell(action: object): void, drawFrame(): void}} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {Timeline} timeline
   * @param {boolean} isPlaying
   * @param {number} pace
   */
  follow(timeline, isPlaying, pace) {
    const { step, story, flows } = timeline;
    const [isNew, stride] = [story !== this.#timeline.story, step - this.#timeline.step];
    const isPlayedTo = this.#isPlaying && (flows || step === this.#timeline.next);
    const isJump = !isNew && (stride < 0 || (stride > 1 && !isPlayedTo));
    this.#hasJumped ||= isJump || (isNew && step > 0);
    if (isNew || isJump) this.#landed = step;
    if (!flows || isNew || isJump || !this.#isVisible || wantsLessMotion()) this.#at = step;
    if (stride !== 0 || !isPlaying) this.#settled = isPlaying ? Math.floor(this.#at) : step;
    // What has just happened is given time to be seen.
    if (isPlaying && !this.#isPlaying) this.#due = isNew || stride === 1 ? 0 : this.#leap(timeline, pace);
    [this.#timeline, this.#isPlaying, this.#pace] = [timeline, isPlaying, pace];
    this.#wake();
  }

  /** @returns {Frame} */
  get frame() {
    return { step: Math.ceil(this.#at), landed: this.#landed, settled: this.#settled };
  }

  /** The pace of the moves that have been cued since this was last asked. There is none for a jump. */
  takePace() {
    const isSkipped = this.#hasJumped || !this.#isVisible;
    this.#hasJumped = false;
    return isSkipped ? undefined : this.#pace;
  }

  halt() {
    this.follow({ ...this.#timeline, flows: false }, false, 1);
  }

  catchUp() {
    if (this.#at === this.#timeline.step) return;
    this.#at = this.#timeline.step;
    this.#host.drawFrame();
  }

  /** @param {Element} element */
  watch(element) {
    this.#watcher.observe(element);
  }

  unwatch() {
    this.#watcher.disconnect();
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
    [this.#timer, this.#isVisible] = [0, false];
  }

  /**
   * How many steps are taken at once.
   * @param {Timeline} timeline
   * @param {number} pace
   */
  #leap({ flows, seconds }, pace) {
    return flows ? Math.max(1, Math.floor((READING_TIME * pace) / seconds / (1 + REST))) : 1;
  }

  #wake() {
    const hasToMove = this.#isPlaying || this.#at !== this.#timeline.step;
    if (this.#timer || !hasToMove || !this.#isVisible) return;
    this.#then ||= performance.now();
    const onNextFrame = () => {
      this.#request = requestAnimationFrame((now) => this.#tick(now));
    };
    this.#timer = window.setTimeout(onNextFrame, this.#timeline.flows ? SLEEP.flowing : SLEEP.waiting);
  }

  /** @param {number} now */
  #tick(now) {
    const { step, last, seconds, next = step + 1 } = this.#timeline;
    const leap = this.#leap(this.#timeline, this.#pace);
    const steps = (clamp(now - this.#then, 0, 200) / 1000 / seconds) * this.#pace;
    const [wasBehind, played] = [this.#at < step, steps / (1 + REST)];
    this.#at = Math.min(step, this.#at + (leap > 1 ? played : steps * Math.max(1, step - this.#at)));
    this.#due += this.#isPlaying ? played : 0;
    if (this.#isPlaying && this.#due >= leap) {
      this.#host.tell({ type: "seek", step: Math.min(last, step + (next - step) * Math.floor(this.#due)) });
      this.#due %= 1;
    } else if (wasBehind) this.#host.drawFrame();
    [this.#timer, this.#then] = [0, now];
    this.#wake();
    if (!this.#timer) this.#then = 0;
  }
}
