import { defineElement, element } from "../../../ui/kit/dom.js";
import { pressByKey } from "../../../ui/kit/focus.js";
import { drawFelt, workChipButtons } from "../../../ui/table/felt_view.js";

// The layout of a lesson's game, with its chips and Zoom. A tap shows at once, as a chip that is still pending.
defineElement("r-felt", (host) => {
  const block = host.closest("[data-block]"), cloth = element("div", "r-felt", host);
  const listening = new AbortController(), options = { signal: listening.signal };
  const taps = new Set();
  let felt, drawnBoard, chips, zoomed = false;

  function bet(spot) {
    const tap = { spot, amount: block.querySelector("[name=amount]").value };
    function answered() {
      taps.delete(tap);
      felt.showChips(chips, taps);
    }
    felt.showChips(chips, taps.add(tap));
    host.dispatchEvent(new CustomEvent("block-action", { bubbles: true, detail: { name: "bet", fields: tap, answered } }));
  }

  // Where game.css says that the screen is narrow, the whole layout is fitted in unless it is zoomed.
  function fit() {
    const narrow = getComputedStyle(host).getPropertyValue("--narrow") !== "";
    cloth.classList.toggle("r-fitted", narrow && !zoomed);
  }
  const size = new ResizeObserver(() => requestAnimationFrame(fit));
  size.observe(host);
  fit();

  workChipButtons(block, options);
  block.addEventListener("keydown", pressByKey, options);
  block.addEventListener("click", ({ target }) => {
    if (!target.matches(".r-zoom")) return;
    target.setAttribute("aria-pressed", (zoomed = !zoomed));
    fit();
  }, options);
  // Actions keep their order, so the layout can take taps before the reply to the wheel's stop is here.
  block.addEventListener("block-action", ({ detail }) => detail.name === "stopped" && felt.lock(false), options);

  return {
    show({ board, hints, chips: marks, winner, locked }) {
      if (drawnBoard !== (drawnBoard = JSON.stringify(board))) {
        cloth.replaceChildren();
        felt = drawFelt(cloth, board, bet);
      }
      felt.showHints(hints);
      felt.showChips((chips = marks), taps);
      felt.markWinner(winner);
      felt.lock(locked);
    },
    remove() {
      listening.abort();
      size.disconnect();
    },
  };
});
