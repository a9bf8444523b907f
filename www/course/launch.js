// course.html: holds one session with a SCORM 1.2 platform. The lesson runs in a frame, where it can
// change pages, and keeps its progress through the `storage` that it finds on that frame.

import { unlessItThrows } from "../figure/problem.js";
import { Session } from "./session.js";

/**
 * Platforms put it on a window around this one, or around the one that opened it.
 * @param {Window} start
 * @returns {import("./session.js").Platform | undefined}
 */
function findPlatform(start) {
  const own = unlessItThrows(() => Reflect.get(start, "API"))?.result;
  const outer = start.parent === start ? start.opener : start.parent;
  return own ?? (outer ? findPlatform(outer) : undefined);
}

const platform = findPlatform(window);
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const hasBegun = platform && String(platform.LMSInitialize("")) === "true";
/** The device's usual progress may be another pupil's, so without a platform the lesson keeps none. */
const refusing = {
  getItem: () => null,
  setItem() {
    throw new Error("There is no platform to keep progress.");
  },
  removeItem() {},
};
const tellLesson = () => frame.contentWindow?.dispatchEvent(new Event("storage"));
Object.assign(frame, { storage: hasBegun ? new Session(platform, tellLesson) : refusing, src: "index.html" });
