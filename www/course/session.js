// Keeps a pupil's progress with the platform, and a fuller copy on their device.

import { unlessItThrows } from "../figure/problem.js";
import { KEY, mended, VERSION } from "../lesson/stage/progress.js";
import { merged, stampsIn, withoutAchievements } from "./copies.js";
import { gradeIn, raised } from "./grade.js";
import { summary } from "./record.js";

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
  /** @type {import("./copies.js").Stamps} */
  #stamps;
  /** Moodle sends only values that differ from the last, even if that never arrived. */
  #serial = 0;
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
    const status = get("core.lesson_status");
    const platformCopy = { ...stampsIn(recorded), progress: mended(recorded) };
    const { grade, ...deviceCopy } = this.#deviceCopy(recorded ? platformCopy.begun : undefined);
    const latest = (/** @type {"changed" | "erased"} */ stamp) => Math.max(platformCopy[stamp], deviceCopy[stamp]);
    this.#stamps = { begun: deviceCopy.begun, changed: latest("changed"), erased: latest("erased") };
    // A later release's record is handed on as it is, and the lesson then writes nothing.
    const isLater = recorded?.version > VERSION;
    this.#text = JSON.stringify(isLater ? recorded : merged(platformCopy, deviceCopy, STEPS));
    this.#grade = gradeIn(recorded, { score: get("core.score.raw"), status }, grade);

    // `review` is no preview: it is how Moodle opens every visit after the one that completed the course.
    if (get("core.lesson_mode") === "browse") {
      this.notice = "course.preview";
      // Otherwise Moodle would mark it as completed when it is left.
      if (status === "not attempted" && this.#set({ "core.lesson_status": "browsed" })) platform.LMSCommit("");
    } else if (!isLater) {
      this.#keep();
      this.#send();
    }
    const isRecording = this.notice !== "course.preview" && !isLater;
    // A save may have been lost although the platform said that it took it.
    addEventListener("online", () => isRecording && this.#send());
    addEventListener("pagehide", () => {
      if (isRecording) this.#send();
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
    this.#stamps.changed = this.#now;
    this.#keep();
    if (summary(mended(parsed(text)), STEPS) !== this.#achieved) this.#send();
    else this.#timer ||= window.setTimeout(() => this.#send(), WORK_DELAY_MS);
  }

  /** @param {string} key */
  removeItem(key) {
    this.#stamps.erased = this.#now;
    this.setItem(key, "{}");
  }

  /** Later than the last change, even if that was by a device whose clock is fast. */
  get #now() {
    return Math.max(Date.now(), this.#stamps.changed + 1);
  }

  /**
   * The device's copy, as far as it counts in the present attempt.
   * @param {number | undefined} begun that of the platform's record, if it has one
   * @returns {import("./copies.js").Copy & {grade?: import("./grade.js").Grade}}
   */
  #deviceCopy(begun) {
    const stored = (/** @type {string} */ suffix) => this.#onDevice((storage, key) => storage.getItem(key + suffix));
    const [progress, heading, isUnsent] = [mended(parsed(stored(""))), parsed(stored(".course")), stored(".unsent")];
    const stamps = stampsIn(heading);
    // With no record of it at the platform, its attempt is over, unless the platform has been refusing to take one.
    if (begun !== stamps.begun && !isUnsent)
      return { begun: begun ?? Date.now(), changed: 0, erased: 0, progress: withoutAchievements(progress, STEPS) };
    // A copy from before there were stamps is the newer one if it was never sent.
    const changed = stamps.changed || Number(Boolean(isUnsent));
    return { begun: begun ?? stamps.begun, changed, erased: stamps.erased, progress, grade: heading?.grade };
  }

  /** Raises the grade, and keeps all on the device. */
  #keep() {
    this.#grade = raised(this.#grade, mended(parsed(this.#text)), STEPS);
    this.#onDevice((storage, key) => {
      storage.setItem(`${key}.course`, JSON.stringify({ ...this.#stamps, grade: this.#grade }));
      storage.setItem(key, this.#text);
    });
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
    this.#achieved = summary(progress, STEPS);
    const isSet = this.#set({
      suspend_data: summary(progress, STEPS, { grade: this.#grade, ...this.#stamps, serial: ++this.#serial }),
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
    this.#onDevice((storage, key) =>
      isSent ? storage.removeItem(`${key}.unsent`) : storage.setItem(`${key}.unsent`, "yes"),
    );
    const before = this.notice;
    this.notice = isSent ? undefined : "course.refused";
    // Later, because the lesson may be in the middle of this very save.
    if (this.notice !== before) setTimeout(this.#noticeChanged);
  }
}
