// npm run test:everywhere: other browsers, real site generators and WordPress, and an install from git.

import "./build.js";
import { installFromConda, installFromDebian, useCondaEnvironment } from "./setup/packages.js";
import { fail, which } from "./setup/shell.js";
import { runScriptTests, scriptTests } from "./suite.js";

const DEBIAN_PACKAGES = {
  // Firefox 115 needs the library.
  "firefox-esr": ["firefox-esr", "libdbus-glib-1-2"],
  WebKitWebDriver: ["webkit2gtk-driver"],
  "xvfb-run": ["xvfb", "xauth"],
  hugo: ["hugo"],
  "mariadb-install-db": ["mariadb-server"],
  php: ["php-cli", "php-mysql", "wordpress", "wordpress-theme-twentytwentythree"],
};

const missing = Object.entries(DEBIAN_PACKAGES).flatMap(([program, packages]) => (which(program) ? [] : packages));
if (missing.length > 0 && !installFromDebian(missing)) fail(`These Debian packages are needed: ${missing.join(" ")}`);
if (!which("mdbook") && !useCondaEnvironment("mdbook") && !installFromConda("mdbook", ["mdbook"])) {
  fail("mdBook is needed. Install it with `cargo install mdbook`.");
}
if (!useCondaEnvironment("firefox-115") && !installFromConda("firefox-115", ["firefox=115", "geckodriver"])) {
  fail("micromamba is needed, to install Firefox 115.");
}
await runScriptTests(scriptTests("everywhere"));
