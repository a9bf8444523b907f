// The boxes that pose a game.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { labelled, numberBox, select, tickBox, typedIn } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { toNumber } from "../../figure/schema.js";

const MOST_PEOPLE = 1000;
/** So many choices for how many must be right, besides all of them. */
const LISTED = 20;

/**
 * @param {import("./model.js").HatGame} game
 * @param {import("./view.js").Ui} ui
 */
export function makerBoxes({ people, colors, right, sight, posed }, { say, send, typed }) {
  const pose = (/** @type {Partial<import("./model.js").Posed>} */ changes) => send({ type: "pose", changes });
  /** @type {(box: "counts" | "lists", value: string, use: (text: string) => void) => unknown} */
  function textBox(box, value, use) {
    const { text = value, keep } = typed(box);
    const changed = (/** @type {Event} */ event) => use(typedIn(event).normalize("NFKC").trim());
    return html`<label class="field"><span>${say(`game.make.${box}`)}</span>
      <input autocapitalize="off" spellcheck="false" .value=${live(text)}
        @input=${(/** @type {Event} */ event) => keep(typedIn(event))} @change=${changed}></label>`;
  }
  const ring = range(people).map(
    (who) =>
      [...new Set([(who + people - 1) % people, (who + 1) % people])].filter((other) => other !== who).join() || "-",
  );
  const sights = labelled(/** @type {const} */ (["ahead", "all", "some"]), (name) => say(`game.make.sees.${name}`));
  const hats = labelled([2, 3, 4, 5, 6, 7, 8, 0], (colors) =>
    colors ? say("game.make.colors", { colors }) : say("game.make.stock"),
  );
  const counts = [
    ...new Set([
      ...(posed.pass ? [] : [0]),
      ...range(Math.min(people, LISTED)).map((index) => index + 1),
      right ?? 1,
      people,
    ]),
  ];
  const aims = labelled(counts, (right) => (right ? say("game.make.right", { right }) : say("game.make.worst")));
  const orders = labelled(/** @type {const} */ (["in-turn", "together"]), (name) => say(`game.make.speak.${name}`));
  return html`<div class="boxes">
    ${numberBox(say("game.make.people"), people, [1, MOST_PEOPLE], (people) => send({ type: "people", people }), typed("people"))}
    ${select(say("game.make.hats"), posed.stock ? 0 : colors, hats, (colors) => pose(colors ? { colors, stock: undefined } : { colors: undefined, stock: [people, people - 1] }))}
    ${select(say("game.make.sees"), sight ?? "some", sights, (name) => pose({ people, sees: name === "some" ? ring.join(";") : name }))}
    ${select(say("game.make.speak"), posed.speak ?? "in-turn", orders, (speak) => pose({ speak }))}
    ${select(say("game.make.aim"), right ?? 0, aims, (right) => pose({ right: right || undefined }))}
    ${tickBox(say("game.make.pass"), posed.pass, () => pose({ pass: !posed.pass }))}
    ${posed.stock && textBox("counts", posed.stock.join(", "), (text) => pose({ stock: text.match(/[^\s,;]+/g)?.map(toNumber) ?? [] }))}
    ${sight ? undefined : textBox("lists", posed.sees ?? "", (sees) => pose({ sees }))}
  </div>`;
}
