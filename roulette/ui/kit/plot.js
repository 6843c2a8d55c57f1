import { element, follow, keepClasses } from "./dom.js";
import { drawFigure } from "./figure.js";
import { loadPlotly } from "./plotly_loader.js";

export default {
  render({ model, el }) {
    keepClasses(model, el);
    const texts = model.get("texts");
    const chart = element("div", "r-chart", el);
    chart.setAttribute("role", "img");
    follow(model, ["summary"], () => chart.setAttribute("aria-label", model.get("summary") || texts.chart));

    async function draw() {
      // A chart in a hidden tab has no size yet; the observer calls again when it shows.
      if (!model.get("figure").data || !chart.clientWidth) return;
      drawFigure(await loadPlotly(model), chart, model.get("figure"));
    }
    model.on("change:figure", draw);
    const observer = new ResizeObserver(draw);
    observer.observe(chart);

    if (model.get("file_name")) {
      element("button", "r-save-chart", el, texts.save).onclick = async () => {
        const options = { format: "png", filename: model.get("file_name"), width: 1000, height: 560, scale: 2 };
        (await loadPlotly(model)).downloadImage(structuredClone(model.get("figure")), options);
      };
    }
    return () => {
      observer.disconnect();
      if (chart.data) window.Plotly.purge(chart);
    };
  },
};
