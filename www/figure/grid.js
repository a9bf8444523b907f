// A grid of buttons is one stop for Tab, and the arrow keys move within it.

/**
 * A listener for `keydown` on a button whose `value` is its number.
 * @param {number} down what to add to a number for the button below it
 */
export const arrowKeys = (down) => (/** @type {KeyboardEvent} */ event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -down, ArrowDown: down }[event.key];
  if (!by) return;
  event.preventDefault();
  const { value, parentElement } = /** @type {HTMLButtonElement} */ (event.target);
  /** @type {HTMLElement | null | undefined} */ (
    parentElement?.querySelector(`[value="${Number(value) + by}"]`)
  )?.focus();
};
