import { defineElement, element } from "../../ui/kit/dom.js";

const FRAME_FIT_MS = 200;
let closeLiveWidget = () => {};

// A teacher's own widgets. They need a kernel, so they run in a frame, and only once the student asks.
// The frame's address is the `data-live-widgets` of an ancestor, in which "{block}" stands for the block's id.
defineElement("r-live-widget", (host) => {
  const offer = element("div", "r-row", host);
  const button = Object.assign(element("button", "jupyter-button r-button r-primary", offer), { type: "button" });
  const note = element("p", "r-muted r-grow", offer);
  let texts, frame, fitting;

  function open() {
    closeLiveWidget(); // a page holds one kernel at most
    closeLiveWidget = close;
    const address = host.closest("[data-live-widgets]").dataset.liveWidgets;
    frame = Object.assign(document.createElement("iframe"), { title: texts.title });
    frame.src = address.replace("{block}", encodeURIComponent(texts.block));
    offer.replaceWith(frame);
    frame.focus();
    fitting = setInterval(fit, FRAME_FIT_MS); // not an observer, since the frame's page may reload itself
  }

  function fit() {
    const shown = frame.contentDocument?.querySelector(".r-own-widgets");
    const bottom = shown?.offsetHeight && shown.getBoundingClientRect().bottom + frame.contentWindow.scrollY;
    frame.style.height = bottom ? `${Math.ceil(bottom)}px` : "";
  }

  function close() {
    clearInterval(fitting);
    frame?.replaceWith(offer);
    frame = null;
  }

  button.onclick = open;
  return {
    show(data) {
      texts = data;
      [button.textContent, note.textContent] = [texts.open, texts.note];
    },
    remove: close,
  };
});
