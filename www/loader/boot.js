// What every script begins with. It defines the elements as empty shells, which fetch whatever
// chunks the script did not bring along. The bundler wraps it in one function, `boot`.

import { Chunks } from "./chunks.js";
import { shell } from "./element.js";
import { Languages } from "./languages.js";
import { steer } from "./steering.js";

const [tags, definitions, importers] = PACKED;

// Scripts from the same build share their chunks.
/** @type {Chunks} */
const chunks = Reflect.get(globalThis, MANIFEST.key) ?? new Chunks(MANIFEST, new Languages(WORDS), boot);
Reflect.set(globalThis, MANIFEST.key, chunks);
chunks.add(definitions);
chunks.standsAlone ||= definitions.length > 0;
Object.assign(chunks.importers, importers);
const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.src) chunks.script = script;

if (!Reflect.has(globalThis, "HatsAndHydras")) {
  Reflect.set(globalThis, "HatsAndHydras", { addLanguage: chunks.languages.add.bind(chunks.languages) });
}

// Before a theme's own script can take the link for a jump.
document.addEventListener("click", steer, { capture: true });

for (const [tag, { types }] of Object.entries(MANIFEST.figures)) {
  if (tags.includes(tag) && !customElements.get(tag)) customElements.define(tag, shell(types, chunks));
}
