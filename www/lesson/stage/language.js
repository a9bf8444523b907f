// The switch between languages, which starts from the browser's.

import { prefixesOf } from "../../loader/languages.js";
import { find } from "./script.js";

const menu = /** @type {HTMLSelectElement} */ (find("nav select"));

/** @param {string | undefined} language */
const optionFor = (language) => [...menu.options].find(({ value }) => value === language);

/** The address says that a language was chosen, for a browser that keeps nothing. @param {HTMLOptionElement} option */
const addressOf = ({ dataset }) => `${dataset.href}?chosen${location.hash}`;

/**
 * Someone who opens a translation means to. Only the page at the top of the site sends readers on.
 * @param {import("./store.js").Store} store
 * @returns {boolean} whether this page is being left
 */
export function followLanguage(store) {
  menu.addEventListener("change", () => {
    store.update((progress) => Object.assign(progress, { language: menu.value }));
    location.assign(addressOf(optionFor(menu.value) ?? new Option()));
  });
  // Back brings the page as it was left, with the other language chosen.
  addEventListener("pageshow", () => {
    for (const option of menu.options) option.selected = option.defaultSelected;
  });
  const wishes = [store.progress.language, ...navigator.languages.flatMap(prefixesOf)];
  const wanted = wishes.map(optionFor).find(Boolean);
  const isLeaving =
    wanted && !wanted.selected && menu.selectedIndex === 0 && !new URLSearchParams(location.search).has("chosen");
  if (isLeaving) location.replace(`${wanted.dataset.href}${location.hash}`);
  return Boolean(isLeaving);
}
