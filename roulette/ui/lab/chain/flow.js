// Plays a chain spin by spin. Nothing goes back to Python.
import { element, follow } from "../../kit/dom.js";
import { numberText } from "../../kit/numbers.js";
import { chanceText, courseOf } from "./course.js";
import { drawDiagram } from "./diagram.js";
import { shape } from "./svg.js";
import { drawTimeline } from "./timeline.js";

const ONE_BY_ONE = 20; // spins. After these, play takes ever longer strides
const [FIRST_MS, LEAST_MS] = [1300, 300]; // for a stride

// A stride is even, since many chains alternate between two sets of states, and that would flash.
const strideAt = (spin) => (spin < ONE_BY_ONE ? 1 : 2 * Math.ceil(spin / ONE_BY_ONE));
const lengthAt = (spin) => Math.max(LEAST_MS, FIRST_MS * 0.88 ** spin);

function buildFlow(host, data) {
  const { texts } = data;
  const course = courseOf(data);
  const last = course.length - 1;
  const room = element("div", "r-flow-diagram", host);
  const picture = shape("svg", { role: "img", "aria-label": texts.summary }, room);
  room.style.setProperty("--lanes", data.lanes.length);
  buildKey(host, data);
  const showFigures = buildFigures(host, data);
  const controls = element("div", "r-flow-controls", host);
  const buttons = element("div", "r-flow-buttons", controls);
  const play = element("button", "jupyter-button r-primary r-repeats", buttons);
  const step = element("button", "jupyter-button r-repeats", buttons, texts.step);
  const track = element("div", "r-flow-track", controls);
  const timeline = shape("svg", { preserveAspectRatio: "none", "aria-hidden": true }, track);
  const slider = Object.assign(element("input", "", track), { type: "range", min: 0, max: last, value: 0 });
  slider.setAttribute("aria-label", texts.slider);
  const counter = element("b", "r-flow-counter", controls);
  const remainder = element("span", "r-flow-remainder", controls);
  remainder.setAttribute("role", "log");

  const showTimeline = drawTimeline(timeline, data, course);
  let showDiagram = null; // until the picture has a size
  let [spin, playing, frame, heading] = [0, false, 0, null];

  // Stops any movement, and shows a spin.
  function rest(at) {
    cancelAnimationFrame(frame);
    [spin, heading] = [at, null];
    const { chances, inPlay } = course[spin];
    playing &&= spin < last;
    showDiagram?.(chances, chances, 0, false);
    showTimeline(spin);
    const said = showFigures(course[spin]);
    slider.value = spin;
    counter.textContent = texts.spin.replace("#", numberText(spin, data.format));
    slider.setAttribute("aria-valuetext", `${counter.textContent}. ${said}`);
    play.textContent = playing ? texts.pause : spin === last ? texts.again : texts.play;
    step.setAttribute("aria-disabled", spin === last);
    const ended = inPlay ? texts.leftOver.replace("#", chanceText(inPlay, data)) : texts.drained;
    remainder.textContent = spin === last ? ended : "";
  }

  function advance(stride) {
    const [began, length] = [performance.now(), lengthAt(spin)];
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    heading = Math.min(spin + stride, last);
    if (still && !playing) return rest(heading);
    frame = requestAnimationFrame(function move() {
      const share = (performance.now() - began) / length;
      if (share >= 1) {
        playing &&= host.offsetParent !== null; // nobody is watching a hidden view
        rest(heading);
        return playing && advance(strideAt(spin));
      }
      if (!still) {
        showDiagram?.(course[spin].chances, course[heading].chances, share, heading === spin + 1);
        showTimeline(spin + share * (heading - spin));
      }
      frame = requestAnimationFrame(move);
    });
  }

  play.onclick = () => {
    playing = !playing;
    rest(playing && spin === last ? 0 : spin);
    if (playing) advance(strideAt(spin));
  };
  step.onclick = () => {
    const from = playing ? spin : (heading ?? spin); // a second click does not wait for the first
    playing = false;
    rest(from);
    if (spin < last) advance(1);
  };
  slider.oninput = () => {
    playing = false;
    rest(slider.valueAsNumber);
  };
  const observer = new ResizeObserver(() => {
    if (!room.clientWidth) return;
    showDiagram = drawDiagram(picture, data);
    showDiagram(course[spin].chances, course[spin].chances, 0, false);
  });
  observer.observe(room);
  rest(0);
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
    host.replaceChildren();
  };
}

function buildKey(host, { states, directions, texts }) {
  const key = element("p", "r-flow-key", host);
  element("span", "r-flow-key-chance", key, texts.area);
  element("span", "r-flow-key-stop", key, texts.absorbing);
  for (const [way, name] of Object.entries(directions)) {
    const used = states.some(({ arrows }) => arrows.some(({ direction }) => direction === way));
    if (used) element("span", `r-flow-key-arrow r-flow-${way}`, key, name);
  }
}

// Returns `show(moment)`, which also gives the figures as one text, for a screen reader.
function buildFigures(host, data) {
  const { endings, texts } = data;
  const list = element("dl", "r-flow-figures", host);
  const inPlay = { key: "in-play", heading: texts.inPlay, limit: texts.limit };
  const order = [...endings.filter(({ key }) => key !== "goal"), inPlay, ...endings.filter(({ key }) => key === "goal")];
  const values = order.map(({ key, heading, limit }) => {
    const item = element("div", `r-flow-${key}`, list);
    element("dt", "", item, heading);
    const value = element("dd", "r-flow-now", item);
    element("dd", "r-flow-limit", item, limit);
    return value;
  });
  return (moment) => {
    order.forEach(({ key }, at) => (values[at].textContent = chanceText(moment.ended[key] ?? moment.inPlay, data)));
    return order.map(({ heading }, at) => texts.heading.replace("#", heading) + values[at].textContent).join(". ");
  };
}

export default {
  render({ model, el }) {
    el.classList.add("r-flow");
    let remove = null;
    follow(model, ["data"], () => {
      remove?.();
      remove = model.get("data").states ? buildFlow(el, model.get("data")) : null;
    });
    return () => remove?.();
  },
};
