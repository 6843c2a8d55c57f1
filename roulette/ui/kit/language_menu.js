export const LANGUAGE_KEY = "roulette-language";

// Calls `change(code)` when a language is chosen in the menu of language_menu.py, which may be drawn later.
export function onLanguageChosen(change) {
  const MENU = ".r-language-choice select";
  let hasUnsavedWork = false;
  for (const type of ["click", "input", "keydown"]) {
    addEventListener(type, ({ target }) => {
      const unsaved = document.querySelector(MENU)?.dataset.unsaved;
      hasUnsavedWork ||= Boolean(unsaved && target.closest?.(unsaved));
    }, true);
  }
  addEventListener("change", ({ target }) => {
    if (!target.matches(MENU)) return;
    const code = target.value;
    if (!hasUnsavedWork || confirm(target.dataset.warning)) change(code);
    target.value = target.querySelector("[selected]").value; // it names this page's, even after Back
  }, true);
}

export function keepLanguageInCookie(code) {
  const path = new URL(".", location).pathname, year = 365 * 24 * 3600;
  document.cookie = `${LANGUAGE_KEY}=${code}; path=${path}; max-age=${year}; samesite=lax`;
}
