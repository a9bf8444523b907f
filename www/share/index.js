// The Share menu at the foot of every figure.

import { html, nothing } from "lit-html";
import { button } from "../figure/controls.js";
import { comeToRest } from "../figure/page.js";
import { addressBox, publicFolder } from "./address.js";
import { animationButton, filming } from "./animation.js";
import { assigned, assignmentBoxes, startingPoint } from "./assignment.js";
import { captionOf, sceneOf } from "./caption.js";
import { copyable, save, whyNotSaved } from "./handing.js";
import { frameHeight } from "./height.js";
import { offlineScript } from "./offline.js";
import { LONGEST_IN_A_CODE, qrCode } from "./qr.js";
import { asPng, asSvg, snapshot } from "./snapshot.js";
import { frameSnippet, link, proseLink, scriptSnippet, standalonePage } from "./snippets.js";
import { asReceived } from "./twin.js";
import { wholeFigure } from "./whole.js";

/**
 * @typedef {object} Menu
 * @property {HTMLElement} element
 * @property {import("../figure/words.js").Words} say
 * @property {string} name
 * @property {string} status
 * @property {import("../figure/attempt.js").Attempt} attempt
 * @property {import("../figure/types.js").Drawing["link"]} link
 * @property {import("../figure/types.js").Drawing["otherLink"]} otherLink
 * @property {import("../figure/types.js").Drawing["film"]} film
 * @property {boolean} hasForm the page has its own, for the task, the language and what to hide
 * @property {() => void} refresh
 */

/**
 * @param {Menu} menu
 * @param {import("./snippets.js").Shared} shared
 * @param {URL} home
 * @param {() => number} height
 */
function links(menu, shared, home, height) {
  const { say, otherLink } = menu;
  const address = link(shared, home);
  const code = address.length > LONGEST_IN_A_CODE ? say("share.qr.too-long") : qrCode(address, say("share.qr"));
  const reveal = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).scrollIntoView({ block: "nearest" });
  return [
    otherLink && copyable(menu, otherLink.label, link({ ...shared, state: assigned(menu, otherLink.state) }, home)),
    copyable(menu, say("share.link"), address),
    html`<details @toggle=${reveal}><summary>${say("share.qr")}</summary>${code}</details>`,
    copyable(menu, say("share.script"), scriptSnippet(shared, home), say("share.script.for")),
    copyable(menu, say("share.frame"), frameSnippet(shared, home, height()), say("share.frame.for")),
  ];
}

/** @param {Menu} menu */
export function panel(menu) {
  const { element, say, name, refresh } = menu;
  /** @type {Record<string, string>} */
  const state = { ...assigned(menu), ...(menu.hasForm && "autoplay" in element.dataset && { autoplay: "" }) };
  const { figure, status, preview } = asReceived(menu, assigned(menu));
  const language = state.lang ?? say.language;
  const markup = menu.hasForm ? { id: element.id, style: element.style.cssText } : {};
  const shared = { tag: element.localName, state, markup, name, description: status, language };
  const home = publicFolder(refresh);
  const altText = `${name}. ${status}`;
  const picture = () => {
    comeToRest();
    return snapshot([sceneOf(figure)], altText, captionOf(figure, status));
  };
  const file = async () => {
    const page = standalonePage(shared, await offlineScript(shared.tag, [language]), say("share.no-scripts"));
    return new Blob([page], { type: "text/html" });
  };
  const height = () => frameHeight(element, menu.attempt.attributes, state.instruction);
  return html`<div class="stack">
    ${startingPoint(menu)}${menu.hasForm ? nothing : assignmentBoxes(menu)}${preview}
    ${addressBox(say, refresh)}${home && links(menu, shared, home, height)}
    ${markup.id ? copyable(menu, say("share.prose"), proseLink(shared, menu.attempt.schema, say("share.prose.words")), say("share.prose.for")) : nothing}
    ${wholeFigure(menu, shared, height)}
    <div class="row">
      ${button(say("share.file"), () => save(menu, "html", file), { primary: !home })}
      ${button(say("share.svg"), () => save(menu, "svg", () => asSvg(picture())))}
      ${button(say("share.png"), () => save(menu, "png", () => asPng(picture())))}
      ${animationButton(menu, state)}
    </div>
    ${filming(menu)}${whyNotSaved(menu)}${copyable(menu, say("share.alt"), altText, say("share.alt.for"))}
  </div>`;
}
