// The map of steps, where progress can also be erased.

import { isDone } from "./replies.js";
import { find, say, steps } from "./script.js";
import { course } from "./store.js";

const map = /** @type {HTMLDialogElement} */ (find("dialog"));

/**
 * @param {import("./store.js").Store} store
 * @param {() => void} restart puts the present step on again
 */
export function setUpMap(store, restart) {
  /** Held while the map is open, so that erasing can be undone. @type {import("./progress.js").Progress | undefined} */
  let erased;

  function draw() {
    for (const step of steps) {
      const link = find(`a[href="#${step.id}"]`, map);
      find("span", link).hidden = !isDone(store.progress, step);
      link.setAttribute("aria-current", link.getAttribute("href") === location.hash ? "step" : "false");
    }
    find("#kept").textContent = say(
      erased ? "erased" : !store.isKeeping ? "not-kept" : course ? "kept.course" : "kept",
    );
    find("#erase").textContent = say(erased ? "unerase" : "erase");
  }

  find("#open-map").addEventListener("click", () => {
    erased = undefined;
    draw();
    map.showModal();
  });
  map.addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("li a") && map.close());
  find("#erase").addEventListener("click", () => {
    if (erased) store.update((progress) => Object.assign(progress, erased));
    erased = erased ? undefined : store.erase();
    restart();
    draw();
  });
}
