// npm run docs: writes the tables of attributes.

import { setUpNpmPackages } from "./setup/packages.js";
import { write } from "./setup/shell.js";

setUpNpmPackages();
const { PAGES_WITH_TABLES, withTables } = await import("./attribute-tables.js");
for (const page of PAGES_WITH_TABLES) write(page, await withTables(page));
