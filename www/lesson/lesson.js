// Joins the lesson's figures up, through the same events and attributes that any page can use.

const fight = document.querySelector("#fight");
fight?.addEventListener("change", () => {
  for (const figure of document.querySelectorAll("monster-search, monster-map")) {
    figure.setAttribute("path", fight.getAttribute("played") ?? "");
  }
});

const guess = /** @type {HTMLInputElement | null} */ (document.querySelector("#guess"));
guess?.addEventListener("input", () => {
  document.querySelector("#guessed")?.replaceChildren(guess.value && `You guessed ${guess.value}.`);
});

// Paper cannot be unfolded, so the answers are opened for printing.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details")].filter(({ open }) => !open);
  const setOpen = (/** @type {boolean} */ open) => {
    for (const answer of closed) answer.open = open;
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
