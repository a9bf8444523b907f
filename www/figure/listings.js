// Lights the lines of an author's `<pre data-for>` that belong to what a figure is doing.

/** The action that each figure is at. @type {Map<Element, string>} */
const actions = new Map();

/**
 * @param {Element} figure
 * @param {string | undefined} action
 */
function light({ id }, action = "") {
  for (const line of id ? document.querySelectorAll(`pre[data-for="${CSS.escape(id)}"] [data-on]`) : []) {
    const words = line.getAttribute("data-on")?.match(/\w+/g) ?? [];
    line.toggleAttribute("data-lit", new Set(words).has(action));
  }
}

/** A listing may be added after its figure. */
const watcher = new MutationObserver(() => {
  for (const [figure, action] of actions) light(figure, action);
});

/**
 * @param {Element} figure
 * @param {string | undefined} action
 */
export function lightListings(figure, action) {
  if (actions.get(figure) === action) return;
  if (action) actions.set(figure, action);
  else actions.delete(figure);
  light(figure, action);
  if (actions.size > 0) watcher.observe(document, { subtree: true, childList: true });
  else watcher.disconnect();
}
