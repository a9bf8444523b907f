// Joins a step's figure to the reader's progress, through the attributes and events that any page can use.

import { stepRecord } from "./progress.js";

/**
 * @typedef {import("./progress.js").Texts} Texts
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("./script.js").Step} Step
 */

const SIGNS_OF_HELP = ["shown", "nudged", "ask"];
/** The step whose wins count as the reader's best fight. */
const FIGHT = "fight";

/**
 * @param {Element} figure
 * @param {Texts} texts
 */
function apply(figure, texts) {
  for (const [name, text] of Object.entries(texts)) {
    if (text === null) figure.removeAttribute(name);
    else figure.setAttribute(name, text);
  }
}

/**
 * @param {Element} figure
 * @param {Element} original
 * @returns {Texts}
 */
function changesTo(figure, original) {
  const names = new Set([...figure.getAttributeNames(), ...original.getAttributeNames()]);
  const changed = [...names].filter((name) => figure.getAttribute(name) !== original.getAttribute(name));
  return Object.fromEntries(changed.map((name) => [name, figure.getAttribute(name)]));
}

/**
 * A new program is in the language of the last one.
 * @param {Element} figure
 * @param {Store} store
 * @param {boolean} isNew
 */
function carryLanguage(figure, store, isNew) {
  if (isNew) apply(figure, { language: store.progress.coding ?? null });
  figure.addEventListener("change", () =>
    store.update((progress) => Object.assign(progress, { coding: figure.getAttribute("language") ?? "python" })),
  );
}

/**
 * Call it before the figure is in the page, so that it opens with the reader's work in it.
 * @param {Element} figure
 * @param {Step} step
 * @param {Store} store
 * @param {{reached(goal: string): void, restart(): void}} stage
 */
export function joinUp(figure, { id, takes, goals }, store, stage) {
  /** @param {(record: import("./progress.js").StepRecord) => unknown} change */
  const record = (change) =>
    store.update(({ steps }) => {
      steps[id] ??= stepRecord({});
      change(steps[id]);
    });
  const { steps } = store.progress;
  const taken = Object.fromEntries(
    takes.map(([name, from = "", source = ""]) => [name, steps[from]?.result[source] ?? null]),
  );
  apply(figure, taken);
  const original = /** @type {Element} */ (figure.cloneNode());
  // Work that was done with another table means nothing with this one.
  const work = JSON.stringify(steps[id]?.taken) === JSON.stringify(taken) ? (steps[id]?.work ?? {}) : {};
  apply(figure, work);
  if (figure.localName.endsWith("-code")) carryLanguage(figure, store, Object.keys(work).length === 0);

  figure.addEventListener("change", () =>
    record((step) => {
      Object.assign(step, { taken, work: changesTo(figure, original) });
      step.aided ||=
        !step.goals.includes(goals.at(-1) ?? "") && SIGNS_OF_HELP.some((name) => figure.hasAttribute(name));
    }),
  );
  figure.addEventListener("goal", (event) => {
    const { name } = /** @type {CustomEvent<{name: string}>} */ (event).detail;
    if (name === goals.at(-1)) record((step) => Object.assign(step, { result: changesTo(figure, original) }));
    if (goals.includes(name)) stage.reached(name);
  });
  figure.addEventListener("finish", (event) => {
    const { swings } = /** @type {CustomEvent<{swings: number}>} */ (event).detail;
    if (id !== FIGHT || figure.hasAttribute("shown")) return;
    store.update((progress) => Object.assign(progress, { bestFight: Math.min(swings, progress.bestFight ?? swings) }));
  });
  // Whichever is damaged is dropped: the work, or a result that it was given.
  figure.addEventListener("invalid", (event) => {
    const { field } = /** @type {CustomEvent<{field: string}>} */ (event).detail;
    const [, source] = takes.find(([name = ""]) => name === field && taken[name] !== null) ?? [];
    if (Object.keys(work).length > 0) record((step) => Object.assign(step, { work: {} }));
    else if (source) store.update(({ steps }) => Object.assign(steps[source] ?? {}, { result: {} }));
    else return;
    stage.restart();
  });
}
