// Where the site is published, which links and snippets point at.

import { html, nothing } from "lit-html";
import { chunks } from "page";
import { typedIn } from "../figure/controls.js";
import { folderAt } from "./folder.js";

/** A chunk that lies beside the site's pages, and not among the others. A script that was copied alone lacks it. */
const MARKER = "../site";

const scriptFolder = () => chunks.script && folderAt(new URL(".", chunks.script.src).href);
const ownFolder = () => (chunks.defined.has(MARKER) ? scriptFolder() : undefined);
/** The script that stands alone promises to ask for nothing, so it cannot look. It offers its folder as a guess. */
const guess = chunks.standsAlone ? scriptFolder()?.href : undefined;

/** Typed once for all the figures on the page, and kept only until it closes. */
let typedAddress = guess ?? "";
let isKnown = false;
const looking = Promise.allSettled(scriptFolder() && !guess ? [chunks.fetch(MARKER)] : []).then(() => {
  isKnown = true;
});

/** @param {() => void} refresh called once it is known whether the site is beside the script */
export function publicFolder(refresh) {
  if (!isKnown) looking.then(refresh);
  return ownFolder() ?? folderAt(typedAddress);
}

/**
 * Asks for the address, if it has to.
 * @param {import("../figure/words.js").Words} say
 * @param {() => void} refresh
 */
export function addressBox(say, refresh) {
  if (!isKnown || ownFolder()) return nothing;
  const isWrong = Boolean(typedAddress.trim()) && !folderAt(typedAddress);
  const typed = (/** @type {Event} */ event) => {
    typedAddress = typedIn(event);
    refresh();
  };
  return html`<p class="note">${say(guess ? "share.guess" : "share.local")}</p>
    <label class="field"><span>${say("share.address")}</span>
      <input inputmode="url" spellcheck="false" aria-invalid=${isWrong} .value=${typedAddress} @input=${typed}></label>
    ${isWrong ? html`<p class="alert" role="alert">${say("share.bad-address")}</p>` : nothing}`;
}
