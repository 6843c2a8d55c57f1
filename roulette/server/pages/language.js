import { keepLanguageInCookie, onLanguageChosen } from "../../ui/kit/language_menu.js";

onLanguageChosen((code) => {
  keepLanguageInCookie(code);
  location.reload();
});
