// The wheel, drawn in any page. It performs a spin whose pocket Python has already drawn: see spinning.py.
import { element } from "../kit/dom.js";
import { LANDS, planSpin } from "./motion.js";
import { speaker } from "./sound.js";

const SPIN_FRAMES = 240;
const SHORTEST_TICK_SECONDS = 0.035;

// `el` has the class r-wheel. The caller paints the pockets in the `face` that it gets back.
export function drawWheel(el, name, pockets) {
  const bowl = element("div", "r-bowl", el);
  const rotor = element("div", "r-rotor", bowl);
  const face = element("div", "r-face", rotor);
  element("div", "r-cone", rotor);
  element("div", "r-spotlight", bowl).style.setProperty("--half", `${180 / pockets.length}deg`);
  const arm = element("div", "r-arm", bowl);
  const ball = element("div", "r-ball", element("div", "r-reach", arm));
  element("div", "r-pointer", bowl);
  const hub = element("div", "r-hub", bowl);
  bowl.role = "img";
  bowl.ariaLabel = name;
  bowl.style.setProperty("--pockets", pockets.length);

  const sound = speaker();
  let angle = 0, timer, animations = [];

  function rest(index) {
    animations.forEach((animation) => animation.cancel());
    angle = -index / pockets.length;
    rotor.style.transform = `rotate(${angle}turn)`;
  }

  function show({ index = 0, colour = "", outcome = "", caption = "" }) {
    clearTimeout(timer);
    rest(index);
    bowl.dataset.state = colour ? "stopped" : "new";
    bowl.dataset.outcome = outcome;
    hub.className = `r-hub r-${colour}`;
    hub.replaceChildren();
    if (colour) element("b", "", hub, pockets[index]);
    if (colour) element("span", "", hub, caption);
  }

  function spin({ seconds, result, muted }, onStop) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still) seconds = 0.3;
    const plan = planSpin(angle, result.index, pockets.length, Math.ceil(seconds / 2));
    bowl.dataset.state = "spinning";
    bowl.dataset.outcome = "";
    hub.className = "r-hub";
    hub.replaceChildren();
    if (!still) {
      bowl.scrollIntoView({ block: "nearest", behavior: "smooth" });
      const play = (node, transform) =>
        node.animate(
          Array.from({ length: SPIN_FRAMES + 1 }, (_, frame) => ({ transform: transform(frame / SPIN_FRAMES) })),
          { duration: 1000 * seconds, fill: "forwards" },
        );
      animations = [
        play(rotor, (t) => `rotate(${plan.wheel(t)}turn)`),
        play(arm, (t) => `rotate(${plan.ball(t)}turn)`),
        play(ball.parentNode, (t) => `translateY(${-50 * plan.radius(t)}%)`),
      ];
    }
    if (!muted) {
      const ticks = still ? [] : plan.ticks(SHORTEST_TICK_SECONDS / seconds);
      sound.play({ ticks, lands: LANDS, seconds, outcome: result.outcome });
    }
    // A timer, not the animation's end: a background tab draws no frames.
    clearTimeout(timer);
    timer = setTimeout(() => {
      show(result);
      onStop();
    }, 1000 * seconds);
  }

  return { face, sound, show, spin, bringIntoView: () => bowl.scrollIntoView({ block: "nearest" }) };
}
