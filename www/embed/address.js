// Keeps a page's state in its address, so that a reload loses nothing.

const RETRY_MS = 1000;
let retry = 0;

/** @param {Record<string, string>} state */
export function keepInAddress(state) {
  const hash = `#${new URLSearchParams(state)}`;
  clearTimeout(retry);
  try {
    history.replaceState(null, "", hash);
  } catch {
    // Browsers allow only so many changes in a row. Safari then throws, and Chrome does nothing.
  }
  if (location.hash !== hash) retry = window.setTimeout(() => keepInAddress(state), RETRY_MS);
}

addEventListener("hashchange", () => clearTimeout(retry));

/** @returns {Record<string, string>} */
export const stateInAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
