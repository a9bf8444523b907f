// Films a line or a fight from its start to its result, a step at a time.

import { Camera } from "./camera.js";
import { Encoder } from "./encoder.js";

/** In milliseconds. A GIF counts in hundredths of a second. */
const [FRAME, OPENING, REST, ENDING] = [70, 1200, 600, 3500];

/**
 * @param {object} shoot
 * @param {HTMLElement} shoot.figure
 * @param {number} shoot.last step
 * @param {number} shoot.speed
 * @param {(step: number) => Promise<unknown>} shoot.seek
 * @param {AbortSignal} shoot.signal
 */
export async function film({ figure, last, speed, seek, signal }) {
  const [camera, encoder] = [new Camera(/** @type {ShadowRoot} */ (figure.shadowRoot)), new Encoder()];
  await seek(0);
  encoder.add(await camera.opening(), OPENING);
  for (let step = 1; step <= last; step++) {
    await seek(step);
    /** @type {ImageData | undefined} */
    let frame;
    for await (frame of camera.frames(FRAME * speed)) {
      // A task of its own for each frame leaves the page time to draw, and to hear Stop.
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      encoder.add(frame, FRAME);
    }
    if (frame) encoder.add(frame, step === last ? ENDING : REST / speed);
  }
  return encoder.finish();
}
