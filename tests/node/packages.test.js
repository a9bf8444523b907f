import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/setup/shell.js";
import { installAndUse, npm, project } from "../support/projects.js";

test("the tarball works in Node, TypeScript and Vite, with no install script", async () => {
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json")));
  const { name, version, files, dependencies } = manifest;
  // npm 10 runs `prepare` even when told not to, which would rebuild dist/ under the other tests.
  const folder = project("tarball", { "package.json": JSON.stringify(manifest) });
  for (const built of files.filter((file) => !file.startsWith("!")))
    cpSync(join(ROOT, built), join(folder, built), { recursive: true });
  npm(folder, "pack");
  assert.deepEqual([scripts.install, scripts.postinstall, dependencies], [undefined, undefined, undefined]);
  await installAndUse(
    "from-tarball",
    join(folder, `${name}-${version}.tgz`),
    join(ROOT, "node_modules/typescript/bin/tsc"),
  );
});

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

test("npm start serves the lesson on PORT", async (context) => {
  const PORT = String(await freePort());
  const server = spawn(process.execPath, ["scripts/serve.js"], { cwd: ROOT, env: { ...process.env, PORT } });
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http\S+/);
  assert.equal(new URL(address).port, PORT);
  assert.match(await (await fetch(address)).text(), /<title>Hats &amp; Hydras/);
});
