// The two ways to talk to the server. Each calls `onOpen` once it can send, `onNews` with all that arrives,
// and `onClose` if it fails. After `close()` it calls nothing.

export function overWebsocket(query, { onOpen, onNews, onClose }) {
  const address = new URL(`phone/socket?${query}`, location);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  socket.onopen = onOpen;
  socket.onclose = onClose;
  socket.onmessage = ({ data }) => onNews(JSON.parse(data));
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

// The browser's side of server/phone_polling.py.
export function overRequests(query, { onOpen, onNews, onClose }) {
  const closing = new AbortController(), { signal } = closing;
  const fail = () => signal.aborted || onClose();
  let had = 0;

  async function post(path, body) {
    const answer = await fetch(path, { method: "POST", body, signal });
    if (!answer.ok) throw new Error(answer.statusText);
    return answer;
  }

  async function listen() {
    while (!signal.aborted) {
      const batch = await (await post(`phone/news?${query}&had=${had}`)).json();
      if (++had === 1) onOpen();
      for (const news of batch) if (!signal.aborted) onNews(news);
    }
  }

  listen().catch(fail);
  return {
    send: (text) => had && post(`phone/move?${query}`, text).catch(fail),
    close: () => closing.abort(),
  };
}
