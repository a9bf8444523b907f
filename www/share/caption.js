// What a picture of a figure shows, and the words that it needs.

/**
 * @param {Element} figure
 * @returns {Element}
 */
export function sceneOf(figure) {
  const inner = figure.shadowRoot?.querySelector(".scene [data-inner]");
  return inner ? sceneOf(inner) : (figure.shadowRoot?.querySelector(".scene") ?? figure);
}

/** @param {Element} control */
function choiceIn(control) {
  if (!(control instanceof HTMLSelectElement)) return control.textContent;
  return `${control.previousElementSibling?.textContent}: ${control.selectedOptions[0]?.text}`;
}

/**
 * A picture has no controls, so it spells out what they are set to, and whatever else a view has marked.
 * @param {Element} figure
 * @param {string} status
 */
export function captionOf(figure, status) {
  const found = figure.shadowRoot?.querySelectorAll("[aria-pressed=true], select, [data-caption]") ?? [];
  const unpictured = [...found].filter(
    (one) => one.matches("[data-caption]") || !one.closest(".scene, .footer, details"),
  );
  return [unpictured.map((one) => choiceIn(one)?.trim()).join(" · "), status].filter(Boolean);
}
