// The Share menu at the foot of every figure.

import { html, nothing } from "lit";
import { button, typedIn } from "../figure/controls.js";
import { asPng, snapshot } from "./snapshot.js";
import { frameSnippet, link, scriptSnippet, standalonePage } from "./snippets.js";

/**
 * The folder that an address names, if it is on the web.
 * @param {string} typed
 */
function folderAt(typed) {
  const text = /^\w+:\/\//.test(typed.trim()) ? typed.trim() : `https://${typed.trim()}`;
  const url = URL.canParse(text) && !/\s/.test(text.split("/")[2] ?? "") ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  return new URL(
    url.pathname
      .replace(/\/[^/]*\.(html?|js)$/, "")
      .replace(/\/*$/, "/")
      .replace(/^\/+/, "/"),
    url.origin,
  );
}

/** Where this copy is hosted, unless only this computer can reach it. */
const HOME = (() => {
  const script = document.currentScript;
  const home = script instanceof HTMLScriptElement && script.src ? folderAt(new URL(".", script.src).href) : undefined;
  return home && !/^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(home.hostname) ? home : undefined;
})();

/** Typed once for all the figures on the page, and kept only until it closes. */
let typedAddress = "";

export class ShareMenu {
  #open = false;
  /** @type {import("../words/words.js").Key | undefined} */
  #outcome;
  #height = 0;
  #figure;

  /** @param {import("../figure/figure.js").AnyFigure} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  render() {
    return html`<details class="share" @toggle=${(/** @type {ToggleEvent} */ event) => this.#toggled(event)}>
      <summary>${this.#figure.say("share")}</summary>${this.#open ? this.#panel() : nothing}
    </details>`;
  }

  /** @param {ToggleEvent} event */
  #toggled(event) {
    this.#open = event.newState === "open";
    // A narrower column makes a figure taller, so leave some room.
    this.#height = Math.ceil(this.#figure.offsetHeight / 20) * 20 + 60;
    this.#report(undefined);
  }

  /** @param {import("../words/words.js").Key | undefined} outcome */
  #report(outcome) {
    this.#outcome = outcome;
    this.#figure.requestUpdate();
  }

  #panel() {
    const { say, localName: tag, state, figureName: name, status: description } = this.#figure;
    const shared = { tag, state, name, description, language: say.language };
    const home = HOME ?? folderAt(typedAddress);
    const altText = `${name}. ${description}`;
    const picture = () => snapshot(this.#figure.scene ?? this.#figure, altText);
    return html`<div class="stack">
      ${HOME ? nothing : this.#addressBox(Boolean(typedAddress.trim()) && !home)}
      ${
        home && [
          this.#copyable(say("share.link"), link(shared, home)),
          this.#copyable(say("share.script"), scriptSnippet(shared, home)),
          this.#copyable(say("share.frame"), frameSnippet(shared, home, this.#height)),
        ]
      }
      <div class="row">
        ${button(say("share.file"), () => this.#save("html", () => new Blob([standalonePage(shared)], { type: "text/html" })), { primary: !home })}
        ${button(say("share.svg"), () => this.#save("svg", picture))}
        ${button(say("share.png"), () => this.#save("png", () => asPng(picture())))}
      </div>
      ${this.#copyable(say("share.alt"), altText)}
      <p class="note" aria-live="polite">${this.#outcome && say(this.#outcome)}</p>
    </div>`;
  }

  /** @param {boolean} isWrong */
  #addressBox(isWrong) {
    const { say } = this.#figure;
    const typed = (/** @type {Event} */ event) => {
      typedAddress = typedIn(event);
      this.#report(undefined);
    };
    return html`<p class="note">${say("share.local")}</p>
      <label class="field"><span>${say("share.address")}</span>
        <input inputmode="url" spellcheck="false" aria-invalid=${isWrong} .value=${typedAddress} @input=${typed}></label>
      ${isWrong ? html`<p class="alert" role="alert">${say("share.bad-address")}</p>` : nothing}`;
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  #copyable(label, text) {
    const copy = async () => navigator.clipboard.writeText(text);
    const copied = () =>
      copy().then(
        () => this.#report("share.copied"),
        () => this.#report("share.not-copied"),
      );
    const selectAll = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select();
    return html`<div class="copyable" role="group" aria-label=${label}>
      <label class="field"><span>${label}</span><textarea readonly rows="2" .value=${text} @focus=${selectAll}></textarea></label>
      ${button(this.#figure.say("share.copy"), copied)}
    </div>`;
  }

  /**
   * @param {string} extension
   * @param {() => Blob | Promise<Blob>} make
   */
  async #save(extension, make) {
    try {
      const href = URL.createObjectURL(await make());
      Object.assign(document.createElement("a"), { href, download: `${this.#figure.localName}.${extension}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 10_000);
    } catch {
      this.#report("share.not-saved");
    }
  }
}
