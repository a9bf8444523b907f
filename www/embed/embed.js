// embed.html: shows the one figure that its address describes.

import { wordsFor } from "../figure/words.js";
import { Languages } from "../pack/languages.js";
import { LINK_VERSION } from "../share/snippets.js";
import de from "./words/de.json";
import en from "./words/en.json";
import es from "./words/es.json";

const USUAL_FIGURE = "monster-fight";

const PAGE_LANGUAGE = document.documentElement.lang;

const languages = new Languages({ en, es, de });

function openLink() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const {
    v = LINK_VERSION,
    figure = USUAL_FIGURE,
    lang = PAGE_LANGUAGE,
    ...state
  } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const say = wordsFor(languages, lang);
  document.documentElement.lang = say.language;
  const tag = customElements.get(figure) ? figure : USUAL_FIGURE;
  const giveUp = (/** @type {string} */ reason) => {
    const message = Object.assign(document.createElement("p"), { textContent: say("link.damaged", { reason }) });
    message.setAttribute("role", "alert");
    main.replaceChildren(message, document.createElement(tag));
  };

  const element = document.createElement(tag);
  const unknown = Object.keys(state).find(
    (key) => !Reflect.get(element.constructor, "observedAttributes").includes(key),
  );
  if (v !== LINK_VERSION) return giveUp(say("link.version", { found: v.slice(0, 20) }));
  if (tag !== figure) return giveUp(say("link.unknown", { found: figure.slice(0, 40) }));
  if (unknown !== undefined) return giveUp(say("link.unknown", { found: unknown.slice(0, 40) }));

  for (const [name, value] of Object.entries({ ...state, lang })) element.setAttribute(name, value);
  element.addEventListener("invalid", (event) =>
    giveUp(/** @type {CustomEvent<{message: string}>} */ (event).detail.message),
  );
  main.replaceChildren(element);
}

function postHeight() {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  // The second is the form that Canvas listens for.
  for (const subject of ["hats-and-hydras.height", "lti.frameResize"]) parent.postMessage({ subject, height }, "*");
}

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
