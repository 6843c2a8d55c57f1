import { overRequests, overWebsocket } from "./transports.js";

const SILENCE_MS = 4500; // the server speaks at least every three seconds
const PROBE_MS = 700;
const PROBE_PATIENCE_MS = 3000;

// One connection, opened again whenever it closes or falls silent.
// Some phones cannot open a websocket, so after a connection that never worked the other kind is tried.
// Browsers hold back a websocket that keeps failing, so the server is first looked for by plain requests.
export function keepLinked(page, { language, chosen, onOpen, onNews, onLost }) {
  const transports = [overWebsocket, overRequests];
  let connection = null, heard = 0, attempts = 0, deadline = 0, nextProbe = 0, ended = false;

  function open() {
    const code = new URLSearchParams(location.search).get("code") ?? "";
    const query = new URLSearchParams({ page, code, language, chosen: chosen() });
    deadline = performance.now() + SILENCE_MS;
    heard = 0;
    attempts++;
    try {
      connection = transports[0](query, { onOpen, onNews: hear, onClose: lose });
    } catch {
      lose();
    }
  }

  function hear(news) {
    deadline = performance.now() + SILENCE_MS;
    heard++;
    onNews(news);
  }

  function drop() {
    connection?.close();
    connection = null;
  }

  function lose() {
    drop();
    if (heard < 2) transports.reverse(); // some networks cut a websocket just after it opens
    nextProbe = performance.now() + Math.random() * 300;
    if (heard || attempts > 1) onLost(); // until then the page says "Connecting…"
  }

  function watch() {
    const now = performance.now();
    if (connection && now > deadline) lose();
    // A hidden tab waits, or it could take the seat from the one that the student is using.
    if (connection || ended || document.hidden || now < nextProbe) return;
    nextProbe = now + PROBE_MS;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PROBE_PATIENCE_MS);
    fetch("phone/alive", { cache: "no-store", signal: patience.signal }).then(
      (answer) => answer.status === 204 && !connection && !ended && open(),
      () => {},
    );
  }

  open();
  setInterval(watch, 200);
  return {
    send: (text) => connection?.send(text),
    // For good, unless `seconds` is given.
    end(seconds) {
      drop();
      ended = !seconds;
      nextProbe = performance.now() + 1000 * seconds;
    },
  };
}
