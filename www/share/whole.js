// The snippet that holds the whole figure. It is large, so it is made only once it is asked for.

import { html } from "lit-html";
import { chunks, languages } from "page";
import { copyable } from "./handing.js";
import { offlineScript } from "./offline.js";
import { wholeSnippet } from "./snippets.js";

/** For each figure whose drawer is open. @type {WeakMap<Element, {language?: string, code?: string, hasFailed?: boolean}>} */
const scripts = new WeakMap();

/** @param {string} chunk */
const isPython = (chunk) => chunk.startsWith("run-python");

/** @param {import("./snippets.js").Shared} shared */
const hasPython = ({ tag, state }) =>
  chunks.manifest.figures[tag]?.mayNeed.some(isPython) && state.language?.toLowerCase() !== "javascript";

/**
 * @param {import("./index.js").Menu} menu
 * @param {import("./snippets.js").Shared} shared
 * @param {() => number} height
 */
function contents(menu, shared, height) {
  const { element, say } = menu;
  const { code, hasFailed } = scripts.get(element) ?? {};
  if (hasPython(shared)) return html`<p>${say("share.whole.python")}</p>`;
  if (!code) return html`<p>${say(hasFailed ? "part.missing" : "work.running")}</p>`;
  const snippet = wholeSnippet(shared, code, height());
  return copyable(
    menu,
    say("share.whole"),
    snippet,
    say("share.whole.for", { size: Math.ceil(new Blob([snippet]).size / 1000) }),
  );
}

/**
 * @param {import("./index.js").Menu} menu
 * @param {import("./snippets.js").Shared} shared
 * @param {() => number} height
 */
export function wholeFigure(menu, shared, height) {
  const [{ element, say, refresh }, { tag, state }] = [menu, shared];
  // With no language of its own, it takes that of the page that it is put in.
  const language = state.lang ?? "";
  const known = scripts.get(element);
  if (known && known.language !== language && !hasPython(shared)) {
    const wanted = { language };
    scripts.set(element, wanted);
    offlineScript(tag, language ? [language] : [...languages.own.keys()], (chunk) => !isPython(chunk))
      .then(
        (code) => Object.assign(wanted, { code }),
        () => Object.assign(wanted, { hasFailed: true }),
      )
      .then(refresh);
  }
  const toggled = (/** @type {Event} */ { target }) => {
    if (/** @type {HTMLDetailsElement} */ (target).open) scripts.set(element, {});
    else scripts.delete(element);
    refresh();
  };
  return html`<details @toggle=${toggled}><summary>${say("share.no-hosting")}</summary>
    <div class="stack">${known && contents(menu, shared, height)}</div></details>`;
}
