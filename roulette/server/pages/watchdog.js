// Brings a page back when its kernel has gone: after a long sleep, lost Wi-Fi or a server's restart.
// It also reloads one whose widgets never appear, and shows the server's warnings.
addEventListener("DOMContentLoaded", () => {
  const UNDRAWN_CHECKS = 30; // 2 s apart
  const config = document.getElementById("jupyter-config-data");
  if (!config) return say("failed");
  if (!navigator.cookieEnabled) return say("cookies");
  const { kernelId } = JSON.parse(config.textContent);
  let finished = false;
  addEventListener("beforeunload", () => (finished = true));
  // Voilà says goodbye at beforeunload, which iOS never sends.
  addEventListener("pagehide", () => {
    finished = true;
    navigator.sendBeacon(`voila/api/shutdown/${kernelId}`);
  });

  // Shows one of the texts, or a warning in the server's own words. A text's second part is a link that reloads.
  // With no name, it shows none.
  function say(name, warning = "") {
    const shown = document.getElementById("r-connection");
    if (shown?.dataset.name === name && (!warning || shown.textContent === warning)) return;
    shown?.remove();
    if (!name) return;
    const [text, action] = JSON.parse(document.getElementById("r-page-texts").textContent)[name] ?? [warning];
    const banner = Object.assign(document.createElement("div"), { id: "r-connection", textContent: text });
    if (action) banner.append(" ", Object.assign(document.createElement("a"), { href: "", textContent: action }));
    banner.setAttribute("role", "alert");
    document.body.appendChild(banner).dataset.name = name;
  }

  async function check() {
    if (finished || document.hidden) return;
    const answer = await fetch(`alive/${kernelId}`).catch(() => null);
    const warning = answer?.status === 200 && (await answer.text().catch(() => ""));
    if (finished) return;
    if (answer?.status === 404) {
      finished = true;
      location.reload();
    } else if (answer?.status === 410) {
      finished = true;
      say("closed");
    } else if (warning) {
      say("warning", warning);
    } else {
      say(answer?.ok ? undefined : "lost");
      if (answer?.ok) reloadIfUndrawn();
    }
  }

  // Each reload doubles the wait, so that a page which is merely slow gets there in the end.
  let undrawnChecks = 0;
  function reloadIfUndrawn() {
    if (document.readyState !== "complete") return;
    const outputs = [...document.querySelectorAll(".jp-OutputArea-output")];
    const drawn = document.querySelector('.r-app, [data-mime-type$="stderr"]');
    if (drawn && !outputs.some((output) => output.textContent === "Loading widget...")) {
      return sessionStorage.removeItem("roulette-patience");
    }
    const patience = Number(sessionStorage.getItem("roulette-patience") ?? UNDRAWN_CHECKS);
    if (++undrawnChecks < patience) return;
    sessionStorage.setItem("roulette-patience", 2 * patience);
    finished = true;
    location.reload();
  }
  setInterval(check, 2000);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  // The Back button can bring up a frozen copy of a page whose kernel ended when it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
});
