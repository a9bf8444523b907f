// The map of steps, where progress can also be saved, opened and erased.

import { readFile, saveFile } from "./file.js";
import { Replaced } from "./replaced.js";
import { isDone } from "./replies.js";
import { find, say, steps } from "./script.js";
import { course } from "./store.js";

const map = /** @type {HTMLDialogElement} */ (find("dialog"));
const picker = /** @type {HTMLInputElement} */ (find("[type=file]", map));

/** @param {import("./store.js").Store} store */
export function setUpMap(store) {
  const replaced = new Replaced(store);

  /** @param {string} [news] */
  function draw(news) {
    for (const step of steps) {
      const link = find(`a[href="#${step.id}"]`, map);
      find("span", link).hidden = !isDone(store.progress, step);
      link.setAttribute("aria-current", link.getAttribute("href") === location.hash ? "step" : "false");
    }
    for (const chapter of map.querySelectorAll("details")) {
      const own = steps.filter(({ id, goals }) => goals.length > 0 && chapter.querySelector(`[href="#${id}"]`));
      const number = own.filter((step) => isDone(store.progress, step)).length;
      find("small", chapter).textContent = own.length > 0 ? say("place", { number, count: own.length }) : "";
    }
    find("#kept").textContent = say(news ?? (store.isUnsaved ? "not-kept" : course ? "kept.course" : "kept"));
    find("#unerase").hidden = !replaced.exists;
  }

  find("#open-map").addEventListener("click", () => {
    draw();
    for (const chapter of map.querySelectorAll("details"))
      chapter.open = Boolean(chapter.querySelector("[aria-current=step]"));
    map.showModal();
  });
  map.addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("li a") && map.close());
  find("#erase").addEventListener("click", () => {
    replaced.replaceWith(undefined);
    draw("erased");
  });
  find("#unerase").addEventListener("click", () => {
    replaced.bringBack();
    draw("brought-back");
    find("#erase").focus();
  });
  find("#save-file").addEventListener("click", () => saveFile(store.progress));
  find("#open-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const { progress, problem } = await readFile(file);
    picker.value = "";
    if (progress) replaced.replaceWith(progress);
    draw(problem ?? "file.opened");
  });
}
