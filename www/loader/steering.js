// Lets an author's words set a figure's attributes: `<a href="#ID" data-set="played=1,3">`.

/** The attributes that each figure was first put in the page with. @type {WeakMap<Element, Map<string, string | null>>} */
export const markups = new WeakMap();

/** @param {Element} link */
function figureOf(link) {
  const hash = link instanceof HTMLAnchorElement ? link.hash.slice(1) : "";
  const [fragment = ""] = new URLSearchParams(hash).keys();
  return document.getElementById(link.getAttribute("data-for") ?? fragment);
}

/** @param {Element} link */
const settingsOf = (link) => new URLSearchParams(link.getAttribute("data-set") ?? "");

/** @param {MouseEvent} click */
export function steer(click) {
  const link = click.target instanceof Element && click.target.closest("[data-set]");
  const figure = link && figureOf(link);
  const markup = figure && markups.get(figure);
  if (!markup) return;
  click.preventDefault();
  const links = [...document.querySelectorAll("[data-set]")].filter((other) => figureOf(other) === figure);
  const [steered, own] = [new Set(links.flatMap((other) => [...settingsOf(other).keys()])), settingsOf(link)];
  for (const [name, original] of markup) {
    if (!steered.has(name)) continue;
    const text = own.get(name) ?? original;
    if (text === null) figure.removeAttribute(name);
    else figure.setAttribute(name, text);
  }
  // A figure that has started sees to the rest.
  if (figure.dispatchEvent(new CustomEvent("steered", { detail: link, cancelable: true })))
    figure.scrollIntoView({ block: "nearest" });
}
