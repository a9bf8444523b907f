// What every page of the site has in common.

import { join } from "node:path";
import { folderOf } from "../../www/loader/languages.js";
import { IS_DRAFT } from "../mode.js";
import { stylesOf } from "../pack/compile.js";
import { RELOADER } from "../server.js";
import { ROOT } from "../setup/shell.js";

/** @typedef {import("./text.js").Lesson} Lesson */

export const NAME = "Hats &amp; Hydras";
/** The face for headings: its file in the site, and the package that it comes from. */
export const TYPEFACE = {
  file: "headings.woff2",
  from: "@fontsource/fredoka",
  path: "files/fredoka-latin-600-normal.woff2",
};
const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><path fill="#e5484d" d="M3 29L16 6l13 23z"/><circle cx="16" cy="6" r="4" fill="#3d7fe6"/></svg>',
)}`;

export const escaped = (/** @type {string} */ text) =>
  text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @param {string} language */
export const topFrom = (language) => (language === "en" ? "" : "../");

/**
 * The same page in each language.
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {string} file
 */
export const versionsOf = (lessons, lesson, file) =>
  lessons.map(({ language, words }) => ({
    language,
    name: words.name,
    href: topFrom(lesson.language) + folderOf(language) + file,
  }));

/**
 * Styles and scripts go inside the page, so that its text needs only one request.
 * @param {Lesson} lesson
 * @param {{title?: string, sheets: string[], head?: string, body: string, script?: string, top?: string}} page `top` is the way to the top of the site
 */
export function page({ language, words }, { title, sheets, head = "", body, script, top = topFrom(language) }) {
  const fullTitle = title ? `${escaped(title)} · ${NAME}` : NAME;
  // Most sites that show a preview need a whole address for its picture.
  const site = process.env.SITE_URL?.replace(/\/*$/, "/") ?? top;
  const styles = ["base", "../figure/large", ...sheets].map((name) =>
    stylesOf(join(ROOT, "www/lesson", `${name}.css`)),
  );
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${fullTitle}</title>
${head}${IS_DRAFT ? `<script src="/${RELOADER}"></script>` : ""}
<meta name="description" content="${escaped(words.description)}">
<meta property="og:title" content="${fullTitle}">
<meta property="og:description" content="${escaped(words.description)}">
<meta property="og:image" content="${escaped(site)}preview.png">
<meta property="og:image:alt" content="${escaped(words.preview)}">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="${ICON}">
<style>@font-face{font-family:Fredoka;font-weight:600;font-display:swap;src:url(${top}${TYPEFACE.file})}${styles.join("")}</style>
</head>
<body>
${body}
${script ? `<script>${script}</script>` : ""}
</body>
</html>
`;
}

/** @param {Lesson} lesson */
export const loader = ({ language }, top = topFrom(language)) => `<script src="${top}figures.js" defer></script>`;

/** @param {Lesson} lesson */
export const smallPrint = ({ words }) => `<p class="small">${words.credit} ${words.translated}</p>`;
