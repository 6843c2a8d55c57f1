import { defineElement } from "../../ui/kit/dom.js";
import { drawWheel } from "../../ui/table/wheel_view.js";

const REPORT_STOP_AGAIN_MS = 3000;
const MOST_UPRIGHT_LABELS = 44; // with more pockets than this, labels lie along the radius

// The pockets, on a disc of radius 100 with the first one at the top.
function paintPockets(face, pockets, colours) {
  function shape(tag, parent, attributes) {
    const node = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  }
  const svg = shape("svg", face, { viewBox: "-100 -100 200 200", "aria-hidden": true });
  const half = Math.PI / pockets.length, crowded = pockets.length > MOST_UPRIGHT_LABELS;
  const [x, y] = [Math.sin(half), -Math.cos(half)];
  const sector = (r) => `M0 0L${-r * x} ${r * y}A${r} ${r} 0 0 1 ${r * x} ${r * y}z`;
  const fontSize = Math.min(10, (crowded ? 530 : 360) / pockets.length);
  pockets.forEach((pocket, index) => {
    const group = shape("g", svg, { class: `r-${colours[index]}`, transform: `rotate(${(360 * index) / pockets.length})` });
    for (const radius of [100, 78]) shape("path", group, { d: sector(radius) });
    shape("text", group, { "font-size": fontSize, transform: `translate(0 -89) rotate(${90 * crowded})` }).textContent = pocket;
  });
}

// The wheel of wheel.py. It is silent unless its block has a switch named "sound" that is on.
defineElement("r-wheel", (host) => {
  const block = host.closest("[data-block]") ?? host, listening = new AbortController();
  const soundIsOn = () => Boolean(block.querySelector("[name=sound]:checked"));
  let wheel, painted, shownTurn, turning = false, reminder;

  // The block shows the result only after this, so it is repeated until the block has heard.
  function reportStop(turn) {
    const detail = { name: "stopped", fields: { turn: String(turn) }, replaces: true };
    host.dispatchEvent(new CustomEvent("block-action", { bubbles: true, detail }));
    reminder = setTimeout(reportStop, REPORT_STOP_AGAIN_MS, turn);
  }

  block.addEventListener("click", () => (soundIsOn() ? wheel.sound.wake() : wheel.sound.silence()), { signal: listening.signal });
  return {
    show({ name, pockets, colours, result, turn, seconds, intoView }) {
      if (painted !== (painted = pockets + colours)) {
        host.replaceChildren();
        wheel = drawWheel(host, name, pockets.split(" "));
        paintPockets(wheel.face, pockets.split(" "), colours.split(" "));
        shownTurn = undefined;
      }
      if (turn === shownTurn && seconds) return;
      clearTimeout(reminder);
      if (seconds) {
        wheel.spin({ seconds, result, muted: !soundIsOn() }, () => {
          turning = false;
          reportStop(turn);
        });
      } else if (turn !== shownTurn || turning) {
        wheel.show(result);
        if (intoView && turn > shownTurn) wheel.bringIntoView();
      }
      [shownTurn, turning] = [turn, Boolean(seconds)];
    },
    remove() {
      listening.abort();
      clearTimeout(reminder);
      wheel.show({}); // which ends a spin
      wheel.sound.silence();
    },
  };
});
