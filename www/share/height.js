// How tall a frame has to be, where nothing can resize it.

/** From a small phone to the widest that `embed.html` gets. */
const WIDTHS = [280, 320, 360, 410, 480, 530, 600, 756];
/** For another device's fonts, and for scenes that are drawn again once they know their width. */
const SPARE = 72;
const [LETTERS_IN_A_LINE, LINE_HEIGHT] = [24, 24];

/** @type {WeakMap<Element, {state: string, height: number}>} */
const known = new WeakMap();

/**
 * Tries each width between two frames, so that nobody sees.
 * @param {HTMLElement} element
 */
function tallest(element) {
  const [figure, menu] = [".figure", ".more[open] > div"].map((selector) =>
    element.shadowRoot?.querySelector(selector),
  );
  if (!(figure instanceof HTMLElement)) return 0;
  // Otherwise a page that got shorter for a moment would lose its scroll.
  const holding = element.animate({ minHeight: [`${element.offsetHeight}px`, `${element.offsetHeight}px`] }, 1);
  const heights = WIDTHS.map((pixels) => {
    const trying = figure.animate({ width: [`${pixels}px`, `${pixels}px`] }, 1);
    const height = figure.offsetHeight - (menu instanceof HTMLElement ? menu.offsetHeight : 0);
    trying.cancel();
    return height;
  });
  holding.cancel();
  return Math.max(...heights);
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} texts its attributes
 * @param {string} [instruction] that it will be shared with
 */
export function frameHeight(element, texts, instruction = "") {
  const state = JSON.stringify(texts);
  if (known.get(element)?.state !== state) known.set(element, { state, height: tallest(element) });
  const added = Math.ceil(instruction.length / LETTERS_IN_A_LINE) * LINE_HEIGHT;
  return (known.get(element)?.height ?? 0) + added + SPARE;
}
