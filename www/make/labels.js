// What the form calls each attribute.

import { languages } from "./catalogue.js";

/** These come first. The rest are behind "More settings". @type {Record<string, string>} */
export const MAIN = {
  rules: "Your monster’s rules",
  mode: "What it shows",
  task: "What the program is for",
  exercise: "Exercise",
  method: "How to search",
  prisoners: "Prisoners",
  people: "People",
  colors: "Colours of hat",
  plan: "Their plan",
  why: "Show their reasoning",
  sees: "Who sees whom",
  speak: "How they speak",
  summary: "Summary",
  rung: "Rung of the ladder",
  language: "Programming language",
  code: "Program",
  quiet: "Blend into the post",
  autoplay: "Play by itself",
};

/** Any other is called by its own name. @type {Record<string, string>} */
const LABELS = {
  ...MAIN,
  all: "Show every row",
  alone: "Begin with one prisoner",
  answer: "The reader’s word",
  ask: "Help asked for",
  at: "Chosen square",
  bare: "Start with no hats",
  count: "Colour to count",
  depth: "Deepest search",
  divisor: "Divide by",
  even: "Word for even",
  fight: "Fight to draw",
  grown: "Grow it from a smaller table",
  guesses: "The reader’s guesses",
  hats: "The hats",
  id: "Name, for links in your prose",
  instruction: "Task for the reader",
  lang: "Language",
  lifted: "Hats lifted",
  muddy: "Muddy children",
  named: "Colours by name",
  offer: "Summaries to offer",
  open: "Open branches",
  others: "What the others do",
  pass: "They may pass",
  path: "Path to mark",
  picture: "Picture only",
  played: "Swings so far",
  points: "Points for each colour",
  replay: "Plan to replay",
  right: "How many must be right",
  rival: "Score to beat",
  row: "Chosen row",
  said: "Words so far",
  seed: "Number of the deal",
  shown: "Swings of the solution shown",
  size: "Squares across",
  slips: "Who slips",
  step: "Steps taken",
  stock: "Stock of hats",
  table: "Table for three",
  team: "Size of a team",
  tells: "What the first one tells",
  theme: "Light or dark",
  tool: "What a touch changes",
  undone: "Swings to come",
  unplanned: "Play with no plan",
  untested: "Plans not yet tested",
  uses: "Uses of each swing",
  won: "Length of a fight already won",
  you: "The reader’s place",
};

/** For the choices whose own names would not be understood. @type {Record<string, string>} */
const CHOICES = {
  "": "As usual",
  derived: "The best plan",
  none: "No plan",
  red: "Everyone says red",
  majority: "The commonest colour",
  hand: "By hand",
  deepening: "Iterative deepening",
  breadth: "Breadth first",
  javascript: "JavaScript",
  system: "As the reader’s system",
  solution: "The solution",
  verdict: "Whether it can be slain",
  modes: "Tabs",
  ...languages,
};

const asWords = (/** @type {string} */ name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

export const attributeLabel = (/** @type {string} */ name) => LABELS[name] ?? asWords(name);

export const choiceLabel = (/** @type {string} */ choice) => CHOICES[choice] ?? asWords(choice);
