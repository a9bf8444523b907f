import { seeded } from "../../benches/puzzles.js";

export const random = seeded(Number(process.env.FUZZ_SEED ?? 1));
export const below = (count) => Math.floor(random() * count);
export const pick = (choices) => choices[below(choices.length)];

/** A few rounds, or as many as fit in FUZZ_SECONDS. */
export function* rounds(context, few) {
  const end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS);
  let round = 0;
  while (end ? Date.now() < end : round < few) yield round++;
  context.diagnostic(`${round} rounds`);
}

const SCRAPS = [
  ..."0123456789HTWLhtx:;,.=%*-+&<>\"' \n\r\u00a0\u200b\ufeff→⟹３；é🐉/^`•’²×\u202a\ud800\0",
  "->",
  "%3B",
  "%ff",
  "000",
  "10000",
  "1000000000000",
  "nothing",
  " name=",
  ";title=",
  ";goal=",
  ";limit=",
  ";overcut",
  ";dies=on-last-cut",
  ";1W:2L",
  "/2",
  "2*",
  "all ",
  "1e3",
  "cut ",
  " coins",
  " Köpfe",
  "\n1. ",
  ";parts=coin/coins, 红",
  ";goal=stuck",
  ";goal=one-kind",
  ";goal=equal",
  ";goal=no ",
  "½",
];

export function mutated(text) {
  let result = text;
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(result.length + 1);
    const copied = result.slice(below(result.length)).slice(0, below(12));
    result =
      result.slice(0, at) +
      pick([pick(SCRAPS), `${below(10)}`, copied, ""]) +
      result.slice(at + pick([0, 0, 1, below(6)]));
  }
  return result;
}
