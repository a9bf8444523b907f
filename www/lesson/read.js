// read.html: paper cannot be unfolded or played. With answers, each is opened, and each figure is moved on
// to the moment that its step names. Without, article.css leaves only the questions that were written for paper.

import { onReturn } from "../paper/return.js";

const printing = /** @type {HTMLElement} */ (document.querySelector(".printing"));

/** The steps as they were before the reader touched them. */
const fresh = [...document.querySelectorAll("section")].map((step) => /** @type {Element} */ (step.cloneNode(true)));

/** @param {Element} step */
const figureOf = (step) => [...step.children].find(({ localName }) => localName.includes("-"));

/**
 * @param {Element} step
 * @param {boolean} withAnswers
 */
function prepared(step, withAnswers) {
  const copy = /** @type {Element} */ (step.cloneNode(true));
  const figure = figureOf(copy);
  copy.querySelector("details")?.toggleAttribute("open", withAnswers);
  if (!withAnswers && !copy.matches("[data-paper=figure]")) figure?.remove();
  const changes = withAnswers ? (copy.getAttribute("data-print")?.match(/\S+/g) ?? []) : ["picture="];
  for (const [name = "", value] of changes.map((change) => change.split(/=(.*)/))) {
    if (value === undefined) figure?.toggleAttribute(name);
    else figure?.setAttribute(name, value);
  }
  return copy;
}

/** @param {Element} step */
const isDrawn = (step) =>
  !figureOf(step) || figureOf(step)?.shadowRoot?.querySelector("[aria-busy=false], [role=alert]");

/** @param {boolean} withAnswers */
async function printLesson(withAnswers) {
  const steps = [...document.querySelectorAll("section")];
  const copies = fresh.map((step) => prepared(step, withAnswers));
  printing.inert = true;
  for (const [index, step] of steps.entries()) step.replaceWith(copies[index] ?? step);
  while (!copies.every(isDrawn)) await new Promise((resolve) => setTimeout(resolve, 50));
  document.body.classList.toggle("answered", withAnswers);
  const waiting = new AbortController();
  onReturn(() => {
    waiting.abort();
    document.body.classList.remove("answered");
    for (const [index, copy] of copies.entries()) copy.replaceWith(steps[index] ?? copy);
  }, waiting.signal);
  printing.inert = false;
  print();
}

printing.hidden = false;
for (const button of printing.querySelectorAll("button")) {
  button.addEventListener("click", () => printLesson(button.value === "answers"));
}
