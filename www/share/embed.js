// embed.html: shows the one figure that its address describes.

import { wordProblem } from "../figure/attributes.js";
import { wordsFor } from "../words/words.js";
import { LINK_VERSION } from "./snippets.js";

/** @typedef {Record<string, typeof import("../figure/figure.js").Figure<unknown>>} Figures */

const USUAL_FIGURE = "monster-fight";

/**
 * @param {HTMLElement} main
 * @param {Figures} figures
 */
function openLink(main, figures) {
  const {
    v = LINK_VERSION,
    figure = USUAL_FIGURE,
    lang = "en",
    ...state
  } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const say = wordsFor(lang);
  document.documentElement.lang = say.language;
  const tag = Object.hasOwn(figures, figure) ? figure : USUAL_FIGURE;
  const create = () => /** @type {import("../figure/figure.js").AnyFigure} */ (document.createElement(tag));
  const giveUp = (/** @type {string} */ reason) => {
    const message = Object.assign(document.createElement("p"), {
      role: "alert",
      textContent: say("link.damaged", { reason }),
    });
    main.replaceChildren(message, create());
  };
  document.title = say(`${/** @type {import("../figure/figure.js").Tag} */ (tag)}.name`);

  const unknown = Object.keys(state).find((key) => !figures[tag]?.observedAttributes.includes(key));
  if (v !== LINK_VERSION) return giveUp(say("link.version", { found: v.slice(0, 20) }));
  if (tag !== figure) return giveUp(say("link.unknown", { found: figure.slice(0, 40) }));
  if (unknown !== undefined) return giveUp(say("link.unknown", { found: unknown.slice(0, 40) }));

  const element = create();
  for (const [name, value] of Object.entries({ ...state, lang })) element.setAttribute(name, value);
  element.addEventListener("invalid", () => element.problem && giveUp(wordProblem(say, element.problem)));
  main.replaceChildren(element);
}

/**
 * @param {HTMLElement} main
 * @param {Figures} figures
 */
export function embed(main, figures) {
  const postHeight = () => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    // The second is the form that Canvas and Moodle listen for.
    for (const subject of ["hats-and-hydras.height", "lti.frameResize"]) parent.postMessage({ subject, height }, "*");
  };
  new ResizeObserver(postHeight).observe(document.body);
  addEventListener("message", ({ data }) => data === "hats-and-hydras.height" && postHeight());
  addEventListener("hashchange", () => openLink(main, figures));
  openLink(main, figures);
}
