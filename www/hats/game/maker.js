// The boxes that pose a game.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { labelled, numberBox, select, tickBox, typedIn } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { toNumber } from "../../figure/schema.js";
import { writtenSight } from "./model.js";

const SIGHTS = /** @type {const} */ (["ahead", "all", "neighbours"]);
const MOST_PEOPLE = 1000;
/** So many choices for how many must be right, besides all of them. */
const LISTED = 20;
/** @type {Record<string, "people" | "hats" | "counts" | "sees" | "aim">} */
const BOXES = { people: "people", colors: "hats", stock: "counts", sees: "sees", right: "aim" };

/** The label of the box where a field is set. @type {(say: import("./view.js").Ui["say"], field: string) => string} */
export const boxWith = (say, field) => say(`game.make.${BOXES[field.replace(/\W.*/, "")] ?? "people"}`);

/**
 * @param {import("./model.js").HatGame} game
 * @param {import("./view.js").Ui} ui
 */
export function makerBoxes({ people, colors, right, sight, sees, posed }, { say, send, typed }) {
  const pose = (/** @type {Partial<import("./model.js").Posed>} */ changes) => send({ type: "pose", changes });
  const stock = typed("counts");
  const restock = (/** @type {Event} */ event) =>
    pose({
      stock:
        typedIn(event)
          .normalize("NFKC")
          .match(/[^\s,;]+/g)
          ?.map(toNumber) ?? [],
    });
  const stockBox = html`<label class="field"><span>${say("game.make.counts")}</span>
    <input .value=${live(stock.text ?? posed.stock?.join(", ") ?? "")}
      @input=${(/** @type {Event} */ event) => stock.keep(typedIn(event))} @change=${restock}></label>`;
  const sights = labelled([...SIGHTS, ...(sees || !sight ? /** @type {const} */ (["some"]) : [])], (name) =>
    say(`game.make.sees.${name}`),
  );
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
    ${select(say("game.make.sees"), sight ?? "some", sights, (name) => pose({ people, sees: name === "some" ? writtenSight(sees ?? []) : name }))}
    ${select(say("game.make.speak"), posed.speak ?? "in-turn", orders, (speak) => pose({ speak }))}
    ${select(say("game.make.aim"), right ?? 0, aims, (right) => pose({ right: right || undefined }))}
    ${tickBox(say("game.make.pass"), posed.pass, () => pose({ pass: !posed.pass }))}
    ${posed.stock && stockBox}
  </div>`;
}
