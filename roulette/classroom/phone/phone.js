import { keepAmountsWhole } from "../../ui/kit/amounts.js";
import { morph } from "../../ui/kit/morph.js";
import { keepDrafts } from "./drafts.js";
import { fetchLargeParts } from "./large_part.js";
import { takeTypedForJoining, workLanguageMenu } from "./language_menu.js";
import { holdLesson, importScript } from "./lesson_holder.js";
import { keepLinked } from "./link.js";
import { moveQueue } from "./moves.js";

const MARKUP_PARTS = ["disc", "purse", "choices"];
const app = document.querySelector(".r-app");
const [main, alertLine, offline] = ["main", ".r-alert", ".r-offline"].map((name) => app.querySelector(name));
const partHolders = () => app.querySelectorAll(":is(.r-bar, .r-top, main) [data-part]");
const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
const shown = {}; // the parts of the screen, as the server last sent them
// Games and explorers have a queue of their own, so that no answer waits behind them.
const moves = moveQueue((text) => link.send(text)), slowMoves = moveQueue((text) => link.send(text));
const unanswered = moves.waiting;
let count = 0, lastDraft = null, extra = null;
const restoreDraft = keepDrafts(main, shown, send), updateLesson = holdLesson(app, shown, ask);
const restoreJoining = takeTypedForJoining(main);
const isAtRest = () => shown.key === "ended" || !(offline.textContent || unanswered.length || slowMoves.waiting.length);
const changeLanguageIfAsked = workLanguageMenu(app.querySelector(".r-language-choice select"), main, isAtRest);
fetchLargeParts(app);

// Null if it is too long to send.
function newMove(name, details) {
  const move = { page, number: ++count, name, activity: shown.activity, turn: shown.turn, ...details };
  const text = JSON.stringify(move);
  return new Blob([text]).size > app.dataset.mostBytes ? null : { ...move, text };
}

function send(name, fields = {}, control = null) {
  const move = newMove(name, { fields });
  if (!move) return void (alertLine.textContent = app.dataset.tooLong);
  if (name === "draft") lastDraft = fields;
  else alertLine.textContent = "";
  if (name === "draft" && unanswered.length > 1 && unanswered.at(-1).name === "draft") unanswered.pop();
  control?.setAttribute("data-pending", "");
  moves.add({ ...move, control });
  extra?.update();
}

// A move on a lesson's block. It promises the answer, and the block shows any refusal.
function ask(name, details) {
  const move = newMove(name, details);
  if (!move) return Promise.resolve({ refusal: app.dataset.tooLong });
  return new Promise((resolve) => (name === "act" ? moves : slowMoves).add({ ...move, resolve }));
}

function answered(news) {
  const move = moves.take(news.answered) ?? slowMoves.take(news.answered);
  if (!move) return;
  if (!unanswered.some(({ control }) => control === move.control)) move.control?.removeAttribute("data-pending");
  move.resolve?.(news);
  const hasOwnAlert = move.resolve && (shown.lesson || move.name !== "act");
  if (news.refusal && !hasOwnAlert) alertLine.textContent = news.refusal;
}

function draw(parts) {
  const changed = (name) => name in parts && parts[name] !== shown[name];
  const [fresh, newTurn, newNotice] = ["key", "turn", "notice"].map(changed);
  // A reload keeps the state of the tab's history, and so comes back to the same lesson.
  if (changed("chosen")) history.replaceState({ chosen: parts.chosen }, "");
  for (const holder of partHolders()) {
    const name = holder.dataset.part;
    if (!changed(name)) continue;
    if (MARKUP_PARTS.includes(name)) morph(holder, parts[name]);
    else holder.textContent = parts[name];
  }
  Object.assign(shown, parts);
  app.classList.toggle("r-in-play", Boolean(shown.status));
  app.classList.toggle("r-seated", Boolean(shown.code));
  if (!shown.code) closeMenus();
  if (fresh || newTurn) alertLine.textContent = "";
  if (newNotice && shown.notice) alertLine.textContent = shown.notice;
  if (!shown.lesson || shown.covered) updateLesson(); // before the screen changes, which would move its place
  if (fresh) {
    main.replaceChildren();
    extra = lastDraft = null;
  }
  if (fresh || "html" in parts) morph(main, shown.html);
  // A scanned code has served once there is a seat, and would be a dead one in the next class.
  if (shown.nickname && location.search) history.replaceState(history.state, "", location.pathname);
  updateLesson();
  if (fresh) restoreDraft();
  if (fresh) restoreJoining();
  if (fresh) begin(shown.key);
}

// A slip's QR code has the personal code after the #. It leaves the address bar, where others could read it.
function takeScannedSeat() {
  const code = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!code || !shown.key) return;
  history.replaceState(history.state, "", location.pathname);
  send("take seat", { "personal-code": code.slice(0, 100) });
}

function disclose(button) {
  button.setAttribute("aria-expanded", button.getAttribute("aria-expanded") !== "true");
  button.nextElementSibling.querySelector("input")?.focus();
}

// Those of the title bar, but for one that holds `kept`.
function closeMenus(kept = null) {
  for (const menu of app.querySelectorAll(".r-bar-menu")) {
    if (!menu.contains(kept)) menu.querySelector("[aria-expanded]").setAttribute("aria-expanded", false);
  }
}

async function begin(key) {
  const first = main.querySelector("form :is(input, textarea)") ?? main.querySelector("h2");
  if (first?.matches("h2")) first.tabIndex = -1;
  // A student who is typing in a lesson or a quiz carries on, whatever the rest of the class turns to.
  const isInBlocks = document.activeElement?.closest("[data-blocks]:not([hidden])");
  if (!isInBlocks) first?.focus({ preventScroll: app.matches(".r-in-lesson") });
  const start = shown.script && (await importScript(shown.script, () => key === shown.key && !extra));
  if (!start || extra) return;
  extra = start({ main, send, unanswered, shown, data: (name) => shown[`data.${name}`] });
  extra.update();
}

const link = keepLinked(page, {
  language: app.dataset.language,
  chosen: () => history.state?.chosen ?? "",
  onOpen() {
    for (const queue of [moves, slowMoves]) queue.sendFirst();
    if (lastDraft) send("draft", lastDraft);
  },
  onLost: () => (offline.textContent ||= offline.dataset.lost),
  onNews(news) {
    if (news.parts || news.ended) offline.textContent = "";
    if (news.parts) draw(news.parts);
    if (news.parts) takeScannedSeat();
    if ("answered" in news) answered(news);
    if (news.ended) {
      link.end(news.retry);
      draw({ key: "ended", html: news.ended, status: "", script: "", code: "", choices: "", lesson: null });
    }
    extra?.update();
    setTimeout(changeLanguageIfAsked); // after a block has sent any action that waited for this answer
  },
});

const typedIn = (form) => Object.fromEntries(new FormData(form));
app.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest("[data-blocks]") ? null : target.closest("button");
  closeMenus(button?.dataset.move ? null : target);
  if (button?.dataset.move) send(button.dataset.move, JSON.parse(button.dataset.fields), button);
  else if (button?.hasAttribute("aria-expanded") && clicks < 2) disclose(button);
});
addEventListener("hashchange", takeScannedSeat);
app.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target, button = form.querySelector("button:not([type=button])");
  if (!button.hasAttribute("data-pending")) send(form.dataset.move, typedIn(form), button);
});
main.addEventListener("input", ({ target: { form } }) => form?.matches("[data-drafts]") && send("draft", typedIn(form)));
[alertLine, app.querySelector("[role=status]")].forEach(keepAmountsWhole);
if (CSS.supports("container-type", "size")) app.querySelector(".r-too-old").remove();
else link.end();
