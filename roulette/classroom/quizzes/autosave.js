const PAUSE_MS = 700, LONGEST_WAIT_MS = 4000;

// Saves a form that has `data-saves` when it changes, after a pause in typing, and now and then while typing goes on.
// The attribute names the action, which carriers/blocks.js sends. A button with `data-clears` empties its form.
// Returns `saveRestored()`, for drafts that a drawing has put back into their boxes, and `saveAll()`.
export function saveAsTyped(root) {
  const unsaved = new Map(); // by form: when it was first edited, and its timer

  function save(form) {
    clearTimeout(unsaved.get(form)?.timer);
    unsaved.delete(form);
    const detail = { name: form.dataset.saves, replaces: true, answered: () => markIfUnsaved(form) };
    form.dispatchEvent(new CustomEvent("block-action", { bubbles: true, detail }));
  }

  // A reply takes the mark off, though more may have been typed since.
  const markIfUnsaved = (form) => queueMicrotask(() => unsaved.has(form) && (form.dataset.pending = ""));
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
  root.addEventListener("click", ({ target }) => {
    for (const field of target.closest("[data-clears]")?.form.querySelectorAll("input, textarea") ?? []) {
      if (field.type === "radio") field.checked = false;
      else field.value = "";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (target.closest("button")) saveAll();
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
