import { keepClasses, follow } from "../../ui/kit/dom.js";
import { morph } from "../../ui/kit/morph.js";

export default {
  render({ model, el }) {
    keepClasses(model, el);
    follow(model, ["value"], () => morph(el, model.get("value")));
    el.onclick = ({ target }) => {
      const button = target.closest("[data-open]");
      if (button) model.send(button.dataset.open);
    };
  },
};
