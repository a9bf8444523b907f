// read.html. A plain print has the questions that were written for paper, which article.css sees to. For a print with
// answers, each is unfolded, and each figure is moved on to the moment that its step names.

import { onReturn } from "../paper/return.js";

const printing = /** @type {HTMLElement} */ (document.querySelector(".printing"));

/** The steps as they were before the reader touched them. */
const fresh = [...document.querySelectorAll("section")].map((step) => /** @type {Element} */ (step.cloneNode(true)));

/** @param {Element} step */
const figureOf = (step) => [...step.children].find(({ localName }) => localName.includes("-"));

/** @param {Element} step */
function answered(step) {
  const copy = /** @type {Element} */ (step.cloneNode(true));
  const figure = figureOf(copy);
  copy.querySelector(".question")?.remove();
  copy.querySelector("details")?.toggleAttribute("open", true);
  const changes = copy.getAttribute("data-print")?.match(/\S+/g) ?? [];
  for (const [name = "", value] of changes.map((change) => change.split(/=(.*)/))) {
    if (value === undefined) figure?.toggleAttribute(name);
    else figure?.setAttribute(name, value);
  }
  return copy;
}

/** @param {Element | undefined} figure */
const isDrawn = (figure) => !figure || figure.shadowRoot?.querySelector("[aria-busy=false], [role=alert]");

/** @param {(Element | undefined)[]} figures */
async function drawn(figures) {
  printing.inert = true;
  while (!figures.every(isDrawn)) await new Promise((resolve) => setTimeout(resolve, 50));
  printing.inert = false;
}

async function showAnswers() {
  const steps = [...document.querySelectorAll("section")];
  const copies = fresh.map(answered);
  for (const [index, step] of steps.entries()) step.replaceWith(copies[index] ?? step);
  document.body.classList.add("answered");
  await drawn([...copies.map(figureOf), ...document.querySelectorAll(".key [picture]")]);
  const waiting = new AbortController();
  onReturn(() => {
    waiting.abort();
    document.body.classList.remove("answered");
    for (const [index, copy] of copies.entries()) copy.replaceWith(steps[index] ?? copy);
  }, waiting.signal);
}

printing.hidden = false;
for (const button of printing.querySelectorAll("button")) {
  button.addEventListener("click", async () => {
    await (button.value === "answers" ? showAnswers() : drawn([...document.querySelectorAll(".question [picture]")]));
    print();
  });
}
