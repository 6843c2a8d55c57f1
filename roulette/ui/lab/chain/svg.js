// Text always goes in as text: nothing here parses markup.
export function shape(tag, attributes, parent, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  parent.append(made);
  return made;
}

// A circle, as part of a path. One path for hundreds of discs is far quicker to redraw than hundreds of elements.
export function disc(x, y, radius) {
  if (radius < 0.3) return "";
  const [across, r] = [(2 * radius).toFixed(2), radius.toFixed(2)];
  return `M${(x - radius).toFixed(1)} ${y.toFixed(1)}a${r} ${r} 0 1 0 ${across} 0a${r} ${r} 0 1 0 -${across} 0`;
}
