// A figure's questions to Rust. Answers are kept while the figure still asks for them, and long
// tasks run in slices so that the page stays responsive.

import { isBadInput } from "./problem.js";

const SLICE_MS = 6;
const PROGRESS_MS = 150;

/**
 * @typedef {import("../../build/solver/core.js").Job} RustJob
 * @typedef {Pick<import("../loader/chunks.js").Chunks, "loaded" | "defined" | "load" | "closure">} Chunks
 */

/**
 * @typedef {object} Job
 * @property {"new" | "running" | "stopped" | "missing" | "done"} state
 * @property {string[]} needs chunks
 * @property {string} language
 * @property {() => RustJob} [begin]
 * @property {(result: never) => void} [use] it was asked for once, by a control
 * @property {number} [progress] from 0 to 1, once the job has run long enough to show it
 * @property {unknown} [result]
 * @property {import("./problem.js").BadInput} [problem]
 */

/** A call's name begins with the build of the wasm that has it. */
const chunkOf = (/** @type {string} */ name) => `rust-${name.split("_")[0]}`;

/**
 * For a build that is loaded. Callers give it the types in rust.d.ts.
 * @param {Chunks} chunks
 * @returns {(name: string, input: object) => never}
 */
export const callRust = (chunks) => (name, input) =>
  /** @type {never} */ (Reflect.get(chunks.loaded.get(chunkOf(name)) ?? {}, name)(input));

export class Jobs {
  /** @type {Map<string, Job>} */
  #jobs = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();
  #chunks;
  #call;
  #moved;
  /** Of the words that chunks come with. */
  language = "en";

  /**
   * @param {Chunks} chunks
   * @param {() => void} moved a job has ended or made progress
   */
  constructor(chunks, moved) {
    this.#chunks = chunks;
    this.#call = callRust(chunks);
    this.#moved = moved;
  }

  /** @type {import("./rust.js").Rust} */
  rust = {
    now: (name, input) =>
      this.#want([name, input], () => ({ ...this.#job(name, input), state: "done", result: this.#call(name, input) })),
    later: (name, input) => this.#want([name, input], () => this.#job(name, input)),
    has: (name) => this.#chunks.defined.has(chunkOf(name)),
  };

  /**
   * Whether a chunk, or a figure's chunks, are here with their words. If not, they are sent for.
   * @param {string} name
   */
  hasArrived(name) {
    const { language } = this;
    if (this.#isLoaded([name], language)) return true;
    this.#want([name, language], () => ({ state: "new", needs: [name], language }));
    return false;
  }

  /**
   * A job that a control asks for. It replaces any other such job.
   * @template {import("./rust.js").Task} Name
   * @param {Name} name
   * @param {import("./rust.js").Input<Name>} input
   * @param {(result: import("./rust.js").Output<Name>) => void} use
   */
  once(name, input, use) {
    this.#jobs.set("once", { ...this.#job(name, input), use });
  }

  /** Forgets what was asked for, before the figure asks again. */
  review() {
    this.#wanted = new Set(["once"]);
  }

  /** Drops the jobs that were not asked for again, and gives each new one its first slice. */
  begin() {
    this.drop((_, key) => !this.#wanted.has(key));
    for (const [key, job] of [...this.#jobs]) if (job.state === "new") this.#run(key, job);
  }

  /** @param {(job: Job, key: string) => unknown} isUnwanted */
  drop(isUnwanted) {
    for (const [key, job] of this.#jobs) if (isUnwanted(job, key)) this.#jobs.delete(key);
  }

  stop() {
    for (const job of this.#jobs.values()) if (job.state === "running") job.state = "stopped";
  }

  retry() {
    for (const [key, job] of this.#jobs) {
      if (job.state === "stopped" || job.state === "missing")
        this.#jobs.set(key, { ...job, state: "new", progress: undefined });
    }
  }

  /** How they stand as a whole. */
  get state() {
    const states = [...this.#jobs.values()].map(({ state }) => state);
    return /** @type {const} */ (["missing", "stopped", "running"]).find((state) => states.includes(state));
  }

  /** Over all the jobs, so that it does not fall back when one of them ends. */
  get progress() {
    const jobs = [...this.#jobs.values()];
    if (!jobs.some(({ state, progress }) => state === "running" && progress !== undefined)) return undefined;
    const long = jobs.filter(({ state, progress }) => state === "running" || progress !== undefined);
    return long.reduce((sum, { state, progress = 0 }) => sum + (state === "done" ? 1 : progress), 0) / long.length;
  }

  /**
   * @param {string} name
   * @param {object} input
   * @returns {Job}
   */
  #job(name, input) {
    return { state: "new", needs: [chunkOf(name)], language: "en", begin: () => this.#call(name, input) };
  }

  /**
   * @param {unknown} question
   * @param {() => Job} make
   */
  #want(question, make) {
    const key = JSON.stringify(question);
    const job = this.#jobs.get(key) ?? make();
    this.#jobs.set(key, job);
    this.#wanted.add(key);
    if (job.problem) throw job.problem;
    return /** @type {never} */ (job.result);
  }

  /**
   * @param {string[]} names
   * @param {string} language
   */
  #isLoaded(names, language) {
    return this.#chunks.closure(names, language).every((chunk) => this.#chunks.loaded.has(chunk));
  }

  /**
   * @param {string} key
   * @param {Job} job
   */
  async #run(key, job) {
    const isWanted = () => this.#jobs.get(key) === job && job.state === "running";
    job.state = "running";
    if (!this.#isLoaded(job.needs, job.language)) {
      await this.#chunks.load(job.needs, job.language).catch(() => Object.assign(job, { state: "missing" }));
    }
    /** @type {RustJob | undefined} */
    let task;
    try {
      task = isWanted() ? job.begin?.() : undefined;
      for (let shown = performance.now(); task && isWanted(); ) {
        job.result = task.run(SLICE_MS);
        if (job.result !== undefined) break;
        if (performance.now() - shown > PROGRESS_MS) {
          [shown, job.progress] = [performance.now(), task.progress()];
          this.#moved();
        }
        await new Promise((resolve) => setTimeout(resolve));
      }
      if (isWanted()) {
        job.state = "done";
        job.use?.(/** @type {never} */ (job.result));
      }
    } catch (error) {
      Object.assign(job, isBadInput(error) ? { state: "done", problem: error } : { state: "stopped" });
      if (!isBadInput(error)) reportError(error);
    } finally {
      this.#moved();
      task?.free();
    }
  }
}
