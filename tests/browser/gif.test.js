// "Animation (GIF)", read back with a decoder that shares nothing with the encoder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GifReader } from "omggif";
import { button, DIST, newPage, open, settled } from "../support/browser.js";
import { openShare } from "../support/share.js";

const GIF = "Animation (GIF)";

/** Each frame as it is seen, with how long it stays in milliseconds. */
function decoded(bytes) {
  const gif = new GifReader(bytes);
  const screen = new Uint8Array(gif.width * gif.height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, screen);
    return { pixels: screen.slice(), delay: gif.frameInfo(index).delay * 10 };
  });
  return { width: gif.width, loops: gif.loopCount() === 0, frames };
}

/** How many pixels are of about this colour. */
function amount({ pixels }, color) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4)
    count += color.every((part, index) => Math.abs(pixels[at + index] - part) < 9);
  return count;
}

const [HORN, PETAL] = [
  [0xf7, 0xdd, 0x9b],
  [0xff, 0x9d, 0xb0],
];

test("from file://, the classic fight has its start, its cuts and its result, and the figure is left alone", async () => {
  const page = await newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${new URL("embed.html", DIST)}#figure=monster-fight`);
  await settled(page);
  const bytes = await (await openShare(page)).download(GIF);
  const { width, loops, frames } = decoded(bytes);
  assert.deepEqual([width, loops], [640, true]);
  assert.ok(bytes.length < 4_000_000);

  const [start, result] = [frames[0], frames.at(-1)];
  const rests = frames.filter(({ delay }) => delay >= 600);
  assert.equal(rests.length, 10, "the start, and one after each swing");
  assert.ok(result.delay >= 3000);
  assert.ok(amount(start, HORN) > 100 && amount(start, PETAL) < 30, "three horned heads, and no flower");
  assert.ok(amount(result, PETAL) > 300, "a flower where the monster stood");
  const swing = frames.slice(frames.indexOf(rests.at(-2)), -1);
  assert.ok(swing.length > 10 && amount(swing[0], HORN) > 3 * amount(result, HORN), "the last cut takes the heads");
  assert.equal(await page.locator("main monster-fight").first().getAttribute("shown"), null);
});

test("a line is played through, even with the reader in it", async () => {
  const page = await open('<hat-line prisoners="3" colors="3" you="1" speed="3"></hat-line>');
  const { frames } = decoded(await (await openShare(page)).download(GIF));
  assert.ok(frames.filter(({ delay }) => delay >= 200).length >= 4, "the start, and a rest after each word");
});

test("a run that is too long, hidden or empty is refused, and filming can be stopped", async () => {
  for (const [markup, message] of [
    ['<hat-line prisoners="31"></hat-line>', "31 steps, and an animation can have at most 30"],
    ['<monster-fight hide="solution"></monster-fight>', "The solution is hidden"],
    ['<monster-fight rules="3H; 2H:0"></monster-fight>', "no solution to play"],
  ]) {
    const page = await open(markup);
    await openShare(page);
    await button(page, GIF).click();
    await page.getByRole("alert").getByText(message).waitFor();
  }
  const page = await open('<hat-line prisoners="10" why></hat-line>');
  page.on("download", () => assert.fail("it was stopped"));
  await openShare(page);
  await button(page, GIF).click();
  await button(page, "Stop").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("alert").count(), 0);
});
