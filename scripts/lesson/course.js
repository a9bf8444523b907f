// The site as a SCORM 1.2 package.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { bundled, withConstants } from "../pack/compile.js";
import { filesIn, ROOT } from "../setup/shell.js";
import { findFacts } from "./facts.js";
import { escaped, NAME, page } from "./page.js";
import { scriptOf } from "./stage.js";
import { readLesson } from "./text.js";

export const COURSE_PACKAGE = "hats-and-hydras-scorm.zip";
const LAUNCHER = "course.html";
/** What is for teachers and authors, and has the answers, stays out. */
const FOR_PUPILS = /(^|\/)(index|embed)\.html$|^(figures\.js|headings\.woff2|NOTICES\.txt|parts-\w+\/.*)$/;

/** @param {string[]} files */
const manifest = (files) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hats-and-hydras" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${NAME}</title>
      <item identifier="lesson" identifierref="site" isvisible="true"><title>${NAME}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="${LAUNCHER}">
${files.map((file) => `      <file href="${escaped(file)}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;

async function launcher() {
  const lesson = readLesson("en", await findFacts());
  const script = await bundled("www/course/launch.js", withConstants({ STEPS: scriptOf(lesson).steps }));
  return page(lesson, {
    sheets: ["course"],
    body: `<iframe title="${NAME}" data-course allow="fullscreen"></iframe>`,
    script,
  });
}

/**
 * A file of the site, without the title's door to the answers.
 * @param {string} path
 */
function forPupils(path) {
  const file = readFileSync(join(ROOT, "dist", path));
  return path.endsWith("index.html") ? strToU8(`${file}`.replace(/<li><a href="solve\.html">.*?<\/li>/, "")) : file;
}

/** Call it once dist/ is written. */
export async function coursePackage() {
  const paths = filesIn("dist")
    .map((path) => path.replace("dist/", ""))
    .filter((path) => FOR_PUPILS.test(path));
  /** @type {Record<string, Uint8Array>} */
  const files = Object.fromEntries(paths.map((path) => [path, forPupils(path)]));
  files[LAUNCHER] = strToU8(await launcher());
  return zipSync({ "imsmanifest.xml": strToU8(manifest(Object.keys(files))), ...files });
}
