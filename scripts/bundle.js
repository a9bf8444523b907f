// Writes dist/ (the site) and lib/ (the npm package's entry points).

import { rmSync } from "node:fs";
import { join } from "node:path";
import { FIGURES, WORKBENCH } from "../www/figures.js";
import { COURSE_PACKAGE, coursePackage } from "./lesson/course.js";
import { fullNotices, shortNotices } from "./notices.js";
import { bundled } from "./pack/compile.js";
import { standalone } from "./pack/scripts.js";
import { elementTypes } from "./pack/types.js";
import { ROOT, read, write } from "./setup/shell.js";
import { writeSite } from "./site.js";

async function writePackage() {
  const banner = { js: `/*!\n${shortNotices()}*/` };
  write("lib/index.js", await bundled("www/package/index.js", { format: "esm", minify: false, banner }));
  const [declarations] = read("build/api/core.d.ts").split("export type InitInput");
  write("lib/index.d.ts", declarations + read("www/package/init.d.ts"));
  write("lib/elements.js", read("www/package/elements.js"));
  write("lib/elements.d.ts", read("www/package/elements.d.ts") + (await elementTypes(Object.keys(WORKBENCH))));
  const others = Object.keys(FIGURES).filter((tag) => !(tag in WORKBENCH));
  write("lib/all-elements.d.ts", `import "./elements.js";\n${await elementTypes(others)}`);
}

export async function bundle() {
  for (const folder of ["dist", "lib"]) rmSync(join(ROOT, folder), { recursive: true, force: true });
  const pack = await writeSite("dist");
  write("dist/hats-and-hydras.js", standalone(pack, Object.keys(WORKBENCH)));
  const notices = fullNotices();
  for (const folder of ["", pack.manifest.folder]) write(join("dist", folder, "NOTICES.txt"), notices);
  write("lib/all-elements.js", standalone(pack, Object.keys(FIGURES)));
  await writePackage();
  write(join("dist", COURSE_PACKAGE), await coursePackage());
}
