import { defineElement, element } from "../../ui/kit/dom.js";
import { drawFigure } from "../../ui/kit/figure.js";

const PLOTLY_RETRY_MS = 3000;

// A Plotly figure. Plotly is large, so nothing is loaded or drawn until the chart is nearly in view.
defineElement("r-plot", (host) => {
  const chart = element("div", "r-chart", host);
  let figure, near = false, stale = true;

  async function draw() {
    if (!(near && stale && chart.clientWidth)) return;
    const Plotly = await host.closest("[data-blocks]")?.loadPlotly().catch(() => null);
    if (!Plotly) return void (host.isConnected && setTimeout(draw, PLOTLY_RETRY_MS));
    if (stale && host.isConnected) drawFigure(Plotly, chart, figure);
    stale = false;
  }

  function redraw() {
    stale = true;
    draw();
  }

  const sight = new IntersectionObserver((changes) => {
    near = changes.at(-1).isIntersecting;
    draw();
  }, { rootMargin: "100px" });
  const size = new ResizeObserver(redraw);
  sight.observe(host);
  size.observe(chart);
  return {
    show(data) {
      figure = data;
      redraw();
    },
    remove() {
      [sight, size].forEach((observer) => observer.disconnect());
      if (chart.data) window.Plotly.purge(chart);
    },
  };
});
