import { defineElement, element } from "../../ui/kit/dom.js";

const TALLEST_OUTPUT_PX = 2000;

// It runs in the frame, and tells the page how tall the output is and whether it needed another host.
function reportFromOutputFrame() {
  const tell = (news) => parent.postMessage(news, "*");
  new ResizeObserver(() => tell({ height: document.body?.offsetHeight && document.documentElement.offsetHeight })).observe(document.documentElement);
  addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
    if (!/^(style|font)/.test(effectiveDirective)) tell({ incomplete: true });
  });
}

// A cell's HTML that has scripts. In its frame they can reach neither the lesson's page nor any host.
defineElement("r-output-frame", (host) => {
  const frame = element("iframe", "", null);
  frame.setAttribute("sandbox", "allow-scripts");
  host.append(frame);
  const note = element("p", "r-muted", host);
  let incomplete;

  function hear({ source, data }) {
    if (source !== frame.contentWindow) return;
    if (typeof data?.height === "number") frame.style.height = `${Math.min(data.height, TALLEST_OUTPUT_PX)}px`;
    if (data?.incomplete) note.textContent = incomplete;
  }

  addEventListener("message", hear);
  return {
    show(data) {
      [frame.title, incomplete, note.textContent] = [data.title, data.incomplete, ""];
      frame.srcdoc = `<!DOCTYPE html>
        <meta http-equiv="Content-Security-Policy" content="default-src 'unsafe-inline' 'unsafe-eval' blob: data:">
        <style>body { margin: 8px; font-family: system-ui, sans-serif; } img { max-width: 100%; }</style>
        <script>(${reportFromOutputFrame})()<\/script>${data.html}`;
    },
    remove: () => removeEventListener("message", hear),
  };
});
