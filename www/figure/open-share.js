/**
 * Opens a figure's Share, which is under More.
 * @param {ShadowRoot} root
 */
export function openShare(root) {
  for (const menu of root.querySelectorAll(".more, .share")) menu.setAttribute("open", "");
  /** @type {HTMLElement | null} */ (root.querySelector(".share summary"))?.focus();
}
