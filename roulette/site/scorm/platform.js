const MOST_PARENTS = 500;
const STATUS = "cmi.core.lesson_status", SCORE = "cmi.core.score.raw", SUSPEND_DATA = "cmi.suspend_data";
const FINISHED = ["completed", "passed", "failed"];

// The standard's rule: the nearest of a window and its parents, or else of their opener and its parents.
function findApi() {
  return apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(top.opener);
}

function apiAbove(frame) {
  for (let tries = 0; frame && tries < MOST_PARENTS; tries++) {
    try {
      if (frame.API) return frame.API;
    } catch {} // a frame from another origin, whose parent may still be ours
    frame = frame.parent === frame ? null : frame.parent;
  }
  return null;
}

// A school's platform, through its SCORM 1.2 API.
export class Platform {
  mode = "unreachable"; // or else as in session.py's `Launch`
  student = "";
  #api = findApi();
  #opened = performance.now();
  #committed = {}; // the values that the platform is known to have, by element
  #uncommittedResponses = [];
  #lastCommitFailed = false;

  constructor() {
    if (!this.#api) return;
    this.#call("LMSInitialize", ""); // which fails if the page was reloaded, though the rest may then work
    const student = this.#get("cmi.core.student_id");
    for (const name of [SUSPEND_DATA, STATUS, SCORE]) this.#committed[name] = this.#get(name);
    if ([student, ...Object.values(this.#committed)].includes(null)) return; // what cannot be read must not be overwritten
    const mode = this.#get("cmi.core.lesson_mode"), counts = mode !== "browse" && this.#get("cmi.core.credit") !== "no-credit";
    this.student = student;
    this.mode = mode === "review" ? "review" : counts ? "normal" : "preview";
    this.#set("cmi.core.exit", "suspend"); // or the platform may drop the answers
  }

  get suspendData() {
    return this.#committed[SUSPEND_DATA];
  }

  get isFinished() {
    return FINISHED.includes(this.#committed[STATUS]);
  }

  // Sends a `Report` of session.py, if there is one yet. It returns whether the platform has kept all of it.
  store(report, isComplete) {
    const values = this.isFinished ? {} : { [STATUS]: isComplete ? "completed" : "incomplete" };
    if (report) values[SUSPEND_DATA] = report.suspend_data;
    // No answer takes a mark away, so a lower score could only come from answers that were lost.
    if (report && report.percent !== null && report.percent >= Number(this.#committed[SCORE])) {
      Object.assign(values, { "cmi.core.score.min": "0", "cmi.core.score.max": "100", [SCORE]: String(report.percent) });
    }
    // Moodle sends only what has changed since its last commit, even one that failed. So go back, and change it again.
    if (this.#lastCommitFailed && this.#commit(this.#committed)) this.#uncommittedResponses.forEach((each) => this.#append(each));
    const stored = this.#commit(values);
    if (!this.#lastCommitFailed) this.#uncommittedResponses = [];
    return stored;
  }

  // Adds texts, by id, to the interactions, which a teacher can read. The next `store` commits them.
  // It returns false if the platform takes none, as the standard allows.
  addResponses(responses) {
    const taken = this.#append(responses);
    if (taken) this.#uncommittedResponses.push(responses);
    return taken;
  }

  finish() {
    if (this.mode === "normal") this.#setSessionTime();
    if (this.#api) this.#call("LMSFinish", "");
  }

  #append(responses) {
    return Object.entries(responses).every(([id, text]) => {
      const place = this.#get("cmi.interactions._count");
      const fields = { id, type: "fill-in", time: new Date().toTimeString().slice(0, 8), student_response: text, result: "neutral" };
      return place && Object.entries(fields).every(([name, value]) => this.#set(`cmi.interactions.${place}.${name}`, value));
    });
  }

  #commit(values) {
    const taken = Object.entries(values).filter(([name, value]) => this.#set(name, value));
    this.#setSessionTime();
    this.#lastCommitFailed = this.#call("LMSCommit", "") !== "true";
    if (!this.#lastCommitFailed) Object.assign(this.#committed, Object.fromEntries(taken));
    return !this.#lastCommitFailed && taken.length === Object.keys(values).length;
  }

  #setSessionTime() {
    const seconds = Math.round((performance.now() - this.#opened) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    this.#set("cmi.core.session_time", parts.map((part) => String(part).padStart(2, "0")).join(":"));
  }

  // Null if it cannot be read.
  #get(name) {
    const value = this.#call("LMSGetValue", name);
    return this.#call("LMSGetLastError") === "0" ? value : null;
  }

  #set(name, value) {
    return this.#call("LMSSetValue", name, value) === "true";
  }

  // The standard's results are all texts, but platforms also give numbers and Booleans, and throw.
  #call(method, ...given) {
    try {
      return String(this.#api[method](...given) ?? "");
    } catch {
      return null;
    }
  }
}
