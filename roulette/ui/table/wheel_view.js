// The wheel, drawn in any page. It performs a spin whose pocket Python has already drawn: see spinning.py.
import { element } from "../kit/dom.js";
import { LANDS, planSpin } from "./motion.js";
import { speaker } from "./sound.js";

const SETTLING_FRAMES = 2, LONGEST_SETTLING_MS = 250;
const SHORTEST_TICK_SECONDS = 0.035;

// Calls `start` once the page has drawn the changes that came with a spin. Returns a function that calls it off.
function whenSettled(start) {
  let frame, left = SETTLING_FRAMES;
  const timer = setTimeout(finish, document.hidden ? 0 : LONGEST_SETTLING_MS);
  function cancel() {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  }
  function finish() {
    cancel();
    start();
  }
  (function wait() {
    frame = requestAnimationFrame(--left ? wait : finish);
  })();
  return cancel;
}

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
  let angle = 0, timer, cancelLaunch, animations = [];

  function rest(index) {
    animations.forEach((animation) => animation.cancel());
    angle = -index / pockets.length;
    rotor.style.transform = `rotate(${angle}turn)`;
  }

  function show({ index = 0, colour = "", outcome = "", caption = "" }) {
    cancelLaunch?.();
    clearTimeout(timer);
    rest(index);
    bowl.dataset.state = colour ? "stopped" : "new";
    bowl.dataset.outcome = outcome;
    hub.className = `r-hub r-${colour}`;
    hub.replaceChildren();
    if (colour) element("b", "", hub, pockets[index]);
    if (colour) element("span", "", hub, caption);
  }

  function turn(plan, seconds) {
    const play = (node, keyframes, transform) =>
      node.animate(
        keyframes.map(({ offset, easing, value }) => ({ offset, easing, transform: transform(value) })),
        { duration: 1000 * seconds, fill: "forwards" },
      );
    animations = [
      play(rotor, plan.wheel, (turns) => `rotate(${turns}turn)`),
      play(arm, plan.ball, (turns) => `rotate(${turns}turn)`),
      play(ball.parentNode, plan.radius, (radius) => `translateY(${-50 * radius}%)`),
    ];
  }

  // All that needs painting is done first. While the wheel turns, only the compositor has work.
  function spin({ seconds, result, muted }, onStop) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still) seconds = 0.3;
    const plan = planSpin(angle, result.index, pockets.length, Math.ceil(seconds / 2));
    const ticks = still || muted ? [] : plan.ticks(SHORTEST_TICK_SECONDS / seconds);
    cancelLaunch?.();
    clearTimeout(timer);
    bowl.dataset.state = "starting";
    bowl.dataset.outcome = "";
    hub.className = "r-hub";
    hub.replaceChildren();

    const startSound = () => muted || sound.play({ ticks, lands: LANDS, seconds, outcome: result.outcome });
    function launch() {
      if (!still) turn(plan, seconds);
      bowl.dataset.state = "spinning";
      // A timer, not the animation's end: a background tab draws no frames.
      timer = setTimeout(() => {
        show(result);
        onStop();
      }, 1000 * seconds);
    }
    if (still) {
      startSound();
      return launch();
    }
    bowl.scrollIntoView({ block: "nearest", behavior: "smooth" });
    cancelLaunch = whenSettled(() => {
      startSound(); // scheduling it can take a whole frame, and a speaker lags by about as long as this wait
      cancelLaunch = whenSettled(launch);
    });
  }

  return { face, sound, show, spin, bringIntoView: () => bowl.scrollIntoView({ block: "nearest" }) };
}
