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

// anywidget drops the listener by which ipywidgets keeps a view's classes up to date.
export function keepClasses(model, el) {
  let classes = [];
  follow(model, ["_dom_classes"], () => {
    el.classList.remove(...classes);
    classes = model.get("_dom_classes");
    el.classList.add(...classes);
  });
}

// Defines the element that `controls.scripted` writes. `build(host)` fills it, and returns `show(data)`, which is
// called whenever its data changes, and perhaps `remove()`.
export function defineElement(name, build) {
  if (customElements.get(name)) return; // each widget brings its own copy of the script
  customElements.define(name, class extends HTMLElement {
    static observedAttributes = ["data-json"];

    connectedCallback() {
      this.replaceChildren();
      this.parts = build(this);
      this.attributeChangedCallback();
    }

    attributeChangedCallback() {
      this.parts?.show(JSON.parse(this.dataset.json));
    }

    disconnectedCallback() {
      this.parts?.remove?.();
      this.parts = null;
    }
  });
}
