// Finds the controls in what a view returns, with no DOM, which would be too slow for a hundred thousand actions.

import { isDirectiveResult, isTemplateResult, TemplateResultType } from "lit-html/directive-helpers.js";

const CONTROL = /<(button|input|textarea|select|editor)\b([^>]*)>(?:(?<=<select[^>]*>)(.*?)<\/select>)?/gs;

/** Markup in which every bound attribute is a number, which is its place in `bound`. */
function markupOf(value, bound) {
  if (Array.isArray(value)) return value.map((entry) => markupOf(entry, bound)).join("");
  if (isDirectiveResult(value)) {
    const [first, second] = value.values;
    // The editor of programs, or else `keyed`. What `guard` holds is only ever a picture.
    return first?.send ? `<editor contents=${bound.push(first) - 1}>` : markupOf(second, bound);
  }
  if (!isTemplateResult(value)) return "";
  // Pictures are many, and only those with a foreign object can hold a control.
  if (isTemplateResult(value, TemplateResultType.SVG) && !value.strings[0].includes("<foreignObject")) return "";
  const bind = (one) => bound.push(isDirectiveResult(one) ? one.values[0] : one) - 1;
  return value.strings
    .map((text, index) => text + (text.endsWith("=") ? bind : markupOf)(value.values[index], bound))
    .join("");
}

function attributesIn(text, bound) {
  const all = [...text.matchAll(/([@.?]?[\w-]+)=(?:(\d+)|"(.*?)")/g)];
  const entries = all.map(([, name, index, fixed]) => [name, fixed ?? bound[index]]);
  return Object.fromEntries(entries.filter(([, value]) => typeof value !== "symbol"));
}

function controlOf(tag, attributes, options) {
  const { type, contents, "@click": click, "@input": input, "@change": change } = attributes;
  const enter = (value) => {
    const number = Number(value);
    const isValid = /^\d+$/.test(value) && number >= attributes.min && number <= attributes.max;
    const target = { value: `${value}`, valueAsNumber: number, reportValidity: () => isValid };
    for (const hear of [input, change]) hear?.({ target });
  };
  if (tag === "editor")
    return { kind: "text", text: contents.code, enter: (code) => contents.send({ type: "edit", code }) };
  if (tag === "select") return { kind: "press", press: (dice) => enter(options[dice % options.length]) };
  if (type === "range") return { kind: "press", press: (dice) => enter(dice % (attributes.max + 1)) };
  if (type === "checkbox") return { kind: "press", press: () => change?.() };
  if (tag !== "button") return { kind: "text", text: attributes[".value"], isNumber: type === "number", enter };
  return { kind: attributes["data-help"] ? "help" : "press", press: () => click() };
}

/** Those that can be used now. Each has a `kind`: "press" and "help" have `press`, and "text" has `enter`. */
export function controlsIn({ top, scene, controls, footer, help, more, below }) {
  const bound = [];
  const markup = markupOf([top, scene, controls, footer, help, more, below], bound);
  const unlocked = markup.replace(/<fieldset[^>]*disabled=(\d+)>.*<\/fieldset>/s, (all, index) =>
    bound[index] ? "" : all,
  );
  return [...unlocked.matchAll(CONTROL)].flatMap(([, tag, text, inside = ""]) => {
    const attributes = attributesIn(text, bound);
    const options = [...inside.matchAll(/<option value=(\d+)/g)].map(([, index]) => bound[index]);
    return attributes["aria-disabled"] ? [] : controlOf(tag, attributes, options);
  });
}
