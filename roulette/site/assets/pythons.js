const NOTICE_AFTER_MS = 400;
const TOO_LONG_MS = 60_000;

// A Python in a Web Worker. A request waits for it, and outlasts a failure if it is started again.
class Python {
  waiting = new Map(); // by number
  failed = false;
  #count = 0;

  constructor(settings, blocks, onChange, onReady = () => {}) {
    Object.assign(this, { settings, blocks, onChange, onReady });
  }

  start() {
    if (!this.worker) this.restart();
  }

  restart() {
    this.worker?.terminate();
    this.failed = false;
    this.worker = new Worker(this.settings.worker, { type: "module" });
    this.worker.onmessage = ({ data }) => this.#receive(data);
    this.worker.onerror = () => this.#receive({ failed: "The worker did not load." });
    this.worker.postMessage({ settings: this.settings, blocks: this.blocks });
    for (const [number, each] of this.waiting) {
      each.since = performance.now();
      this.worker.postMessage({ number, request: each.request });
    }
  }

  ask(request) {
    this.start();
    const number = ++this.#count;
    this.worker.postMessage({ number, request });
    return new Promise((resolve) => this.waiting.set(number, { request, resolve, since: performance.now() }));
  }

  #receive({ number, reply, ready, failed }) {
    if (failed) console.error(failed);
    this.failed ||= Boolean(failed);
    if (ready) this.onReady();
    this.waiting.get(number)?.resolve(reply);
    this.waiting.delete(number);
    this.onChange();
  }
}

// The `connect` of page.js. Python does one thing at a time, and importing NumPy takes seconds. So whatever simulates
// has a second Python, which starts once the first can mark, and no answer waits for it.
export function connectPythons({ settings, notify, refresh }) {
  const { texts, quickBlocks, slowBlocks } = settings;
  const exploring = new Python(settings, slowBlocks, report);
  const marking = new Python(settings, quickBlocks, report, () => slowBlocks.length && exploring.start());
  const longestWait = ({ waiting }) => Math.max(0, ...[...waiting.values()].map(({ since }) => performance.now() - since));

  function report() {
    const failed = [marking, exploring].filter((python) => python.failed);
    const stuck = [marking, exploring].filter((python) => longestWait(python) > TOO_LONG_MS);
    if (failed.length) return notify(texts.failed, () => tryAgain(failed));
    if (stuck.length) return notify(texts.slow, () => tryAgain(stuck));
    const late = [marking, exploring].find((python) => longestWait(python) > NOTICE_AFTER_MS);
    if (!late) return notify();
    if (![...late.waiting.values()].some(({ request }) => request.action || request.slow_part)) return notify(texts.restoring);
    notify(late === marking ? texts.marking : texts.exploring);
  }

  function tryAgain(pythons) {
    for (const python of pythons) python.restart();
    if (pythons.includes(exploring)) refresh(); // its states are lost
    report();
  }

  marking.start();
  setInterval(report, NOTICE_AFTER_MS / 2);
  return (request, slow) => (slow ? exploring : marking).ask(request);
}
