// Text always goes in as text: nothing here parses markup.
export function element(tag, classes, parent, text = "") {
  const made = document.createElement(tag);
  made.className = classes;
  made.textContent = text;
  parent?.append(made);
  return made;
}

// Runs `draw` now, and whenever one of the traits changes.
export function follow(model, traits, draw) {
  for (const trait of traits) model.on(`change:${trait}`, draw);
  draw();
}
