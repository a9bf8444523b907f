// What we ship, and the addresses that it points at.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { isSnap } from "../../scripts/setup/chromium.js";
import { isBrokenWasmOpt } from "../../scripts/setup/rust.js";
import { ROOT } from "../../scripts/setup/shell.js";
import { FIGURE_BUILDS } from "../../scripts/wasm.js";
import { folderAt } from "../../www/share/folder.js";

const read = (file) => readFileSync(join(ROOT, file), "latin1");

test("a typed address gives a folder that others can reach, or nothing", () => {
  for (const [typed, folder] of [
    [" School.example/maths ", "https://school.example/maths/"],
    ["HTTPS://school.example//maths/INDEX.HTML?a#b", "https://school.example/maths/"],
    ["http://intranet/hats", "http://intranet/hats/"],
    ["192.168.0.7:8000", "https://192.168.0.7:8000/"],
  ]) {
    assert.equal(folderAt(typed)?.href, folder);
  }
  const others = [
    "C:\\dist",
    "hello",
    "https//x",
    "https//x.org",
    "http:/x.org",
    "/var/www",
    "./dist",
    "index.html",
    "file:///a.b/",
    "me@x.org",
    "http://localhost:80",
    "my site.org",
    "",
  ];
  assert.deepEqual(others.filter(folderAt), []);
});

test("the notices have our own licence, each library's and each crate's, and so has whatever travels alone", () => {
  const [chunks] = readdirSync(join(ROOT, "dist")).filter((name) => name.startsWith("parts-"));
  const works = [
    "lit-html",
    "uqr",
    "acorn",
    "prism-code-editor",
    "Rust standard library",
    "wasm-bindgen",
    "indexmap",
    "rlsf",
  ];
  const terms = [
    "The Hats & Hydras contributors",
    "Google LLC",
    "Permission is hereby granted",
    "Redistributions in binary form",
  ];
  for (const file of [
    "dist/NOTICES.txt",
    "dist/hats-and-hydras.js",
    `dist/${chunks}/notices.js`,
    "lib/index.js",
    "lib/all-elements.js",
  ]) {
    assert.deepEqual(
      [...works, ...terms].filter((text) => !read(file).includes(text)),
      [],
      file,
    );
  }
});

test("no build of the wasm holds a path of the machine that built it", () => {
  for (const build of ["api", ...FIGURE_BUILDS]) {
    const wasm = read(`build/${build}/core_bg.wasm`);
    assert.deepEqual(
      [`${homedir()}/`, ROOT, "/registry/"].filter((path) => wasm.includes(path)),
      [],
      build,
    );
  }
});

test("a wasm-opt that is known to make broken output is refused", () => {
  const versions = ["wasm-opt version 108", "wasm-opt version 117 (version_117)", "wasm-opt version 121"];
  assert.deepEqual(versions.map(isBrokenWasmOpt), [true, false, false]);
});

test("no type that Rust writes says undefined where the value is null", () => {
  const declarations = read("build/solver/core.d.ts").split(/^export /m);
  const outputs = declarations.filter((text) => /^(interface|type) /.test(text) && !/^\w+ \w*Input\b/.test(text));
  assert.ok(outputs.some((text) => text.startsWith("interface Story")));
  assert.deepEqual(
    outputs.filter((text) => text.includes("| undefined")),
    [],
  );
});

test("a server can import the elements after Lit, which makes up a customElements", () => {
  const script = `await import("lit"); await import("hats-and-hydras/elements"); await import("hats-and-hydras/all-elements");
    console.log(typeof customElements, customElements.get("hat-line"))`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: ROOT,
    encoding: "utf8",
  });
  assert.equal(printed.trim(), "object undefined");
});

test("a snap is not taken for the tests' browser", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "browsers-"));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "bin"));
  for (const program of ["bin/snap", "bin/chrome"]) writeFileSync(join(folder, program), "");
  symlinkSync(join(folder, "bin/snap"), join(folder, "chromium"));
  assert.deepEqual(
    ["chromium", "bin/chrome"].map((program) => isSnap(join(folder, program))),
    [true, false],
  );
});

test("Python's notices go wherever it does, and the module of all elements leaves it out", () => {
  const [chunks] = readdirSync(join(ROOT, "dist")).filter((name) => name.startsWith("parts-"));
  for (const file of ["dist/NOTICES.txt", `dist/${chunks}/run-python.js`])
    assert.match(readFileSync(join(ROOT, file), "utf8"), /Pyodide 0[.\d]+ \(MPL-2.0\).*PYTHON SOFTWARE FOUNDATION/s);
  assert.doesNotMatch(readFileSync(join(ROOT, "lib/all-elements.js"), "utf8"), /_createPyodideModule/);
});
