// What a reader's program must not reach. The only server is the one that this test starts.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { RELAY } from "../../www/code/relay.js";
import { DIST, HOME, LOADER, newPage, post, settled } from "../support/browser.js";
import { openCode, printed, run } from "../support/programs.js";

/** A post with a secret in its storage, on a server that notes every request under /reached. */
async function openOnOwnServer(context, markup, edit = (text) => text) {
  const reached = [];
  const server = createServer(({ url }, response) => {
    if (url.startsWith("/reached")) reached.push(url);
    const isPart = /^\/(figures|parts-.*)\.js$/.test(url);
    response.writeHead(200, {
      "access-control-allow-origin": "*",
      "content-type": url === "/" ? "text/html" : "text/javascript",
    });
    response.end(
      url === "/"
        ? post(markup, '<script src="figures.js"></script>')
        : isPart
          ? edit(readFileSync(new URL(url.slice(1), DIST), "utf8"))
          : "",
    );
  }).listen(0, "127.0.0.1");
  server.on("upgrade", ({ url }, socket) => reached.push(url) && socket.destroy());
  await once(server, "listening");
  context.after(() => server.close().closeAllConnections());
  const [page, origin] = [await newPage(), `http://127.0.0.1:${server.address().port}`];
  await page.context().unrouteAll();
  await page.goto(origin);
  await settled(page);
  return { page, origin, reached };
}

test("a program reaches no network, though the page around it can", async (context) => {
  const { page, origin, reached } = await openOnOwnServer(context, '<hat-code language="javascript" prisoners="2">');
  const tries = (who) => `
    const at = (way) => "${origin}/reached/${who}/" + way;
    for (const way of [
      () => fetch(at("fetch")).catch(() => {}),
      () => { const request = new XMLHttpRequest(); request.open("GET", at("xhr"), false); request.send(); },
      () => importScripts(at("script")),
      () => import(at("module")).catch(() => {}),
      () => new WebSocket(at("socket").replace("http", "ws")),
      () => new EventSource(at("events")),
      () => new FontFace("f", "url(" + at("font") + ")").load().catch(() => {}),
      () => new Worker(URL.createObjectURL(new Blob(["fetch('" + at("nested") + "').catch(() => {})"]))),
    ]) try { way(); } catch {}`;
  // Its answers are held back, so that whatever it began has time to happen.
  const slowly = "const end = Date.now() + 300; function plan() { while (Date.now() < end); return 0; }";
  assert.match(await run(page, `${tries("program")}\n${slowly}`), /saves 0/);
  await page.evaluate((code) => void new Worker(URL.createObjectURL(new Blob([code]))), tries("page"));
  for (let waits = 0; waits < 200 && new Set(reached).size < 8; waits++) await page.waitForTimeout(50);
  const ways = ["events", "fetch", "font", "module", "nested", "script", "socket", "xhr"];
  assert.deepEqual(
    [...new Set(reached)].sort(),
    ways.map((way) => `/reached/page/${way}`),
  );
});

test("a program reaches no page and no storage", async (context) => {
  const { page } = await openOnOwnServer(context, '<hat-code language="javascript" prisoners="2">');
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    new BroadcastChannel("page").onmessage = ({ data }) => window.heard.push(data);
  });
  await run(
    page,
    `const outcome = (act) => { try { return typeof act(); } catch (error) { return error.name; } };
    console.log(origin, typeof document, typeof parent, typeof localStorage);
    console.log(outcome(() => indexedDB.open("page")), outcome(() => caches.keys()));
    outcome(() => new BroadcastChannel("page").postMessage("hello"));
    postMessage("{}");`,
  );
  assert.match(await printed(page), /^null undefined undefined undefined\nSecurityError (Security|Reference)Error$/);
  assert.deepEqual(await page.evaluate("heard"), []);
});

/** Pyodide's ways out to JavaScript. Each is a program of its own, since a refusal can end the run. */
function bridges(origin) {
  const at = (way) => `${origin}/reached/${way}`;
  return [
    `pyodide_js.loadPackage("${at("package-1-py3-none-any.whl")}")`,
    `pyodide_js.constructor.constructor("fetch('${at("function")}')")()`,
    `from pyodide.code import run_js\nrun_js("fetch('${at("eval")}')")`,
    `pyodide_js.FS.createLazyFile("/", "lazy", "${at("file")}", True, False)\nopen("/lazy").read()`,
    `pyodide_js._module.SOCKFS.websocketArgs.url = "${at("socket").replace("http", "ws")}"
socket.kept = socket.socket()  # or it would be closed before it has connected
socket.kept.connect(("127.0.0.1", ${new URL(origin).port}))`,
  ].map((program) => `import pyodide_js, socket\n${program}`);
}

test("Python's bridges reach no network, though without the frame's policy they do", async (context) => {
  const tryBridges = async (edit) => {
    const { page, origin, reached } = await openOnOwnServer(context, "<code-cell></code-cell>", edit);
    for (const program of bridges(origin)) await run(page, program);
    await run(page, 'import js\n[name for name in ("fetch", "self", "XMLHttpRequest") if hasattr(js, name)]');
    assert.equal(await printed(page), "[]");
    return { page, ways: () => [...new Set(reached.map((url) => url.match(/reached.([a-z]+)/)[1]))].sort() };
  };
  const guarded = await tryBridges();
  const open = await tryBridges((text) => text.replace("default-src 'none'; script-src", "script-src 'unsafe-eval'"));
  const ways = ["file", "function", "package", "socket"];
  for (let waits = 0; waits < 200 && open.ways().length < ways.length; waits++) await open.page.waitForTimeout(50);
  assert.deepEqual([open.ways(), guarded.ways()], [ways, []]);
});

test("Python, even with the worker's globals in hand, reaches no page and no storage", async (context) => {
  const withGlobals = (text) => text.replace("jsglobals:{}", "jsglobals:self");
  const { page } = await openOnOwnServer(context, "<code-cell></code-cell>", withGlobals);
  await run(
    page,
    'import js\nprint(js.origin, [hasattr(js, name) for name in ("document", "parent", "localStorage")])',
  );
  assert.equal(await printed(page), "null [False, False, False]");
  assert.match(await run(page, 'import js\njs.indexedDB.open("page")'), /SecurityError/);
});

test("a program that floods the page or forges its answers does no harm", async () => {
  const page = await openCode('<monster-code language="javascript"></monster-code>');
  const forging = (message) => `postMessage(JSON.stringify(${message})); for (;;);`;
  assert.match(
    await run(page, `function slay() { ${forging("{reply: {outputs: [[1, 1, 1]]}}")} }`),
    /Swing 2 is move 1, which cannot/,
  );
  assert.match(
    await run(page, forging('{reply: {fault: {kind: "<b>", message: {}, line: "x"}}}')),
    /^\[object Object\]$/,
  );
  await run(page, 'for (;;) postMessage(JSON.stringify({printed: "<img>", calls: ["x"]}))');
  assert.deepEqual([(await printed(page)).split("\n").length, await page.locator("img").count()], [101, 0]);
});

test("the documented policy lets programs run, and a stricter one is named as the cause", async () => {
  const manual = readFileSync(new URL("../../docs/programs.md", import.meta.url), "utf8");
  const [policy] = manual.match(/^script-src .*$/m);
  assert.ok(policy.includes(createHash("sha256").update(RELAY).digest("base64")));
  const under = (policy, head = LOADER, language = "python") =>
    openCode(`<hat-code language="${language}"></hat-code>`, {
      head,
      headers: { "content-security-policy": `default-src 'none'; ${policy.replace("'self'", new URL(HOME).origin)}` },
    });
  assert.match(await run(await under(policy)), /saves 0/);
  const withNonce = await under(
    "script-src 'nonce-abc' 'wasm-unsafe-eval'; worker-src blob:",
    LOADER.replace("defer", 'nonce="abc"'),
    "javascript",
  );
  assert.match(await run(withNonce), /saves 0/);
  assert.match(await run(await under("script-src 'self' 'wasm-unsafe-eval'", LOADER, "javascript")), /security policy/);
});
