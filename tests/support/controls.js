// Where the controls are, and whether they stay there.

import assert from "node:assert/strict";

const CONTROLS = "button, select, summary, a, input, textarea";

/** Notes the place of each control. The returned function asserts that those still there have kept theirs. */
export async function notePlaces(page) {
  const placesOf = (controls) =>
    controls.map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      // The nodes of a tree that the reader is opening make room for each other.
      const isShown = control.checkVisibility({ visibilityProperty: true }) && !control.matches(".scrolls *");
      const place = isShown && [x + scrollX, y + scrollY, width, height].map(Math.round).join();
      const before = control.notedPlace;
      control.notedPlace = place;
      return before && place && before !== place
        ? `${control.textContent.trim().slice(0, 30)}: ${before} to ${place}`
        : "";
    });
  const moved = async () => (await page.locator(CONTROLS).evaluateAll(placesOf)).filter(Boolean);
  await moved();
  return async (message) => assert.deepEqual(await moved(), [], message);
}

/** What would have to be scrolled to, or is written over something else. */
export const overflows = (page) =>
  page.locator("html, .play, .figure, button").evaluateAll((boxes) =>
    boxes
      .filter((box) => !box.matches(".file *, .lines *"))
      .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.className || box.textContent.trim().slice(0, 40)),
  );
