// The texts that Share hands out.

import { COMMON, isOnElement } from "../figure/schema.js";

/** The formats of a link. Each has `rules` in the notation of the same number. */
export const LINK_VERSIONS = ["1", "2", "3"];

/**
 * The oldest format that can hold a state, so that older copies of the site still open most links.
 * @param {Record<string, string>} state
 */
export const linkVersion = (state) => ("rules" in state ? "3" : "1");

/**
 * @typedef {object} Shared
 * @property {string} tag
 * @property {Record<string, string>} state
 * @property {{id?: string, style?: string}} markup attributes that only an element can have
 * @property {string} name
 * @property {string} description
 * @property {string} language
 */

/** Markdown ends a block at a blank line, and site generators take `{{` for their own. @param {string} text */
const escaped = (text) => text.replace(/[<>&"'\n\r]|\{(?=\{)/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {Shared} shared
 * @param {URL} home the folder that holds `embed.html`
 */
export function link({ tag, state }, home) {
  return `${new URL("embed.html", home)}#${new URLSearchParams({ v: linkVersion(state), figure: tag, ...state })}`;
}

/**
 * @param {Shared} shared
 * @param {string} fallback markup for readers without scripts
 */
function element({ tag, state, markup }, fallback) {
  const given = Object.entries(markup).filter(([, value]) => value);
  const attributes = [...given, ...Object.entries(state)].map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${attributes.join("")}>${fallback}</${tag}>`;
}

/**
 * A link that puts the figure in this state, whatever its reader has done with it since.
 * @param {Shared} shared
 * @param {import("../figure/schema.js").Schema} schema
 * @param {string} words
 */
export function proseLink({ state, markup }, schema, words) {
  const settings = Object.entries(schema).flatMap(([name, { type, role }]) => {
    const isCleared = role === "work" && isOnElement(type) && type !== "flag";
    const isSet = name in state && (name === "autoplay" || !(name in COMMON));
    return isSet || isCleared ? [[name, state[name] ?? ""]] : [];
  });
  const set = `${new URLSearchParams(settings)}`.replaceAll("%2C", ",");
  return `<a href="#${escaped(markup.id ?? "")}" data-set="${escaped(set)}">${escaped(words)}</a>`;
}

/** @param {URL} address */
const scriptTag = (address) => `<script src="${escaped(address.href)}" defer></script>`;

/**
 * @param {Shared} shared
 * @param {URL} home
 */
export function scriptSnippet(shared, home) {
  const fallback = `<a href="${escaped(link(shared, home))}">${escaped(shared.name)}</a>: ${escaped(shared.description)}`;
  // In a div, so that Markdown takes it for a block of HTML and leaves what is inside alone.
  return `${scriptTag(new URL("figures.js", home))}\n<div>${element(shared, fallback)}</div>`;
}

/**
 * @param {Shared} shared
 * @param {string} source an attribute
 * @param {number} height for hosts that let nothing resize it
 */
function frame({ name }, source, height) {
  // The style outranks a host's `height: auto`. The attributes serve where a platform strips styles.
  const size = `width="100%" height="${height}" style="width:100%;height:${height}px"`;
  return `<iframe ${source} title="${escaped(name)}" ${size} frameborder="0" allow="clipboard-write; fullscreen"></iframe>`;
}

/**
 * @param {Shared} shared
 * @param {URL} home
 * @param {number} height
 */
export const frameSnippet = (shared, home, height) =>
  `${frame(shared, `src="${escaped(link(shared, home))}"`, height)}\n${scriptTag(new URL("frame.js", home))}`;

/** Inside a script element these two would end it, or hide its end. @param {string} code */
const inlineScript = (code) => `<script>${code.replace(/<(?=!--|\/script)/gi, "\\x3C")}</script>`;

/** @param {Shared} shared */
const opening = ({ language, name }) =>
  `<!doctype html><html lang="${escaped(language)}"><meta charset="utf-8"><title>${escaped(name)}</title>`;

/** Runs inside a frame that holds its own figure, and so uses nothing outside itself. In a sandbox it has no frame to see. */
function followPage() {
  const [frame, page] = [/** @type {HTMLElement | null} */ (window.frameElement), document.documentElement];
  if (!frame) return void Object.assign(page.style, { background: "#fff", color: "#000" });
  const look = "color color-scheme --hh-accent --hh-background --hh-text --hh-font --hh-radius --hh-scene-height";
  const follow = () => {
    const style = getComputedStyle(frame);
    for (const name of look.split(" ")) page.style.setProperty(name, style.getPropertyValue(name));
    const language = frame.closest("[lang]")?.getAttribute("lang");
    if (language && language !== page.lang) page.lang = language;
  };
  follow();
  new MutationObserver(follow).observe(frame.ownerDocument, { subtree: true, attributes: true });
  frame.ownerDocument.addEventListener("transitionend", follow);
  parent.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", follow);
  new ResizeObserver(() => frame.style.setProperty("height", `${page.offsetHeight}px`, "important")).observe(page);
}

/**
 * @param {Shared} shared
 * @param {string} code
 * @param {number} height
 */
export function wholeSnippet(shared, code, height) {
  const page = `${opening(shared)}<style>body,body>*{margin:0!important}</style>${element(shared, escaped(shared.description))}`;
  return frame(shared, `srcdoc="${escaped(page + inlineScript(`(${followPage})();${code}`))}"`, height);
}

/**
 * @param {Shared} shared
 * @param {string} code
 * @param {string} advice for previews that run no scripts
 */
export function standalonePage(shared, code, advice) {
  return [
    opening(shared),
    '<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">',
    '<link rel="icon" href="data:,"><style>main{max-width:760px;margin:auto}</style>',
    `<main><p id="advice"><b>${escaped(advice)}</b></p>${element(shared, escaped(shared.description))}</main>`,
    `${inlineScript(`document.getElementById("advice").remove();${code}`)}</html>`,
  ].join("\n");
}
