// What a figure waits for outside Rust, such as a run of the reader's program. It has one errand at a time.

export class Errands {
  /** @type {unknown} */
  #present;
  #controller = new AbortController();
  #figure;
  #report;

  /**
   * @param {import("./types.js").AnyFigure} figure
   * @param {(action: unknown) => void} report
   */
  constructor(figure, report) {
    this.#figure = figure;
    this.#report = report;
  }

  /**
   * Starts it, and aborts any other that was under way.
   * @param {unknown} errand
   */
  follow(errand) {
    if (errand === this.#present) return;
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#present = errand;
    if (errand) this.#figure.perform?.(/** @type {never} */ (errand), this.#controller.signal).then(this.#report);
  }

  stop() {
    this.follow(undefined);
  }
}
