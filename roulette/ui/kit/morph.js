import { keepAmountsWhole } from "./amounts.js";

// Set in the browser, and so kept. Without the last, the keys that are typed next would be commands to JupyterLab.
const OURS = ["data-pending", "tabindex", "aria-expanded", "open", "data-lm-suppress-shortcuts"];

// Makes `parent` show `markup`, changing as little as it can, so that typed text and the focus stay.
// An element with an id or a data-key is matched by it. One with data-keep is left to whichever script fills it,
// and so are the children of one with data-own-contents.
export function morph(parent, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  keepAmountsWhole(template.content).disconnect();
  matchChildren(parent, template.content);
}

function keyOf(node) {
  return node.id || node.dataset?.key || node.dataset?.block || "";
}

function matchChildren(parent, wanted) {
  const keys = new Set([...wanted.children].map(keyOf));
  for (const child of [...parent.children]) if (keyOf(child) && !keys.has(keyOf(child))) child.remove();
  let here = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    let found = here;
    while (keyOf(node) && found && keyOf(found) !== keyOf(node)) found = found.nextSibling;
    if (!found || found.nodeName !== node.nodeName || keyOf(found) !== keyOf(node)) {
      parent.insertBefore(node, here);
      if (here && !keyOf(node) && !keyOf(here)) here = removed(here);
      continue;
    }
    while (here !== found) here = removed(here);
    here = found.nextSibling;
    match(found, node);
  }
  while (here) here = removed(here);
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function match(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
  } else if (!wanted.hasAttribute("data-keep")) {
    const before = drawnValue(node);
    for (const name of node.getAttributeNames()) {
      if (!wanted.hasAttribute(name) && !OURS.includes(name)) node.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      const kept = OURS.includes(name) && node.hasAttribute(name);
      if (!kept && node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    if (!wanted.hasAttribute("data-own-contents")) matchChildren(node, wanted);
    if (drawnValue(node) !== before) takeDrawnValue(node);
  }
}

// What the markup puts in a field, whatever has been typed there since.
function drawnValue(node) {
  if (node.matches("select")) return node.querySelector("[selected]")?.value;
  return node.type === "checkbox" ? node.defaultChecked : node.defaultValue;
}

// A field that is in use may already be ahead of the markup, and keeps what it has.
function takeDrawnValue(field) {
  // By its waiting actions, not the focus: a finger gives a slider none, and takes none from a text field.
  const inUse = field.matches("[data-on-input]")
    ? "pending" in field.dataset
    : field === document.activeElement && (field.matches("[data-draft]") || field.form);
  if (inUse && !field.disabled) return;
  if (field.type === "checkbox") field.checked = field.defaultChecked;
  else field.value = drawnValue(field) ?? "";
}
