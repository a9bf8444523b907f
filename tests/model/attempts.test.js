// Every figure's attempt, through random actions. FUZZ_SEED chooses the runs, and FUZZ_RUNS says how many there are.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { seeded } from "../../benches/puzzles.js";
import { FIGURES } from "../../www/figures.js";
import { rustFor } from "../support/rust.js";
import { actionsOf, figureOf, startsOf } from "./figures.js";
import { Reader } from "./reader.js";
import { ACTS, check } from "./rules.js";

const ACTIONS_IN_A_RUN = 30;
/** Presses are the commonest, so that the rest have work to lose. */
const NAMES = [...Object.keys(ACTS), ...Array(9).fill("press"), "wait", "wait"];

const dice = fc.nat(2 ** 20);
const actions = fc.array(fc.tuple(fc.constantFrom(...NAMES), dice), {
  minLength: 2 * ACTIONS_IN_A_RUN,
  maxLength: 2 * ACTIONS_IN_A_RUN,
});

/** A job on very many deals never ends, as it would not between a quick reader's presses. */
function withLongJobsUnderWay(rust) {
  const isLong = ({ colors = 2, stock, people, prisoners }) =>
    people ? (stock?.length ?? colors) ** people > 64 : colors ** prisoners > 5000;
  return {
    ...rust,
    later: (name, input) => (name !== "hats_riddle_story" && isLong(input) ? undefined : rust.later(name, input)),
  };
}

const WITH_PROGRAMS = ["hat-code", "monster-code", "code-cell"];
const WITH_BOXES = [...WITH_PROGRAMS, "hat-line", "hat-game", "monster-map", "monster-maker"];
const WITH_SHELVES = ["hat-code", "monster-code", "monster-ladder"];

/** The acts that a figure must have been put through, besides each of its own actions. */
function actsOf(tag, { attributes, timeline }) {
  const roles = Object.values(attributes).map(({ role }) => role);
  return [
    ...["press", "startAgain", "takeBack", "putBack", "reload", "share"],
    // The workshop's help is that of the fight inside it.
    ...(roles.includes("help") && tag !== "monster-maker" ? ["help"] : []),
    ...(attributes.shown?.type === "flag" || tag === "monster-fight" ? ["leaveAnswer"] : []),
    ...(WITH_BOXES.includes(tag) ? ["type"] : []),
    ...(WITH_SHELVES.includes(tag) ? ["return"] : []),
    ...(timeline && !WITH_PROGRAMS.includes(tag) ? ["wait"] : []),
  ];
}

for (const tag of Object.keys(FIGURES)) {
  test(`<${tag}> keeps a random reader's work, and gives away no more than they choose`, (context) => {
    const [made, own, starts] = [new Map(), figureOf(tag), startsOf(tag)];
    const count = (name) => made.set(name, (made.get(name) ?? 0) + 1);
    const update = (state, action, rust) => count(`“${action.type}”`) && own.update(state, action, rust);
    const [figure, rust] = [{ ...own, update }, withLongJobsUnderWay(rustFor(own))];
    context.mock.method(Math, "random", seeded(1));

    const play = (given, actions) => {
      const run = { tag, reader: new Reader(figure, rust, given), shelf: new Map(), count };
      // One that cannot be done is passed over, and reloading can always be done.
      const supply = [...actions, ...Array(ACTIONS_IN_A_RUN).fill(["reload"])];
      for (let done = 0; done < ACTIONS_IN_A_RUN; ) {
        const [name, dice] = supply.shift();
        if (!ACTS[name](run, dice)) continue;
        check(run);
        count(name);
        done++;
      }
    };
    fc.assert(fc.property(fc.constantFrom(...starts), actions, play), {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: Number(process.env.FUZZ_RUNS ?? 100),
      unbiased: true,
      includeErrorInReport: true,
      endOnFailure: !process.env.FUZZ_SHRINK,
    });

    context.diagnostic([...made].map((entry) => entry.join(" ")).join(", "));
    const expected = [...actsOf(tag, own), ...actionsOf(tag).map((type) => `“${type}”`)];
    assert.deepEqual(
      expected.filter((name) => !made.has(name)),
      [],
      "these were never done",
    );
  });
}
