import { keepAmountsWhole } from "../../ui/kit/amounts.js";
import { element } from "../../ui/kit/dom.js";
import { morph } from "../../ui/kit/morph.js";
import { loadPlotlyFrom } from "../../ui/kit/plotly_loader.js";
import { runBlocks } from "./blocks.js";
import { pageMemory } from "./page_memory.js";

// Makes the page of page.py live. `connect({ settings, notify, refresh })` returns `ask(request, slow)`, which
// promises the reply of a `PageSession`, however long that takes. No other request waits for one that is `slow`.
//   settings             what `lesson_page` was given as `transport`
//   notify(text, retry)  shows a notice, with "Try again" if there is a `retry`. No text removes it
//   refresh()            redraws explorers, games and any block that has changed, for a session that has its own states
// `remember(settings, ask)` returns the page's memory:
//   answers(), save(changes)  read and change what a request brings as `saved`. Either may give a promise
//   changesPage               whether, with those answers, the page may differ from its HTML
//   drafts                    as in blocks.js
export function runLessonPage(connect, remember = pageMemory) {
  const settings = JSON.parse(document.getElementById("r-page-settings").textContent);
  const root = document.querySelector("main"), changed = new Set();
  const refresh = () => new Set([...changed, ...settings.slowBlocks]).forEach(redraw);
  const ask = connect({ settings: settings.transport, notify: showNotice, refresh });
  const memory = remember(settings, ask);
  let lastQuick = Promise.resolve();

  // Quick requests go one by one, so that each brings the answers that those before it have saved.
  function request(content, block) {
    if (settings.slowBlocks.includes(block)) return exchange(content, block, true);
    return (lastQuick = lastQuick.then(() => exchange(content, block, false)));
  }

  async function exchange(content, block, slow) {
    const sent = { ...content, saved: await memory.answers() };
    if (new Blob([JSON.stringify(sent)]).size > settings.mostBytes) return { refusal: settings.tooLong };
    const reply = await ask(sent, slow);
    if (Object.keys(reply.save ?? {}).length) await memory.save(reply.save);
    // A slow request may have a session of its own, which knows no other block's state.
    const views = Object.entries(reply.views ?? {}).filter(([id]) => !slow || id === block);
    views.forEach(([id]) => changed.add(id));
    return { ...reply, views: Object.fromEntries(views) };
  }

  async function redraw(id) {
    const { views, refusal } = await request({ show: id }, id);
    blocks.show(views ?? {});
    const block = root.querySelector(`[data-block="${CSS.escape(id)}"]`);
    const alert = block.querySelector("[role=alert]:not([data-standing])");
    if (refusal && alert) alert.textContent = refusal;
    stopWaiting(block, refusal);
  }

  // page.css hides the practice numbers of a block that is `waiting`.
  async function bringBackAnswers() {
    const waiting = [...root.querySelectorAll("[data-own-numbers]")];
    for (const block of waiting) block.dataset.waiting = settings.loadingNumbers;
    const { answered = [], refusal, warning } = await request({});
    if (warning) root.before(element("p", "r-alert r-page-warning", null, warning));
    answered.forEach(redraw);
    for (const block of waiting) if (!answered.includes(block.dataset.block)) stopWaiting(block, refusal);
  }

  // The element of `controls.slow_part`.
  customElements.define("r-slow-part", class extends HTMLElement {
    async connectedCallback() {
      const { question, seed } = this.dataset;
      const { slow_part: markup, refusal } = await exchange({ slow_part: { question, seed } }, "", true);
      morph(this, markup ?? "");
      if (refusal) element("p", "r-alert", this, refusal);
    }
  });

  keepAmountsWhole(root).disconnect();
  const blocks = runBlocks(root, {
    send: (action) => request({ action }, action.block),
    drafts: memory.drafts,
    loadPlotly: () => loadPlotlyFrom(() => settings.plotly),
  });
  if (memory.changesPage) bringBackAnswers();
}

// After a refusal the block still has the practice numbers, so the refusal takes their place.
function stopWaiting(block, refusal) {
  if (refusal && "waiting" in block.dataset) block.dataset.waiting = refusal;
  else delete block.dataset.waiting;
}

function showNotice(text = "", retry = null) {
  const [line, button] = document.querySelector(".r-page-notice > div").children;
  if (line.textContent !== text) line.textContent = text;
  Object.assign(button, { hidden: !retry, onclick: retry });
}
