// embed.html and class.html: they show the one figure that their address describes, and keep it there.

import { HIDEABLE, hiddenBy } from "../figure/schema.js";
import { wordsFor } from "../figure/words.js";
import { Languages, prefixesOf } from "../loader/languages.js";
import { LINK_VERSIONS, linkVersion } from "../share/snippets.js";
import { figureFrom, keepInAddress, stateInAddress } from "./address.js";
import { upgraded } from "./upgrade.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const languages = new Languages(WORDS);

const USUAL_FIGURE = main.dataset.figure ?? "monster-fight";
const PAGE_LANGUAGE = document.documentElement.lang;
const WISHED = navigator.languages.flatMap(prefixesOf).find((tag) => languages.own.has(tag));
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

/** @param {string} language */
function offerLesson(language) {
  const own = languages.nearestOwn(language);
  for (const link of document.querySelectorAll("nav a"))
    link.toggleAttribute("hidden", link.getAttribute("lang") !== own);
}

/** Ends when another link is opened in this tab. */
let visit = new AbortController();

/**
 * A link is left as it came until the reader changes something.
 * @param {Element} element
 */
function keepChanges(element) {
  /** @type {string | undefined} */
  let first;
  const keep = (/** @type {Event} */ event) => {
    const { shared, given, saved } = /** @type {CustomEvent<import("../figure/types.js").Standing>} */ (event).detail;
    first ??= JSON.stringify(saved);
    if (first === JSON.stringify(saved) && !history.state) return;
    const { lang } = stateInAddress();
    const address = { v: linkVersion(shared), figure: element.localName, ...(lang && { lang }), ...shared };
    keepInAddress(address, { given, saved });
  };
  element.addEventListener("standing", keep, { signal: visit.signal });
}

/**
 * Help that a damaged link hid stays hidden. If it is `hide` that is damaged, all of it does.
 * @param {string | undefined} hide
 */
function stillHidden(hide) {
  const named = HIDEABLE.filter((kind) => hiddenBy(hide).includes(kind));
  const isSound = named.length === new Set(hiddenBy(hide)).size;
  return [...new Set([...named, ...(isSound ? [] : ["hints", "solution", "verdict"])])].join();
}

async function openLink() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { v: version, figure = USUAL_FIGURE, lang = USUAL_LANGUAGE, ...link } = stateInAddress();
  const [v, say] = [version ?? "1", wordsFor(languages, lang)];
  document.documentElement.lang = say.language;
  offerLesson(lang);
  const tag = customElements.get(figure) ? figure : USUAL_FIGURE;
  const giveUp = (/** @type {string} */ reason, isDamaged = true) => {
    const hide = stillHidden(link.hide);
    const { element } = figureFrom(tag, { given: hide ? { hide } : {} });
    keepChanges(element);
    main.replaceChildren(notice(say(isDamaged ? "link.damaged" : "link.too-large", { reason }), "alert"), element);
  };
  if (!LINK_VERSIONS.includes(v)) return giveUp(say("link.version", { found: v.slice(0, 20) }));
  if (tag !== figure) return giveUp(say("link.unknown", { found: figure.slice(0, 40) }));
  const opening = history.state ?? (await upgraded(v, tag, link).catch(() => undefined));
  if (signal.aborted) return;
  if (!opening) return main.replaceChildren(notice(say("link.missing"), "alert"));

  const { element, strays } = figureFrom(tag, { ...opening, given: { ...opening.given, lang } });
  element.addEventListener("invalid", (event) => {
    const { message, code } = /** @type {CustomEvent<{message: string, code: string}>} */ (event).detail;
    giveUp(message, !code.startsWith("too-many-"));
  });
  keepChanges(element);
  main.replaceChildren(element);
  const { rules } = opening.given;
  if (!version && !history.state && rules !== link.rules) main.prepend(notice(say("link.oldest", { rules }), "note"));
  if (strays.length > 0) main.prepend(notice(say("link.ignored", { found: strays.join(", ").slice(0, 60) }), "note"));
}

/**
 * A frame is transparent only while its scheme is that of the page around it.
 * @param {{color: string, colorScheme: string}} look
 */
function takeLook({ color, colorScheme }) {
  document.documentElement.style.colorScheme = colorScheme;
  main.style.color = color;
}

function postHeight() {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  // The second is the form that Canvas listens for.
  for (const subject of ["hats-and-hydras.height", "lti.frameResize"]) parent.postMessage({ subject, height }, "*");
}

document.body.classList.toggle("alone", parent === window);
// A course platform shows the whole site in a frame.
const isGuest = parent !== window && !window.frameElement?.hasAttribute("data-course");
document.querySelector("nav")?.toggleAttribute("hidden", isGuest);
// Most pages are light. One that has frame.js says what it is.
if (isGuest) takeLook({ color: "black", colorScheme: "normal" });
addEventListener("DOMContentLoaded", () => {
  openLink();
  new ResizeObserver(postHeight).observe(document.body);
});
addEventListener("hashchange", openLink);
addEventListener("message", ({ data, source }) => {
  if (data === "hats-and-hydras.height") postHeight();
  if (data?.subject === "hats-and-hydras.look" && source === parent) takeLook(data);
});
addEventListener("ready", ({ target }) => {
  document.title =
    /** @type {Element} */ (target).shadowRoot?.querySelector(".figure")?.getAttribute("aria-label") ?? "";
});
