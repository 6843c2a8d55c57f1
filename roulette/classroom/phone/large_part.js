import { defineElement } from "../../ui/kit/dom.js";
import { morph } from "../../ui/kit/morph.js";

const PART_RETRY_MS = 3000;

// The browser's side of large_parts.py. A part is fetched when it is within a screen of being seen.
export function fetchLargeParts(scroller) {
  defineElement("r-large-part", (host) => {
    let address;
    async function fill() {
      try {
        const answer = await fetch(address);
        if (!answer.ok) throw new Error(answer.statusText);
        morph(host, await answer.text());
      } catch {
        if (host.isConnected) setTimeout(fill, PART_RETRY_MS);
      }
    }
    const sight = new IntersectionObserver((changes) => {
      if (!changes.at(-1).isIntersecting) return;
      sight.disconnect();
      fill();
    }, { root: scroller, rootMargin: "100% 0px" });
    sight.observe(host);
    return { show: (data) => (address = data), remove: () => sight.disconnect() };
  });
}
