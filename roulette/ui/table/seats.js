import { follow, keepClasses } from "../kit/dom.js";
import { drawSeats } from "./seats_view.js";

export default {
  render({ model, el }) {
    keepClasses(model, el);
    follow(model, ["seats"], () => drawSeats(el, model.get("name"), model.get("seats")));
  },
};
