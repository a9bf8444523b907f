// A chunk is a folder of the source, a build of the wasm, or a folder's words in one language.
// Chunks are classic scripts, because those load from `file://` and from any origin.

import { closureOf } from "./closure.js";

/**
 * @typedef {[name: string, imports: string[], factory: (...imports: object[]) => void]} Definition
 * @typedef {{started?: Promise<unknown>}} Exports a chunk is not loaded until it has `started`
 * @typedef {object} Manifest
 * @property {string} key the global that this build's chunks register with
 * @property {string} folder where they are, beside the script
 * @property {Record<string, string[]>} imports
 * @property {string[]} worded the chunks that have words
 * @property {Record<string, string>} languages what each of ours calls itself
 * @property {Record<string, {needs: string[], mayNeed: string[], types: import("./element.js").Types}>} figures
 *   `needs` begins with the figure's own chunk
 */

/** How long a download may take. Python's pieces are far larger than the rest, and get longer. */
const PATIENCE_MS = 20_000;

/**
 * Remembers an attempt, unless it fails.
 * @template Result
 * @param {Map<string, Promise<Result>>} attempts
 * @param {string} name
 * @param {() => Promise<Result>} attempt
 */
function once(attempts, name, attempt) {
  const result = attempts.get(name) ?? attempt();
  attempts.set(name, result);
  result.catch(() => attempts.delete(name));
  return result;
}

export class Chunks {
  /** @type {Map<string, Definition>} */
  defined = new Map();
  /** @type {Map<string, Exports>} */
  loaded = new Map();
  /** @type {Map<string, Promise<Exports>>} */
  starting = new Map();
  /** @type {Map<string, Promise<void>>} */
  fetching = new Map();
  /** For chunks that a bundler has put in files of its own. @type {Record<string, () => Promise<unknown>>} */
  importers = {};
  /** The script that the page included, unless it was inline or bundled. @type {HTMLScriptElement | undefined} */
  script;
  /** Whether a script has brought its chunks along. */
  standsAlone = false;

  /**
   * @param {Manifest} manifest
   * @param {import("./languages.js").Languages} languages
   * @param {typeof boot} bootFunction
   */
  constructor(manifest, languages, bootFunction) {
    this.manifest = manifest;
    this.languages = languages;
    this.boot = bootFunction;
  }

  /** @param {Definition[]} definitions */
  add(definitions) {
    for (const definition of definitions) this.defined.set(definition[0], definition);
  }

  /**
   * @param {string[]} names
   * @param {string} language
   */
  closure(names, language) {
    return closureOf(this.manifest, names, language, this.defined);
  }

  /**
   * @param {string[]} names
   * @param {string} language
   */
  load(names, language) {
    return Promise.all(this.closure(names, language).map((name) => this.start(name)));
  }

  /**
   * @param {string} name
   * @returns {Promise<Exports>}
   */
  start(name) {
    return once(this.starting, name, async () => {
      // English comes in the same file as the code that it belongs to.
      if (!this.defined.has(name)) await this.fetch(name.replace(/\.en$/, ""));
      const [, imports, factory] = /** @type {Definition} */ (this.defined.get(name));
      /** @type {Exports} */
      const exports = {};
      /** @type {Record<string, object>} */
      const given = { exports, page: { chunks: this, languages: this.languages } };
      factory(...(await Promise.all(imports.map((other) => given[other] ?? this.start(other)))));
      await exports.started;
      this.loaded.set(name, exports);
      return exports;
    });
  }

  /** @param {string} name */
  fetch(name) {
    return once(this.fetching, name, async () => {
      await Promise.allSettled([this.importers[name]?.() ?? this.runScript(name)]);
      if (!this.defined.has(name)) throw Object.assign(new Error(name), { name: "NotArrived" });
    });
  }

  /**
   * A script that is given up on stays in the page, and is there for the next try if it comes after all.
   * @param {string} name
   */
  runScript(name) {
    const script = document.createElement("script");
    const address = new URL(`${this.manifest.folder}/${name}.js`, this.script?.src ?? location.href);
    // At the same address, a new request would wait behind the one that hangs.
    const hanging = [...document.scripts].filter(({ src }) => src.startsWith(address.href));
    if (hanging.length > 0) address.search = `${hanging.length}`;
    return new Promise((resolve) => {
      const end = () => resolve(script.remove());
      setTimeout(resolve, name.startsWith("run-python-") ? 6 * PATIENCE_MS : PATIENCE_MS);
      document.head.append(
        Object.assign(script, { src: address.href, nonce: this.script?.nonce, onload: end, onerror: end }),
      );
    });
  }
}
