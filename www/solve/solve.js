// solve.html: two of the public elements, some number boxes that set their attributes, and an address that keeps both.

import { keepInAddress, stateInAddress } from "../embed/address.js";
import { openShare } from "../figure/open-share.js";
import { linkVersion } from "../share/snippets.js";

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {import("../figure/types.js").Standing} Standing
 * @typedef {object} Puzzle
 * @property {string[]} place the attributes that say how far the reader has got
 * @property {(numbers: Texts, place: Texts, figure: HTMLElement) => Texts} attributes
 */

/** @type {Record<string, Puzzle>} */
const PUZZLES = {
  "hat-line": {
    place: ["seed", "hats", "step"],
    attributes: (numbers, place) => ({ ...numbers, ...place }),
  },
  "monster-fight": {
    place: ["played", "shown"],
    attributes: ({ heads, tails }, place, { dataset }) => ({
      rules: `${heads}H${tails}T; ${dataset.swings}`,
      ...(place.played ? place : { shown: place.shown ?? "0" }),
    }),
  },
};

const address = stateInAddress();
/** Each figure's attempt, with its undo, which an address does not carry. */
const attempts = { ...history.state };

/**
 * @param {HTMLElement} figure
 * @param {Puzzle} puzzle
 */
function setUp(figure, puzzle) {
  const section = /** @type {HTMLElement} */ (figure.closest("section"));
  const boxes = [...section.querySelectorAll("input")];
  const answer = /** @type {HTMLElement} */ (section.querySelector(".answer"));
  const placeIn = (/** @type {Texts} */ texts) =>
    Object.fromEntries(Object.entries(texts).filter(([name]) => puzzle.place.includes(name)));

  /** @param {Texts} attributes */
  function show(attributes) {
    for (const name of puzzle.place) figure.removeAttribute(name);
    for (const [name, text] of Object.entries(attributes)) figure.setAttribute(name, text);
  }

  /** The figure keeps its last puzzle until every box makes sense. @param {Texts} place */
  function followBoxes(place) {
    const isSound = boxes.every((box) => box.validity.valid);
    for (const box of boxes) box.setAttribute("aria-invalid", String(!box.validity.valid));
    for (const rule of section.querySelectorAll("[data-for]"))
      rule.toggleAttribute("hidden", !boxes.some((box) => !box.validity.valid && rule.id === `${box.name}-range`));
    answer.hidden = !isSound;
    const numbers = Object.fromEntries(boxes.map((box) => [box.name, String(box.valueAsNumber)]));
    if (isSound) show(puzzle.attributes(numbers, place, figure));
  }

  /** @param {Standing} standing */
  function keep({ shared, given, saved, answer: sentence = answer.textContent ?? "" }) {
    if (answer.textContent !== sentence) answer.textContent = sentence;
    for (const name of puzzle.place) delete address[name];
    Object.assign(address, placeIn(shared));
    attempts[figure.localName] = { given, saved };
    keepInAddress(address, attempts);
    section.querySelector("a.workshop")?.setAttribute("href", workshopFor(shared.rules ?? ""));
  }

  for (const box of boxes) box.value = address[box.name] ?? box.defaultValue;
  // The answer that the page came with is for its first numbers.
  if (boxes.some((box) => box.value !== box.defaultValue)) answer.textContent = "…";
  followBoxes(placeIn(address));
  const earlier = attempts[figure.localName];
  if (earlier) show(earlier.given);
  Object.assign(figure, { resumed: earlier?.saved });

  section.querySelector(".numbers")?.addEventListener("input", () => {
    for (const box of boxes) address[box.name] = box.value;
    keepInAddress(address, attempts);
    followBoxes({});
  });
  figure.addEventListener("standing", (event) => keep(/** @type {CustomEvent<Standing>} */ (event).detail));
  // A damaged address starts its puzzle from the beginning.
  figure.addEventListener("invalid", () => followBoxes({}), { once: true });
  section
    .querySelector("button.share")
    ?.addEventListener("click", () => figure.shadowRoot && openShare(figure.shadowRoot));
}

/** @param {string} rules */
const workshopFor = (rules) =>
  `embed.html#${new URLSearchParams({ v: linkVersion({ rules }), figure: "monster-maker", rules })}`;

for (const [tag, puzzle] of Object.entries(PUZZLES))
  setUp(/** @type {HTMLElement} */ (document.querySelector(tag)), puzzle);
// Another link was opened in this tab.
addEventListener("hashchange", () => location.reload());
for (const link of document.querySelectorAll("a[hreflang]"))
  link.addEventListener("click", () => Object.assign(link, { hash: location.hash }));
