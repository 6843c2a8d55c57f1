import { keepAmountsWhole } from "../../ui/kit/amounts.js";
import { morph } from "../../ui/kit/morph.js";
import { keepDrafts } from "./drafts.js";
import { keepLinked } from "./link.js";

const app = document.querySelector(".r-app");
const [main, alertLine, offline] = ["main", ".r-alert", ".r-offline"].map((name) => app.querySelector(name));
const ownSeat = app.querySelector(".r-own-seat");
const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
const shown = {}; // the parts of the screen, as the server last sent them
const unanswered = []; // moves. One goes out at a time, and again on each new connection until it is answered
let count = 0, lastDraft = null, extra = null;
const restoreDraft = keepDrafts(main, shown, send);

function send(name, fields = {}, control = null) {
  const move = { page, number: ++count, name, fields, activity: shown.activity, turn: shown.turn };
  const text = JSON.stringify(move);
  if (new Blob([text]).size > app.dataset.mostBytes) return void (alertLine.textContent = app.dataset.tooLong);
  if (name === "draft") lastDraft = fields;
  else alertLine.textContent = "";
  if (name === "draft" && unanswered.length > 1 && unanswered.at(-1).name === "draft") unanswered.pop();
  control?.setAttribute("data-pending", "");
  if (unanswered.push({ ...move, text, control }) === 1) link.send(text);
  extra?.update();
}

function answered({ answered: number, refusal }) {
  if (!unanswered.length || (number && number !== unanswered[0].number)) return;
  const { control } = unanswered.shift();
  if (!unanswered.some((move) => move.control === control)) control?.removeAttribute("data-pending");
  if (refusal) alertLine.textContent = refusal;
  if (unanswered.length) link.send(unanswered[0].text);
}

function draw(parts) {
  const changed = (name) => name in parts && parts[name] !== shown[name];
  const [fresh, newTurn] = [changed("key"), changed("turn")];
  for (const holder of app.querySelectorAll("[data-part]")) {
    const name = holder.dataset.part;
    if (!changed(name)) continue;
    if (name === "disc" || name === "purse") morph(holder, parts[name]);
    else holder.textContent = parts[name];
  }
  Object.assign(shown, parts);
  app.classList.toggle("r-in-play", Boolean(shown.status));
  app.classList.toggle("r-seated", Boolean(shown.code));
  if (!shown.code) closeOwnSeat();
  if (fresh || newTurn) alertLine.textContent = "";
  if (fresh) {
    main.replaceChildren();
    extra = lastDraft = null;
  }
  if (fresh || "html" in parts) morph(main, shown.html);
  // A scanned code has served once there is a seat, and would be a dead one in the next class.
  if (shown.nickname && location.search) history.replaceState(null, "", location.pathname);
  if (fresh) restoreDraft();
  if (fresh) begin(shown.key);
}

function disclose(button) {
  button.setAttribute("aria-expanded", button.getAttribute("aria-expanded") !== "true");
  button.nextElementSibling.querySelector("input")?.focus();
}

function closeOwnSeat() {
  ownSeat.querySelector("[aria-expanded]").setAttribute("aria-expanded", false);
}

async function begin(key, attempt = 0) {
  const first = main.querySelector("form :is(input, textarea)") ?? main.querySelector("h2");
  if (first?.matches("h2")) first.tabIndex = -1;
  if (!attempt) first?.focus();
  if (!shown.script) return;
  // A browser remembers a failed import, so each attempt has its own address.
  const address = new URL(`phone/script/${shown.script}?${attempt}`, location);
  const module = await import(address).catch(() => null);
  if (key !== shown.key || extra) return;
  if (!module) return void setTimeout(() => key === shown.key && begin(key, attempt + 1), 1000);
  extra = module.default({ main, send, unanswered, shown, data: (name) => shown[`data.${name}`] });
  extra.update();
}

const link = keepLinked(page, {
  onOpen() {
    if (unanswered.length) link.send(unanswered[0].text);
    if (lastDraft) send("draft", lastDraft);
  },
  onLost: () => (offline.textContent ||= offline.dataset.lost),
  onNews(news) {
    if (news.parts || news.ended) offline.textContent = "";
    if (news.parts) draw(news.parts);
    if ("answered" in news) answered(news);
    if (news.ended) {
      link.end(news.retry);
      draw({ key: "ended", html: news.ended, status: "", script: "", code: "" });
    }
    extra?.update();
  },
});

const typedIn = (form) => Object.fromEntries(new FormData(form));
app.addEventListener("click", ({ target, detail: clicks }) => {
  if (!ownSeat.contains(target)) closeOwnSeat();
  const button = target.closest("button");
  if (button?.dataset.move) send(button.dataset.move, JSON.parse(button.dataset.fields), button);
  else if (button?.hasAttribute("aria-expanded") && clicks < 2) disclose(button);
});
app.addEventListener("keydown", ({ key }) => key === "Escape" && closeOwnSeat());
main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target, button = form.querySelector("button:not([type=button])");
  if (!button.hasAttribute("data-pending")) send(form.dataset.move, typedIn(form), button);
});
main.addEventListener("input", ({ target: { form } }) => form?.matches("[data-drafts]") && send("draft", typedIn(form)));
[alertLine, app.querySelector("[role=status]")].forEach(keepAmountsWhole);
if (CSS.supports("container-type", "size")) app.querySelector(".r-too-old").remove();
else link.end();
