import { runLessonPage } from "../../lessons/carriers/page.js";
import {} from "./language.js";

const RECONNECT_MS = 1000, FULL_RECONNECT_MS = 5000;
const SILENCE_MS = 10_000; // with no reply to a quick request, after which the connection counts as lost
const ROOM_FULL = 4000, OUTDATED = 4001; // as in lesson_socket.py

// Carries a lesson page's requests to lesson_socket.py. Each is sent again until it has been answered.
runLessonPage(({ settings, notify, refresh }) => {
  const page = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const address = new URL(`lesson/socket?page=${page}&edition=${settings.edition}&language=${settings.language}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const waiting = new Map(); // by number
  let socket, ready = false, numbered = 0, silence, lastSlow = Promise.resolve();

  function connect() {
    socket = new WebSocket(address);
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = ({ code }) => (code === OUTDATED ? location.reload() : reconnect(code));
    watchForSilence();
  }

  function reconnect(code) {
    socket.onmessage = socket.onclose = null;
    socket.close();
    ready = false;
    clearTimeout(silence);
    notify(code === ROOM_FULL ? settings.full : settings.lost);
    setTimeout(connect, code === ROOM_FULL ? FULL_RECONNECT_MS : RECONNECT_MS * (1 + Math.random()));
  }

  function watchForSilence() {
    clearTimeout(silence);
    if (!ready || [...waiting.values()].some(({ slow }) => !slow)) silence = setTimeout(reconnect, SILENCE_MS);
  }

  function hear(news) {
    if ("new" in news) {
      ready = true;
      notify();
      waiting.forEach(({ text }) => socket.send(text));
      if (news.new) refresh();
    } else {
      waiting.get(news.number)?.resolve(news.reply);
      waiting.delete(news.number);
    }
    watchForSilence();
  }

  function send(request, slow) {
    // Half an emoji, which a field's limit can leave, is no JSON to the server.
    const whole = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value);
    const number = ++numbered, text = JSON.stringify({ number, request, slow }, whole);
    return new Promise((resolve) => {
      waiting.set(number, { text, slow, resolve });
      if (!ready) return;
      socket.send(text);
      watchForSilence();
    });
  }

  connect();
  return (request, slow) => (slow ? (lastSlow = lastSlow.then(() => send(request, true))) : send(request, false));
});
