// Runs someone else's program: in a worker, so that it can be stopped, inside a frame that has no
// origin and no network. Nothing that comes back is trusted.

import { chunks } from "page";
import { checked, Failure } from "./fault.js";
import { RELAY, RELAY_ALLOWANCE, relayCost } from "./relay.js";

/**
 * @typedef {import("./fault.js").Fault} Fault
 * @typedef {import("./transcript.js").Transcript} Transcript
 */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
/** A frame that the host's policy has silenced gives no sign. */
const SECONDS_TO_APPEAR = 10;
/** An old phone takes long over Python. */
const SECONDS_TO_START = 120;

function newFrame() {
  const frame = document.createElement("iframe");
  const nonce = chunks.script?.nonce ? ` nonce="${chunks.script.nonce}"` : "";
  frame.sandbox.add("allow-scripts");
  frame.style.setProperty("display", "none", "important");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script${nonce}>${RELAY}</${"script"}>`;
  return frame;
}

export class Sandbox {
  #frame = newFrame();
  #port;
  #timer = 0;
  #relayed = 0;
  /** @type {Failure | undefined} */
  #failure;
  /** @type {{resolve(outputs: unknown[]): void, reject(failure: Failure): void, transcript?: Transcript} | undefined} */
  #waiting;

  /** @param {string} script for the worker */
  constructor(script) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#hear(data);
    this.#frame.addEventListener("load", () => this.#frame.contentWindow?.postMessage(script, "*", [port2]));
    document.documentElement.append(this.#frame);
    // The worker replies once when it appears, and again when its language is ready.
    this.started = this.#reply(SECONDS_TO_APPEAR, "blocked").then(() => this.#reply(SECONDS_TO_START, "blocked"));
  }

  /** Whether it can be trusted with another run. */
  get isSound() {
    return !this.#failure && this.#frame.isConnected && this.#relayed < RELAY_ALLOWANCE / 2;
  }

  /**
   * @param {import("./worker/serve.js").Question} question
   * @param {number} seconds after which the worker is ended
   * @param {Transcript} transcript
   */
  ask(question, seconds, transcript) {
    this.#port.postMessage(question);
    return this.#reply(seconds, "time", transcript);
  }

  /** @param {Fault} fault for any question that is still waiting */
  end(fault) {
    this.#failure ??= new Failure(fault);
    this.#frame.remove();
    this.#port.close();
    this.#waiting?.reject(this.#failure);
  }

  /**
   * @param {number} seconds
   * @param {Fault["kind"]} kind of the fault if it is late
   * @param {Transcript} [transcript]
   * @returns {Promise<unknown[]>}
   */
  #reply(seconds, kind, transcript) {
    this.#timer = window.setTimeout(() => this.end({ kind }), 1000 * seconds);
    const reply = new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject, transcript };
      if (this.#failure) reject(this.#failure);
    });
    return reply.finally(() => clearTimeout(this.#timer));
  }

  /** @param {string} text */
  #hear(text) {
    this.#relayed += relayCost(text);
    try {
      const { crash, reply, ...news } = JSON.parse(text);
      this.#waiting?.transcript?.note(news);
      if (crash !== undefined) this.end(checked({ kind: crash ? "error" : "blocked", message: crash }));
      else if (reply?.isBroken) this.end(checked(reply.fault));
      else if (reply?.fault) this.#waiting?.reject(new Failure(checked(reply.fault)));
      else if (reply) this.#waiting?.resolve(Array.isArray(reply.outputs) ? reply.outputs : []);
    } catch (error) {
      this.end(checked({ message: error }));
    }
  }
}
