import { follow, keepClasses } from "../../ui/kit/dom.js";
import { loadPlotly } from "../../ui/kit/plotly_loader.js";
import { runBlocks } from "./blocks.js";

// The kernel keeps a lesson's answers, so its unsent text need last no longer than the page.
function draftsOf(lesson) {
  const drafts = ((window.rouletteDrafts ??= {})[lesson] ??= {});
  return { all: () => drafts, keep: (name, text) => (text === undefined ? delete drafts[name] : (drafts[name] = text)) };
}

export default {
  render({ model, el }) {
    keepClasses(model, el);
    const waiting = new Map();
    function send(action) {
      const number = Math.random(); // a widget can have several views
      model.send({ action, number });
      return new Promise((resolve) => waiting.set(number, resolve));
    }
    model.on("msg:custom", ({ to, reply }) => {
      waiting.get(to)?.(reply);
      waiting.delete(to);
    });
    const blocks = runBlocks(el, { send, drafts: draftsOf(model.get("lesson")), loadPlotly: () => loadPlotly(model) });
    follow(model, ["html"], () => blocks.showAll(model.get("html")));
  },
};
