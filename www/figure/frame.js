// What is drawn around every figure's own view.

import { html, nothing } from "lit-html";
import { button } from "./controls.js";
import { ownWorkButton } from "./help.js";
import { keepOwnKeys } from "./page.js";

/**
 * @typedef {import("./types.js").Drawing} Drawing
 * @typedef {object} Hosting
 * @property {HTMLElement} element
 * @property {import("./work.js").Work} work
 * @property {() => void} refresh
 * @property {boolean} isPicture
 * @property {string | undefined} instruction
 * @property {object} more
 * @property {import("./attributes.js").Attributes} more.attributes
 * @property {object | undefined} more.share the chunk, while its menu is open
 * @property {(isOpen: boolean) => void} more.toggleShare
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
 * @param {Drawing & {name: string}} drawing
 * @param {import("./types.js").Ui} ui
 * @param {Hosting} hosting
 */
function moreMenu({ more, name, status, link, otherLink, whyNoLink }, ui, hosting) {
  const { say, shows, takeBack } = ui;
  const { element, refresh } = hosting;
  const { attributes, share, toggleShare } = hosting.more;
  const panel = /** @type {typeof import("../share/index.js") | undefined} */ (share)?.panel;
  const toggled = (/** @type {Event} */ { target }) => toggleShare(/** @type {HTMLDetailsElement} */ (target).open);
  const menu = { element, say, name, status, refresh, otherLink, attributes, link };
  const project = () => {
    element.shadowRoot?.querySelector(".more")?.removeAttribute("open");
    return element.matches(":fullscreen") ? document.exitFullscreen() : element.requestFullscreen();
  };
  const shareMenu = () => html`<details class="share" @toggle=${toggled}><summary>${say("share")}</summary>
    ${whyNoLink ? html`<p class="alert">${whyNoLink}</p>` : panel?.(menu)}</details>`;
  return html`<details class="more"><summary>${say("menu")}</summary><div class="stack">
    <div class="row">${button(say("take-back"), () => takeBack?.(), { icon: "undo", off: !takeBack, repeats: true })}
      ${ownWorkButton(ui)}
      ${document.fullscreenEnabled && !element.matches("[data-inner]") ? button(say("full-screen"), project) : nothing}</div>
    ${more}${shows("share") ? shareMenu() : nothing}
  </div></details>`;
}

/** @param {ShadowRoot} root */
export function openShare(root) {
  for (const menu of root.querySelectorAll(".more, .share")) menu.setAttribute("open", "");
  const summary = /** @type {HTMLElement} */ (root.querySelector(".share summary"));
  summary.focus();
}

/**
 * @param {Drawing} drawing
 * @param {import("./types.js").Ui} ui
 * @param {Hosting} hosting
 */
export function framed(drawing, ui, hosting) {
  const { say } = ui;
  const { element, work, refresh, isPicture, instruction } = hosting;
  const name = drawing.name || say(/** @type {"hat-line.name"} */ (`${element.localName}.name`));
  const status = work.state === "stopped" ? say("work.stopped") : drawing.status;
  const isBusy = work.state === "running";
  if (isPicture) {
    const label = element.textContent?.trim() || `${name}. ${status}`;
    return html`<div class="figure" role="img" aria-label=${label} aria-busy=${isBusy} lang=${say.language}>
      <div class="scene" inert aria-hidden="true"></div></div>`;
  }
  const alert = drawing.alert ? html`<p role="alert">${drawing.alert}</p>` : nothing;
  return html`<div class="figure stack" role="group" aria-label=${name} aria-busy=${isBusy}
    lang=${say.language} @keydown=${keepOwnKeys}>
    ${instruction ? html`<p class="instruction">${instruction}</p>` : nothing}${drawing.top}
    <div class="scene"></div>
    <div class="speech"><div><p role="status">${status}</p>${alert}${progress(say, work, refresh)}</div></div>
    ${drawing.controls}
    <div class="footer"><div class="help">${drawing.help}</div>${moreMenu({ ...drawing, name, status }, ui, hosting)}</div>
    ${drawing.below}
  </div>`;
}
