/**
 * A phone fires `afterprint` before its dialogue has drawn the pages, and draws them again for each new
 * setting. So what is being printed has to stay until the reader does something else on the page.
 * @param {() => void} tidyUp
 * @param {AbortSignal} signal
 */
export function onReturn(tidyUp, signal) {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, tidyUp, { capture: true, signal });
}
