// A SCORM 1.2 platform that behaves as Moodle does under its default settings. It is a model, and has none of its code.

const UNTOUCHED = { "cmi.core.lesson_status": "not attempted" };

export class Moodle {
  /** What its server holds of one pupil. A later status or score replaces an earlier one, even if it is worse. */
  stored = { ...UNTOUCHED };
  /** "offline" loses commits and says that they arrived. "expired" refuses everything. */
  outage;

  /** As for a new attempt. */
  reset() {
    this.stored = { ...UNTOUCHED };
  }

  /** The interface for one visit. */
  launch(pupil, { isPreview } = {}) {
    const isReview = this.stored["cmi.core.lesson_status"] === "completed";
    const mode = isPreview ? "browse" : isReview ? "review" : "normal";
    const values = {
      ...this.stored,
      "cmi.core.student_id": pupil,
      "cmi.core.lesson_mode": mode,
      "cmi.core.credit": mode === "normal" ? "credit" : "no-credit",
    };
    let lastCommitted = { ...values };
    const commit = () => {
      if (this.outage === "expired") return "false";
      const changed = Object.entries(values).filter(([name, value]) => value !== lastCommitted[name]);
      lastCommitted = { ...values };
      if (!this.outage) Object.assign(this.stored, Object.fromEntries(changed));
      return "true";
    };
    return {
      LMSInitialize: () => "true",
      LMSGetValue: (name) => values[name] ?? "",
      LMSSetValue: (name, value) => {
        if (this.outage === "expired" || value.length > 4096) return "false";
        values[name] = value;
        return "true";
      },
      LMSCommit: commit,
      LMSFinish() {
        if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
        return commit();
      },
    };
  }
}
