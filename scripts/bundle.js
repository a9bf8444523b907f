// Writes dist/ (the site) and lib/ (the npm package's entry points).

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { ROOT } from "./setup/shell.js";

const read = (/** @type {string} */ file) => readFileSync(join(ROOT, file), "utf8");
const write = (/** @type {string} */ file, /** @type {string} */ text) => writeFileSync(join(ROOT, file), text);
const minifiedCss = async (/** @type {string} */ css) => (await transform(css, { loader: "css", minify: true })).code;

/** @type {import("esbuild").Plugin} */
const compactText = {
  name: "compact-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifiedCss(readFileSync(path, "utf8")),
      loader: "text",
    }));
    // Indentation inside templates would otherwise be shipped.
    bundler.onLoad({ filter: /www[\\/].*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
    }));
  },
};

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundled(entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    loader: { ".gz": "binary" },
    // wasm-bindgen's loader mentions its own address, which we never let it use.
    define: { "import.meta.url": "undefined" },
    plugins: [compactText],
    ...options,
  });
  return outputFiles?.[0]?.text ?? "";
}

/**
 * The script is one named function, so that Share can copy it into a self-contained file with
 * `toString`. It runs only in a browser, and only the first time it is included.
 */
const ONE_FUNCTION = {
  banner: { js: "(function hatsAndHydras(){if(!globalThis.customElements||globalThis.HatsAndHydras)return;" },
  footer: { js: "})();" },
};

const lessonCss = await minifiedCss(read("www/lesson/lesson.css"));
const lessonScript = await bundled("www/lesson/lesson.js");

/**
 * Puts the page's own style and script inside it, so that its text needs only one request.
 * @param {string} page
 */
function standalone(page) {
  return read(page)
    .replace(/<link rel="stylesheet" href="[^"]*lesson\.css">/, () => `<style>${lessonCss}</style>`)
    .replace(/<script src="[^"]*lesson\.js"><\/script>/, () => `<script>${lessonScript}</script>`)
    .replace(/<p id="unbuilt".*?<\/p>/s, "")
    .replace(/(src|href)="(?:\.\.\/)*dist\//g, '$1="');
}

export async function bundle() {
  for (const folder of ["dist", "lib"]) {
    rmSync(join(ROOT, folder), { recursive: true, force: true });
    mkdirSync(join(ROOT, folder));
  }
  write("dist/hats-and-hydras.js", await bundled("www/elements.js", ONE_FUNCTION));
  write("dist/frame.js", await bundled("www/share/frame.js"));
  write("dist/index.html", standalone("index.html"));
  for (const page of ["embed", "teachers", "example"])
    write(`dist/${page}.html`, standalone(`www/lesson/${page}.html`));
  cpSync(join(ROOT, "www/words/en.json"), join(ROOT, "dist/en.json"));

  write("lib/index.js", await bundled("www/package/index.js", { format: "esm", minify: false }));
  const [declarations] = read("build/api/core.d.ts").split("export type InitInput");
  write("lib/index.d.ts", declarations + read("www/package/init.d.ts"));
  for (const file of ["elements.js", "elements.d.ts"]) cpSync(join(ROOT, "www/package", file), join(ROOT, "lib", file));
}
