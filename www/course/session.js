// Keeps a pupil's progress with the platform, and a fuller copy on their device.

import { unlessItThrows } from "../figure/problem.js";
import { KEY, mended, VERSION } from "../lesson/stage/progress.js";
import { gradeIn, raised } from "./grade.js";
import { merged, summary, withUnsent } from "./record.js";

/** @typedef {Record<`LMS${"Initialize" | "GetValue" | "SetValue" | "Commit" | "Finish"}`, (...args: string[]) => unknown>} Platform */

/** Work in a figure changes many times a second, and each save is a request to the platform. */
const [WORK_DELAY_MS, RETRY_MS] = [2000, 5000];

/** @param {unknown} text */
const parsed = (text) => unlessItThrows(() => JSON.parse(`${text}`))?.result;

/** @param {number} ms as HHHH:MM:SS */
const timespan = (ms) => `${Math.floor(ms / 3_600_000)}`.padStart(4, "0") + new Date(ms).toISOString().slice(13, 19);

export class Session {
  /** What the pupil has to be told. @type {import("../lesson/stage/progress.js").Keeper["notice"]} */
  notice;
  #platform;
  #noticeChanged;
  #pupil;
  #text;
  #grade;
  /** What had been achieved at the last save. */
  #achieved = "";
  /** Runs while there is something to send. */
  #timer = 0;

  /**
   * @param {Platform} platform
   * @param {() => void} noticeChanged
   */
  constructor(platform, noticeChanged) {
    this.#platform = platform;
    this.#noticeChanged = noticeChanged;
    const get = (/** @type {string} */ name) => String(platform.LMSGetValue(`cmi.${name}`) ?? "");
    this.#pupil = get("core.student_id");
    const recorded = parsed(get("suspend_data"));
    const own = mended(parsed(this.#onDevice((storage, key) => storage.getItem(key))));
    const isUnsent = Boolean(this.#onDevice((storage, key) => storage.getItem(`${key}.unsent`)));
    const progress = isUnsent ? withUnsent(mended(recorded), own) : merged(mended(recorded), own, STEPS);
    // A later release's record is handed on as it is, and the lesson then writes nothing.
    const isLater = recorded?.version > VERSION;
    this.#text = JSON.stringify(isLater ? recorded : progress);
    this.#grade = gradeIn(recorded, { score: get("core.score.raw"), status: get("core.lesson_status") });

    if (/browse|review/.test(get("core.lesson_mode")) || get("core.credit") === "no-credit")
      this.notice = "course.preview";
    else if (!isLater) this.#send();
    addEventListener("online", () => this.#timer && this.#send());
    addEventListener("pagehide", () => {
      if (this.#timer) this.#send();
      if (this.notice !== "course.preview")
        this.#set({ "core.exit": "suspend", "core.session_time": timespan(performance.now()) });
      platform.LMSFinish("");
    });
  }

  getItem() {
    return this.#text;
  }

  /**
   * @param {string} _key
   * @param {string} text
   */
  setItem(_key, text) {
    this.#text = text;
    if (this.notice === "course.preview") return;
    this.#onDevice((storage, key) => {
      storage.setItem(key, text);
      storage.setItem(`${key}.unsent`, "yes");
    });
    if (summary(mended(parsed(text)), STEPS) !== this.#achieved) this.#send();
    else this.#timer ||= window.setTimeout(() => this.#send(), WORK_DELAY_MS);
  }

  /** @param {string} key */
  removeItem(key) {
    this.setItem(key, "{}");
  }

  /**
   * With no id, pupils could not be told apart, so the device keeps nothing.
   * @param {(storage: Storage, key: string) => unknown} use
   */
  #onDevice(use) {
    return this.#pupil ? unlessItThrows(() => use(localStorage, `${KEY}.pupil.${this.#pupil}`))?.result : undefined;
  }

  /**
   * @param {Record<string, string | number>} values
   * @returns {boolean} whether the platform took them all
   */
  #set(values) {
    const answers = Object.entries(values).map(([name, value]) =>
      this.#platform.LMSSetValue(`cmi.${name}`, `${value}`),
    );
    return answers.every((answer) => String(answer) === "true");
  }

  #send() {
    const progress = mended(parsed(this.#text));
    this.#grade = raised(this.#grade, progress, STEPS);
    this.#achieved = summary(progress, STEPS);
    const isSet = this.#set({
      suspend_data: summary(progress, STEPS, this.#grade),
      "core.lesson_location": progress.step ?? "",
      "core.score.min": 0,
      "core.score.max": 100,
      "core.score.raw": this.#grade.score,
      "core.lesson_status": this.#grade.status,
      "core.exit": "suspend",
    });
    const isSent = String(this.#platform.LMSCommit("")) === "true" && isSet;
    clearTimeout(this.#timer);
    this.#timer = isSent ? 0 : window.setTimeout(() => this.#send(), RETRY_MS);
    if (isSent) this.#onDevice((storage, key) => storage.removeItem(`${key}.unsent`));
    const before = this.notice;
    this.notice = isSent ? undefined : "course.refused";
    // Later, because the lesson may be in the middle of this very save.
    if (this.notice !== before) setTimeout(this.#noticeChanged);
  }
}
