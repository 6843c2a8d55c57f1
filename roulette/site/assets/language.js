import { LANGUAGE_KEY, onLanguageChosen } from "../../ui/kit/language_menu.js";

// Leaves for this page in the reader's language, if that is another, and says whether it has.
// It chooses as `words_for_browser` does on a server. Where storage is forbidden, the tab's name remembers.
function followLanguage({ stem, language, usual, regions }) {
  function follow(chosen) {
    const wishes = navigator.languages.map((tag) => tag.match(/^(\w*)(?:-[a-z]{4}\b)?(?:-(\w{2,3})\b)?/i));
    const usualCode = usual.split("-")[0], codeOf = (wish) => wish[1].toLowerCase();
    const code = [chosen, ...wishes.map(codeOf)].find((each) => Object.keys(regions).includes(each)) ?? usualCode;
    const region = wishes.find((wish) => codeOf(wish) === code && wish[2])?.[2].toUpperCase();
    const wanted = code === usualCode && !region ? usual : (regions[code][region] ?? code);
    if (wanted === language) return false;
    location.replace(`${stem}${wanted === usual ? "" : `.${wanted}`}.html${location.search}${location.hash}`);
    return true;
  }
  onLanguageChosen((code) => {
    try {
      localStorage.setItem(LANGUAGE_KEY, code);
    } catch {
      window.name = `${LANGUAGE_KEY} ${code}`;
    }
    follow(code);
  });
  let chosen = window.name.split(`${LANGUAGE_KEY} `)[1];
  try {
    chosen ??= localStorage.getItem(LANGUAGE_KEY);
  } catch {}
  return (document.documentElement.hidden = follow(chosen));
}
