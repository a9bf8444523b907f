// Joins the lesson's figures up, through the same events and attributes that any page can use.

customElements.whenDefined("hat-line").then(() => document.querySelector("#unbuilt")?.remove());
addEventListener("ready", ({ target }) => /** @type {Element} */ (target).classList.add("ready"));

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

// Paper cannot be unfolded or played. So answers are opened, and a figure that the reader has not
// touched is moved on to the moment named in its `data-print`.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details:not([open])")].map((element) => ({
    element,
    name: "open",
    value: "",
  }));
  const figures = [...document.querySelectorAll("[data-print]")].map((element) => {
    const [name = "", value = ""] = element.getAttribute("data-print")?.split("=") ?? [];
    return { element, name, value };
  });
  const changes = [...closed, ...figures].filter(({ element, name }) => !element.hasAttribute(name));
  for (const { element, name, value } of changes) element.setAttribute(name, value);
  const undo = () => {
    for (const { element, name } of changes) element.removeAttribute(name);
  };
  addEventListener("afterprint", undo, { once: true });
});
