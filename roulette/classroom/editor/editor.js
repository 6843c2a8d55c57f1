import { follow, keepClasses } from "../../ui/kit/dom.js";
import { morph } from "../../ui/kit/morph.js";
import { smallPicture } from "./picture.js";
import { unsavedTexts } from "./unsaved.js";

const TYPING_PAUSE_MS = 200, RETRY_MS = 3000;
const PATIENCE_MS = 30_000; // a reply that was lost with the connection must not hold up later changes
const ROW_STEPS = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };
const CHOSEN_ROW = '.r-outline [aria-current="true"]';
const PART_TYPE = "application/x-lesson-part";

// The browser's side of widget.py. One request is on its way at a time, and typed text goes before any click.
export default {
  render({ model, el }) {
    keepClasses(model, el);
    const unsaved = unsavedTexts(model.get("lesson"));
    const find = (selector) => el.querySelector(selector);
    const fieldOf = ({ part, field }) => find(`[data-of="${CSS.escape(part)}"][name="${CSS.escape(field)}"]`);
    let queue = Promise.resolve(), awaited = null, timer, selected;

    function draw() {
      morph(el, model.get("html"));
      showUnsaved();
      oneTabStopEach(el);
      const row = find(CHOSEN_ROW);
      const place = row && `${row.dataset.place} ${row.dataset.part}`;
      if (row && place !== selected) row.scrollIntoView({ block: "nearest" });
      selected = place;
    }

    function showUnsaved() {
      for (const text of unsaved.all()) {
        const field = fieldOf(text);
        if (field && field.value !== text.value) field.value = text.value;
        if (field) field.dataset.pending = "";
      }
      const state = find(".r-saved"), said = state?.dataset[unsaved.all().length ? "unsaved" : "saved"];
      if (state && state.textContent !== said) state.textContent = said;
    }

    function forget(text) {
      unsaved.forget(text);
      const field = fieldOf(text);
      if (field) delete field.dataset.pending;
      if (field && field.value !== drawnIn(field)) field.value = drawnIn(field);
      showUnsaved();
    }

    // The reply comes in one change of state with the markup, so it is never ahead of the page.
    function request(content, buffers = []) {
      return new Promise((resolve) => {
        awaited = { number: Math.random(), resolve };
        model.send({ ...content, number: awaited.number }, undefined, buffers);
        setTimeout(resolve, PATIENCE_MS, { try_again: true });
      });
    }
    model.on("change:reply", () => {
      if (model.get("reply").to === awaited?.number) awaited.resolve(model.get("reply"));
    });

    async function saveTexts() {
      for (const text of unsaved.all().filter(({ clashed }) => !clashed)) {
        const { part, field, value } = text, seen = [...text.seen];
        unsaved.keep(text, { seen: [...seen.slice(-5), value] });
        const reply = await request({ name: "type", part, field, value, seen });
        if (reply.try_again) return saveSoon(RETRY_MS);
        if (reply.clashed) unsaved.keep(text, { seen, clashed: text.value === value });
        else if (text.value === value) forget(text);
        else unsaved.keep(text, { seen: [value] });
      }
    }

    function saveSoon(delay) {
      clearTimeout(timer);
      timer = setTimeout(() => (queue = queue.then(saveTexts)), delay);
    }

    function act(content, buffers) {
      return (queue = queue.then(async () => {
        await saveTexts();
        const hadFocus = document.activeElement, reply = await request(content, buffers);
        if (reply.settled) forget(reply.settled);
        if (reply.focus) find(reply.focus)?.focus();
        else if (!hadFocus.isConnected) find(CHOSEN_ROW)?.focus();
        return reply;
      }));
    }

    async function addPicture(file, field) {
      const { of: part } = field.dataset, content = await smallPicture(file);
      const { insert } = await act({ name: "picture", part, field: field.name, value: file.name }, [content]);
      if (!insert || !field.isConnected) return;
      const at = field.selectionEnd, before = at ? "\n\n" : "";
      field.focus();
      field.setRangeText(`${before}${insert}\n\n`, at, at);
      // Its description is left selected, to be typed over.
      field.setSelectionRange(at + before.length + "![".length, at + before.length + insert.indexOf("]"));
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }

    function takePicture(event, [file]) {
      const field = find("[data-takes-pictures]");
      if (!file?.type.startsWith("image/")) return;
      event.preventDefault();
      event.stopPropagation();
      if (field) addPicture(file, field);
      else act({ name: "picture" });
    }

    el.addEventListener("input", ({ target }) => {
      if (target.dataset.asks) act({ name: target.dataset.asks, value: target.value });
      if (!("of" in target.dataset)) return;
      const text = unsaved.of(target.dataset.of, target.name) ?? { part: target.dataset.of, field: target.name, seen: [drawnIn(target)] };
      unsaved.keep(text, { value: target.value, clashed: false });
      showUnsaved();
      saveSoon(TYPING_PAUSE_MS);
    });
    el.addEventListener("change", ({ target }) => {
      if (target.type !== "file" || !target.files.length) return;
      addPicture(target.files[0], find("[data-takes-pictures]"));
      target.value = "";
    });
    el.addEventListener("click", ({ target, detail: clicks }) => {
      const button = target.closest("button[data-action]");
      if (!button || (clicks > 1 && !button.matches(".r-repeats"))) return;
      const { action: name, part = "", field = "" } = button.dataset;
      if (name === "choose picture") find("[type=file]").click();
      else act({ name, part, field, value: (find(`[data-gives="${name}"]`) ?? button).value });
    });
    el.addEventListener("keydown", (event) => {
      const { target, key, altKey, ctrlKey, metaKey, shiftKey } = event;
      const list = target.closest("[data-rows]"), letter = (ctrlKey || metaKey) && key.toLowerCase();
      if (list && key in ROW_STEPS && altKey) {
        act({ name: ROW_STEPS[key] < 0 ? "up" : "down", part: target.closest("li").dataset.key, value: "row" });
      } else if (list && key in ROW_STEPS) {
        const rows = [...list.querySelectorAll("li > :first-child")], at = rows.indexOf(target.closest("li")?.firstChild);
        const row = rows[Math.max(0, Math.min(rows.length - 1, at + ROW_STEPS[key]))];
        row?.focus();
        row?.click();
      } else if (["z", "y"].includes(letter) && !target.matches("input, textarea")) {
        act({ name: letter === "y" || shiftKey ? "redo" : "undo" });
      } else return;
      event.preventDefault();
    });
    el.addEventListener("paste", (event) => {
      // A word processor offers a picture of the text too.
      if (!event.clipboardData.types.includes("text/plain")) takePicture(event, event.clipboardData.files);
    });
    el.addEventListener("dragstart", ({ target, dataTransfer }) => {
      if (target.matches?.(".r-outline li")) dataTransfer.setData(PART_TYPE, target.dataset.key);
    });
    el.addEventListener("dragover", (event) => {
      const row = event.dataTransfer.types.includes(PART_TYPE) && event.target.closest(".r-outline li");
      find("[data-drop]")?.removeAttribute("data-drop");
      if (!row) return;
      event.preventDefault();
      const { top, height } = row.getBoundingClientRect();
      row.dataset.drop = event.clientY < top + height / 2 ? "before" : "after";
    });
    el.addEventListener("dragend", () => find("[data-drop]")?.removeAttribute("data-drop"));
    el.addEventListener("drop", (event) => {
      const part = event.dataTransfer.getData(PART_TYPE), row = find("[data-drop]");
      if (part && row) act({ name: row.dataset.drop, part, value: row.dataset.key });
      takePicture(event, event.dataTransfer.files);
    });

    follow(model, ["html"], draw);
    saveSoon(0);
    // The first drawing comes before the widget is on the page, which its first size tells of.
    const arrival = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.height) return;
      arrival.disconnect();
      const first = find(CHOSEN_ROW) ?? find("[name=title]");
      first.focus();
      first.select?.(); // a new lesson's title is there to be typed over
    });
    arrival.observe(find(".r-outline"));
    return () => {
      clearTimeout(timer);
      arrival.disconnect();
    };
  },
};

function drawnIn(field) {
  return field.matches("select") ? (field.querySelector("[selected]")?.value ?? "") : field.defaultValue;
}

// Tab passes a long list at one press, and the arrow keys move within it.
function oneTabStopEach(root) {
  for (const list of root.querySelectorAll("[data-rows]")) {
    const stop = list.querySelector('[aria-current="true"]')?.closest("li") ?? list.querySelector("li");
    for (const button of list.querySelectorAll("button")) button.tabIndex = stop.contains(button) ? 0 : -1;
  }
}
