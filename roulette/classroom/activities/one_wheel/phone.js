import { keepChip, keptChip } from "../../../ui/table/chosen_chip.js";
import { drawFelt, workChipButtons } from "../../../ui/table/felt_view.js";

export default function ({ main, send, unanswered, shown, data }) {
  const [cloth, amount, zoom] = [".r-felt", "[name=amount]", ".r-zoom"].map((name) => main.querySelector(name));
  const felt = drawFelt(cloth, data("board"), (spot) => send("bet", { spot, amount: amount.value }));

  const rail = main.querySelector(".r-rail");
  const game = `${shown.activity} ${shown.nickname}`, kept = keptChip(game);
  amount.oninput = () => {
    keepChip(game, amount.value);
    send("draft", { amount: amount.value }); // the hints give this chip's expected net
  };
  if (kept) {
    amount.value = kept;
    amount.oninput();
  }
  workChipButtons(rail);
  rail.classList.add("r-working");
  cloth.querySelector('[tabindex="0"]').focus({ preventScroll: true });
  zoom.onclick = () => zoom.setAttribute("aria-pressed", !cloth.classList.toggle("r-fitted"));

  let hints;
  return {
    update() {
      if (hints !== (hints = data("hints"))) felt.showHints(hints);
      felt.showChips(data("chips"), unanswered.filter(({ name }) => name === "bet").map(({ fields }) => fields));
      felt.markWinner(data("winner"));
    },
  };
}
