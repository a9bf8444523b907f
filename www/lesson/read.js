// read.html: paper cannot be unfolded or played. So for a print with answers, each is opened, and
// each figure is moved on to the moment that its step names.

const printing = /** @type {HTMLElement} */ (document.querySelector(".printing"));

/**
 * @param {Element} step
 * @param {boolean} withAnswers
 */
function prepared(step, withAnswers) {
  const copy = /** @type {Element} */ (step.cloneNode(true));
  copy.querySelector("details")?.toggleAttribute("open", withAnswers);
  const figure = [...copy.children].find(({ localName }) => localName.includes("-"));
  const changes = withAnswers ? (copy.getAttribute("data-print")?.match(/\S+/g) ?? []) : [];
  for (const [name = "", value] of changes.map((change) => change.split("="))) {
    if (value === undefined) figure?.toggleAttribute(name);
    else figure?.setAttribute(name, value);
  }
  return copy;
}

/** The steps as they were before the reader touched them. */
const fresh = [...document.querySelectorAll("section")].map((step) => prepared(step, false));

/** @param {Element} step */
const isDrawn = (step) =>
  [...step.children].every(
    ({ localName, shadowRoot }) =>
      !localName.includes("-") || shadowRoot?.querySelector("[aria-busy=false], [role=alert]"),
  );

/** @param {boolean} withAnswers */
async function printLesson(withAnswers) {
  const steps = [...document.querySelectorAll("section")];
  const copies = fresh.map((step) => prepared(step, withAnswers));
  printing.inert = true;
  for (const [index, step] of steps.entries()) step.replaceWith(copies[index] ?? step);
  while (!copies.every(isDrawn)) await new Promise((resolve) => setTimeout(resolve, 50));
  const putBack = () => {
    for (const [index, copy] of copies.entries()) copy.replaceWith(steps[index] ?? copy);
  };
  addEventListener("afterprint", putBack, { once: true });
  printing.inert = false;
  print();
}

printing.hidden = false;
for (const button of printing.querySelectorAll("button")) {
  button.addEventListener("click", () => printLesson(button.value === "answers"));
}
