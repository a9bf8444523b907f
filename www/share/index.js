// The Share menu at the foot of every figure.

import { html, nothing } from "lit-html";
import { button, oneOf } from "../figure/controls.js";
import { comeToRest } from "../figure/page.js";
import { addressBox, publicFolder } from "./address.js";
import { assigned, assignmentBoxes } from "./assignment.js";
import { captionOf, sceneOf } from "./caption.js";
import { frameHeight } from "./height.js";
import { offlineScript } from "./offline.js";
import { LONGEST_IN_A_CODE, qrCode } from "./qr.js";
import { asPng, snapshot } from "./snapshot.js";
import { frameSnippet, link, scriptSnippet, standalonePage } from "./snippets.js";
import { asReceived } from "./twin.js";

/**
 * @typedef {import("../figure/words.js").Key} Key
 * @typedef {object} Menu
 * @property {HTMLElement} element
 * @property {import("../figure/words.js").Words} say
 * @property {string} name
 * @property {string} status
 * @property {import("../figure/attributes.js").Attributes} attributes
 * @property {import("../figure/types.js").Drawing["link"]} link
 * @property {import("../figure/types.js").Drawing["otherLink"]} otherLink
 * @property {() => void} refresh
 */

const COPIED_MS = 2500;

/**
 * What came of the last press in each figure's menu. It is shown at that button, while it is `about` the same text.
 * @type {WeakMap<Element, {key: Key, about?: string}>}
 */
const outcomes = new WeakMap();

/**
 * @param {Menu} menu
 * @param {ReturnType<typeof outcomes.get>} outcome
 */
function report({ element, refresh }, outcome) {
  if (outcome) outcomes.set(element, outcome);
  else outcomes.delete(element);
  refresh();
}

/**
 * @param {Menu} menu
 * @param {string} about
 */
async function copy(menu, about) {
  try {
    await navigator.clipboard.writeText(about);
  } catch {
    return report(menu, { key: "share.not-copied", about });
  }
  const outcome = /** @type {const} */ ({ key: "share.copied", about });
  report(menu, outcome);
  setTimeout(() => outcomes.get(menu.element) === outcome && report(menu, undefined), COPIED_MS);
}

/**
 * @param {Menu} menu
 * @param {string} label
 * @param {string} text
 */
function copyable(menu, label, text) {
  const { say, element } = menu;
  const outcome = outcomes.get(element);
  const key = outcome?.about === text ? outcome.key : undefined;
  const word = oneOf([say("share.copy"), say("share.copied")], Number(key === "share.copied"));
  const selectAll = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select();
  return html`<div class="copyable" role="group" aria-label=${label}>
    <label class="field"><span>${label}</span><textarea readonly rows="2" .value=${text} @focus=${selectAll}></textarea></label>
    <div aria-live="polite">${button(word, () => copy(menu, text))}</div>
  </div>${key === "share.not-copied" ? html`<p class="alert" role="alert">${say(key)}</p>` : nothing}`;
}

/**
 * @param {Menu} menu
 * @param {string} extension
 * @param {() => Blob | Promise<Blob>} make
 */
async function save(menu, extension, make) {
  report(menu, undefined);
  try {
    const href = URL.createObjectURL(await make());
    Object.assign(document.createElement("a"), { href, download: `${menu.element.localName}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  } catch (error) {
    report(menu, { key: error instanceof Error && error.name === "NotArrived" ? "part.missing" : "share.not-saved" });
  }
}

/**
 * @param {Menu} menu
 * @param {import("./snippets.js").Shared} shared
 * @param {URL} home
 */
function links(menu, shared, home) {
  const { element, say, attributes, otherLink } = menu;
  const address = link(shared, home);
  const code = address.length > LONGEST_IN_A_CODE ? say("share.qr.too-long") : qrCode(address, say("share.qr"));
  const reveal = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).scrollIntoView({ block: "nearest" });
  return [
    otherLink && copyable(menu, otherLink.label, link({ ...shared, state: assigned(menu, otherLink.state) }, home)),
    copyable(menu, say("share.link"), address),
    html`<details @toggle=${reveal}><summary>${say("share.qr")}</summary>${code}</details>`,
    copyable(menu, say("share.script"), scriptSnippet(shared, home)),
    copyable(
      menu,
      say("share.frame"),
      frameSnippet(shared, home, frameHeight(element, attributes.texts, shared.state.instruction)),
    ),
  ];
}

/** @param {Menu} menu */
export function panel(menu) {
  const { element, say, name, refresh } = menu;
  const state = assigned(menu);
  const { figure, status, unseen } = asReceived(menu, state);
  const language = state.lang ?? say.language;
  const shared = { tag: element.localName, state, name, description: status, language };
  const home = publicFolder(refresh);
  const altText = `${name}. ${status}`;
  const picture = () => {
    comeToRest();
    return snapshot(sceneOf(figure), altText, captionOf(figure, status));
  };
  const file = async () => {
    const page = standalonePage(shared, await offlineScript(shared.tag, language), say("share.no-scripts"));
    return new Blob([page], { type: "text/html" });
  };
  const outcome = outcomes.get(element);
  return html`<div class="stack">
    ${assignmentBoxes(menu)}${addressBox(say, refresh)}${home && links(menu, shared, home)}
    <div class="row">
      ${button(say("share.file"), () => save(menu, "html", file), { primary: !home })}
      ${button(say("share.svg"), () => save(menu, "svg", picture))}
      ${button(say("share.png"), () => save(menu, "png", () => asPng(picture())))}
    </div>
    ${outcome && !outcome.about ? html`<p class="alert" role="alert">${say(outcome.key)}</p>` : nothing}
    ${copyable(menu, say("share.alt"), altText)}${unseen}
  </div>`;
}
