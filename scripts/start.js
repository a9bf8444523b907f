// npm start

import { join } from "node:path";
import { fail, ROOT } from "./setup/shell.js";

const asked = process.env.PORT?.trim();
if (asked && !(/^\d+$/.test(asked) && Number(asked) < 2 ** 16)) fail("PORT must be a whole number from 0 to 65535.");

await import("./build.js");
const { context } = await import("esbuild");
const server = await context({});
const { port } = await server
  .serve({ servedir: join(ROOT, "dist"), host: "127.0.0.1", ...(asked ? { port: Number(asked) } : {}) })
  .catch((/** @type {Error} */ error) => fail(`${error.message}\nChoose another port with PORT.`));
console.log(`\nHats & Hydras is at http://localhost:${port}/`);
