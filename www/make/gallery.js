// Every figure, each as a small picture of itself.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { figures } from "./catalogue.js";

const GROUPS = {
  own: "For a puzzle of your own",
  hat: "More about hats",
  monster: "More about the monster",
  code: "Listings",
};

/** @param {import("./catalogue.js").Entry} figure */
function groupOf({ tag, attributes }) {
  const takesPuzzle = attributes.some(({ name }) => name === "rules" || name === "sees" || name === "hats");
  return tag.includes("code") ? "code" : takesPuzzle ? "own" : tag.replace(/-.*/, "");
}

/** Shrinks a picture that is too large for its card. */
const fitter = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const [figure, frame] = /** @type {[HTMLElement, HTMLElement]} */ ([target, target.parentElement]);
    figure.style.scale = `${Math.min(frame.offsetWidth / figure.offsetWidth, frame.offsetHeight / figure.offsetHeight)}`;
  }
});

/** A figure is downloaded only as its card comes near. */
const starter = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      const figure = document.createElement(target.getAttribute("data-tag") ?? "");
      figure.toggleAttribute("picture");
      target.replaceChildren(figure);
      starter.unobserve(target);
      fitter.observe(figure);
    }
  },
  { rootMargin: "200px" },
);

/** @param {import("./catalogue.js").Entry} figure */
const card = ({ tag, name, about }) => html`<li><a href="#figure=${tag}">
  <div class="thumbnail" data-tag=${tag} aria-hidden="true" ${ref((frame) => frame && starter.observe(frame))}></div>
  <h3>${name}</h3><code>&lt;${tag}&gt;</code><p>${about}</p></a></li>`;

const group = (/** @type {string[]} */ [name, title]) =>
  html`<h2>${title}</h2><ul class="gallery">${figures.filter((figure) => groupOf(figure) === name).map(card)}</ul>`;

export const gallery = () => html`<h1 tabindex="-1">Make a figure</h1>
  <p class="lead">Choose one, set it up, and copy it into your post. You need no account, and no hosting. For ideas, read
    <a href="posts/hats.html">a post about hats</a> or <a href="posts/monster.html">one about the monster</a>, or play
    <a href="index.html">the lesson</a>.</p>
  ${Object.entries(GROUPS).map(group)}`;
