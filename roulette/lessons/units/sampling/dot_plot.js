import { element, follow, keepClasses } from "../../../ui/kit/dom.js";

const MARGIN = { side: 26, top: 44, bottom: 38 };
const DOT = { largest: 16, smallest: 4 };

function shape(tag, classes, parent, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: classes, ...attributes })) made.setAttribute(name, value);
  made.textContent = text;
  parent.append(made);
  return made;
}

// From places to pixels, and back.
function scaleOf({ low, high, width }, pixels) {
  const each = (pixels - 2 * MARGIN.side) / (high - low + width);
  return {
    each,
    x: (place) => MARGIN.side + (place - low + 0.5) * each,
    place: (x) => Math.round((x - MARGIN.side) / each + low - 0.5),
  };
}

// Dots while they fit, and then bars of the same shape.
function drawColumns(svg, { columns, width }, scale, floor) {
  const tallest = Math.max(1, ...columns.map(([, rest, tail]) => rest + tail));
  const room = (floor - MARGIN.top) / tallest;
  const across = width * scale.each;
  const dot = Math.min(DOT.largest, Math.max(across, DOT.smallest), room);
  for (const [middle, rest, tail] of columns) {
    const x = scale.x(middle);
    for (const [classes, below, count] of [["r-in-tail", 0, tail], ["r-in-rest", tail, rest]]) {
      if (dot >= DOT.smallest) {
        for (let row = below; row < below + count; row++) {
          shape("circle", classes, svg, { cx: x, cy: floor - (row + 0.5) * dot, r: 0.46 * dot });
        }
      } else if (count) {
        const [bar, height] = [Math.min(0.86 * across, 48), Math.max(count * room, 1)];
        shape("rect", classes, svg, { x: x - bar / 2, y: floor - below * room - height, width: bar, height });
      }
    }
  }
}

function drawPicture(svg, picture, scale, width, height) {
  const floor = height - MARGIN.bottom;
  const [left, right] = picture.tails;
  const shade = (from, to) =>
    to > from && shape("rect", "r-tail", svg, { x: from, y: MARGIN.top - 6, width: to - from, height: floor - MARGIN.top + 6 });
  svg.replaceChildren();
  if (left !== null) shade(0, scale.x(left + 0.5));
  if (right !== null) shade(scale.x(right - 0.5), width);
  drawColumns(svg, picture, scale, floor);
  shape("path", "r-axis", svg, { d: `M0 ${floor + 1}H${width}` });
  for (const [place, label] of picture.ticks) {
    shape("path", "r-axis", svg, { d: `M${scale.x(place)} ${floor}v6` });
    shape("text", "", svg, { x: scale.x(place), y: height - 6 }, label);
  }
  if (picture.latest !== null) shape("path", "r-latest", svg, { d: `M${scale.x(picture.latest)} ${floor + 3}l7 12h-14z` });
}

export default {
  render({ model, el }) {
    keepClasses(model, el);
    // Not an r-chart: a slide zooms those, and a pointer would then land on the wrong place.
    const area = element("div", "r-cut-area", el);
    const svg = shape("svg", "", area, { role: "img" });
    const handle = element("div", "r-cut", area);
    const grip = element("span", "", handle);
    const caption = element("p", "", el);
    handle.tabIndex = 0;
    handle.setAttribute("role", "slider");
    const picture = () => model.get("picture");
    const scale = () => scaleOf(picture(), area.clientWidth);

    function draw() {
      if (!picture().columns || !area.clientWidth) return;
      const { low, high, label } = picture();
      drawPicture(svg, picture(), scale(), area.clientWidth, area.clientHeight);
      svg.setAttribute("aria-label", model.get("summary"));
      grip.textContent = label;
      caption.textContent = model.get("text");
      const aria = { label: model.get("name"), valuemin: low, valuemax: high, valuenow: model.get("cut"), valuetext: label };
      for (const [name, value] of Object.entries(aria)) handle.setAttribute(`aria-${name}`, value);
      handle.style.left = `${scale().x(model.get("cut"))}px`;
    }

    function moveTo(place) {
      model.set("cut", Math.max(picture().low, Math.min(place, picture().high)));
      model.save_changes();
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
      const { width } = picture();
      const by = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 10, PageDown: -10, End: Infinity, Home: -Infinity }[event.key];
      if (!by) return;
      event.preventDefault();
      moveTo(model.get("cut") + by * width);
    };

    follow(model, ["picture", "cut", "text", "summary"], draw);
    const observer = new ResizeObserver(draw);
    observer.observe(area);
    return () => observer.disconnect();
  },
};
