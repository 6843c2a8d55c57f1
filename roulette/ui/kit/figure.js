const PLOTLY_CONFIG = { displayModeBar: false, typesetMath: false, showTips: false };

// Draws a figure at the size of `chart`. Plotly writes into what it is given, so it gets a copy.
export function drawFigure(Plotly, chart, figure) {
  const { data, layout } = structuredClone(figure);
  Plotly.react(chart, data, { ...layout, width: chart.clientWidth, height: chart.clientHeight }, PLOTLY_CONFIG);
}
