// The texts that Share hands out.

/** The formats of a link. In the second, `rules` are in notation 2. */
export const LINK_VERSIONS = ["1", "2"];

/**
 * The oldest format that can hold a state, so that older copies of the site still open most links.
 * @param {Record<string, string>} state
 */
export const linkVersion = (state) => ("rules" in state ? "2" : "1");

/**
 * @typedef {object} Shared
 * @property {string} tag
 * @property {Record<string, string>} state
 * @property {string} name
 * @property {string} description
 * @property {string} language
 */

/** @param {string} text */
const escaped = (text) => text.replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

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
function element({ tag, state }, fallback) {
  const attributes = Object.entries(state).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${attributes.join("")}>${fallback}</${tag}>`;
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
 * @param {URL} home
 * @param {number} height for hosts that let nothing resize it
 */
export function frameSnippet(shared, home, height) {
  const source = `src="${escaped(link(shared, home))}" title="${escaped(shared.name)}"`;
  // The style outranks a host's `height: auto`. The attributes serve where a platform strips styles.
  const size = `width="100%" height="${height}" style="width:100%;height:${height}px"`;
  const frame = `<iframe ${source} ${size} frameborder="0" allow="clipboard-write; fullscreen"></iframe>`;
  return `${frame}\n${scriptTag(new URL("frame.js", home))}`;
}

/**
 * @param {Shared} shared
 * @param {string} code
 * @param {string} advice for previews that run no scripts
 */
export function standalonePage(shared, code, advice) {
  // Inside a script element these two would end it, or hide its end.
  const script = code.replace(/<(?=!--|\/script)/gi, "\\x3C");
  return [
    `<!doctype html><html lang="${escaped(shared.language)}"><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">',
    `<title>${escaped(shared.name)}</title><link rel="icon" href="data:,"><style>main{max-width:760px;margin:auto}</style>`,
    `<main><p id="advice"><b>${escaped(advice)}</b></p>${element(shared, escaped(shared.description))}</main>`,
    `<script>document.getElementById("advice").remove();${script}</script></html>`,
  ].join("\n");
}
