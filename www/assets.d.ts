// What the bundler makes of the imports that are not JavaScript files.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.gz" {
  const base64: string;
  export default base64;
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
declare const MANIFEST: import("./loader/chunks.js").Manifest;
