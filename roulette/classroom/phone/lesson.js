import { runBlocks } from "../../lessons/carriers/blocks.js";
import { storedTexts } from "../../lessons/carriers/page_memory.js";
import { keepAmountsWhole } from "../../ui/kit/amounts.js";
import { loadPlotlyFrom } from "../../ui/kit/plotly_loader.js";
import { saveAsTyped } from "../quizzes/autosave.js";

const SLOW_MOVE_MS = 130; // between slow moves, so that a dragged slider keeps within the limit on moves
const REDRAW_RETRY_MS = 5000;

// Shows a lesson's or a quiz's blocks in `root`, and keeps the student's place among them. phone.js loads it when needed.
//   part                  the first `BlocksOnPhone.part`, as in own_pace/phone.py, or `QuizOnPhone.part`
//   ask(name, details)    sends a move, and promises its answer
// Returns `show(part)`, `cover(covered)` and `remove()`.
export default function showBlocks({ root, scroller, part, ask }) {
  const drafts = storedTexts("localStorage", `roulette-class-drafts ${part.name}`);
  const place = keepPlace(root, scroller, storedTexts("sessionStorage", `roulette-class-place ${part.name}`));
  const near = new Set(), beingDrawn = new Set(), outOfDate = new Set(); // blocks' ids
  let slowMoves = Promise.resolve();
  keepAmountsWhole(root); // in what a game's own script writes, too

  async function exchange(name, action) {
    const { reply, refusal } = await ask(name, { fields: part.fields, action });
    setTimeout(drawWhatIsNear); // the reply may bring a placeholder
    return { ...reply, refusal };
  }

  function slowly(name, action) {
    const answer = slowMoves.then(() => (root.isConnected ? exchange(name, action) : {}));
    slowMoves = slowMoves.then(() => Promise.all([answer, new Promise((done) => setTimeout(done, SLOW_MOVE_MS))]));
    return answer;
  }

  function drawWhatIsNear() {
    for (const block of root.querySelectorAll("[data-block]")) {
      const id = block.dataset.block, wanted = outOfDate.has(id) || block.querySelector(":scope > .r-placeholder");
      if (wanted && near.has(id) && !beingDrawn.has(id)) draw(block, id);
    }
  }

  async function draw(block, id) {
    beingDrawn.add(id);
    outOfDate.delete(id);
    const { views, refusal } = await slowly("draw slowly", { block: id, name: "" });
    place.keepThrough(() => blocks.show(views ?? {}));
    const alert = block.querySelector(":scope > .r-placeholder [role=alert]");
    if (alert) alert.textContent = refusal ?? "";
    if (!refusal) return beingDrawn.delete(id);
    return setTimeout(() => beingDrawn.delete(id) && drawWhatIsNear(), REDRAW_RETRY_MS);
  }

  const sight = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) near[isIntersecting ? "add" : "delete"](target.dataset.block);
    drawWhatIsNear();
  }, { root: scroller, rootMargin: "60% 0px" });

  const blocks = runBlocks(root, {
    send: (action) => (part.slow.includes(action.block) ? slowly("act slowly", action) : exchange("act", action)),
    drafts: { all: drafts.read, keep: (name, text) => drafts.change({ [name]: text }) },
    loadPlotly: () => loadPlotlyFrom(() => scroller.dataset.plotly),
  });

  const autosave = saveAsTyped(root);

  return {
    show(newPart) {
      part = newPart;
      root.dataset.liveWidgets = part.liveWidgets;
      place.keepThrough(() => blocks.showAll(part.html));
      autosave.saveRestored();
      part.slow.forEach((id) => outOfDate.add(id));
      sight.disconnect();
      near.clear();
      root.querySelectorAll("[data-block]").forEach((block) => sight.observe(block));
    },
    cover: place.cover,
    remove() {
      autosave.saveAll();
      sight.disconnect();
      place.cover(true);
      root.remove();
    },
  };
}

// The place is the block in the middle of the screen and its distance from the top, since blocks grow as they are drawn.
// `root` begins hidden.
function keepPlace(root, scroller, stored) {
  const reachesMiddle = (block) => block.getBoundingClientRect().bottom > scroller.clientHeight / 2;
  const inTheMiddle = () => [...root.querySelectorAll("[data-block]")].find(reachesMiddle);
  const topOf = (block) => block.getBoundingClientRect().top;

  let restoredTo = null; // until the student moves, the stored place holds, whatever is still to be drawn
  for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, () => (restoredTo = null));

  function note() {
    if (scroller.scrollTop === restoredTo) return;
    const block = scroller.scrollTop > 0 && inTheMiddle();
    stored.change({ block: block?.dataset?.block, top: block && String(topOf(block)) });
  }

  function restore() {
    const { block: id, top } = stored.read();
    const block = id && root.querySelector(`[data-block="${CSS.escape(id)}"]`);
    const shift = block ? topOf(block) - top : 0;
    if (Math.abs(shift) >= 1) scroller.scrollTop += shift; // setting it at all would stop a flick
    restoredTo = scroller.scrollTop;
  }

  return {
    // The page must not jump when a block above the place changes its height.
    keepThrough(change) {
      if (root.hidden) return change();
      note();
      change();
      return restore();
    },
    cover(covered) {
      if (root.hidden === covered) return;
      root.hidden = covered;
      scroller[covered ? "removeEventListener" : "addEventListener"]("scroll", note, { passive: true });
      scroller.scrollTop = 0;
      if (!covered) restore();
    },
  };
}
