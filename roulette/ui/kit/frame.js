import { keepAmountsWhole } from "./amounts.js";
import { dismissQuestions, placeQuestion } from "./confirm.js";
import { autofocus, focusRescuer, pressByKey } from "./focus.js";

function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

function annotate(app) {
  const each = (selector, action) => app.querySelectorAll(selector).forEach(action);
  each(".r-button", (button) => setAttribute(button, "aria-disabled", button.matches(".r-off, .r-busy .r-move")));
  each(".r-toggle", (button) => setAttribute(button, "aria-pressed", button.matches(".r-on")));
  each(".r-live", (region) => setAttribute(region, "aria-live", "polite"));
  each(".r-numeric input", (input) => setAttribute(input, "inputmode", "numeric"));
  each(".r-field input[type=text]", (input) => setAttribute(input, "autocapitalize", "off"));
  each(".widget-slider", (slider) => {
    for (const handle of slider.querySelectorAll("[role=slider]")) {
      setAttribute(handle, "aria-label", slider.querySelector("label").textContent);
      setAttribute(handle, "aria-valuetext", slider.querySelector(".widget-readout").textContent);
    }
  });
  each(".r-asking:not([data-placed]):has(p):has(.r-danger)", placeQuestion);
  each(".r-autofocus:not([data-focused])", (widget) => autofocus(app, widget));
  each(".r-key-s", (button) => setAttribute(button, "aria-keyshortcuts", "S"));
  each(".r-remembered input:not([data-recalled])", remember);
}

// A switch stays as this browser last left it, where the browser allows storage.
function remember(input) {
  const key = `roulette ${input.closest(".r-remembered").className.match(/r-as-(\S+)/)[1]}`;
  input.dataset.recalled = "";
  try {
    if (localStorage.getItem(key) === String(!input.checked)) input.click();
    input.addEventListener("change", () => localStorage.setItem(key, input.checked));
  } catch {}
}

function dropSecondClick(event) {
  if (event.detail > 1 && event.target.closest(".r-button:not(.r-repeats)")) event.stopPropagation();
}

function sendTypedText({ type, key }) {
  const field = document.activeElement;
  if ((type === "click" || key === "Enter") && field.matches(".widget-text input, .widget-textarea textarea")) {
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

export default {
  render({ el }) {
    let app, frame, amounts, rescueFocus;
    const observer = new MutationObserver((changes) => {
      if (changes.every(({ target }) => target.closest(".r-chart, .r-wheel, .r-cloth"))) return;
      annotate(app);
      rescueFocus();
    });
    (function attach() {
      app = el.closest(".r-app");
      if (!app) return (frame = requestAnimationFrame(attach));
      app.addEventListener("click", dropSecondClick, true);
      app.addEventListener("click", sendTypedText, true);
      app.addEventListener("keydown", sendTypedText, true);
      app.addEventListener("click", dismissQuestions, true);
      app.addEventListener("keydown", dismissQuestions, true);
      app.addEventListener("keydown", pressByKey);
      const language = app.className.match(/\br-lang-(\w+)/);
      if (language) app.lang = language[1];
      rescueFocus = focusRescuer(app);
      amounts = keepAmountsWhole(app);
      // JupyterLab's one-key commands match whatever has the focus, so marking the frame would not stop them.
      app.addEventListener("focusin", ({ target }) => (target.dataset.lmSuppressShortcuts = "true"));
      observer.observe(app, { subtree: true, childList: true, attributeFilter: ["class"] });
      annotate(app);
    })();
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      amounts?.disconnect();
    };
  },
};
