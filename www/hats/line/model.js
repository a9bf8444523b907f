import { choice, flag, help, list, number, text, toNumber, within, work } from "../../figure/schema.js";
import { asLetters, LETTERS } from "../colors.js";
import { isSecret } from "../people.js";
import { nextStep, turnOf } from "./turn.js";

/**
 * @typedef {ReturnType<typeof read>} Line
 * @typedef {{type: "seek", step: number} | {type: "answer", color: number} | {type: "touch", position: number}
 *   | {type: "deal"} | {type: "resize", prisoners: number, colors: number}} Action
 */

export const PLANS = /** @type {const} */ (["derived", "none", "red", "pairs", "majority"]);
/** What touching a prisoner does. */
export const TOOLS = /** @type {const} */ (["hat", "slip", "place"]);
const DEAL_SECONDS = 1;
const DEAL = ["prisoners", "colors", "hats", "seed"];

export const needs = ["rust-line"];
export const attributes = {
  /** How many stand in line, up to 1,000. The default is 10. */
  prisoners: number("hats"),
  /** How many colours of hat, from 2 (the default) to 8. */
  colors: number("hats"),
  /** A letter from `RBGYOPWK` for each hat. */
  hats: text("prisoners", "colors", "seed"),
  /** Chooses the hats, if `hats` does not. The default is 1. */
  seed: number(),
  /** The default is `derived`, the plan that the lesson works out. */
  plan: choice(PLANS),
  /** The reader's position. */
  you: number(...DEAL),
  /** The letter of the colour that the reader said. */
  answer: work(text(...DEAL, "you", "plan", "slips")),
  /** Positions that say the colour after the one they meant. */
  slips: work(list(toNumber, ...DEAL, "you")),
  /** How many have spoken. */
  step: work(number(...DEAL, "you", "plan", "slips")),
  /** No hats until Play is pressed. */
  bare: flag("step"),
  /** Draws each speaker's reasoning: what they count, and where that leads. */
  why: { ...help("hints", flag()), startsAsGiven: true },
  /** What touching a prisoner changes. The default is `hat`. */
  tool: choice(TOOLS),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { prisoners, colors, hats, seed, plan = "derived", you, answer, slips = [], why, tool = "hat" } = given;
  const spoken = given.step ?? 0;
  const explain = why && spoken > 0 && !isSecret({ you, step: spoken }, 0) ? spoken - 1 : undefined;
  const asked = { prisoners, colors, hats, seed, plan, you, answer, slips, explain };
  const { played, ...line } = rust.now("line_view", asked);
  const step = within(given.step, "step", 0, line.last) ?? 0;
  return {
    ...line,
    ...line.size,
    ...played,
    played,
    plan,
    you,
    slips,
    step,
    why,
    tool,
    bare: given.bare && step === 0,
  };
}

/**
 * @param {Line} line
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update(line, action) {
  const { prisoners, colors, hats, you, slips, step, tool } = line;
  const newHats = { prisoners, colors, you, seed: line.nextSeed };
  switch (action.type) {
    case "seek":
      return line.bare ? { bare: false } : { step: action.step };
    case "answer":
      return step === you ? { answer: LETTERS[action.color], step: step + 1 } : {};
    case "deal":
      return newHats;
    case "resize":
      return { prisoners: action.prisoners, colors: action.colors, you: you && Math.min(you, action.prisoners - 1) };
    case "touch": {
      const { position } = action;
      if (tool === "slip")
        return { slips: slips.includes(position) ? slips.filter((slip) => slip !== position) : [...slips, position] };
      // The reader has seen these hats, so they get new ones.
      if (tool === "place") return position === you ? { you: null } : { ...newHats, you: position, step: position };
      const changed = asLetters(hats.with(position, ((hats[position] ?? 0) + 1) % colors));
      // Once the reader is in a game, its hats are settled.
      return isSecret(line, position) || (you !== undefined && step > 0)
        ? {}
        : { prisoners, colors, you, slips, hats: changed };
    }
  }
}

/** @param {Line} line */
export function timeline(line) {
  const { step, last, hats, you, bare, turns } = line;
  const [seconds, story] = [turnOf(line)?.beats.end ?? DEAL_SECONDS, `${hats.join("")} ${you} ${bare}`];
  const route = turns.slice(0, step).map(({ meant, reason }) => `${meant} ${reason}`);
  return bare ? { step, last: 1, seconds, story } : { step, last, next: nextStep(line), route, seconds, story };
}

/** @param {Line} line */
export const finish = ({ step, prisoners, freed }) => (step === prisoners ? { saved: freed } : undefined);

/** @param {Line} line */
export const goals = ({ step, prisoners }) => ({ played: step === prisoners });
