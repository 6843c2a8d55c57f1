// The layout, drawn in any page. board.py makes all that it is given.
import { element } from "../kit/dom.js";
import { figuresText } from "../kit/numbers.js";
import { steerByKeys } from "./felt_keys.js";

const CHIP_AMOUNT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

function placeOnBoard(button, { area, offCentre }) {
  button.classList.toggle("r-off-centre", Boolean(offCentre));
  ["along", "across", "length", "depth", "nudge"].forEach((name, index) => button.style.setProperty(`--${name}`, area[index] ?? 0));
}

// The rows of board.py, in one form.
function spotsOf({ numbers, edges, outside }) {
  return [
    ...numbers.map(([name, colour, along, across, depth]) => (
      { name, text: name, classes: `r-kind-number r-${colour}`, covers: [name], area: [along, across, 1, depth] }
    )),
    ...edges.map(([name, along, across, nudge, offCentre]) => (
      { name, text: "", classes: "r-edge", covers: name.split("/"), area: [along, across, 0, 0, nudge], offCentre }
    )),
    ...outside.map(([name, title, text, kind, covers, area]) => (
      { name, title, text, classes: `r-kind-${kind} ${kind === "colour" ? `r-${name}` : ""}`, covers: covers.split("/"), area }
    )),
  ].map((spot) => ({ title: spot.name, ...spot }));
}

// Python's chips, with the taps that it has yet to answer on top. A seventh item, true, marks a chip as pending.
function withPendingChips(marks, taps, calls) {
  marks = marks.map((mark) => [...mark]);
  for (const tap of taps) {
    const call = calls.find(({ name }) => name === tap.spot);
    for (const spot of call?.covers ?? [tap.spot]) {
      let mark = marks.find(([name, seat, , , held]) => name === spot && !seat && !held);
      if (!mark) marks.push((mark = [spot, 0, 0, 1, false, "…"]));
      if (!call || !mark[2]) mark[2] += Number(tap.amount) || 0;
      mark[6] = true;
    }
  }
  return marks;
}

// Makes the [data-chip] buttons that are in `parent`, now or later, fill the Amount field there and follow it.
export function workChipButtons(parent, options) {
  const field = () => parent.querySelector("[name=amount]");
  function pressChip() {
    for (const chip of parent.querySelectorAll("[data-chip]")) {
      chip.setAttribute("aria-pressed", chip.classList.toggle("r-on", chip.dataset.chip === field().value.trim()));
    }
  }
  parent.addEventListener("input", pressChip, options);
  parent.addEventListener("click", ({ target }) => {
    if (!target.dataset.chip) return;
    field().value = target.dataset.chip;
    field().dispatchEvent(new Event("input", { bubbles: true }));
  }, options);
  pressChip();
}

// `el` has the class r-felt. `onBet` hears the name of each spot that is tapped while the felt is not locked.
export function drawFelt(el, layout, onBet) {
  const { calls, edges, length, depth, name, idle, label } = layout, spots = spotsOf(layout);
  let hints = new Map(), chips = [], locked = false, lit = null;
  const cloth = element("div", "r-cloth", el);
  const board = element("div", "r-board", cloth);
  const foot = element("div", "r-foot", cloth);
  const hint = element("p", "r-hint", foot, idle);
  const callRow = element("div", "r-calls", foot);
  Object.assign(board, { role: "group", ariaLabel: name });
  board.style.setProperty("--board-length", length);
  board.style.setProperty("--board-depth", depth);
  board.classList.toggle("r-with-edges", edges.length > 0);

  const buttons = new Map(), piles = new Map();
  function addButton(bet, classes, parent) {
    const button = element("button", classes, parent);
    const text = bet.text ?? bet.title;
    element("span", "r-spot-label", element("span", "r-spot-face", button), text).style.setProperty("--letters", text.length);
    button.ariaLabel = label.replace("{spot}", () => bet.title);
    button.onclick = () => locked || onBet(bet.name);
    button.onpointerenter = () => light(bet);
    button.onfocus = () => button.matches(":focus-visible") && light(bet);
    button.onpointerleave = button.onblur = (event) => event.pointerType === "touch" || light(null);
    buttons.set(bet.name, button);
    return button;
  }
  for (const spot of spots) placeOnBoard(addButton(spot, `r-spot ${spot.classes}`, board), spot);
  steerByKeys(board, new Map(buttons));
  for (const call of calls) addButton(call, "r-call", callRow);

  function light(bet) {
    for (const pocket of lit?.covers ?? []) buttons.get(pocket).classList.remove("r-lit");
    for (const pocket of bet?.covers ?? []) buttons.get(pocket).classList.add("r-lit");
    lit = bet;
    hint.textContent = bet ? layout.hint.replace("{spot}", () => bet.title) + (hints.get(bet.name) ?? "") : idle;
  }

  function describe() {
    for (const [bet, button] of buttons) {
      const here = chips.filter(([spot]) => spot === bet).map((chip) => `${chip[5]}.`);
      button.setAttribute("aria-description", [...here, hints.get(bet)].join(" "));
    }
    light(lit);
  }

  // A pile is inside its spot, next to the label, so that it cannot cover it.
  function drawChips() {
    for (const [spot, pile] of piles) {
      pile.remove();
      buttons.get(spot).classList.remove("r-with-pile");
    }
    piles.clear();
    const ownFirst = [...chips].sort(([, one], [, other]) => one - other);
    for (const [spot, seat, amount, height, held, said, pending] of ownFirst) {
      if (!piles.has(spot)) {
        piles.set(spot, Object.assign(element("span", "r-pile", buttons.get(spot).firstChild), { ariaHidden: true }));
        buttons.get(spot).classList.add("r-with-pile");
      }
      const slot = element("span", seat ? "r-slot" : "r-slot r-own-slot", piles.get(spot));
      const classes = `r-chip r-height-${height} ${seat ? "r-theirs" : "r-mine"}`;
      const chip = element("span", classes, slot, seat ? said[0] : figuresText(CHIP_AMOUNT.format(amount), layout.format));
      chip.classList.toggle("r-held", held);
      chip.classList.toggle("r-pending", Boolean(pending));
      chip.style.setProperty("--chip", `var(--r-seat-${seat})`);
    }
    // The player's chips show whole, and the others may be squeezed into the room of one.
    for (const [spot, pile] of piles) {
      const whole = pile.querySelectorAll(".r-mine").length + Boolean(pile.querySelector(".r-theirs"));
      buttons.get(spot).style.setProperty("--whole-chips", whole);
    }
  }

  return {
    showHints(given) {
      hints = new Map(Object.entries(given).flatMap(([facts, bets]) => bets.split("\n").map((bet) => [bet, facts])));
      describe();
    },
    // `taps` are those that Python has yet to answer, each { spot, amount }.
    showChips(marks, taps = []) {
      const wanted = withPendingChips(marks, taps, calls);
      if (JSON.stringify(wanted) === JSON.stringify(chips)) return;
      chips = wanted;
      describe();
      drawChips();
    },
    lock(on) {
      locked = on;
      buttons.forEach((button) => (button.ariaDisabled = on));
    },
    markWinner: (pocket) => buttons.forEach((button, bet) => button.classList.toggle("r-winner", bet === pocket)),
  };
}
