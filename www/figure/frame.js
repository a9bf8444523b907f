// What is drawn around every figure's own view.

import { html, nothing } from "lit-html";
import { button } from "./controls.js";
import { keepOwnKeys } from "./page.js";
import { moving } from "./sprites.js";
import { sentences } from "./words.js";

/**
 * @typedef {import("./types.js").Drawing} Drawing
 * @typedef {object} Hosting
 * @property {HTMLElement} element
 * @property {import("./jobs.js").Jobs} jobs
 * @property {() => void} refresh
 * @property {boolean} isPicture
 * @property {boolean} isQuiet
 * @property {string | undefined} instruction
 * @property {unknown} wayBack to a link in the prose
 * @property {import("./clock.js").Timeline | undefined} timeline
 * @property {import("./share-menu.js").ShareMenu} share
 * @property {import("./share-menu.js").Described} described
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
 * @param {import("./jobs.js").Jobs} jobs
 * @param {() => void} refresh
 */
function progress(say, jobs, refresh) {
  const press = (/** @type {"stop" | "retry"} */ what) => () => {
    jobs[what]();
    refresh();
  };
  const { state, progress } = jobs;
  if (state === "missing")
    return html`<p class="row alert" role="alert">${say("part.missing")}${button(say("part.retry"), press("retry"))}</p>`;
  if (state !== "stopped" && progress === undefined) return nothing;
  return html`<div class="row progress">
    ${state === "stopped" ? nothing : html`<progress aria-label=${say("work.running")} .value=${progress}></progress>`}
    ${state === "stopped" ? button(say("work.retry"), press("retry")) : button(say("work.stop"), press("stop"))}
  </div>`;
}

/** @param {import("./types.js").Ui} ui */
const startAgainButton = ({ say, startAgain }) =>
  button(say("start-again"), () => startAgain?.(), { icon: "restart", off: !startAgain });

/** @param {import("./types.js").Ui} ui */
const ownWorkButton = ({ say, aid }) =>
  aid.isWatching ? button(say("own-work"), aid.leave, { icon: "undo" }) : nothing;

/**
 * A quiet figure has no menu, so its way back is in sight.
 * @param {Drawing} drawing
 * @param {import("./types.js").Ui} ui
 * @param {unknown} skip
 */
function quietFooter({ footer, status, isOver, meanwhile }, ui, skip) {
  const { say, takeBack, startAgain } = ui;
  // Once it has started again, the same button undoes that.
  const undo = !startAgain && takeBack && button(say("take-back"), takeBack, { icon: "undo" });
  const wayBack = ui.aid.isWatching ? ownWorkButton(ui) : undo || startAgainButton(ui);
  const told = meanwhile?.happening.between(meanwhile.until);
  return html`<div class="footer"><div class="help">${footer}${wayBack}${skip}</div></div>
    ${isOver ? html`<p class="ending ${moving(told)}" .move=${told} aria-hidden="true">${status}</p>` : nothing}`;
}

/**
 * @param {Drawing} drawing
 * @param {import("./types.js").Ui} ui
 * @param {Hosting} hosting
 */
function moreMenu(drawing, ui, hosting) {
  const { say, shows, takeBack, putBack } = ui;
  const { element, share, described } = hosting;
  const project = () => {
    element.shadowRoot?.querySelector(".more")?.removeAttribute("open");
    return element.matches(":fullscreen") ? document.exitFullscreen() : element.requestFullscreen();
  };
  return html`<details class="more"><summary>${say("menu")}</summary><div class="stack">
    <div class="row">${button(say("take-back"), () => takeBack?.(), { icon: "undo", off: !takeBack, repeats: true })}
      ${button(say("put-back"), () => putBack?.(), { icon: "redo", off: !putBack, repeats: true })}
      ${startAgainButton(ui)}
      ${document.fullscreenEnabled && !element.matches("[data-inner]") ? button(say("full-screen"), project) : nothing}</div>
    ${drawing.more}${shows("share") ? share.underMore(drawing, described) : nothing}
  </div></details>`;
}

/**
 * A screen reader has the result at once. The eye has it when the picture gets there.
 * @param {Drawing} drawing
 * @param {string} status
 * @param {unknown} news
 */
function narration({ spoken, meanwhile }, status, news) {
  const [before, after] = meanwhile
    ? [meanwhile.happening.between(0, meanwhile.until), meanwhile.happening.between(meanwhile.until)]
    : [];
  const aside = spoken ? html`<span class="unseen"> ${spoken}</span>` : nothing;
  const standIn = html`<p class="meanwhile ${moving(before)}" .move=${before} aria-hidden="true">${meanwhile?.text}</p>`;
  return html`<div class="speech">
    <div><p role="status" class=${moving(after)} .move=${after}>${status}${aside}</p>${news}</div>${meanwhile ? standIn : nothing}
  </div>`;
}

/**
 * A run that has no controls of its own can still be skipped to its result.
 * @param {import("./types.js").Ui<{}, {type: "seek", step: number}>} ui
 * @param {Hosting} hosting
 */
function skipButton({ say, send }, { timeline }) {
  if (!timeline?.cannotPause || timeline.step >= timeline.last) return nothing;
  const skip = () => send({ type: "seek", step: timeline.last });
  return html`<div class="skip">${button(say("to-end"), skip, { icon: "end", iconOnly: true })}</div>`;
}

/** The first one under the narration that can be used. Menus come last. */
export const FIRST_CONTROL =
  ".figure > :is(.speech, .unseen) ~ * :is(button, summary):not([aria-disabled], .unearned *)";

/**
 * @param {Drawing} drawing
 * @param {import("./types.js").Ui<{}, {type: "seek", step: number}>} ui
 * @param {Hosting} hosting
 */
export function framed(drawing, ui, hosting) {
  const { say } = ui;
  const { element, jobs, refresh, isPicture, isQuiet, instruction } = hosting;
  const { name, status } = hosting.described;
  const isBusy = jobs.state === "running";
  if (isPicture) {
    const label = element.textContent?.trim() || `${name}. ${status}`;
    return html`<div class="figure" role="img" aria-label=${label} aria-busy=${isBusy} lang=${say.language}>
      <div class="scene" inert aria-hidden="true"></div></div>`;
  }
  const alert = drawing.alert ? html`<p role="alert">${drawing.alert}</p>` : nothing;
  const scene = html`<div class="scene"></div>`;
  const news = [alert, progress(say, jobs, refresh)];
  const speech = isQuiet
    ? html`<p class="unseen" role="status">${sentences(status, drawing.spoken)}</p>${news}`
    : narration(drawing, status, news);
  const skip = skipButton(ui, hosting);
  const footer = () =>
    html`<div class="footer"><div class="help">${drawing.footer}${drawing.help}${ownWorkButton(ui)}${skip}</div>${moreMenu(drawing, ui, hosting)}</div>`;
  return html`<div class="figure stack" role="group" aria-label=${name} aria-busy=${isBusy}
    lang=${say.language} @keydown=${keepOwnKeys}>
    ${ui.aid.isWatching ? html`<p class="watching"><span>${say("watching")}</span></p>` : nothing}
    ${instruction ? html`<p class="instruction">${instruction}</p>` : nothing}${drawing.top}
    ${drawing.sceneGrows ? nothing : scene}${speech}${drawing.controls}${isQuiet ? quietFooter(drawing, ui, skip) : footer()}
    ${drawing.sceneGrows ? scene : nothing}${drawing.below}${hosting.wayBack}
  </div>`;
}
