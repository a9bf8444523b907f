// Functions that every page under test has, so that one call can look at all of it.

/** Runs in the page before anything else. */
export function addProbes() {
  /** Like `querySelectorAll`, but into shadow roots too. */
  window.deep = (root, selector) => {
    const hosts = [root, ...root.querySelectorAll("*")].filter(({ shadowRoot }) => shadowRoot);
    return [
      ...root.querySelectorAll(selector),
      ...hosts.flatMap(({ shadowRoot }) => window.deep(shadowRoot, selector)),
    ];
  };

  window.isShown = (element) => element.checkVisibility({ visibilityProperty: true });

  const places = new WeakMap();
  /** Those that are somewhere else than when this was last called. */
  window.movedControls = () =>
    window.deep(document, "button, select, summary, a, input, textarea").flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      // The nodes of a tree that the reader is opening make room for each other.
      const isFixed = window.isShown(control) && !control.matches(".scrolls *");
      const [before, place] = [
        places.get(control),
        isFixed && [x + scrollX, y + scrollY, width, height].map(Math.round).join(),
      ];
      places.set(control, place);
      return before && place && before !== place
        ? `${control.textContent.trim().slice(0, 30)}: ${before} to ${place}`
        : [];
    });
}
