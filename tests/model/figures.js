// Every figure's model and view, loaded without its host.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { wordsFor } from "../../www/figure/words.js";
import { FIGURES } from "../../www/figures.js";
import { Languages } from "../../www/loader/languages.js";
import { PINNED } from "../support/links.js";

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

/** What needs a page, and what stands in for it. */
const STAND_INS = {
  "figure/host.js": "export const hosted = (figure) => () => figure;",
  "paper/index.js": "export const printAlone = async () => true, sheetHeading = () => '';",
  page: "export const chunks = { defined: new Map(), fetch: async () => {} }, languages = {};",
};

const standIns = {
  name: "stand-ins",
  setup(bundler) {
    bundler.onResolve({ filter: /(figure\/host\.js|paper\/index\.js|^page)$/ }, ({ path }) => ({
      path: Object.keys(STAND_INS).find((name) => path.endsWith(name)),
      namespace: "stand-in",
    }));
    bundler.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

const exported = Object.entries(FIGURES).map(
  ([tag, folder]) => `export { mount as "${tag}" } from "./${folder}/index.js";`,
);
const BUNDLE = new URL("../../build/model-figures.js", import.meta.url);
await build({
  stdin: { contents: exported.join("\n"), resolveDir: fileURLToPath(new URL("../../www", import.meta.url)) },
  bundle: true,
  format: "esm",
  platform: "node",
  loader: { ".css": "text" },
  plugins: [standIns],
  // So that a failure names the source file.
  sourcemap: "inline",
  outfile: fileURLToPath(BUNDLE),
});
process.setSourceMapsEnabled(true);
const mounts = await import(BUNDLE);

/** A cell looks for a listing inside its element, and for cells around it. */
const emptyElement = { querySelector() {}, getAttribute() {}, getRootNode: () => ({ querySelectorAll: () => [] }) };
globalThis.MutationObserver = class {
  observe() {}
};
export const figureOf = (tag) => mounts[tag](emptyElement);

export const say = wordsFor(new Languages({ en: JSON.parse(read("dist/en.json")) }), "en");

/** They ask questions that a random reader seldom comes to. */
const RARE_STARTS = {
  "monster-maker": [{ rules: "3 mice; 1 mouse -> 2 geese; 1 goose -> nothing" }],
  "hat-game": [{ mode: "follow", people: "3", sees: "all", speak: "together", pass: "" }],
};

/** The attributes that a figure is tried with: none, those of each lesson step and each pinned link, and those above. */
export function startsOf(tag) {
  const inLesson = [...read("dist/index.html").matchAll(new RegExp(`<${tag}((?: [^>]*)?)>`, "g"))].map(([, text]) =>
    Object.fromEntries([...text.matchAll(/([\w-]+)(?:="(.*?)")?/g)].map(([, name, value = ""]) => [name, value])),
  );
  const pinned = PINNED.filter((pin) => pin.tag === tag).map(({ attributes }) => attributes);
  return [{}, ...inLesson, ...pinned, ...(RARE_STARTS[tag] ?? [])].filter((given) => !("picture" in given));
}

/** The actions that a figure's `update` is declared to take. */
export function actionsOf(tag) {
  const model = read(`www/${FIGURES[tag]}/model.js`);
  const shared = {
    "history.js": "monster",
    "aim.js": "monster/fight",
    "edit.js": "hats/riddle",
    "exercise.js": "code",
    "program.js": "code",
  };
  const sources = Object.entries(shared).flatMap(([file, folder]) =>
    new RegExp(`import\\("[^"]*${file}"\\)\\.(Action|Play|Edit|Aiming)`).test(model)
      ? read(`www/${folder}/${file}`)
      : [],
  );
  const declared = [model, ...sources].join().matchAll(/[|{ ]\{type: ("[\w-]+"(?: \| "[\w-]+")*)/g);
  return [...new Set([...declared].flatMap(([, types]) => types.match(/[\w-]+/g)))].sort();
}
