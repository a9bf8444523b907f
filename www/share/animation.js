// The button that makes a GIF, with its progress. A twin of the figure is filmed, so the figure itself stays as it is.

import { html, nothing } from "lit-html";
import { chunks } from "page";
import { button } from "../figure/controls.js";
import { only } from "../figure/saved.js";
import { report, save } from "./handing.js";
import { makeTwin } from "./twin.js";

/**
 * @typedef {import("./index.js").Menu} Menu
 * @typedef {import("../figure/types.js").Standing} Standing
 * @typedef {{figure: HTMLElement, progress: number, controller: AbortController}} Shoot
 */

const MOST_STEPS = 30;
const NOT_FILMED = ["quiet", "picture", "autoplay", "instruction"];

/** For each figure that is being filmed. @type {WeakMap<Element, Shoot>} */
const shoots = new WeakMap();

/**
 * The figure's next drawing with no job left to wait for.
 * @param {Shoot} shoot
 * @returns {Promise<Standing>}
 */
const drawn = ({ figure, controller: { signal } }) =>
  new Promise((resolve, reject) => {
    const look = (/** @type {Event} */ event) => {
      const { detail } = /** @type {CustomEvent<Standing>} */ (event);
      if (!detail.isBusy) resolve(detail);
    };
    figure.addEventListener("standing", look, { signal });
    signal.addEventListener("abort", () => reject(signal.reason));
  });

/**
 * @param {Menu} menu
 * @param {Shoot} shoot
 * @returns {Promise<Blob | undefined>}
 */
async function gifOf(menu, shoot) {
  const { figure, controller } = shoot;
  const [{ timeline }, gif] = await Promise.all([drawn(shoot), chunks.start("share_gif")]);
  const last = timeline?.last ?? 0;
  if (last === 0) return report(menu, { key: "share.gif.empty" });
  if (last > MOST_STEPS) return report(menu, { key: "share.gif.too-long", values: { count: last, most: MOST_STEPS } });
  const seek = async (/** @type {number} */ step) => {
    const drawing = drawn(shoot);
    figure.dispatchEvent(new CustomEvent("seek", { detail: step }));
    await drawing;
    shoot.progress = step / (last + 1);
    menu.refresh();
  };
  const speed = Number(Reflect.get(figure, "speed") ?? 1);
  return /** @type {typeof import("./gif/index.js")} */ (gif).film({
    figure,
    last,
    speed,
    seek,
    signal: controller.signal,
  });
}

/**
 * @param {Menu} menu
 * @param {Record<string, string>} state
 */
async function begin(menu, state) {
  const filmed = menu.film?.(only(state, (name) => !NOT_FILMED.includes(name)));
  if (!filmed) return report(menu, { key: "share.gif.hidden" });
  const figure = makeTwin(menu.element, { lang: menu.say.language, ...filmed });
  const shoot = { figure, progress: 0, controller: new AbortController() };
  shoots.set(menu.element, shoot);
  await save(menu, "gif", () => gifOf(menu, shoot));
  shoot.controller.abort();
  shoots.delete(menu.element);
  menu.refresh();
}

/**
 * @param {Menu} menu
 * @param {Record<string, string>} state
 */
export function animationButton(menu, state) {
  const { element, say, film } = menu;
  return film ? button(say("share.gif"), () => begin(menu, state), { off: shoots.has(element) }) : nothing;
}

/** @param {Menu} menu */
export function filming({ element, say }) {
  const shoot = shoots.get(element);
  if (!shoot) return nothing;
  return html`<div class="row progress"><progress aria-label=${say("share.gif")} .value=${shoot.progress}></progress>
    ${button(say("work.stop"), () => shoot.controller.abort())}</div>
    <div class="studio" inert aria-hidden="true">${shoot.figure}</div>`;
}
