const HEAD_START_MS = 200;

function runScript(src) {
  return new Promise((onload, onerror) => {
    // With an AMD loader on the page, plotly.js would register there; it sets window.Plotly either way.
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

function fromKernel(model) {
  const packed = "DecompressionStream" in window; // Safari has it from 16.4
  return new Promise((resolve, reject) => {
    setTimeout(reject, 60_000);
    model.on("msg:custom", async (message, buffers) => {
      if (message.has !== "plotly") return;
      const sent = new Blob(buffers).stream();
      const source = await new Response(packed ? sent.pipeThrough(new DecompressionStream("gzip")) : sent).blob();
      resolve(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    });
    model.send(packed ? { wants: "plotly" } : { wants: "plotly", packed });
  });
}

export function loadPlotly(model) {
  return loadPlotlyFrom(async () => {
    // Starting plotly.js holds up the page, so the screen's other widgets get time to be drawn first.
    await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    return model.get("plotly_url") ?? fromKernel(model);
  });
}

// The first chart on a page fetches plotly.js from `address()`. If that fails, the next one tries again.
export async function loadPlotlyFrom(address) {
  window.roulettePlotly ??= Promise.resolve(address())
    .then(runScript)
    .then(() => window.Plotly);
  try {
    return await window.roulettePlotly;
  } catch (error) {
    window.roulettePlotly = undefined;
    throw error;
  }
}
