// How a riddle's hats, sight and turns are spelled in attributes.

import { range } from "../../figure/motion.js";
import { badInput } from "../../figure/problem.js";
import { toNumber, upTo } from "../../figure/schema.js";
import { LETTERS } from "../colors.js";

/** @typedef {{who: number, knows?: boolean, color?: number}} Said with no `knows`, they say what is true */

export const SIGHTS = /** @type {const} */ (["ahead", "all"]);

const LONGEST_TEXT = 40_000;

/** @type {(text: string, field: string) => string} */
const tidy = (text, field) => upTo(LONGEST_TEXT, text, field).normalize("NFKC").trim().toLowerCase();

/** @param {string} text */
const entries = (text) => text.match(/[^\s,;]+/g) ?? [];

/** @param {string} text such as `RRB` */
export function readHats(text) {
  const hats = [...entries(tidy(text, "hats")).join("")].map((letter) => LETTERS.toLowerCase().indexOf(letter));
  if (hats.includes(-1)) throw badInput("hats", "letters", { allowed: [...LETTERS].join(", ") });
  return hats;
}

/** @param {string} text `ahead`, `all`, or such as `1,2; 2; -; -` */
export function readSight(text) {
  const typed = tidy(text, "sees");
  const listed = (/** @type {string} */ seen) => entries(seen.replace(/^\s*[-–—]\s*$/, "")).map(toNumber);
  const sight = SIGHTS.find((name) => name === typed) ?? typed.split(";").map(listed);
  if (Array.isArray(sight) && sight.flat().some(Number.isNaN)) throw badInput("sees", "sight");
  return sight;
}

/** @param {number[][]} sees */
export const writeSight = (sees) => sees.map((seen) => seen.join() || "-").join(";");

/**
 * @param {string} text such as `0, 1:no, 0:yes+2:R, all`, or `-` for none
 * @param {number} people
 * @returns {Said[][]}
 */
export function readTurns(text, people) {
  const said = (/** @type {string} */ entry) => {
    const [, who, answer] = entry.match(/^(\d+|all)(?::(no|yes|[rbgyopwk]))?$/) ?? [];
    if (!who) throw badInput("turns", "turn", { found: entry.slice(0, 20) });
    const color = answer?.length === 1 ? LETTERS.toLowerCase().indexOf(answer) : undefined;
    const knows = answer === undefined ? undefined : answer !== "no";
    return (who === "all" ? range(people) : [Number(who)]).map((who) => ({ who, knows, color }));
  };
  const turns = entries(tidy(text, "turns").replace(/ ?([:+]) ?/g, "$1")).filter((turn) => turn !== "-");
  return turns.map((turn) => turn.split("+").flatMap(said));
}

/** @param {Omit<Said, "who">} said */
export const writeAnswer = ({ knows, color }) => (color === undefined ? (knows ? "yes" : "no") : `${LETTERS[color]}`);

/** @param {Said[][]} turns with every answer given */
export function writeTurns(turns) {
  const written = turns.map((turn) => turn.map((said) => `${said.who}:${writeAnswer(said)}`).join("+"));
  return written.filter(Boolean).join() || "-";
}
