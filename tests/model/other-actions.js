// Actions that come from a pointer, an editor or a sandbox, and so from no control that a view lists.

const aim = (_, dice) => ({
  type: "aim",
  how: ["tap", "slash", "slash-crowd"][dice % 3],
  limbs: [{ kind: dice % 2 ? "heads" : "tails", index: 0, at: 0.5 }],
});

function inAProgram({ request, awaited, code }, dice) {
  if (awaited) return dice % 8 ? { type: "arrived", chunk: awaited } : { type: "missing" };
  if (request) return { type: "ran", request, outcome: { code, found: {}, printed: [], fault: { kind: "time" } } };
  return [{ type: "want" }, { type: "too-long" }, { type: "seek", step: 0 }, { type: "name-them" }][dice % 4];
}

const withoutNames = (state, dice) => inAProgram(state, dice % 4 === 3 ? dice + 1 : dice);

/** Each is given the figure's state and a random number. */
export const OTHER_ACTIONS = {
  "hat-row": (_, dice) => ({ type: "swap", places: [dice % 9, (dice >> 4) % 9] }),
  "hat-code": inAProgram,
  "monster-code": withoutNames,
  "code-cell": (state, dice) => inAProgram(state, dice % 4 > 1 ? dice + 2 : dice),
  "monster-fight": aim,
  "monster-ladder": (ladder, dice) => !ladder.shown && aim(ladder, dice),
  "monster-map": (_, dice) => ({ type: "choose", monster: { heads: dice % 7, tails: (dice >> 3) % 7 } }),
  "monster-tree": ({ closed }, dice) => ({ type: "open", id: closed[dice % closed.length]?.id ?? "s" }),
  "monster-search": (_, dice) => (dice % 4 ? { type: "touch", id: "s" } : { type: "open-level" }),
};
