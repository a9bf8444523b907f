// Where the controls are, and whether they stay there.

import assert from "node:assert/strict";

/** Notes the place of each control. The returned function asserts that those still there have kept theirs. */
export async function notePlaces(page) {
  const moved = () => page.evaluate(() => window.movedControls());
  await moved();
  return async (message) => assert.deepEqual(await moved(), [], message);
}

/** What would have to be scrolled to, or is written over something else. */
export const overflows = (page) =>
  page.locator("html, .play, .figure, button, .speech > div").evaluateAll((boxes) => {
    const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    const coversScene = (box) => box.matches(".speech > div") && box.offsetTop < -1;
    return boxes
      .filter((box) => !box.matches(".file *, .lines *") && (scrolls(box) || coversScene(box)))
      .map((box) => `“${box.className || box.textContent.trim().slice(0, 40)}” overflows its box`);
  });
