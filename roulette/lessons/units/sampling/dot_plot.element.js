import { defineElement, element } from "../../../ui/kit/dom.js";
import { numberText } from "../../../ui/kit/numbers.js";

const DOT_PLOT_MARGIN = { side: 26, top: 44, bottom: 38 };
const DOT_SIZE = { largest: 16, smallest: 4 };

function svgShape(tag, classes, parent, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: classes, ...attributes })) made.setAttribute(name, value);
  made.textContent = text;
  parent.append(made);
  return made;
}

// From places to pixels, and back.
function dotPlotScale({ low, high, width }, pixels) {
  const each = (pixels - 2 * DOT_PLOT_MARGIN.side) / (high - low + width);
  return {
    each,
    x: (place) => DOT_PLOT_MARGIN.side + (place - low + 0.5) * each,
    place: (x) => Math.round((x - DOT_PLOT_MARGIN.side) / each + low - 0.5),
  };
}

// Dots while they fit, and then bars of the same shape.
function drawDotColumns(svg, { columns, width }, scale, floor) {
  const tallest = Math.max(1, ...columns.map(([, rest, tail]) => rest + tail));
  const room = (floor - DOT_PLOT_MARGIN.top) / tallest;
  const across = width * scale.each;
  const dot = Math.min(DOT_SIZE.largest, Math.max(across, DOT_SIZE.smallest), room);
  for (const [middle, rest, tail] of columns) {
    const x = scale.x(middle);
    for (const [classes, below, count] of [["r-in-tail", 0, tail], ["r-in-rest", tail, rest]]) {
      if (dot >= DOT_SIZE.smallest) {
        for (let row = below; row < below + count; row++) {
          svgShape("circle", classes, svg, { cx: x, cy: floor - (row + 0.5) * dot, r: 0.46 * dot });
        }
      } else if (count) {
        const [bar, height] = [Math.min(0.86 * across, 48), Math.max(count * room, 1)];
        svgShape("rect", classes, svg, { x: x - bar / 2, y: floor - below * room - height, width: bar, height });
      }
    }
  }
}

function drawDotPlot(svg, picture, scale, width, height) {
  const floor = height - DOT_PLOT_MARGIN.bottom;
  const [left, right] = picture.tails;
  const shade = (from, to) =>
    to > from && svgShape("rect", "r-tail", svg, { x: from, y: DOT_PLOT_MARGIN.top - 6, width: to - from, height: floor - DOT_PLOT_MARGIN.top + 6 });
  svg.replaceChildren();
  if (left !== null) shade(0, scale.x(left + 0.5));
  if (right !== null) shade(scale.x(right - 0.5), width);
  drawDotColumns(svg, picture, scale, floor);
  svgShape("path", "r-axis", svg, { d: `M0 ${floor + 1}H${width}` });
  for (const [place, label] of picture.ticks) {
    svgShape("path", "r-axis", svg, { d: `M${scale.x(place)} ${floor}v6` });
    svgShape("text", "", svg, { x: scale.x(place), y: height - 6 }, label);
  }
  if (picture.latest !== null) svgShape("path", "r-latest", svg, { d: `M${scale.x(picture.latest)} ${floor + 3}l7 12h-14z` });
}

// The handle's label while it is ahead of the picture. Python's own label follows.
function cutLabel({ values: { origin, step, digits }, numbers }, place) {
  return numberText(origin + place * step, numbers, { maximumFractionDigits: digits, signDisplay: "negative" });
}

// A dot for each sample, and a cut-off that a mouse, a finger or the keys can move. dot_plot.py makes its data.
// The handle moves at once. The tails and the figures follow when Python has answered.
defineElement("r-dot-plot", (host) => {
  // Not an r-chart: a slide zooms those, and a pointer would then land on the wrong place.
  const area = element("div", "r-cut-area", host);
  const svg = svgShape("svg", "", area, { role: "img" });
  const handle = element("div", "r-cut", area);
  const grip = element("span", "", handle);
  const caption = element("p", "", host);
  handle.tabIndex = 0;
  handle.setAttribute("role", "slider");
  let picture, cut;
  const scale = () => dotPlotScale(picture, area.clientWidth);
  const onAxis = (place) => Math.max(picture.low, Math.min(place, picture.high));

  function drawHandle() {
    cut = "pending" in host.dataset ? onAxis(cut ?? picture.cut) : picture.cut;
    const label = cut === picture.cut ? picture.label : cutLabel(picture, cut);
    const aria = { label: picture.name, valuemin: picture.low, valuemax: picture.high, valuenow: cut, valuetext: label };
    for (const [name, value] of Object.entries(aria)) handle.setAttribute(`aria-${name}`, value);
    grip.textContent = label;
    handle.style.left = `${scale().x(cut)}px`;
  }

  function draw() {
    svg.setAttribute("aria-label", picture.finding);
    caption.textContent = picture.text;
    if (area.clientWidth) drawDotPlot(svg, picture, scale(), area.clientWidth, area.clientHeight);
    drawHandle();
  }

  function moveTo(place) {
    if (onAxis(place) === cut) return;
    cut = onAxis(place);
    const detail = { name: "move cut", fields: { place: String(cut) }, replaces: true };
    host.dispatchEvent(new CustomEvent("block-action", { bubbles: true, detail }));
    drawHandle();
  }
  const pointed = ({ clientX }) => moveTo(scale().place(clientX - area.getBoundingClientRect().left));

  // A finger on the picture must still scroll the page, so it drags only the handle, and taps elsewhere.
  area.onpointerdown = (event) => {
    if (event.button || (event.pointerType === "touch" && !handle.contains(event.target))) return;
    area.setPointerCapture(event.pointerId);
    if (!handle.contains(event.target)) pointed(event);
  };
  area.onpointermove = (event) => area.hasPointerCapture(event.pointerId) && pointed(event);
  area.onmousedown = (event) => {
    event.preventDefault();
    handle.focus({ preventScroll: true });
  };
  svg.onclick = pointed;
  handle.onkeydown = (event) => {
    const by = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 10, PageDown: -10, End: Infinity, Home: -Infinity }[event.key];
    if (!by) return;
    event.preventDefault();
    moveTo(cut + by * picture.width);
  };

  const size = new ResizeObserver(draw), answered = new MutationObserver(drawHandle);
  size.observe(area);
  answered.observe(host, { attributeFilter: ["data-pending"] });
  return {
    show(data) {
      picture = data;
      draw();
    },
    remove: () => [size, answered].forEach((observer) => observer.disconnect()),
  };
});
