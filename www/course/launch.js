// course.html: holds one session with a SCORM 1.2 platform. The lesson runs in a frame, where it can
// change pages, and keeps its progress through the `storage` that it finds on that frame.

import { KEY, mended, unlessItThrows } from "../lesson/stage/progress.js";
import { merged, score, summary } from "./record.js";

/** @typedef {Record<`LMS${"Initialize" | "GetValue" | "SetValue" | "Commit" | "Finish"}`, (...args: string[]) => unknown>} Platform */

const ENDING = STEPS.findLast(({ path }) => path === "main")?.id;

/**
 * Platforms put it on a window around this one, or around the one that opened it.
 * @param {Window} start
 * @returns {Platform | undefined}
 */
function findPlatform(start) {
  const own = unlessItThrows(() => Reflect.get(start, "API"))?.result;
  const outer = start.parent === start ? start.opener : start.parent;
  return own ?? (outer ? findPlatform(outer) : undefined);
}

/** @param {() => string | null} read */
const parsed = (read) => unlessItThrows(() => JSON.parse(read() ?? ""))?.result;

/** @param {number} ms as HHHH:MM:SS */
const timespan = (ms) => `${Math.floor(ms / 3_600_000)}`.padStart(4, "0") + new Date(ms).toISOString().slice(13, 19);

/**
 * @param {Platform} platform
 * @returns {import("../lesson/stage/progress.js").Keeper}
 */
function sessionWith(platform) {
  const get = (/** @type {string} */ name) => String(platform.LMSGetValue(`cmi.${name}`) ?? "");
  const set = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    platform.LMSSetValue(`cmi.${name}`, `${value}`);
  // With no id, pupils could not be told apart, so the device keeps nothing.
  const pupil = get("core.student_id");
  const onDevice = (/** @type {(storage: Storage, key: string) => unknown} */ use) =>
    pupil ? unlessItThrows(() => use(localStorage, `${KEY}.pupil.${pupil}`))?.result : undefined;

  const recorded = parsed(() => get("suspend_data"));
  const own = parsed(() => `${onDevice((storage, key) => storage.getItem(key))}`);
  let progress = merged(mended(recorded), mended(own));
  // A later release's record is handed on as it is, and the lesson then writes nothing.
  let text = JSON.stringify(recorded?.version > progress.version ? recorded : progress);
  let reported = "";

  function report() {
    const record = summary(progress, STEPS);
    if (record === reported) return;
    reported = record;
    set("suspend_data", record);
    set("core.lesson_location", progress.step ?? "");
    set("core.score.raw", score(progress, STEPS));
    if (progress.step === ENDING) set("core.lesson_status", "completed");
    platform.LMSCommit("");
  }

  if (!/completed|passed/.test(get("core.lesson_status"))) set("core.lesson_status", "incomplete");
  set("core.score.min", 0);
  set("core.score.max", 100);
  set("core.exit", "suspend");
  addEventListener("pagehide", () => {
    set("core.session_time", timespan(performance.now()));
    platform.LMSFinish("");
  });

  const setItem = (/** @type {string} */ _, /** @type {string} */ value) => {
    [text, progress] = [value, mended(JSON.parse(value))];
    onDevice((storage, key) => storage.setItem(key, value));
    report();
  };
  return { getItem: () => text, setItem, removeItem: (key) => setItem(key, "{}") };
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
Object.assign(frame, { storage: hasBegun ? sessionWith(platform) : refusing, src: "index.html" });
