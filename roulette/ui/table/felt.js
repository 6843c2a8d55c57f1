import { follow, keepClasses } from "../kit/dom.js";
import { keepChip, keptChip } from "./chosen_chip.js";
import { drawFelt } from "./felt_view.js";

export default {
  render({ model, el }) {
    keepClasses(model, el);
    const felt = drawFelt(el, model.get("board"), (bet) => model.send({ bet }));
    const views = { hints: felt.showHints, chips: felt.showChips, locked: felt.lock, winner: felt.markWinner };
    for (const [trait, show] of Object.entries(views)) follow(model, [trait], () => show(model.get(trait)));

    // Only the page's first table follows a refresh. A new game starts from the smallest chip.
    const recalled = !window.rouletteChipRecalled && keptChip(model.get("table"));
    window.rouletteChipRecalled = true;
    if (recalled && recalled !== model.get("amount")) model.send({ recalled });
    follow(model, ["amount"], () => keepChip(model.get("table"), model.get("amount")));
  },
};
