// The buttons and boxes that figures are operated with.

import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { range } from "./motion.js";

/** @typedef {import("lit-html").TemplateResult} Template */

const ICONS = {
  play: "M6 3.5v13l11-6.5z",
  pause: "M6.5 4v12M13.5 4v12",
  back: "M13 4l-6 6 6 6",
  step: "M7 4l6 6-6 6",
  end: "M5 4l6 6-6 6M15 4v12",
  undo: "M7 3L3 7l4 4M3 7h9a5 5 0 0 1 0 10H8",
  redo: "M13 3l4 4-4 4M17 7H8a5 5 0 0 0 0 10h4",
  restart: "M4 3v4h4M4.3 7A6.5 6.5 0 1 1 3.5 11",
  hint: "M7.5 17.5h5M7.5 14c0-2.5-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 6.5z",
  plus: "M4 10h12M10 4v12",
  minus: "M4 10h12",
  indent: "M3 10h10M9 6l4 4-4 4M17 5v10",
  outdent: "M17 10H7M11 6l-4 4 4 4M3 5v10",
};

/**
 * @typedef {object} ButtonOptions
 * @property {keyof typeof ICONS} [icon]
 * @property {boolean} [primary]
 * @property {boolean} [off] it does nothing for now, but keeps the focus
 * @property {boolean} [pressed]
 * @property {boolean} [iconOnly]
 * @property {boolean} [repeats] people press it quickly and mean it, so a double tap counts twice
 * @property {"hints" | "solution"} [help] what it gives away
 */

/**
 * @param {string | Template} label
 * @param {() => unknown} action
 * @param {ButtonOptions} [options]
 */
export function button(label, action, { icon, primary, off, pressed, iconOnly, repeats, help } = {}) {
  const drawn =
    icon && html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">${svg`<path d=${ICONS[icon]} />`}</svg>`;
  return html`<button
    type="button"
    class=${primary ? "primary" : nothing}
    title=${iconOnly ? label : nothing}
    aria-label=${iconOnly ? label : nothing}
    aria-disabled=${off ? "true" : nothing}
    aria-pressed=${pressed ?? nothing}
    ?data-repeats=${repeats}
    data-help=${help ?? nothing}
    @click=${() => off || action()}
  >${drawn}${iconOnly ? nothing : label}</button>`;
}

/**
 * One of some texts, with room for them all, so that a button keeps its size.
 * @param {string[]} texts
 * @param {number} chosen
 */
export function oneOf(texts, chosen) {
  const each = texts.map(
    (text, index) => html`<span aria-hidden=${index === chosen ? nothing : "true"}>${text}</span>`,
  );
  return html`<span class="one-of">${each}</span>`;
}

/**
 * Options for `select` and `choices`.
 * @template {string | number} Value
 * @param {readonly Value[]} values
 * @param {(value: Value) => string} label
 */
export const labelled = (values, label) => values.map((value) => /** @type {const} */ ([value, label(value)]));

/** @param {Event} event */
export const typedIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @template {string | number} Value
 * @param {string} label
 * @param {Value} chosen
 * @param {(readonly [Value, string])[]} options
 * @param {(value: Value) => void} choose
 */
export function select(label, chosen, options, choose) {
  const changed = (/** @type {Event} */ event) => {
    const option = options.find(([value]) => String(value) === typedIn(event));
    if (option) choose(option[0]);
  };
  return html`<label class="field"><span>${label}</span><select @change=${changed}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select></label>`;
}

/**
 * A choice among numbers from `min` to `max`.
 * @param {string} label
 * @param {number} chosen
 * @param {[number, number]} bounds
 * @param {(value: number) => void} choose
 */
export function selectNumber(label, chosen, [min, max], choose) {
  const numbers = range(max - min + 1).map((index) => min + index);
  return select(label, chosen, labelled(numbers, String), choose);
}

/**
 * A box for a number with a wide range. The browser explains a value that is outside it.
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} bounds
 * @param {(value: number) => void} choose
 * @param {import("./types.js").Typed} typed
 */
export function numberBox(label, value, [min, max], choose, { text = String(value), keep }) {
  const changed = (/** @type {Event} */ event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    if (box.reportValidity()) choose(box.valueAsNumber);
  };
  return html`<label class="field"><span>${label}</span>
    <input type="number" required min=${min} max=${max} .value=${live(text)}
      @input=${(/** @type {Event} */ event) => keep(typedIn(event))} @change=${changed}></label>`;
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(() => unknown) | undefined} toggle without one, it cannot be changed
 */
export const tickBox = (label, isOn, toggle) =>
  html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} ?disabled=${!toggle} @change=${toggle}>${label}</label>`;

/**
 * Buttons of which one is pressed.
 * @template {string} Value
 * @param {string} label
 * @param {Value | undefined} chosen
 * @param {(readonly [Value, string])[]} options
 * @param {(value: Value) => void} choose
 */
export function choices(label, chosen, options, choose) {
  return html`<div class="row choices" role="group" aria-label=${label}>
    ${options.map(([value, text]) => button(text, () => value === chosen || choose(value), { pressed: value === chosen }))}
  </div>`;
}

/**
 * @param {string} label
 * @param {number} value from 0 to `max`
 * @param {number} max
 * @param {string} spoken
 * @param {(value: number) => void} slide
 */
export function slider(label, value, max, spoken, slide) {
  return html`<input type="range" aria-label=${label} aria-valuetext=${spoken} min="0" max=${max} .value=${live(String(value))}
    @input=${(/** @type {Event} */ event) => slide(Number(typedIn(event)))}>`;
}

/**
 * A row of buttons whose widths do not depend on what they say.
 * @param {unknown[]} all
 */
export const buttons = (...all) => html`<div class="buttons">${all}</div>`;

/**
 * A number between a minus and a plus.
 * @param {import("./words.js").Words} say
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} bounds
 * @param {(value: number) => void} choose
 */
export function stepper(say, label, value, [min, max], choose) {
  const small = { iconOnly: true, repeats: true };
  return html`<div class="stepper" role="group" aria-label=${label}>
    <span class="note" aria-hidden="true">${label}</span>
    ${button(say("fewer", { label }), () => choose(value - 1), { ...small, icon: "minus", off: value <= min })}
    <b aria-live="polite">${say.number(value)}</b>
    ${button(say("one-more", { label }), () => choose(value + 1), { ...small, icon: "plus", off: value >= max })}
  </div>`;
}

/**
 * The controls of a timeline. A figure has either `step` and `scrub`, or `back`, `forward`, `end` and `scrubAlone`.
 * @param {import("./types.js").Ui<{}, {type: "seek", step: number}>} ui
 * @param {{step: number, last: number}} timeline
 * @param {{speeds?: number[], stepLabel?: string, isWaiting?: boolean, isLoading?: boolean}} [options]
 *   while it is loading, Play can be pressed although there are no steps yet
 */
export function transport(ui, { step, last }, { speeds = [1, 2, 4], stepLabel, isWaiting, isLoading } = {}) {
  const { say, speed, isPlaying } = ui;
  const seek = (/** @type {number} */ step, play = false) => ui.send({ type: "seek", step }, { play });
  const toggle = () => (isPlaying ? seek(step) : seek(step < last ? step : 0, true));
  const icon = isPlaying ? "pause" : "play";
  const small = { iconOnly: true, repeats: true };
  const back = button(say("back"), () => seek(step - 1), { ...small, icon: "back", off: step === 0 });
  const forward = (/** @type {ButtonOptions} */ look) =>
    button(stepLabel ?? say("step"), () => seek(step + 1), { ...look, icon: "step", off: step >= last });
  const faster = () => ui.set({ speed: speeds.find((faster) => faster > speed) ?? 1 });
  const scrub = (/** @type {unknown} */ first) => html`<div class="row scrub">${first}
    ${slider(say("timeline"), step, last, say("timeline.at", { step, last }), seek)}
    ${button(say("speed", { speed }), faster, { repeats: true })}</div>`;
  return {
    play: button(say(icon), toggle, { icon, primary: !stepLabel, off: (last === 0 && !isLoading) || isWaiting }),
    step: forward({ primary: Boolean(stepLabel), repeats: true }),
    scrub: scrub(back),
    back,
    forward: forward(small),
    end: button(say("to-end"), () => seek(last), { icon: "end", iconOnly: true, off: step >= last }),
    scrubAlone: scrub(nothing),
  };
}

/**
 * @param {string} label
 * @param {unknown} content
 */
export const drawer = (label, content) =>
  html`<details><summary>${label}</summary><div class="stack">${content}</div></details>`;
