// embed.html and class.html: they show the one figure that their address describes.

import { wordsFor } from "../figure/words.js";
import { Languages } from "../loader/languages.js";
import { LINK_VERSIONS } from "../share/snippets.js";
import { upgraded } from "./upgrade.js";
import de from "./words/de.json";
import en from "./words/en.json";
import es from "./words/es.json";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const languages = new Languages({ en, es, de });

const USUAL_FIGURE = main.dataset.figure ?? "monster-fight";
const PAGE_LANGUAGE = document.documentElement.lang;
const WISHED = navigator.languages.map((tag) => tag.split("-")[0] ?? "").find((tag) => languages.own.has(tag));
/** A page in a language's own folder has chosen that one. */
const USUAL_LANGUAGE = (PAGE_LANGUAGE === "en" && WISHED) || PAGE_LANGUAGE;

/**
 * @param {string} textContent
 * @param {"alert" | "note"} role
 */
function notice(textContent, role) {
  const paragraph = Object.assign(document.createElement("p"), { textContent });
  paragraph.setAttribute("role", role);
  return paragraph;
}

async function openLink() {
  const { hash } = location;
  const {
    v = "1",
    figure = USUAL_FIGURE,
    lang = USUAL_LANGUAGE,
    ...given
  } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const say = wordsFor(languages, lang);
  document.documentElement.lang = say.language;
  const tag = customElements.get(figure) ? figure : USUAL_FIGURE;
  const giveUp = (/** @type {string} */ reason) =>
    main.replaceChildren(notice(say("link.damaged", { reason }), "alert"), document.createElement(tag));
  if (!LINK_VERSIONS.includes(v)) return giveUp(say("link.version", { found: v.slice(0, 20) }));
  if (tag !== figure) return giveUp(say("link.unknown", { found: figure.slice(0, 40) }));
  const state = await upgraded(v, given).catch(() => undefined);
  if (hash !== location.hash) return;
  if (!state) return main.replaceChildren(notice(say("link.missing"), "alert"));

  const element = document.createElement(tag);
  const known = Reflect.get(element.constructor, "observedAttributes");
  const strays = Object.keys(state).filter((key) => !known.includes(key));
  for (const [name, value] of Object.entries({ ...state, lang }))
    if (known.includes(name)) element.setAttribute(name, value);
  element.addEventListener("invalid", (event) =>
    giveUp(/** @type {CustomEvent<{message: string}>} */ (event).detail.message),
  );
  main.replaceChildren(element);
  if (strays.length > 0) main.prepend(notice(say("link.ignored", { found: strays.join(", ").slice(0, 60) }), "note"));
}

function postHeight() {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  // The second is the form that Canvas listens for.
  for (const subject of ["hats-and-hydras.height", "lti.frameResize"]) parent.postMessage({ subject, height }, "*");
}

document.body.classList.toggle("alone", parent === window);
addEventListener("DOMContentLoaded", () => {
  openLink();
  new ResizeObserver(postHeight).observe(document.body);
});
addEventListener("hashchange", openLink);
addEventListener("message", ({ data }) => data === "hats-and-hydras.height" && postHeight());
addEventListener("ready", ({ target }) => {
  document.title =
    /** @type {Element} */ (target).shadowRoot?.querySelector(".figure")?.getAttribute("aria-label") ?? "";
});
