// What is drawn around every figure's own view.

import { html, nothing } from "lit-html";
import { button } from "./controls.js";
import { keepOwnKeys } from "./page.js";

/**
 * @typedef {object} Share
 * @property {HTMLElement} element
 * @property {import("./attributes.js").Attributes} attributes
 * @property {object | undefined} menu the part, while the menu is open
 * @property {(isOpen: boolean) => void} toggle
 */

/**
 * The element's children are shown under it.
 * @param {import("./words.js").Words} say
 * @param {string | undefined} message
 */
export const problemNotice = (say, message) =>
  html`<p class="figure alert" role="alert" lang=${say.language}>${message}</p><slot></slot>`;

/**
 * @param {import("./words.js").Words} say
 * @param {import("./work.js").Work} work
 * @param {() => void} refresh
 */
function progress(say, work, refresh) {
  const press = (/** @type {"stop" | "retry"} */ what) => () => {
    work[what]();
    refresh();
  };
  const { state, progress } = work;
  if (state === "missing")
    return html`<p class="row alert" role="alert">${say("part.missing")}${button(say("part.retry"), press("retry"))}</p>`;
  if (state !== "stopped" && progress === undefined) return nothing;
  return html`<div class="row progress">
    ${state === "stopped" ? nothing : html`<progress aria-label=${say("work.running")} .value=${progress}></progress>`}
    ${state === "stopped" ? button(say("work.retry"), press("retry")) : button(say("work.stop"), press("stop"))}
  </div>`;
}

/**
 * @param {import("./types.js").Drawing} drawing
 * @param {import("./types.js").Ui} ui
 * @param {import("./work.js").Work} work
 * @param {Share} share
 * @param {() => void} refresh
 */
export function framed(drawing, { say, shows }, work, { element, attributes, menu, toggle }, refresh) {
  const name = drawing.name || say(/** @type {"hat-line.name"} */ (`${element.localName}.name`));
  const status = work.state === "stopped" ? say("work.stopped") : drawing.status;
  const panel = /** @type {typeof import("../share/index.js") | undefined} */ (menu)?.panel;
  const toggled = (/** @type {Event} */ { target }) => toggle(/** @type {HTMLDetailsElement} */ (target).open);
  const shareMenu = () => html`<details class="share" @toggle=${toggled}><summary>${say("share")}</summary>
    ${panel?.({ element, say, name, status, refresh, texts: { ...attributes.texts, ...drawing.link } })}</details>`;
  return html`<div class="figure stack" role="group" aria-label=${name} aria-busy=${work.state === "running"}
    lang=${say.language} @keydown=${keepOwnKeys}>
    ${drawing.top}
    <div class="scene"></div>
    <p role="status">${status}</p>
    ${drawing.controls}
    ${progress(say, work, refresh)}
    <div class="footer">${drawing.footer}${shows("share") ? shareMenu() : nothing}</div>
  </div>`;
}
