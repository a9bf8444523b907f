// What the bundler makes of the files that are not JavaScript.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The function that the bundler wraps around the whole of `hats-and-hydras.js`. */
declare function hatsAndHydras(): void;
