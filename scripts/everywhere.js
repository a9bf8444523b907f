// npm run test:everywhere: other browsers, real site generators and WordPress, and an install from git.

import "./build.js";
import { installFromConda, installFromDebian, useCondaEnvironment } from "./setup/packages.js";
import { ask, fail, which } from "./setup/shell.js";
import { runScriptTests, scriptTests } from "./suite.js";

const DEBIAN_PACKAGES = {
  "firefox-esr": ["firefox-esr"],
  WebKitWebDriver: ["webkit2gtk-driver"],
  "xvfb-run": ["xvfb", "xauth"],
  hugo: ["hugo"],
  "mariadb-install-db": ["mariadb-server"],
  php: ["php-cli", "php-mysql", "wordpress", "wordpress-theme-twentytwentythree"],
};
const FOR_FIREFOX_115 = "libdbus-glib-1-2";

const missing = Object.entries(DEBIAN_PACKAGES).flatMap(([program, packages]) => (which(program) ? [] : packages));
if (!ask("dpkg", ["--status", FOR_FIREFOX_115])) missing.push(FOR_FIREFOX_115);
if (missing.length > 0 && !installFromDebian(missing)) fail(`These Debian packages are needed: ${missing.join(" ")}`);
if (!which("mdbook") && !useCondaEnvironment("mdbook") && !installFromConda("mdbook", ["mdbook"])) {
  fail("mdBook is needed. Install it with `cargo install mdbook`.");
}
if (!useCondaEnvironment("firefox-115") && !installFromConda("firefox-115", ["firefox=115", "geckodriver"])) {
  fail("micromamba is needed, to install Firefox 115.");
}
await runScriptTests(scriptTests("everywhere"));
