// The wheel's face on a page that has no plotly.js, or has none yet.
const MOST_UPRIGHT_LABELS = 44; // with more pockets than this, labels lie along the radius

// The pockets, on a disc of radius 100 with the first one at the top.
export function paintPockets(face, pockets, colours) {
  function shape(tag, parent, attributes) {
    const node = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  }
  const svg = shape("svg", face, { viewBox: "-100 -100 200 200", "aria-hidden": true, class: "r-plain-face" });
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
