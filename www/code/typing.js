// Undoes what a phone's keyboard, or a word processor, does to a program.

const LONG_STRING = `"""[^]*?"""|'''[^]*?'''|\`[^\`]*\``;
const STRING = String.raw`${LONG_STRING}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const CURLED = "[“”„«»][^“”„«»\"\\n]*[“”„«»\"]|[‘’‚][^‘’‚'\\n]*[‘’‚']";
const CAPITALISED = String.raw`\b(?:Def|Return|If|Elif|Else|For|While|From|Import|Print|Function|Const|Let|Console)\b`;
/** It begins a statement, and nothing is assigned to it. */
const KEYWORD = String.raw`(?<=(?:^|[:;{}])[ \t]*)${CAPITALISED}(?![ \t]*[=,)])`;
const COMMENTS = { python: "#.*", javascript: "//.*" };
/** @type {Record<string, string>} */
const SIGNS = { "\u00a0": " ", "\u202f": " ", "\u200b": "", "−": "-", "–": "-", "—": "--", "…": "..." };

/**
 * Strings and comments that were typed straight are left alone, and so are the lines' numbers and any
 * capitalised word that the program uses as a name.
 * @param {string} code
 * @param {keyof typeof COMMENTS} language
 */
export function straightened(code, language) {
  const pieces = new RegExp(
    `${STRING}|${COMMENTS[language]}|(${CURLED})|(${KEYWORD})|(${CAPITALISED})|[${Object.keys(SIGNS).join("")}]`,
    "gm",
  );
  const names = new Set([...code.matchAll(pieces)].map(([, _curled, _keyword, name]) => name));
  return code.replace(pieces, (piece, curled, keyword) => {
    const quote = /^[‘’‚]/.test(piece) ? "'" : '"';
    if (curled) return quote + piece.slice(1, -1) + quote;
    return keyword && !names.has(keyword) ? piece.toLowerCase() : (SIGNS[piece] ?? piece);
  });
}
