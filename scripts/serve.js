// Serves dist/ on this computer only.

import { join } from "node:path";
import { context } from "esbuild";
import { fail, ROOT } from "./setup/shell.js";

const asked = process.env.PORT?.trim();
if (asked && !(/^\d+$/.test(asked) && Number(asked) < 2 ** 16)) fail("PORT must be a whole number from 0 to 65535.");

const server = await context({});
const { port } = await server
  .serve({ servedir: join(ROOT, "dist"), host: "127.0.0.1", ...(asked ? { port: Number(asked) } : {}) })
  .catch((/** @type {Error} */ error) => fail(`${error.message}\nChoose another port with PORT.`));
console.log(`Hats & Hydras is at http://127.0.0.1:${port}/`);
