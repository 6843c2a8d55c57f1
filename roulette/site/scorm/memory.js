import { askFirst } from "../../lessons/carriers/page_confirm.js";

const STORE_AGAIN_MS = 15_000;

// The `memory` of page.js for a package. The platform keeps the answers, and the browser keeps nothing, since
// another student may use it next. `ask` reaches a `ScormSession`, and `texts` come from package.py.
export function platformMemory(platform, texts, ask) {
  const saved = {}, drafts = {}, isKept = platform.mode === "normal";
  const warnings = { mode: texts[platform.mode] }; // by cause
  let report = null, sentWriting = [], saidFinished = false, busy = 0, storeAgain;

  // Until Python has read the earlier answers, the platform is sent neither answers nor a score.
  async function resume() {
    const reply = await ask({ resume: ["normal", "review"].includes(platform.mode) ? platform.suspendData : "" });
    if (reply.refusal) return halt(reply.refusal);
    Object.assign(saved, reply.save);
    warnings.resuming = reply.warning;
    if (Object.keys(saved).length) [report, sentWriting] = [reply.report, reply.report.writing];
    store(); // a score whose commit failed last time
  }

  // Python itself failed, so the earlier answers may be sound, and no new one may replace them.
  function halt(refusal) {
    warnings.resuming = refusal;
    showState();
    return new Promise(() => {});
  }

  async function save(changes) {
    for (const [name, text] of Object.entries(changes)) text === null ? delete saved[name] : (saved[name] = text);
    if (!isKept) return;
    busy++;
    const reply = await ask({ report: true, saved: { ...saved } });
    busy--;
    report = reply.report ?? report;
    warnings.reporting = reply.refusal && `${texts.notSaved} ${reply.refusal}`;
    store();
  }

  function store() {
    clearTimeout(storeAgain);
    if (isKept) {
      const writing = report?.writing ?? [];
      const unsent = writing.filter((pieces, place) => JSON.stringify(pieces) !== JSON.stringify(sentWriting[place]));
      const tookWriting = unsent.every((pieces) => platform.addResponses(pieces));
      const stored = platform.store(report, saidFinished || report?.is_complete);
      if (tookWriting) sentWriting = writing;
      if (!stored) storeAgain = setTimeout(store, STORE_AGAIN_MS);
      Object.assign(warnings, { storing: !stored && texts.notSaved, writing: !tookWriting && texts.noWriting, room: report?.no_room });
    }
    showState();
  }

  const warning = document.querySelector(".r-platform-warning"), ending = document.querySelector(".r-platform-ending");
  const [said, tryAgain, close] = warning.children;

  // A warning that was closed comes back when there is something new to say.
  function showState() {
    const text = Object.values(warnings).filter(Boolean).join(" ");
    if (said.textContent !== text || warnings.storing) warning.hidden = !text;
    if (said.textContent !== text) said.textContent = text;
    [tryAgain.hidden, close.hidden] = [!warnings.storing, Boolean(warnings.storing)];
    const finished = platform.isFinished ? texts.finished : texts.unfinished;
    ending.hidden = !isKept;
    ending.querySelector("p").textContent = [report?.mark, !warnings.storing && finished].filter(Boolean).join(" ");
    ending.querySelector(".r-confirm").hidden = platform.isFinished;
  }

  tryAgain.onclick = store;
  close.onclick = () => (warning.hidden = true);
  askFirst(ending.querySelector(".r-confirm"), () => {
    saidFinished = true;
    store();
  });
  addEventListener("beforeunload", (leaving) => {
    const isWaiting = busy || document.querySelector("main [data-pending]");
    const isWriting = [...document.querySelectorAll("main textarea[data-draft]")].some((box) => box.value.trim() !== box.defaultValue);
    if (isKept && (isWaiting || isWriting || warnings.storing)) leaving.preventDefault();
  });
  addEventListener("pagehide", () => {
    if (warnings.storing) store();
    platform.finish();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (!isKept) document.querySelector(".r-platform-keeps").textContent = warnings.mode;
  store(); // a platform takes a lesson that has no status for complete
  const resumed = resume();

  return {
    changesPage: true,
    answers: () => resumed.then(() => ({ ...saved })),
    save,
    drafts: { all: () => drafts, keep: (name, text) => (text === undefined ? delete drafts[name] : (drafts[name] = text)) },
  };
}
