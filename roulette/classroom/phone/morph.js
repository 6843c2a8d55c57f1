import { keepAmountsWhole } from "../../ui/kit/amounts.js";

const OURS = ["data-pending", "tabindex", "aria-expanded"]; // set by the page, and so kept

// Makes `parent` show `markup`, changing as little as it can, so that typed text and the focus stay.
// An element with an id is matched by it. One with data-keep is left to whichever script fills it.
export function morph(parent, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  keepAmountsWhole(template.content).disconnect();
  matchChildren(parent, template.content);
}

function matchChildren(parent, wanted) {
  const ids = new Set([...wanted.children].map((child) => child.id));
  for (const child of [...parent.children]) if (child.id && !ids.has(child.id)) child.remove();
  let here = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    const found = node.id ? [...parent.children].find((child) => child.id === node.id) : here;
    if (!found || found.nodeName !== node.nodeName || found.id !== node.id) {
      parent.insertBefore(node, here);
      if (here && !node.id && !here.id) here = removed(here);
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
    for (const name of node.getAttributeNames()) {
      if (!wanted.hasAttribute(name) && !OURS.includes(name)) node.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      const kept = OURS.includes(name) && node.hasAttribute(name);
      if (!kept && node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    matchChildren(node, wanted);
  }
}
