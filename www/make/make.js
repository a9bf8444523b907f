// make.html: a gallery of the figures, and a form for the one that its address names.

import { html, nothing, render } from "lit-html";
import { figureFrom, keepInAddress, stateInAddress } from "../embed/address.js";
import { upgraded } from "../embed/upgrade.js";
import { only } from "../figure/saved.js";
import { linkVersion } from "../share/snippets.js";
import { common, figures, languages } from "./catalogue.js";
import { COLORS, form, heldAs } from "./form.js";
import { gallery } from "./gallery.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Ends when the address is changed to another figure's. */
let visit = new AbortController();
let galleryScroll = 0;
history.scrollRestoration = "manual";

const LANGUAGE = {
  name: "lang",
  type: "text",
  choices: Object.keys(languages),
  meaning: "By default, the language of your page.",
};
const ID = { name: "id", type: "text", meaning: "No two figures in a post may have the same." };
/** The first of each is the usual one. */
const PREVIEWS = { width: { desktop: "Desktop", phone: "Phone" }, page: { light: "Light page", dark: "Dark page" } };

/** @param {Element} figure */
const namesOf = (figure) => /** @type {string[]} */ (Reflect.get(figure.constructor, "observedAttributes"));

/**
 * @param {import("./catalogue.js").Entry} entry
 * @param {import("../embed/address.js").Opening} opening
 */
function openBuilder({ tag, name, about, attributes }, opening) {
  const { signal } = visit;
  const outlet = document.createElement("div");
  const given = only(opening.given, (name) => name !== "autoplay");
  const figure = Object.assign(figureFrom(tag, { ...opening, given }).element, {
    shareOutlet: outlet.attachShadow({ mode: "open" }),
  });
  const { width, page, autoplay, id = tag.replace(/.*-/, ""), ...others } = stateInAddress();
  figure.id = id;
  figure.toggleAttribute(heldAs("autoplay"), autoplay !== undefined);
  for (const name of Object.keys(COLORS))
    figure.style.setProperty(`--hh-${name}`, others[name]?.match(/^#[\da-f]{6}$/i)?.[0] ?? "");
  /** @type {Record<string, string | undefined>} */
  const preview = { width, page };
  /** There is none while the form has a mistake. @type {import("../figure/types.js").Standing | undefined} */
  let standing;

  /** What the snippets are given, and the figure does not itself keep. */
  function markup() {
    const colors = Object.keys(COLORS).map((name) => [name, figure.style.getPropertyValue(`--hh-${name}`) || null]);
    return { ...Object.fromEntries(colors), id: figure.id, autoplay: figure.getAttribute(heldAs("autoplay")) };
  }

  function keep() {
    const texts = Object.fromEntries(namesOf(figure).map((name) => [name, figure.getAttribute(name)]));
    const { shared = texts, given = texts, saved } = standing ?? {};
    const written = (/** @type {object} */ all) =>
      only({ ...all, lang: texts.lang }, (_, text) => typeof text === "string");
    const address = /** @type {Record<string, string>} */ (written({ ...shared, ...preview, ...markup() }));
    keepInAddress({ v: linkVersion(address), figure: tag, ...address }, { given: written(given), saved });
    draw();
  }

  /** @param {[string, Record<string, string>]} choice */
  function switches([what, options]) {
    const chosen = preview[what] ?? Object.keys(options)[0];
    const choose = (/** @type {string} */ value) => () => {
      preview[what] = value;
      keep();
    };
    const option = (/** @type {string[]} */ [value = "", label]) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${choose(value)}>${label}</button>`;
    return html`<span>${Object.entries(options).map(option)}</span>`;
  }

  function draw() {
    const page = html`<a class="way-back" href="#">← All the figures</a>
      <h1 tabindex="-1">${name} <code>&lt;${tag}&gt;</code></h1><p class="lead">${about}</p>
      <div class="builder">
        <section aria-label="Preview"><p class="switches">${Object.entries(PREVIEWS).map(switches)}</p>
          <div class="preview ${preview.width === "phone" ? "phone" : ""} ${preview.page === "dark" ? "dark" : ""}">${figure}</div></section>
        <section><h2>1. Set it up</h2><p class="small">What you do in the preview is kept too.</p>
          ${form([...attributes, ...common, LANGUAGE, ID], figure, keep)}</section>
        <section><h2>2. Copy it</h2>${outlet}</section>
      </div>`;
    render(page, main);
  }

  for (const type of ["standing", "invalid"]) {
    figure.addEventListener(
      type,
      (event) => {
        standing = type === "standing" ? /** @type {CustomEvent} */ (event).detail : undefined;
        keep();
      },
      { signal },
    );
  }
  draw();
}

async function open() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { v = "1", figure, ...given } = stateInAddress();
  const entry = figures.find(({ tag }) => tag === figure);
  const opening = history.state ?? (await upgraded(v, figure, given).catch(() => undefined));
  if (signal.aborted) return;
  const trouble = !entry
    ? figure && `There is no figure called “${figure.slice(0, 40)}”.`
    : "Part of the figure did not arrive. Reload the page.";
  if (entry && opening) openBuilder(entry, opening);
  else render(html`${trouble ? html`<p role="alert">${trouble}</p>` : nothing}${gallery()}`, main);
}

addEventListener("DOMContentLoaded", open);
addEventListener("hashchange", async ({ oldURL }) => {
  if (main.querySelector(".gallery")) galleryScroll = scrollY;
  await open();
  const left = new URLSearchParams(new URL(oldURL).hash.slice(1)).get("figure") ?? "";
  /** @type {HTMLElement | null} */
  const card = main.querySelector(`.gallery [href="#figure=${CSS.escape(left)}"]`);
  (card ?? main.querySelector("h1"))?.focus({ preventScroll: true });
  scrollTo(0, card ? galleryScroll : 0);
});
