const PLOTLY_CONFIG = { displayModeBar: false, typesetMath: false, showTips: false };

// Draws a figure at the size of `chart`. Plotly writes into what it is given, so it gets a copy.
export function drawFigure(Plotly, chart, figure) {
  const { data, layout } = structuredClone(figure);
  // After `react`, a legend that now takes fewer or more lines would lie over the plot.
  const draw = chart.layout && chart.layout.width !== chart.clientWidth ? Plotly.newPlot : Plotly.react;
  draw(chart, data, { ...layout, width: chart.clientWidth, height: chart.clientHeight }, PLOTLY_CONFIG);
}
