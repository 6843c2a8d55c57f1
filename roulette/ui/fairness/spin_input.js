import { element, keepClasses } from "../kit/dom.js";

// A websocket closes on a message over 10 MB, so a record goes in pieces, each when the last has arrived.
const PIECE_BYTES = 1_000_000;
// A text box freezes the page on much more than this, so a longer paste is sent as if it were a file.
const LONG_PASTE = 200_000;

export default {
  render({ model, el }) {
    keepClasses(model, el);
    const labels = model.get("labels");
    const field = element("label", "r-field", el);
    element("span", "widget-label", field, labels.paste);
    const text = element("textarea", "", field);
    Object.assign(text, { rows: 6, spellcheck: false, placeholder: "17, 4, 0, 32, 15, …" });
    const buttons = element("div", "r-row", el);
    const test = element("button", "jupyter-button r-primary", buttons, labels.test);
    const upload = element("button", "jupyter-button", buttons, labels.upload);
    const picker = Object.assign(element("input", "", el), { type: "file", hidden: true });
    const progress = element("p", "r-muted r-sending", el);

    let current = null;
    function start(blob, name) {
      current = { blob, name, id: String(Math.random()) };
      sendPiece(0);
    }
    async function sendPiece(offset) {
      const { blob, name, id } = current;
      const last = offset + PIECE_BYTES >= blob.size;
      const share = Math.round((100 * offset) / blob.size);
      progress.textContent = last ? labels.reading : labels.sending.replace("{share}", share);
      // The first message has no bytes if the size alone will be refused.
      const piece = blob.size > model.get("limit") ? new Blob() : blob.slice(offset, offset + PIECE_BYTES);
      const buffers = await piece.arrayBuffer().then((bytes) => [bytes], () => []);
      if (current?.id === id) model.send({ id, name, size: blob.size, offset }, undefined, buffers);
    }
    model.on("msg:custom", ({ id, next }) => {
      if (current?.id !== id) return;
      if (next) return sendPiece(next);
      current = null;
      progress.textContent = "";
    });

    test.onclick = () => start(new Blob([text.value]), "");
    upload.onclick = () => picker.click();
    picker.onchange = () => {
      if (picker.files.length) start(picker.files[0], picker.files[0].name);
      picker.value = ""; // so that the same file, once mended, can be chosen again
    };
    text.onpaste = (event) => {
      const pasted = event.clipboardData.getData("text/plain");
      if (pasted.length <= LONG_PASTE) return;
      event.preventDefault();
      start(new Blob([pasted]), "");
    };
    el.ondragover = (event) => {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    };
    el.ondrop = (event) => {
      const [file] = event.dataTransfer.files;
      if (!file) return;
      event.preventDefault();
      start(file, file.name);
    };
  },
};
