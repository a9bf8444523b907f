// What the workshop read, said back. No list of refusals can catch every misreading, but the writer can.

import { html } from "lit-html";
import { sentences } from "../../figure/words.js";
import { cutInWords, growthInWords, inWords, KINDS, variationsInWords } from "../parts.js";

/**
 * @param {import("../parts.js").Words} say
 * @param {import("../parts.js").Rules} rules
 */
export function reading(say, rules) {
  const { start, moves, goals, until, parts = [] } = rules.puzzle;
  const kind = (/** @type {import("../parts.js").Kind} */ kind) => {
    const [one, many] = parts[KINDS.indexOf(kind)]?.split("/") ?? [];
    return one && many ? say("reading.forms", { one, many }) : say(`kind.${kind}`);
  };
  const kinds = say("reading.kinds", { count: rules.kinds.length, kinds: say.and(rules.kinds.map(kind)) });
  const goal = sentences(!goals && !until && say("sheet.aim"), variationsInWords(say, rules));
  const swings = moves.map((move) => `${cutInWords(say, move)}: ${growthInWords(say, move)}.`).join(" ");
  return html`<div class="reading note" tabindex="0" role="group" aria-label=${say("reading")}>
    <p><b>${kinds}</b> ${say("reading.start", { monster: inWords(say, start, rules.kinds) })} <b>${goal}</b> ${swings}</p>
  </div>`;
}
