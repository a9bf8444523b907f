// The element that a page sees. It shows its own children until its figure has arrived.

import { languageOf } from "./languages.js";
import { markups } from "./steering.js";

/**
 * @typedef {Record<string, "number" | "text" | "flag">} Types
 * @typedef {{connect(): void, disconnect(): void, attributeSet(name: string): void}} Host
 */

/** One feature from each of Chrome 111, Safari 16.4 and Firefox 115. */
const isNewEnough = () =>
  CSS.supports("color", "color-mix(in srgb, red, red)") && "DecompressionStream" in window && "with" in [];

/** A browser, or a page's content security policy, may forbid even the empty module. */
function allowsWasm() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/** Figures start one to a task, so that a page of many never blocks. */
let queue = Promise.resolve();

/**
 * @param {Types[string]} type
 * @param {string} name
 * @returns {PropertyDescriptor & ThisType<HTMLElement>}
 */
const mirror = (type, name) => ({
  get() {
    const text = this.getAttribute(name);
    if (type === "flag") return text !== null;
    return type === "number" && text !== null ? Number(text.replace(/[,\s]/g, "")) : text;
  },
  set(value) {
    if (type === "flag") this.toggleAttribute(name, Boolean(value));
    else if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  },
});

/**
 * @param {HTMLElement} element
 * @param {import("./languages.js").Languages} languages
 * @param {"old-browser" | "no-wasm" | "part.missing" | "not-started"} reason
 * @param {unknown} cause
 * @param {() => void} retry offered if there is a cause, which might pass
 */
function explain(element, languages, reason, cause, retry) {
  const worded = (/** @type {string} */ tag, /** @type {string} */ key) => {
    const { language, message } = languages.find(languages.chain(languageOf(element)), key);
    const text = (typeof message === "string" ? message : message.other) ?? "";
    const textContent = text.replace("{cause}", () => String(cause));
    return Object.assign(document.createElement(tag), { lang: language, textContent });
  };
  const alert = worded("p", reason);
  alert.setAttribute("role", "alert");
  if (cause) alert.append(" ", Object.assign(worded("button", "part.retry"), { onclick: retry }));
  element.shadowRoot?.prepend(alert);
}

/**
 * An author who gives a figure another's attribute would otherwise get our puzzle for theirs, and no sign of it.
 * @param {Element} element
 * @param {import("./chunks.js").Manifest["figures"]} figures
 */
function warnOfStrays(element, figures) {
  const isTakenBy = (/** @type {string} */ name, /** @type {string} */ tag) => figures[tag]?.types[name];
  for (const name of element.getAttributeNames()) {
    if (!isTakenBy(name, element.localName) && Object.keys(figures).some((tag) => isTakenBy(name, tag)))
      console.warn(`<${element.localName}> does not take the attribute "${name}", and ignores it.`);
  }
}

/**
 * @param {Types} types of the attributes
 * @param {import("./chunks.js").Chunks} chunks
 */
export function shell(types, chunks) {
  /** @type {WeakMap<Element, Host>} */
  const hosts = new WeakMap();

  /** @param {HTMLElement} element */
  async function start(element) {
    const fail = (/** @type {Parameters<typeof explain>[2]} */ reason, /** @type {unknown} */ cause = "") =>
      explain(element, chunks.languages, reason, cause, () => start(element));
    element.shadowRoot?.querySelector("p")?.remove();
    if (!isNewEnough()) return fail("old-browser");
    if (!allowsWasm()) return fail("no-wasm");
    try {
      const loading = chunks.load([element.localName], chunks.languages.nearestOwn(languageOf(element)));
      // The first of each takes a slow phone a tenth of a second, which can pass while the chunks travel.
      void [new Intl.NumberFormat("en"), new Intl.PluralRules("en"), new Intl.ListFormat("en")];
      const [figure] = await loading;
      // A figure inside another must appear with it.
      if (element.getRootNode() === document) {
        queue = queue.then(() => new Promise((resolve) => setTimeout(resolve)));
        await queue;
      }
      hosts.set(element, /** @type {{mount(element: HTMLElement): Host}} */ (figure).mount(element));
    } catch (error) {
      if (error instanceof Error && error.name === "NotArrived") return fail("part.missing", error);
      reportError(error);
      return fail("not-started", error);
    }
    if (element.isConnected) hosts.get(element)?.connect();
  }

  class Figure extends HTMLElement {
    static observedAttributes = [...Object.keys(types), "lang"];

    connectedCallback() {
      // A property set before the script loaded would hide ours.
      for (const [name, value] of Object.entries(this).filter(([name]) => name in types)) {
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      if (this.shadowRoot) return hosts.get(this)?.connect();
      markups.set(this, new Map(Figure.observedAttributes.map((name) => [name, this.getAttribute(name)])));
      warnOfStrays(this, chunks.manifest.figures);
      this.attachShadow({ mode: "open" }).append(document.createElement("slot"));
      start(this);
    }

    disconnectedCallback() {
      hosts.get(this)?.disconnect();
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      hosts.get(this)?.attributeSet(name);
    }
  }

  for (const [name, type] of Object.entries(types)) Object.defineProperty(Figure.prototype, name, mirror(type, name));
  return Figure;
}
