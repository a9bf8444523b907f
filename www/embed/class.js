// class.html keeps its figure in its address, so that a reload loses no round and no seat.

import "./embed.js";

const keep = (/** @type {Record<string, string>} */ state) =>
  history.replaceState(null, "", `#${new URLSearchParams(state)}`);

const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
// Every class gets hats of its own.
keep({ seed: `${Math.floor(Math.random() * 1e6)}`, ...given });

addEventListener("change", ({ target }) => {
  const { attributes } = /** @type {Element} */ (target);
  keep(Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));
});
