import { morph } from "../../ui/kit/morph.js";

// Makes the blocks inside `root` live, whatever carries them. blocks/controls.py writes the attributes.
//   send({ block, name, fields })  promises a reply, { views, refusal, file }, as in student_copy.py
//   drafts                         keeps unsent text: all() gives it by name, keep(name, text) sets or clears it
//   loadPlotly()                   promises Plotly, and is not called until a chart is reached
// A custom element acts by raising a "block-action" event, whose detail is { name, fields, replaces, answered }.
// Its `answered()`, if it has one, is called once the reply is on the page.
export function runBlocks(root, { send, drafts, loadPlotly }) {
  const queues = new Map(); // by block. One action is on its way at a time
  root.dataset.blocks = "";
  root.loadPlotly = loadPlotly;

  // An action that `replaces` takes the place of a like one that is still waiting, as a slider's does.
  function act(control, name, extra = {}, replaces = false, answered = null) {
    const block = control.closest("[data-block]");
    if (!block) return;
    const scope = control.closest("[data-part], [data-block]"), id = block.dataset.block;
    const fields = { ...fieldsIn(scope), ...("part" in scope.dataset && { part: scope.dataset.part }), ...extra };
    const queue = queues.get(id) ?? queues.set(id, []).get(id);
    if (replaces && queue.length > 1 && queue.at(-1).action.name === name) queue.pop();
    control.dataset.pending = "";
    if (queue.push({ action: { block: id, name, fields }, control, scope, answered }) === 1) work(queue);
  }

  async function work(queue) {
    while (queue.length) {
      const { action, control, scope, answered } = queue[0];
      const alerts = refusalAlerts(scope);
      if (!control.matches("[data-on-input]")) alerts.forEach((alert) => (alert.textContent = ""));
      const { views, refusal, file } = await send(action);
      queue.shift();
      const hadFocus = scope.contains(document.activeElement);
      show(views ?? {});
      answered?.();
      if (!refusal) showAsRead(control, action.fields);
      if (!queue.some((waiting) => waiting.control === control)) delete control.dataset.pending;
      sayRefusal(scope, control, refusal);
      if (file) saveFile(...file);
      const focusIsLost = (hadFocus || !control.isConnected) && document.activeElement === document.body;
      if (focusIsLost) scope.querySelector("[data-takes-focus]")?.focus();
    }
  }

  function show(views) {
    for (const block of root.querySelectorAll("[data-block]")) {
      if (block.dataset.block in views) redraw(block, views[block.dataset.block]);
    }
  }

  function redraw(parent, markup) {
    const before = new Map([...parent.querySelectorAll("[data-draft]")].map((field) => [field, field.defaultValue]));
    morph(parent, markup);
    parent.querySelectorAll("[data-readings]").forEach(showReading); // a slider may be ahead of the reply
    const redrawn = [...parent.querySelectorAll("[data-draft]")].filter((field) => before.get(field) !== field.defaultValue);
    // A draft outlasts an earlier answer, which a reloaded page draws late. Once it is the answer, it is dropped.
    for (const field of redrawn.filter(hasOtherVersionsDraft)) drafts.keep(draftName(field), undefined);
    redrawn.forEach(restoreDraft);
    redrawn.filter((field) => before.has(field)).forEach(keepDrafts);
  }

  // An answer may have several fields. Once one is edited all are kept, so that Hand in is sent the whole answer.
  function keepDrafts(changed) {
    const fields = [...changed.closest("[data-part], [data-block]").querySelectorAll("[data-draft]")];
    const edited = fields.some((field) => draftIn(field) !== undefined);
    for (const field of fields) {
      drafts.keep(draftName(field), edited ? field.value : undefined);
      if (versionOf(field)) drafts.keep(`version of ${draftName(field)}`, edited ? versionOf(field) : undefined);
    }
  }

  // What was typed for one version of a question is no answer to another.
  function hasOtherVersionsDraft(field) {
    return Boolean(versionOf(field)) && drafts.all()[`version of ${draftName(field)}`] !== versionOf(field);
  }

  function restoreDraft(field) {
    const draft = field.closest("[data-block]") && !hasOtherVersionsDraft(field) && drafts.all()[draftName(field)];
    if (typeof draft === "string" && !field.disabled && draftIn(field) === undefined) field.value = draft;
  }

  root.addEventListener("click", ({ target, detail: clicks }) => {
    const button = target.closest("button[data-action]");
    if (!button || (clicks > 1 && !button.matches(".r-repeats"))) return;
    act(button, button.dataset.action, { ...("withDrafts" in button.dataset && drafts.all()), value: button.value });
  });
  root.addEventListener("keydown", ({ target, key, isComposing }) => {
    if (key === "Enter" && !isComposing && target.dataset.onEnter) act(target, target.dataset.onEnter);
  });
  root.addEventListener("change", ({ target }) => target.dataset.onChange && act(target, target.dataset.onChange));
  root.addEventListener("input", ({ target }) => {
    if (target.dataset.readings) showReading(target);
    if ("draft" in target.dataset && target.closest("[data-block]")) keepDrafts(target);
    if (target.dataset.onInput) act(target, target.dataset.onInput, {}, true);
  });
  root.addEventListener("block-action", ({ target, detail }) => act(target, detail.name, detail.fields, detail.replaces, detail.answered));
  root.querySelectorAll("[data-draft]").forEach(restoreDraft);

  // `show` redraws some blocks, by id. `showAll` redraws all of `root`, from blocks in their frames.
  return { show, showAll: (markup) => redraw(root, markup) };
}

function fieldsIn(scope) {
  const named = [...scope.querySelectorAll("input[name], select[name], textarea[name]")];
  const given = named.filter((field) => field.checked || !["checkbox", "radio"].includes(field.type));
  return Object.fromEntries(given.map((field) => [field.name, field.value]));
}

function draftName(field) {
  const part = field.closest("[data-part], [data-block]").dataset.part;
  return `${field.closest("[data-block]").dataset.block}${part ? `/${part}` : ""} ${field.name}`;
}

function versionOf(field) {
  return field.closest("[data-version]")?.dataset.version;
}

function draftIn(field) {
  return field.value === field.defaultValue ? undefined : field.value;
}

// A standing alert is part of its view, and is left as the view has it.
function refusalAlerts(scope) {
  return [...scope.querySelectorAll("[role=alert]:not([data-standing])")];
}

// In the first alert after the control, since a block may have several.
function sayRefusal(scope, control, refusal) {
  const alerts = refusalAlerts(scope);
  const following = alerts.find((alert) => control.compareDocumentPosition(alert) & Node.DOCUMENT_POSITION_FOLLOWING);
  for (const alert of alerts) {
    const text = alert === (following ?? alerts.at(-1)) ? (refusal ?? "") : "";
    if (alert.textContent !== text) alert.textContent = text;
  }
}

// Typed text gives way to what Python made of it, even where the view had that already.
function showAsRead(field, sent) {
  if (field.matches("[type=text][data-on-change]") && field.value === sent[field.name]) field.value = field.defaultValue;
}

function showReading(slider) {
  const reading = slider.dataset.readings.split("|")[slider.value];
  slider.setAttribute("aria-valuetext", (slider.nextElementSibling.textContent = reading));
}

function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
