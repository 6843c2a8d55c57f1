import { element } from "../../ui/kit/dom.js";

// A kernel takes no message over 2 MB, so files go in batches, each when the last has been read.
// A batch's files are joined into one buffer, since the server takes few buffers in a message.
const BATCH_BYTES = 700_000;
const MESSAGE_BYTES = 1_000_000;
const BATCH_FILES = 100;
const PATIENCE_MS = 60_000; // a reply that was lost with the connection must not hold up later drops
const NOTHING = new ArrayBuffer(0);

export default {
  render({ model, el }) {
    const picker = Object.assign(element("input", "", el), { type: "file", multiple: true, hidden: true });

    let answered = () => {};
    model.on("msg:custom", ({ more }) => answered(more));
    // Resolves to whether the kernel wants more of these files.
    function sent(batch, content) {
      model.send(batch, undefined, [content]);
      return new Promise((resolve) => {
        const timer = setTimeout(() => {
          model.send({ cut_off: true });
          resolve(false);
        }, PATIENCE_MS);
        answered = (more) => {
          clearTimeout(timer);
          resolve(more);
        };
      });
    }
    async function send(waiting, wanted) {
      const limit = model.get(waiting.length === 1 ? "limit_alone" : "limit");
      for (let first = true; waiting.length; first = false) {
        const [files, contents] = [[], []];
        for (let bytes = 0; waiting.length && bytes < BATCH_BYTES && files.length < BATCH_FILES; ) {
          const file = waiting.shift();
          // Nothing is sent of a file whose size alone will be refused, or of a folder.
          const oversized = file.size > limit;
          const content = oversized ? NOTHING : await file.arrayBuffer().catch(() => NOTHING);
          contents.push(content);
          files.push([file.name, oversized ? null : content.byteLength]);
          bytes += content.byteLength;
        }
        let rest = await new Blob(contents).arrayBuffer();
        for (; rest.byteLength > MESSAGE_BYTES; rest = rest.slice(MESSAGE_BYTES), first = false) {
          if (!(await sent({ first }, rest.slice(0, MESSAGE_BYTES)))) return;
        }
        if (!(await sent({ files, first, last: !waiting.length, ...wanted }, rest))) return;
      }
    }
    let queue = Promise.resolve();
    function add([...files]) {
      const shows = (place) => Boolean(document.querySelector(place)?.offsetParent);
      const wanted = { roster_wanted: shows(".r-roster"), lesson_wanted: shows(".r-lessons-page") };
      queue = queue.then(() => send(files, wanted));
    }

    picker.onchange = () => {
      add(picker.files);
      picker.value = ""; // so that the same file, once mended, can be chosen again
    };
    function dragged(event) {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("r-dragged", event.type === "dragover");
      if (event.type === "drop") add(event.dataTransfer.files);
    }
    const listening = new AbortController();
    const listen = (name, action) => document.addEventListener(name, action, { signal: listening.signal });
    for (const name of ["dragover", "dragleave", "drop"]) listen(name, dragged);
    listen("click", ({ target }) => target.closest(".r-choose-files") && picker.click());
    return () => listening.abort();
  },
};
