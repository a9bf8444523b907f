// Runs someone else's program: in a worker, so that it can be stopped, inside a frame that has no
// origin and no network. Nothing that comes back is trusted.

import { chunks } from "page";
import { RELAY } from "./relay.js";

/**
 * @typedef {object} Fault
 * @property {(typeof KINDS)[number]} kind
 * @property {string} [message]
 * @property {number} [line]
 * @property {number} [index] of the input that caused it
 * @property {string} [call] the same, written out
 */

const KINDS = /** @type {const} */ ([
  ...["error", "recursion", "memory", "module", "undefined", "time", "stopped", "blocked", "long", "missing"],
  ...["colour", "rows", "plain", "moves"],
]);
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
export const SECONDS = 4;
/** A frame that the host's policy has silenced gives no sign. */
const SECONDS_TO_START = 8;
const [MOST_LINES, LONGEST_LINE] = [100, 200];

/** Ends a run. */
export class Failure extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/**
 * @param {Record<string, unknown>} fault as the worker tells it
 * @returns {Fault}
 */
const checked = ({ kind, message = "", line, index }) => ({
  kind: KINDS.find((known) => known === kind) ?? "error",
  message: String(message).slice(0, LONGEST_LINE),
  line: Number.isInteger(line) && Number(line) > 0 ? Number(line) : undefined,
  index: Number.isInteger(index) ? Number(index) : undefined,
});

/**
 * @param {{language: string, code: string, name: string, hasMonsters: boolean}} program
 */
function workerScript({ language, code, name, hasMonsters }) {
  const { body } = /** @type {{body: string}} */ (chunks.loaded.get(`run-${language}`));
  const [, , startRust] = chunks.defined.get("rust-all") ?? chunks.defined.get("rust-fight") ?? [];
  const rust = hasMonsters ? startRust : undefined;
  const before = `(async GIVEN=>{${body}})({name:"${name}",rust:${rust},`;
  const offset = before.split("\n").length;
  const program =
    language === "python" ? JSON.stringify(code) : `function(){\n${code}\n;return typeof ${name}=="function"&&${name}}`;
  return { offset, script: `${before}offset:${offset},program:${program}}).catch(reportError)` };
}

/** @typedef {ReturnType<typeof newFrame>} Frame */

function newFrame() {
  const element = document.createElement("iframe");
  const nonce = chunks.script?.nonce ? ` nonce="${chunks.script.nonce}"` : "";
  element.sandbox.add("allow-scripts");
  element.style.setProperty("display", "none", "important");
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script${nonce}>${RELAY}</${"script"}>`;
  const loaded = new Promise((resolve) => element.addEventListener("load", resolve));
  document.documentElement.append(element);
  return { element, loaded };
}

/** @type {Frame | undefined} */
let idle;

export class Sandbox {
  /** @type {string[]} */
  printed = [];
  isCut = false;
  /** The first of the monsters whose swings it asked for in the latest call. @type {number[][]} */
  calls = [];
  callCount = 0;
  /** @type {Frame | undefined} */
  #frame;
  #channel = new MessageChannel();
  #timer = 0;
  #offset = 0;
  /** @type {Failure | undefined} */
  #failure;
  /** @type {{resolve(outputs: unknown[]): void, reject(failure: Failure): void} | undefined} */
  #waiting;

  /** @param {Parameters<typeof workerScript>[0]} program */
  async start(program) {
    const { offset, script } = workerScript(program);
    this.#offset = offset;
    this.#channel.port1.onmessage = ({ data }) => this.#hear(data);

    this.#endAfter(SECONDS_TO_START, "blocked");
    this.#frame = idle?.element.isConnected ? idle : newFrame();
    idle = undefined;
    const { element, loaded } = this.#frame;
    loaded.then(() => element.contentWindow?.postMessage(script, "*", [this.#channel.port2]));
    await this.#reply();
    this.#endAfter(SECONDS, "time");
  }

  /**
   * @param {number} seconds
   * @param {Fault["kind"]} kind
   */
  #endAfter(seconds, kind) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.end({ kind }), 1000 * seconds);
  }

  /**
   * @param {unknown[][]} inputs the arguments for each call of the program's function
   * @param {string} [rules] of the monster that it is to meet
   */
  async call(inputs, rules) {
    [this.calls, this.callCount] = [[], 0];
    this.#channel.port1.postMessage({ inputs, rules });
    const outputs = await this.#reply();
    return inputs.map((_, index) => outputs[index] ?? null);
  }

  /** Ends a program that has behaved. Its frame is kept for the next, which then starts sooner. */
  release() {
    this.#channel.port1.postMessage(null);
    idle?.element.remove();
    [idle, this.#frame] = [this.#frame, undefined];
  }

  /** @param {Fault} fault for any call that is still waiting */
  end(fault) {
    this.#failure ??= new Failure(fault);
    clearTimeout(this.#timer);
    this.#frame?.element.remove();
    this.#frame = undefined;
    this.#channel.port1.close();
    this.#waiting?.reject(this.#failure);
  }

  /** @returns {Promise<unknown[]>} */
  #reply() {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      if (this.#failure) reject(this.#failure);
    });
  }

  /** @param {string} text */
  #hear(text) {
    try {
      const { printed, call, crash, line, reply } = JSON.parse(text);
      if (printed !== undefined) {
        this.isCut ||= this.printed.length === MOST_LINES;
        if (!this.isCut) this.printed.push(String(printed).slice(0, LONGEST_LINE));
      } else if (call !== undefined) this.callCount = this.calls.push(call.split(",").map(Number));
      else if (crash !== undefined) {
        const message = crash.replace(/^Uncaught /, "");
        this.end(checked({ kind: message ? "error" : "blocked", message, line: line - this.#offset }));
      } else {
        this.callCount = Math.max(this.callCount, Math.floor(reply.calls) || 0);
        if (reply.fault) this.end(checked(reply.fault));
        else this.#waiting?.resolve(Array.isArray(reply.outputs) ? reply.outputs : []);
      }
    } catch (error) {
      this.end(checked({ message: error }));
    }
  }
}
