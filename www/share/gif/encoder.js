// Turns frames into a looping GIF. Each holds only the pixels that have changed.

import { applyPalette, GIFEncoder, quantize } from "gifenc";

const COLORS = 127;
/** Leaves a frame in place under the next. */
const KEEP = 1;

export class Encoder {
  #gif = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  #shown;
  /** It is written once it is known how long it stays. @type {((delay: number) => void) | undefined} */
  #writeLast;
  #delay = 0;

  /**
   * @param {ImageData} frame
   * @param {number} milliseconds
   */
  add({ data, width, height }, milliseconds) {
    const [pixels, before] = [new Uint32Array(data.buffer), this.#shown];
    const changed = new Uint8Array(pixels.filter((pixel, place) => pixel !== before?.[place]).buffer);
    if (changed.length > 0) {
      this.#flush();
      const palette = quantize(changed, COLORS);
      const [colors, transparentIndex] = [applyPalette(changed, palette), palette.length];
      let next = 0;
      const indices = new Uint8Array(pixels.length).map((_, place) =>
        pixels[place] === before?.[place] ? transparentIndex : (colors[next++] ?? 0),
      );
      const options = { palette: [...palette, [0, 0, 0]], transparent: true, transparentIndex, dispose: KEEP };
      this.#writeLast = (delay) => this.#gif.writeFrame(indices, width, height, { ...options, delay });
      this.#shown = pixels;
    }
    this.#delay += milliseconds;
  }

  finish() {
    this.#flush();
    this.#gif.finish();
    return new Blob([this.#gif.bytes()], { type: "image/gif" });
  }

  #flush() {
    this.#writeLast?.(this.#delay);
    this.#delay = 0;
  }
}
