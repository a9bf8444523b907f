import { html, nothing, svg } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { prisoner } from "../art.js";
import { colorName, colorNames } from "../colors.js";
import { signalWord } from "../signal/art.js";

/**
 * @typedef {import("./model.js").Team} Team
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

const [BUBBLE, PLACE] = [50, 44];

/**
 * One thing that the first speaker might see.
 * @param {Team} team
 * @param {Ui} ui
 * @param {number} row
 */
function line({ table, signals, kept, clash, isWaiting }, { say, send }, row) {
  const [all = [], signal = undefined] = [table.hats[row], signals[row] ?? undefined];
  const [isKept, isClashing] = [kept.includes(row), clash?.indices.includes(row)];
  if (isWaiting && !isKept) return html`<li class="room"></li>`;
  const ahead = isWaiting ? all.slice(0, -1) : all;
  const person = (/** @type {import("../art.js").Headwear} */ hat, /** @type {number} */ position) => {
    const isPuzzled = isClashing && position === clash?.position;
    const mood = position === 0 ? "speaking" : isPuzzled ? "puzzled" : table.works ? "freed" : "waiting";
    return svg`<g transform="translate(${BUBBLE + position * PLACE - 4})">
      ${isPuzzled ? svg`<rect class="spotlight" x="9" y="2" width="48" height="124" rx="14" />` : nothing}
      ${prisoner(position, hat, mood)}
      <circle class="inked" fill="#fff" cx="32" cy="91" r="9" />
      <text class="on-light" x="32" y="96" font-size="14" font-weight="700">${position + 1}</text></g>`;
  };
  const label = say(signal === undefined ? "team.row.blank" : isClashing ? "team.row.clash" : "team.row", {
    hats: colorNames(say, ahead),
    word: colorName(say, signal ?? 0),
  });
  const width = BUBBLE + (all.length + 1) * PLACE + 14;
  return html`<li><button type="button" class=${isClashing ? "clash" : table.works ? "works" : ""}
    aria-disabled=${isKept ? "true" : nothing} @click=${() => send({ type: "row", row })}>
    <span class="unseen">${label}</span>
    <svg viewBox="0 0 ${width} ${table.hats.length > 4 ? 102 : 130}" aria-hidden="true">
      ${person("hidden", 0)}${ahead.map((hat, index) => person(hat, index + 1))}
      <g transform="translate(30 58)">${signalWord(say, signal)}</g>
    </svg></button></li>`;
}

/**
 * @param {Team} team
 * @param {import("../../figure/types.js").Words} say
 */
function narrate({ table, clash, blanks, isWaiting, grown }, say) {
  if (isWaiting) return say("team.waiting");
  if (clash) return say(table.hats.length > 2 ? "team.clash" : "team.clash.two", { number: clash.position + 1 });
  return table.works ? say("team.works") : say(grown ? "team.copies" : "team.start", { count: blanks });
}

/**
 * @param {Team} team
 * @param {Ui} ui
 */
export function view(team, ui) {
  const { say, send } = ui;
  const { table, grown, isWaiting } = team;
  const split = () => send({ type: "split" }, { focus: ".lines button:not([aria-disabled])" });
  const add = button(say("team.add"), split, { icon: "plus", primary: true, off: !isWaiting });
  return {
    scene: html`<ol class="lines rows-${table.hats.length}">${table.hats.map((_, row) => line(team, ui, row))}</ol>`,
    controls: grown ? buttons(add) : nothing,
    ...helped(ui, team, {
      status: narrate(team, say),
      nudge: say(grown ? "team.nudge.copies" : "team.nudge"),
      isDone: table.works,
    }),
  };
}
