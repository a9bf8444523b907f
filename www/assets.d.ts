// What the bundler makes of the imports that are not JavaScript files.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.gz" {
  const base64: string;
  export default base64;
}

/** As much of it as is used, since it has no types of its own. */
declare module "gifenc" {
  type Palette = number[][];
  type Frame = { palette: Palette; delay: number; transparent: boolean; transparentIndex: number; dispose: number };
  export function quantize(rgba: Uint8Array, colors: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, frame: Frame): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

/** What all the figures on a page share. It comes from the script that the page included. */
declare module "page" {
  export const chunks: import("./loader/chunks.js").Chunks;
  export const languages: import("./loader/languages.js").Languages;
}

/** The function that the bundler wraps around `loader/boot.js`. */
declare function boot(tags: string[], definitions: import("./loader/chunks.js").Definition[]): void;
declare const PACKED: [tags: string[], definitions: import("./loader/chunks.js").Definition[], importers?: object];
declare const STEPS: import("./lesson/stage/script.js").Step[];
/** The messages of the folder that is being bundled, in each language. */
declare const WORDS: Record<string, import("./loader/languages.js").Catalogue>;
declare const MANIFEST: import("./loader/chunks.js").Manifest;
