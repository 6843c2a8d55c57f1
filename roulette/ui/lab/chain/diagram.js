// The states and their arrows, with the chance as discs that travel along them.
import { chanceText } from "./course.js";
import { disc, shape } from "./svg.js";

const NARROW = 520; // pixels. A narrower diagram has room beside its lanes only for short names
const [SHORT_NAME, LONGEST_NAME] = [14, 34]; // characters
const LEAST_FULL = 18; // the radius of a chance of 1, however small the states are
const BENDS = [1, 0.6, 1.4, 0.25, 0.05, 1.8]; // times the usual, in order of preference
const MOST_TO_AVOID = 60; // states
const SAMPLES = Array.from({ length: 21 }, (_, step) => step / 20); // along a curve

// Draws the chain to fill `svg`. Returns `show(before, after, share, travelling)`, for the chances part-way
// from one spin to another.
export function drawDiagram(svg, data) {
  svg.replaceChildren();
  const grid = drawGrid(svg, data);
  const places = data.states.map(({ column, lane }) => grid.place(column, lane));
  const radius = Math.max(2, Math.min(28, 0.36 * grid.across, 0.27 * grid.down));
  const full = Math.max(radius, LEAST_FULL);
  const arrows = drawArrows(svg, data, places, radius, grid.down);
  // An ending's only state, at either end, has room to hold all the chance.
  const sizes = data.states.map(({ ending, column }) => {
    const alone = data.states.filter((other) => other.ending === ending || other.column === column).length === 1;
    return ending && alone && (column === 0 || column === data.columns.length - 1) ? full : radius;
  });
  data.states.forEach((state, at) => drawState(svg, state, places[at], sizes[at]));
  const discs = shape("path", { class: "r-flow-chance" }, svg);
  svg.append(...svg.querySelectorAll(".r-flow-lane-name"));
  for (const { key, name } of data.endings.filter(({ name }) => !data.lanes.includes(name))) {
    const { x, y } = places[data.states.findIndex(({ ending }) => ending === key)];
    const text = shape("text", { class: "r-flow-name", y: y - full - 7 }, svg, name);
    const half = text.getComputedTextLength() / 2;
    text.setAttribute("x", Math.max(grid.left + half, Math.min(x, grid.width - half)));
  }
  const roomy = grid.across >= 38 && grid.down >= 52;
  const figures = places.map(({ x, y }, at) => roomy && shape("text", { class: "r-flow-figure", x, y: y + sizes[at] + 15 }, svg));

  return (before, after, share, travelling) => {
    // The discs leave in the first quarter of a spin, and arrive in the last.
    const [staying, arrived] = travelling ? [Math.max(1 - 4 * share, 0), Math.max(4 * share - 3, 0)] : [1 - share, share];
    const parts = data.states.map(({ ending }, at) => {
      const chance = before[at] * (ending ? 1 - arrived : staying) + after[at] * arrived;
      return disc(places[at].x, places[at].y, full * Math.sqrt(chance));
    });
    for (const { from, chance, point } of travelling ? arrows : []) {
      const size = full * Math.sqrt(before[from] * chance * (1 - staying - arrived));
      if (size) parts.push(disc(...point(share * share * (3 - 2 * share)), size));
    }
    discs.setAttribute("d", parts.join(""));
    if (!roomy) return;
    figures.forEach((figure, at) => {
      const text = before[at] ? chanceText(before[at], { texts: { under: "<#", over: ">#" }, format: data.format }, 1) : "";
      if (figure.textContent !== text) figure.textContent = text;
    });
  };
}

// The lanes and the cash axis.
function drawGrid(svg, { lanes, columns, texts }) {
  const { width, height } = svg.getBoundingClientRect();
  const [top, bottom] = [4, height - 38];
  const above = width < NARROW && lanes.some((name) => name.length > SHORT_NAME);
  const down = (bottom - top) / lanes.length;
  let [left, lastNamed] = [0, -Infinity];
  lanes.forEach((name, lane) => {
    const y = top + lane * down;
    if (lane % 2 === 0) shape("rect", { class: "r-flow-lane", x: 0, y, width, height: down, rx: 4 }, svg);
    if (!name || y - lastNamed < (above ? 26 : 13)) return;
    lastNamed = y;
    const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
    const at = above ? { x: width / 2, y: y + 12 } : { x: 4, y: y + 0.45 * down + 4 };
    const text = shape("text", { class: `r-flow-lane-name ${above ? "" : "r-flow-beside"}`, ...at }, svg, short);
    if (!above) left = Math.max(left, text.getComputedTextLength() + 8);
  });
  // The first and last columns are wide enough for a full disc.
  const even = (width - left) / columns.length;
  const outer = columns.length > 2 ? Math.max(even, 2 * LEAST_FULL + 6) : even;
  const across = columns.length > 2 ? (width - left - 2 * outer) / (columns.length - 2) : even;
  const middleOf = (column) =>
    column === 0 ? left + outer / 2 : column === columns.length - 1 ? width - outer / 2 : left + outer + (column - 0.5) * across;
  const place = (column, lane) => ({ x: middleOf(column), y: top + (lane + (above ? 0.65 : 0.45)) * down });
  const every = Math.ceil((8 * columns.at(-1).length + 10) / across);
  columns.forEach((cash, column) => {
    if (column % every === 0) shape("text", { class: "r-flow-tick", x: place(column, 0).x, y: bottom + 17 }, svg, cash);
  });
  shape("text", { class: "r-flow-tick", x: (left + width) / 2, y: height - 3 }, svg, texts.cash);
  return { left, width, across, down, place };
}

function drawArrows(svg, { states }, places, radius, lane) {
  const arrows = states.flatMap((state, from) =>
    state.arrows.map((arrow) => {
      const [start, end] = [places[from], places[arrow.to]];
      const point = start === end ? loop(start, radius) : clearestCurve(start, end, places, radius, lane);
      return { ...arrow, from, point };
    }),
  );
  const group = shape("g", { opacity: Math.max(0.15, Math.min(0.75, 5 / Math.sqrt(arrows.length))) }, svg);
  for (const direction of new Set(arrows.map((arrow) => arrow.direction))) {
    const ours = arrows.filter((arrow) => arrow.direction === direction);
    const lines = ours.map(({ point }) => `M${SAMPLES.map((t) => point(t).map((n) => n.toFixed(1))).join("L")}`);
    shape("path", { class: `r-flow-arrow r-flow-${direction}`, d: lines.join("") }, group);
    const heads = ours.map(({ point }) => head(point(0.53), point(0.55), Math.min(7, radius + 1)));
    shape("path", { class: `r-flow-head r-flow-${direction}`, d: heads.join("") }, group);
  }
  return arrows;
}

// An arrow that passed under a third state would seem to end there. Among many states, no curve is clear.
function clearestCurve(start, end, places, radius, lane) {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const usual = Math.min(0.12 * length + 3 + 0.5 * radius, 0.45 * lane) / length;
  if (places.length > MOST_TO_AVOID) return curve(start, end, usual);
  const others = places.filter((place) => place !== start && place !== end);
  const clearance = (point) =>
    Math.min(radius + 6, ...SAMPLES.map(point).flatMap(([x, y]) => others.map((at) => Math.hypot(at.x - x, at.y - y))));
  const curves = BENDS.map((times) => curve(start, end, usual * times));
  const clearances = curves.map(clearance);
  return curves[clearances.indexOf(Math.max(...clearances))];
}

// It bends to its left, so the arrow back is clear of it.
function curve(start, end, bend) {
  const [right, below] = [end.x - start.x, end.y - start.y];
  return (t) => [start.x + right * t + below * bend * 4 * t * (1 - t), start.y + below * t - right * bend * 4 * t * (1 - t)];
}

function loop({ x, y }, radius) {
  return (t) => [x - 0.6 * radius * Math.sin(2 * Math.PI * t), y + 0.85 * radius * (Math.cos(2 * Math.PI * t) - 1)];
}

function head([fromX, fromY], [x, y], size) {
  const angle = Math.atan2(y - fromY, x - fromX);
  const corner = (turn) => `${(x - size * Math.cos(angle + turn)).toFixed(1)} ${(y - size * Math.sin(angle + turn)).toFixed(1)}`;
  return `M${x.toFixed(1)} ${y.toFixed(1)}L${corner(0.45)}L${corner(-0.45)}Z`;
}

function drawState(svg, { ending, label }, { x, y }, radius) {
  const half = radius + 1;
  const drawn = ending
    ? shape("rect", { class: `r-flow-state r-flow-stop r-flow-${ending}`, x: x - half, y: y - half, width: 2 * half, height: 2 * half }, svg)
    : shape("circle", { class: "r-flow-state", cx: x, cy: y, r: radius }, svg);
  shape("title", {}, drawn, label);
}
