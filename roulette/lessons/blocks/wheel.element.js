import { defineElement } from "../../ui/kit/dom.js";
import { paintPockets } from "../../ui/table/plain_face.js";
import { drawWheel } from "../../ui/table/wheel_view.js";

const REPORT_STOP_AGAIN_MS = 3000;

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
