import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encode } from "uqr";

/** A longer link makes a code too fine for a phone to read from a screen. */
export const LONGEST_IN_A_CODE = 1000;

/**
 * Black on white in either theme, as scanners expect.
 * @param {string} link
 * @param {string} label
 */
export const qrCode = (link, label) =>
  guard([link, label], () => {
    const { size, data } = encode(link, { border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label} shape-rendering="crispEdges">
      ${svg`<path fill="#fff" d="M0 0h${size}v${size}H0z" /><path fill="#000" d=${squares.join("")} />`}</svg>`;
  });
