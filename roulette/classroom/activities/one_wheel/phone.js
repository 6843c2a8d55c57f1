import { drawFelt } from "../../../ui/table/felt_view.js";

export default function ({ main, send, unanswered, data }) {
  const [cloth, amount, zoom] = [".r-felt", "[name=amount]", ".r-zoom"].map((name) => main.querySelector(name));
  const chips = [...main.querySelectorAll("[data-chip]")];
  const felt = drawFelt(cloth, data("board"), (spot) => send("bet", { spot, amount: amount.value }));

  function pressChip() {
    for (const chip of chips) {
      chip.setAttribute("aria-pressed", chip.classList.toggle("r-on", chip.dataset.chip === amount.value.trim()));
    }
  }
  amount.oninput = () => {
    pressChip();
    send("draft", { amount: amount.value }); // the hints give this chip's expected net
  };
  for (const chip of chips) {
    chip.onclick = () => {
      amount.value = chip.dataset.chip;
      amount.oninput();
    };
  }
  pressChip();
  main.querySelector(".r-rail").classList.add("r-working");
  cloth.querySelector('[tabindex="0"]').focus({ preventScroll: true });
  zoom.onclick = () => zoom.setAttribute("aria-pressed", !cloth.classList.toggle("r-fitted"));

  // The server's chips, with the taps that it has yet to answer on top.
  function withPending() {
    const marks = data("chips").map((mark) => [...mark]);
    for (const { fields } of unanswered.filter(({ name }) => name === "bet")) {
      const call = data("board").calls.find(({ name }) => name === fields.spot);
      for (const spot of call?.covers ?? [fields.spot]) {
        let mark = marks.find(([name, , , , held]) => name === spot && !held);
        if (!mark) marks.push((mark = [spot, 0, 0, 1, false, "…"]));
        if (!call || !mark[2]) mark[2] += Number(fields.amount) || 0;
        mark[6] = true;
      }
    }
    return marks;
  }

  let hints, drawn;
  return {
    update() {
      const marks = withPending();
      if (hints !== (hints = data("hints"))) felt.showHints(hints);
      if (drawn !== (drawn = JSON.stringify(marks))) felt.showChips(marks);
      felt.markWinner(data("winner"));
    },
  };
}
