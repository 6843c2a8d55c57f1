// The players, drawn in any page. players.py makes all that it is given.
import { element } from "../kit/dom.js";
import { portrait } from "./faces.js";

export function drawSeats(el, listName, seats) {
  el.replaceChildren();
  const list = element("ul", "r-seat-list", el);
  list.ariaLabel = listName;
  seats.forEach(({ name, style, cash, doing, stage, mood, state }, index) => {
    const colour = `var(--r-seat-${index})`;
    const seat = element("li", `r-seat r-${state}`, list);
    seat.style.setProperty("--chip", colour);
    if (index) {
      const face = element("div", "r-portrait", seat);
      Object.assign(face, { role: "img", ariaLabel: mood, innerHTML: portrait(index - 1, stage, colour) });
    }
    element("small", "", element("div", "r-seat-name", seat, `${name} `), style);
    element("span", "", element("b", "r-seat-cash", seat), cash).style.setProperty("--letters", cash.length);
    element("div", "r-seat-doing", seat, doing);
  });
}
