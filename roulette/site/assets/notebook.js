// Runs the page's notebook as soon as Python is ready, and shows how far that has got.
(async () => {
  const QUIET_SECONDS = 90; // a stage that takes longer has probably failed, and Pyodide does not say
  const texts = JSON.parse(document.getElementById("r-site-texts").textContent);
  const loading = document.getElementById("r-site-loading");
  const bar = loading.querySelector("progress");
  const title = texts.titles[new URLSearchParams(location.search).get("path")];
  let stage = { from: 0, to: 0, since: 0 };

  function begin(name, from, to) {
    document.getElementById("r-site-stage").textContent = texts[name];
    stage = { from, to, since: performance.now() };
    warn();
  }

  function warn(name) {
    document.getElementById("r-site-trouble").textContent = name ? texts[name] : "";
    loading.querySelector("a").hidden = !name;
  }

  function fail(name) {
    clearInterval(ticker);
    loading.classList.add("r-site-stopped");
    warn(name);
  }

  async function until(found) {
    while (!found()) await new Promise((wake) => setTimeout(wake, 50));
    return found();
  }

  // A stage's length is unknown, so the bar creeps towards its end.
  const ticker = setInterval(() => {
    const seconds = (performance.now() - stage.since) / 1000;
    bar.value = stage.from + (stage.to - stage.from) * (seconds / (seconds + 4));
    if (seconds > QUIET_SECONDS) warn("slow");
  }, 200);

  document.body.classList.toggle("r-site-framed", new URLSearchParams(location.search).has("framed"));
  if (!title) return fail("unknown");
  document.title = document.getElementById("r-site-title").textContent = title;
  document.getElementById("r-site-code").onclick = ({ target }) =>
    target.setAttribute("aria-pressed", document.body.classList.toggle("r-site-with-code"));
  // Our stylesheets lay out a whole page, rather than a cell, where the body has Voilà's mark.
  document.body.dataset.voila = "voila";
  // Jupyter would open a paragraph for editing, or show its own menu.
  for (const type of ["dblclick", "contextmenu"]) {
    addEventListener(type, (event) => event.target.closest?.(".r-app") || event.stopPropagation(), true);
  }

  begin("page", 0, 0.2);
  const panel = await until(() => window.jupyterapp?.shell.currentWidget);
  await panel.context.ready;
  document.documentElement.lang = texts.language; // Jupyter has set its own
  begin("python", 0.2, 0.65);
  const kernel = await until(() => panel.sessionContext.session?.kernel);
  await kernel.info;
  begin("packages", 0.65, 0.95);
  const first = panel.content.model.cells.get(0);
  const finished = window.jupyterapp.commands.execute("notebook:run-all-cells");
  await until(() => first.executionCount);
  if (first.outputs.toJSON().some((output) => output.output_type === "error")) return fail("failed");
  begin("cells", 0.95, 1);
  await finished;
  panel.content.activeCellIndex = 0;
  await until(() => document.querySelector(".r-app, .r-site-refusal"));
  clearInterval(ticker);
  loading.remove();
})();
