// Serves a folder on this computer only.

import { join } from "node:path";
import { context } from "esbuild";
import { fail, ROOT } from "./setup/shell.js";

/** A draft's pages include this script. esbuild tells them whenever its text changes. */
export const RELOADER = "reload.js";

/** @param {string} folder */
export async function serve(folder) {
  const asked = process.env.PORT?.trim();
  if (asked && !(/^\d+$/.test(asked) && Number(asked) < 2 ** 16)) fail("PORT must be a whole number from 0 to 65535.");

  let version = 0;
  const reloader = () => `new EventSource("/esbuild?${version}").addEventListener("change", () => location.reload());`;
  const servedir = join(ROOT, folder);
  const server = await context({
    entryPoints: [RELOADER],
    outdir: servedir,
    write: false,
    plugins: [
      {
        name: "reloader",
        setup(build) {
          build.onResolve({ filter: /./ }, ({ path }) => ({ path, namespace: "made" }));
          build.onLoad({ filter: /./ }, () => ({ contents: reloader() }));
        },
      },
    ],
  });
  const { port } = await server
    .serve({ servedir, host: "127.0.0.1", ...(asked ? { port: Number(asked) } : {}) })
    .catch((/** @type {Error} */ error) => fail(`${error.message}\nChoose another port with PORT.`));
  console.log(`Hats & Hydras is at http://127.0.0.1:${port}/`);
  return {
    async reload() {
      version++;
      await server.rebuild();
    },
  };
}
