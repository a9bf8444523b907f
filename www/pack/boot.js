// What every script begins with. It defines the elements as empty shells, which fetch whatever
// parts the script did not bring along. The bundler wraps it in one function, `boot`.

import { shell } from "./element.js";
import { Languages } from "./languages.js";
import { Parts } from "./parts.js";
import de from "./words/de.json";
import en from "./words/en.json";
import es from "./words/es.json";

const [tags, definitions] = PACKED;

// Scripts from the same build share their parts.
/** @type {Parts} */
const parts = Reflect.get(globalThis, MANIFEST.key) ?? new Parts(MANIFEST, new Languages({ en, es, de }), boot);
Reflect.set(globalThis, MANIFEST.key, parts);
parts.add(definitions);
if (document.currentScript instanceof HTMLScriptElement) parts.comeFrom(document.currentScript);

if (!Reflect.has(globalThis, "HatsAndHydras")) {
  Reflect.set(globalThis, "HatsAndHydras", { addLanguage: parts.languages.add.bind(parts.languages) });
}

for (const [tag, { types }] of Object.entries(MANIFEST.figures)) {
  if (tags.includes(tag) && !customElements.get(tag)) customElements.define(tag, shell(types, parts));
}
