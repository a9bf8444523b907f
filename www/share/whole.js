// The snippet that holds the whole figure. It is large, so it is made only once it is asked for.

import { html } from "lit-html";
import { chunks } from "page";
import { copyable } from "./handing.js";
import { offlineScript } from "./offline.js";
import { wholeSnippet } from "./snippets.js";

/** For each figure whose drawer is open. @type {WeakMap<Element, {language?: string, code?: string, hasFailed?: boolean}>} */
const scripts = new WeakMap();

/** @param {string} tag */
const hasPython = (tag) => chunks.manifest.figures[tag]?.mayNeed.includes("run-python");

/**
 * @param {import("./index.js").Menu} menu
 * @param {import("./snippets.js").Shared} shared
 * @param {() => number} height
 */
function contents(menu, shared, height) {
  const [{ element, say }, { tag }] = [menu, shared];
  const { code, hasFailed } = scripts.get(element) ?? {};
  if (hasPython(tag)) return html`<p>${say("share.whole.python")}</p>`;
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
  const [{ element, say, refresh }, { tag, language }] = [menu, shared];
  const known = scripts.get(element);
  if (known && known.language !== language && !hasPython(tag)) {
    const wanted = { language };
    scripts.set(element, wanted);
    offlineScript(tag, language)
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
