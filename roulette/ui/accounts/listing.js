import { element, follow } from "../kit/dom.js";
import { numberText } from "../kit/numbers.js";

// A cell is its text, or [text, classes, a note after it]. With an `opener`, each row starts with a button.
export default {
  render({ model, el }) {
    follow(model, ["rows"], () => {
      const [headings = [], ...rows] = model.get("rows");
      el.replaceChildren();
      const table = element("table", "", el);
      table.ariaLabel = model.get("name");
      const head = element("tr", "", element("thead", "", table));
      for (const heading of headings) element("th", "", head, heading).scope = "col";
      const body = element("tbody", "", table);
      for (const [number, ...cells] of rows) {
        const row = element("tr", "", body);
        const first = Object.assign(element("th", "", row), { scope: "row" });
        first.dataset.heading = headings[0];
        if (model.get("opener")) {
          const open = element("button", "jupyter-button r-button", first, number);
          open.ariaLabel = `${model.get("opener")} ${number}`;
          row.addEventListener("click", () => model.send({ open: number }));
          row.className = "r-opens";
        } else first.textContent = numberText(number, model.get("format"));
        cells.forEach((cell, index) => {
          const [text, classes = "", note] = [cell].flat();
          const box = element("td", "", row);
          box.dataset.heading = headings[index + 1];
          element("span", classes, box, text);
          if (note) element("span", "r-muted", box, ` ${note}`);
        });
      }
    });
  },
};
