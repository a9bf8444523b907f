// class.html keeps its figure in its address, so that a reload loses no round and no seat.

import "./embed.js";

const keep = (/** @type {Record<string, string>} */ state) =>
  history.replaceState(null, "", `#${new URLSearchParams(state)}`);

/** Every class gets hats of its own. */
function addSeed() {
  keep({
    seed: `${Math.floor(Math.random() * 1e6)}`,
    ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
  });
}

addSeed();
// Capturing comes before the link is opened.
addEventListener("hashchange", addSeed, { capture: true });
addEventListener("change", ({ target }) => {
  const { attributes } = /** @type {Element} */ (target);
  keep(Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));
});
