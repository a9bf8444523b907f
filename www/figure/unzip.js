/**
 * The wasm travels inside the script, gzipped first so that it stays small as base64.
 * @param {Uint8Array<ArrayBuffer>} gzipped
 */
export function unzip(gzipped) {
  return new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
