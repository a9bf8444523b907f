// Long work, run in slices so that the page stays responsive.

const SLICE_MS = 6;
const PROGRESS_MS = 150;

/** @typedef {<Result>(task: import("./core.js").Task<Result>) => Promise<Result>} Run */

/**
 * @typedef {object} Job
 * @property {string} key
 * @property {"running" | "stopped" | "done"} state
 * @property {number} [progress] from 0 to 1, once the job has run long enough to show it
 * @property {unknown} [result]
 */

/** A figure's jobs, by name. A new job under a name ends the old one. */
export class Work {
  /** @type {Map<string, Job>} */
  #jobs = new Map();
  #host;

  /** @param {import("lit").ReactiveControllerHost & {refresh(): void}} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  /**
   * The result for `inputs`, or undefined while it is being worked out.
   * @template Result
   * @param {string} name
   * @param {unknown} inputs
   * @param {(run: Run) => Promise<Result>} work
   */
  result(name, inputs, work) {
    const key = JSON.stringify(inputs);
    if (this.#jobs.get(name)?.key !== key) this.start(name, work, key);
    return /** @type {Result | undefined} */ (this.#jobs.get(name)?.result);
  }

  /**
   * @param {string} name
   * @param {(run: Run) => Promise<unknown>} work
   */
  start(name, work, key = "") {
    /** @type {Job} */
    const job = { key, state: "running" };
    const isWanted = () => this.#jobs.get(name) === job && job.state === "running";
    /** @type {Run} */
    const run = (task) =>
      new Promise((resolve) => {
        let shown = performance.now();
        const slice = () => {
          if (!isWanted()) return task.free();
          const result = task.run(SLICE_MS);
          if (result !== undefined) {
            task.free();
            return resolve(result);
          }
          if (performance.now() - shown > PROGRESS_MS) {
            [shown, job.progress] = [performance.now(), task.progress()];
            this.#host.requestUpdate();
          }
          setTimeout(slice);
        };
        queueMicrotask(slice);
      });
    // Bad input throws here, at once, before the job is recorded.
    const working = work(run);
    this.#jobs.set(name, job);
    working.then((result) => {
      if (!isWanted()) return;
      Object.assign(job, { state: "done", result });
      this.#host.refresh();
    });
  }

  /** @param {string} name */
  cancel(name) {
    this.#jobs.delete(name);
  }

  /** The job to show a progress bar for. */
  get shown() {
    return [...this.#jobs.values()].find((job) => job.state !== "done" && job.progress !== undefined);
  }

  stop() {
    for (const job of this.#jobs.values()) if (job.state === "running") job.state = "stopped";
    this.#host.requestUpdate();
  }

  retry() {
    for (const [name, job] of this.#jobs) if (job.state === "stopped") this.#jobs.delete(name);
    this.#host.refresh();
  }

  hostDisconnected() {
    this.#jobs.clear();
  }
}
