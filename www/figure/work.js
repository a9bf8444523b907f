// A figure's questions to Rust. Answers are kept while the figure still asks for them, and long
// work runs in slices so that the page stays responsive.

import { isBadInput } from "./problem.js";

const SLICE_MS = 6;
const PROGRESS_MS = 150;

/**
 * @typedef {import("../../build/all/core.js").Outputs} Outputs
 * @typedef {import("../../build/all/core.js").Task<unknown>} Task
 * @typedef {{[Name in keyof Outputs]: Outputs[Name] extends {resume(): infer Result} ? Result : never}} Results
 * @typedef {Pick<import("../pack/parts.js").Parts, "loaded" | "defined" | "load" | "closure">} Parts
 */

/**
 * @typedef {object} Rust
 * @property {<Name extends keyof Outputs>(name: Name, input: object) => Outputs[Name]} now
 * @property {<Name extends keyof Outputs>(name: Name, input: object) => Results[Name] | undefined} later
 *   undefined while it is being worked out
 * @property {(part: string) => boolean} has whether asking this part of Rust would download nothing
 * @property {(...parts: string[]) => boolean} gets whether these parts, of any kind, are here. If not, they are sent for.
 */

/**
 * @typedef {object} Job
 * @property {"new" | "running" | "stopped" | "missing" | "done"} state
 * @property {string[]} needs parts
 * @property {string} language
 * @property {() => Task} [begin]
 * @property {(result: never) => void} [use] it was asked for once, by a control
 * @property {number} [progress] from 0 to 1, once the job has run long enough to show it
 * @property {unknown} [result]
 * @property {import("./problem.js").BadInput} [problem]
 */

const partOf = (/** @type {string} */ operation) => `rust-${operation.split(".")[0]}`;

export class Work {
  /** @type {Map<string, Job>} */
  #jobs = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();
  #parts;
  #moved;
  /** Of the words that parts come with. */
  language = "en";

  /**
   * @param {Parts} parts
   * @param {() => void} moved a job has ended or made progress
   */
  constructor(parts, moved) {
    this.#parts = parts;
    this.#moved = moved;
  }

  /** @type {Rust} */
  rust = {
    now: (name, input) =>
      this.#want([name, input], () => ({ ...this.#job(name, input), state: "done", result: this.#ask(name, input) })),
    later: (name, input) => this.#want([name, input], () => this.#job(name, input)),
    has: (part) => this.#parts.defined.has(`rust-${part}`),
    gets: (...parts) => parts.map((part) => this.hasArrived(part)).every(Boolean),
  };

  /**
   * Whether a part, or a figure's parts, are here with their words. If not, they are sent for.
   * @param {string} name
   */
  hasArrived(name) {
    const { language } = this;
    if (this.#isLoaded([name], language)) return true;
    this.#want([name, language], () => ({ state: "new", needs: [name], language }));
    return false;
  }

  /**
   * Work that a control asks for. It replaces any other such work.
   * @template {keyof Outputs} Name
   * @param {Name} name
   * @param {object} input
   * @param {(result: NonNullable<Results[Name]>) => void} use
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

  /** How the work stands as a whole. */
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
   * @returns {never} whatever `Outputs` says
   */
  #ask(name, input) {
    return /** @type {{ask(name: string, input: object): never}} */ (this.#parts.loaded.get(partOf(name))).ask(
      name,
      input,
    );
  }

  /**
   * @param {string} name
   * @param {object} input
   * @returns {Job}
   */
  #job(name, input) {
    return { state: "new", needs: [partOf(name)], language: "en", begin: () => this.#ask(name, input) };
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
    return this.#parts.closure(names, language).every((part) => this.#parts.loaded.has(part));
  }

  /**
   * @param {string} key
   * @param {Job} job
   */
  async #run(key, job) {
    const isWanted = () => this.#jobs.get(key) === job && job.state === "running";
    job.state = "running";
    if (!this.#isLoaded(job.needs, job.language)) {
      await this.#parts.load(job.needs, job.language).catch(() => Object.assign(job, { state: "missing" }));
    }
    /** @type {Task | undefined} */
    let task;
    try {
      task = isWanted() ? job.begin?.() : undefined;
      for (let shown = performance.now(); task && isWanted(); ) {
        const end = performance.now() + SLICE_MS;
        while (job.result === undefined && performance.now() < end) job.result = task.resume();
        if (job.result !== undefined) break;
        if (end - shown > PROGRESS_MS) {
          [shown, job.progress] = [end, task.progress()];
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
