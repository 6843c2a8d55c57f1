const PAUSE_MS = 700, LONGEST_WAIT_MS = 4000;

// Saves a form that has `data-saves` when it changes, after a pause in typing, and now and then while typing goes on.
// The attribute names the action, which carriers/blocks.js sends. A button with `data-clears` empties its form.
// Returns `saveRestored()`, for drafts that a drawing has put back into their boxes, and `saveAll()`.
export function saveAsTyped(root) {
  const unsaved = new Map(); // by form: when it was first edited, and its timer
  let held = null; // a button that was pressed while a form was being saved, and its block

  function save(form) {
    clearTimeout(unsaved.get(form)?.timer);
    unsaved.delete(form);
    const detail = { name: form.dataset.saves, replaces: true, answered: () => queueMicrotask(() => afterReply(form)) };
    form.dispatchEvent(new CustomEvent("block-action", { bubbles: true, detail }));
  }

  function afterReply(form) {
    if (unsaved.has(form)) form.dataset.pending = ""; // the reply took the mark off, though more has been typed since
    if (!held || isSaving()) return;
    const { button, block } = held; // the reply may have taken the button off the page
    held = null;
    delete button.dataset.pending;
    block.dispatchEvent(new CustomEvent("block-action", { bubbles: true, detail: { name: button.dataset.action } }));
  }

  // Each block has a queue of its own, so on a slow connection Hand in would overtake a form's last change.
  function holdUntilSaved(click, button) {
    click.stopPropagation();
    delete held?.button.dataset.pending;
    held = { button, block: button.closest("[data-block]") };
    button.dataset.pending = "";
  }

  const isSaving = () => root.querySelector("[data-saves][data-pending]");
  const saveAll = () => [...unsaved.keys()].forEach(save);

  root.addEventListener("input", ({ target: { form } }) => {
    if (!form?.dataset.saves) return;
    const { since = performance.now(), timer } = unsaved.get(form) ?? {};
    clearTimeout(timer);
    const wait = Math.min(PAUSE_MS, since + LONGEST_WAIT_MS - performance.now());
    unsaved.set(form, { since, timer: setTimeout(save, wait, form) });
    form.dataset.pending = "";
  });
  root.addEventListener("change", saveAll);
  root.addEventListener("click", (click) => {
    const button = click.target.closest("button");
    for (const field of button?.closest("[data-clears]")?.form.querySelectorAll("input, textarea") ?? []) {
      if (field.type === "radio") field.checked = false;
      else field.value = "";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (button) saveAll();
    if (button?.dataset.action && isSaving()) holdUntilSaved(click, button);
  }, { capture: true }); // before the button's own action, which may be Hand in
  document.addEventListener("visibilitychange", saveAll); // a phone that is put away stops its timers

  return {
    saveAll,
    saveRestored() {
      for (const field of root.querySelectorAll("[data-saves] [data-draft]")) {
        if (field.value.trim() !== field.defaultValue) save(field.form);
      }
    },
  };
}
