import { keepAmountsWhole } from "../../ui/kit/amounts.js";
import { dismissQuestions, placeQuestion } from "../../ui/kit/confirm.js";
import { loadPlotlyFrom } from "../../ui/kit/plotly_loader.js";
import { runBlocks } from "./blocks.js";
import { pageMemory } from "./page_memory.js";

// Makes the page of page.py live. `connect({ settings, notify, refresh })` returns `ask(request, slow)`, which
// promises the reply of a `PageSession`, however long that takes. No other request waits for one that is `slow`.
//   settings             what `lesson_page` was given as `transport`
//   notify(text, retry)  shows a notice, with "Try again" if there is a `retry`. No text removes it
//   refresh()            redraws explorers, games and any block that has changed, for a session that has its own states
export function runLessonPage(connect) {
  const settings = JSON.parse(document.getElementById("r-page-settings").textContent);
  const root = document.querySelector("main"), memory = pageMemory(settings);
  const changed = new Set();
  let lastQuick = Promise.resolve();

  // Quick requests go one by one, so that each brings the answers that those before it have saved.
  function request(content, block) {
    if (settings.slowBlocks.includes(block)) return exchange(content, block, true);
    return (lastQuick = lastQuick.then(() => exchange(content, block, false)));
  }

  async function exchange(content, block, slow) {
    const sent = { ...content, saved: memory.answers() };
    if (new Blob([JSON.stringify(sent)]).size > settings.mostBytes) return { refusal: settings.tooLong };
    const reply = await ask(sent, slow);
    if (Object.keys(reply.save ?? {}).length) memory.save(reply.save);
    // A slow request may have a session of its own, which knows no other block's state.
    const views = Object.entries(reply.views ?? {}).filter(([id]) => !slow || id === block);
    views.forEach(([id]) => changed.add(id));
    return { ...reply, views: Object.fromEntries(views) };
  }

  async function redraw(block) {
    const { views, refusal } = await request({ show: block }, block);
    blocks.show(views ?? {});
    const alert = root.querySelector(`[data-block="${CSS.escape(block)}"] [role=alert]:not([data-standing])`);
    if (refusal && alert) alert.textContent = refusal;
  }

  keepAmountsWhole(root).disconnect();
  const blocks = runBlocks(root, {
    send: (action) => request({ action }, action.block),
    drafts: memory.drafts,
    loadPlotly: () => loadPlotlyFrom(() => settings.plotly),
  });
  const refresh = () => new Set([...changed, ...settings.slowBlocks]).forEach(redraw);
  const ask = connect({ settings: settings.transport, notify: showNotice, refresh });
  offerStartAgain(memory);
  if (Object.keys(memory.answers()).length) request({}).then(({ answered }) => answered?.forEach(redraw));
}

function showNotice(text = "", retry = null) {
  const [line, button] = document.querySelector(".r-page-notice > div").children;
  if (line.textContent !== text) line.textContent = text;
  Object.assign(button, { hidden: !retry, onclick: retry });
}

function offerStartAgain(memory) {
  const holder = document.querySelector(".r-start-again .r-confirm");
  const [button, template] = holder.children;
  button.onclick = () => {
    if (holder.querySelector(".r-asking")) return;
    const question = holder.appendChild(template.content.firstElementChild.cloneNode(true));
    question.querySelector(".r-cancel").onclick = () => question.remove();
    question.querySelector(".r-danger").onclick = () => {
      scrollTo(0, 0);
      memory.erase();
      location.replace(location.pathname + location.search); // a reload would bring back what is typed
    };
    placeQuestion(question);
  };
  for (const type of ["click", "keydown"]) document.addEventListener(type, dismissQuestions, true);
}
