// Undoes what a phone's keyboard, or a word processor, does to a program.

const LONG_STRING = `"""[^]*?"""|'''[^]*?'''|\`[^\`]*\``;
const STRING = String.raw`${LONG_STRING}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const CURLED = "[“”„«»][^“”„«»\"\\n]*[“”„«»\"]|[‘’‚][^‘’‚'\\n]*[‘’‚']";
const KEYWORD = String.raw`\b(?:Def|Return|If|Elif|Else|For|While|From|Import|Print|Function|Const|Let|Console)\b`;
const COMMENTS = { python: "#.*", javascript: "//.*" };
/** @type {Record<string, string>} */
const SIGNS = { "\u00a0": " ", "\u202f": " ", "\u200b": "", "−": "-", "–": "-", "—": "--", "…": "..." };

/**
 * Strings and comments that were typed straight are left alone, and so are the lines' numbers.
 * @param {string} code
 * @param {keyof typeof COMMENTS} language
 */
export function straightened(code, language) {
  const pieces = new RegExp(
    `${STRING}|${COMMENTS[language]}|(${CURLED})|(${KEYWORD})|[${Object.keys(SIGNS).join("")}]`,
    "g",
  );
  return code.replace(pieces, (piece, curled, keyword) => {
    const quote = /^[‘’‚]/.test(piece) ? "'" : '"';
    if (curled) return quote + piece.slice(1, -1) + quote;
    return keyword ? piece.toLowerCase() : (SIGNS[piece] ?? piece);
  });
}
