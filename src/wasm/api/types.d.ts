/** What every function throws for bad input. */
export interface InputError extends Error {
  code: string;
  field: string;
  /** Where in a text the mistake is, counting from 1. */
  place?: { line: number; column: number };
  /** The word or sign that is wrong. */
  found?: string;
  /** For a word that is no kind of part: a list for `parts=` that would make the text readable. */
  parts?: string;
  /** The word that `found` is probably a slip for. */
  near?: string;
  /** The own name, and the built-in word, that `found` could stand for. */
  own?: string;
  usual?: string;
  /** What is allowed, where the message says. */
  min?: number;
  max?: number;
  limit?: number;
  allowed?: string;
}

export interface HatSize {
  prisoners: number;
  /** From 2 to 8. The default is 2. */
  colors?: number;
}

/** All that one prisoner knows. With `team`, all three are within their own team. */
export interface HatView {
  position: number;
  /** The words so far, first speaker first. */
  heard: number[];
  /** The hats ahead, nearest first. */
  seen: number[];
}

export type HatPlan = Plan | ((view: HatView) => number);

export type SummaryValue = number | string | boolean | SummaryValue[];

export type HatSummary = Named | ((hats: number[]) => SummaryValue);

export interface Summarized {
  separates: boolean;
  /** For each signal, its distinct values in ascending order. */
  groups: SummaryValue[][];
  /** Two rows with the same value and different signals. */
  collision?: [number[], number[]];
}

export interface HatRiddle {
  /** From 1 to 16. */
  people: number;
  /** How many hats there are of each colour, which everybody knows. */
  stock: number[];
  /** Or for each person, whom they see. The default is "ahead", with person 0 at the back. */
  sees?: Sight | number[][];
  /** Up to 200. The answers in a list are given at the same moment. */
  turns?: (HatAnswer | RaisedHand | (HatAnswer | RaisedHand)[])[];
}

/** The hand goes up if they see at least one hat of that colour, and stays down if they see none. */
export interface RaisedHand {
  who: number;
  hand: boolean;
  color: Color;
}

export interface HatGame {
  /** From 1 to 1,000. */
  people: number;
  /** Any number of hats in each of 2 (the default) to 8 colours. */
  colors?: number;
  /** In place of `colors`: how many hats there are of each. */
  stock?: number[];
  /** Or for each person, whom they see. The default is "ahead". */
  sees?: Sight | number[][];
  /** The default is "in-turn". */
  speak?: Speaking;
  /** A deal is won when so many name their own hat. Without it, a plan is worth its worst deal. */
  right?: number;
  /** A person may stay silent, and one wrong word loses the deal. */
  pass?: boolean;
}

export interface Fought {
  /** The start, then the monster after each swing. */
  monsters: Parts[];
  /** For each swing, what its cut left, before anything regrew. */
  afterCuts: Parts[];
  /** "lost" when the last swing took the monster past the puzzle's limit. */
  outcome: "slain" | "lost" | "unfinished";
  /** The moves that can be made next, ascending. There are none once the fight has ended. */
  playable: number[];
  /** It is alive, and no swing within the limit can change it. */
  invincible: boolean;
}
