// make.html: a gallery of the figures, and a form for the one that its address names.

import { html, nothing, render } from "lit-html";
import { keepInAddress, stateInAddress } from "../embed/address.js";
import { upgraded } from "../embed/upgrade.js";
import { linkVersion } from "../share/snippets.js";
import { common, figures } from "./catalogue.js";
import { boxesFor } from "./form.js";
import { gallery } from "./gallery.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

const LANGUAGE = {
  name: "lang",
  type: "text",
  choices: ["en", "es", "de"],
  meaning: "By default, the language of your page.",
};
/** The first of each is the usual one. */
const PREVIEWS = { width: { desktop: "Desktop", phone: "Phone" }, page: { light: "Light page", dark: "Dark page" } };

/** @param {Element} figure */
const namesOf = (figure) => /** @type {string[]} */ (Reflect.get(figure.constructor, "observedAttributes"));

/**
 * @param {import("./catalogue.js").Entry} entry
 * @param {Record<string, string>} state
 */
function openBuilder({ tag, name, about, attributes }, state) {
  const outlet = document.createElement("div");
  const figure = Object.assign(document.createElement(tag), { shareOutlet: outlet.attachShadow({ mode: "open" }) });
  for (const [name, text] of Object.entries(state)) if (namesOf(figure).includes(name)) figure.setAttribute(name, text);
  /** @type {Record<string, string | undefined>} */
  const preview = { width: state.width, page: state.page };

  function keep() {
    const texts = namesOf(figure).map((name) => [name, figure.getAttribute(name)]);
    const given = Object.fromEntries(
      [...texts, ...Object.entries(preview)].filter(([, text]) => typeof text === "string"),
    );
    keepInAddress({ v: linkVersion(given), figure: tag, ...given });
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
    const own =
      attributes.length > 0 ? boxesFor(attributes, figure, keep) : html`<p>It has no settings of its own.</p>`;
    const page = html`<a class="way-back" href="#">← All the figures</a>
      <h1 tabindex="-1">${name} <code>&lt;${tag}&gt;</code></h1><p class="lead">${about}</p>
      <div class="builder">
        <section aria-label="Preview"><p class="switches">${Object.entries(PREVIEWS).map(switches)}</p>
          <div class="preview ${preview.width === "phone" ? "phone" : ""} ${preview.page === "dark" ? "dark" : ""}">${figure}</div></section>
        <section><h2>1. Set it up</h2><p class="small">What you do in the preview is kept too.</p>${own}
          <h3>As on every figure</h3>${boxesFor([...common, LANGUAGE], figure, keep)}</section>
        <section><h2>2. Copy it</h2>${outlet}</section>
      </div>`;
    render(page, main);
  }

  figure.addEventListener("change", keep);
  draw();
}

async function open() {
  const { hash } = location;
  const { v = "1", figure, ...given } = stateInAddress();
  const entry = figures.find(({ tag }) => tag === figure);
  const state = await upgraded(v, given).catch(() => undefined);
  if (hash !== location.hash) return;
  const trouble = !entry
    ? figure && `There is no figure called “${figure.slice(0, 40)}”.`
    : "Part of the figure did not arrive. Reload the page.";
  if (entry && state) openBuilder(entry, state);
  else render(html`${trouble ? html`<p role="alert">${trouble}</p>` : nothing}${gallery()}`, main);
}

addEventListener("DOMContentLoaded", open);
addEventListener("hashchange", async () => {
  await open();
  main.querySelector("h1")?.focus();
  scrollTo(0, 0);
});
