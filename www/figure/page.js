// How figures get along with the page they are in.

/** @type {Set<{refresh(): void}>} */
export const figuresInPage = new Set();

export function refreshAll() {
  for (const figure of figuresInPage) figure.refresh();
}

new MutationObserver(refreshAll).observe(document, { subtree: true, attributeFilter: ["lang"] });

/**
 * The nearest `lang`, looking out through shadow roots.
 * @param {Element} element
 * @returns {string}
 */
export function languageOf(element) {
  const root = element.getRootNode();
  return element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languageOf(root.host) : "");
}

/**
 * Books and slides turn their pages on these keys, and cannot see that one of our boxes has the focus.
 * @param {KeyboardEvent} event
 */
export function keepOwnKeys(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  const isShortcut = event.ctrlKey || event.metaKey || event.key === "Tab" || event.key === "Escape";
  if (!isShortcut && (isTyping || /^(Arrow.*|Home|End|Enter| )$/.test(event.key))) event.stopPropagation();
}

/** The width of a figure's scene, for pictures whose text must not scale. */
export class SceneWidth {
  pixels = 300;
  /** @type {Element | null} */
  #scene = null;
  #host;
  #watcher = new ResizeObserver(([entry]) => {
    const pixels = Math.floor(entry?.contentRect.width ?? 0);
    if (!pixels || pixels === this.pixels) return;
    this.pixels = pixels;
    // Redrawing changes the scene's height, which the observer must not see within this frame.
    requestAnimationFrame(() => this.#host.requestUpdate());
  });

  /** @param {import("lit").LitElement} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated() {
    const scene = this.#host.renderRoot.querySelector(".scene");
    if (scene === this.#scene) return;
    this.hostDisconnected();
    this.#scene = scene;
    if (scene) this.#watcher.observe(scene);
  }

  hostDisconnected() {
    this.#watcher.disconnect();
    this.#scene = null;
  }
}
