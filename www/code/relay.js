/**
 * The sandboxed frame's only script. It starts the worker and passes on a bounded amount of text.
 * A host's policy may name it by its hash, which docs/programs.md gives, so it must not change.
 */
export const RELAY = [
  "onmessage=({data,ports:[port]})=>{",
  "const worker=new Worker(URL.createObjectURL(new Blob([data],{type:'text/javascript'})));",
  "let left=8e6;",
  "worker.onmessage=({data})=>{",
  "left-=typeof data=='string'?data.length+500:left+1;",
  "left<0?worker.terminate():port.postMessage(data)};",
  "worker.onerror=error=>{error.preventDefault();",
  "port.postMessage(JSON.stringify({crash:error.message??'',line:error.lineno}))};",
  "port.onmessage=({data})=>data?worker.postMessage(data):worker.terminate()}",
].join("");

/** The relay ends a worker whose messages have cost this much in all. */
export const RELAY_ALLOWANCE = 8e6;
export const relayCost = (/** @type {string} */ message) => message.length + 500;
