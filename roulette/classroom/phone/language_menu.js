import { keepLanguageInCookie } from "../../ui/kit/language_menu.js";

// A page is sent one language, so another needs a reload. The seat, the open lesson and the drafts outlast one.
// It waits until `isSafe()`, as a move that has no answer would be lost. Returns the function to call after any news.
export function workLanguageMenu(menu, main, isSafe) {
  let wanted = false;

  function reloadIfWanted() {
    if (!wanted || !isSafe()) return;
    wanted = false;
    history.replaceState({ ...history.state, joining: typedForJoining(main) }, "");
    location.reload();
  }

  menu.addEventListener("change", () => {
    keepLanguageInCookie(menu.value);
    wanted = true;
    setTimeout(reloadIfWanted); // after a field that has just lost the focus has sent its text
  });
  return reloadIfWanted;
}

// The forms for joining keep no drafts, since they hold codes. These are kept only across that one reload.
function typedForJoining(main) {
  const fields = [...main.querySelectorAll("form:is([data-move=join], [data-move='take seat']) input")];
  return fields.filter((field) => field.value !== field.defaultValue).map(({ name, value }) => [name, value]);
}

// Call it before the page first changes its history. Returns the function that fills in the forms, once.
export function takeTypedForJoining(main) {
  const { joining = [], ...rest } = history.state ?? {};
  history.replaceState(rest, "");
  return () => {
    for (const [name, value] of joining.splice(0)) {
      const field = main.querySelector(`[name="${name}"]`);
      if (!field) continue;
      field.value = value;
      field.closest(".r-disclosed")?.previousElementSibling.setAttribute("aria-expanded", true);
    }
  };
}
