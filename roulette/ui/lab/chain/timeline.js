// How the chance drains over the spins: the goal fills from the top, and the other endings from the bottom.
import { shape } from "./svg.js";

const MOST_POINTS = 300;

// Returns `show(spin)`. The spins to come are dimmed.
export function drawTimeline(svg, { endings }, course) {
  svg.replaceChildren();
  const last = course.length - 1;
  svg.setAttribute("viewBox", `0 0 ${last} 1`);
  const stride = Math.ceil(last / MOST_POINTS);
  const spins = [...course.keys()].filter((spin) => spin < MOST_POINTS || spin % stride === 0 || spin === last);
  const band = (key, from, to) => {
    const outline = [...spins.map((spin) => [spin, from(spin)]), ...spins.map((spin) => [spin, to(spin)]).reverse()];
    shape("path", { class: `r-flow-band r-flow-${key}`, d: `M${outline.join("L")}Z` }, svg);
  };
  band("in-play", () => 0, () => 1);
  let floor = () => 1;
  for (const { key } of endings) {
    const below = floor;
    if (key === "goal") band(key, () => 0, (spin) => course[spin].ended.goal);
    else band(key, below, (floor = (spin) => below(spin) - course[spin].ended[key]));
  }
  const cover = shape("rect", { class: "r-flow-to-come", y: -0.1, width: last, height: 1.2 }, svg);
  return (spin) => cover.setAttribute("x", spin);
}
