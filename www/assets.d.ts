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
  export const parts: import("./pack/parts.js").Parts;
  export const languages: import("./pack/languages.js").Languages;
}

/** The function that the bundler wraps around `pack/boot.js`. */
declare function boot(tags: string[], definitions: import("./pack/parts.js").Definition[]): void;
declare const PACKED: [tags: string[], definitions: import("./pack/parts.js").Definition[]];
declare const STEPS: import("./lesson/stage/script.js").Step[];
declare const MANIFEST: import("./pack/parts.js").Manifest;
