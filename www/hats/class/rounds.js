// The results of past rounds, as an attribute holds them: `2:5/6:3.4` is round 2, in which 5 of 6 went
// free and seats 3 and 4 slipped. A round that had no rule has no second colon.

import { badInput } from "../../figure/problem.js";

/** @typedef {{round: number, freed: number, prisoners: number, seats: number[] | undefined}} Result */

/** @type {(text: string, field: string) => Result} */
export function readRound(text, field) {
  const [, round, freed, prisoners, seats] = text.match(/^(\d+):(\d+)\/(\d+)(?::([\d.]*))?$/) ?? [];
  if (!round) throw badInput(field, "not-one-of", { allowed: "2:5/6, 2:5/6:3.4, …" });
  const slipped = seats === undefined ? undefined : (seats.match(/\d+/g) ?? []).map(Number);
  return { round: Number(round), freed: Number(freed), prisoners: Number(prisoners), seats: slipped };
}

/** @param {Result} result */
export const writeRound = ({ round, freed, prisoners, seats }) =>
  `${round}:${freed}/${prisoners}${seats ? `:${seats.join(".")}` : ""}`;
