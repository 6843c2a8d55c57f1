// A browser breaks a line between a sign and its currency, and a loss then reads as a gain.
// text/markup.py has the same pattern, for pages that run no script.
const AMOUNT = /((?:[−+][^\s\d<>&]{0,4}[ \xa0]?|[$¢-¥₠-₿] ?|\b(?:[A-Z]{3}|kr\.?|zł|Rs\.?) )\d(?:[\d,.\u202f]*\d)?(?: (?:point|punto)s?\b)?|\d(?:[\d,.\u202f]*\d)? (?:point|punto)s?\b|\b[PE]\([^()<>]{1,14}\))/;
const LEFT_ALONE = "r-text, svg, select, textarea, style, script, .r-chart, .math";

function wrapAmounts(text) {
  if (!text.parentElement || !AMOUNT.test(text.data) || text.parentElement.closest(LEFT_ALONE)) return;
  // Tags of our own, which no stylesheet's `span` matches. One around it all stays one item of a grid.
  const whole = document.createElement("r-text");
  text.data.split(AMOUNT).forEach((part, index) => {
    const amount = index % 2 && Object.assign(document.createElement("r-amount"), { textContent: part });
    whole.append(amount || part);
  });
  text.replaceWith(whole);
}

function wrapAllIn(node) {
  const texts = [], walker = document.createNodeIterator(node, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.referenceNode);
  texts.forEach(wrapAmounts);
}

// Holds for all that `root` shows, now or later. Returns the observer.
export function keepAmountsWhole(root) {
  const observer = new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(wrapAllIn)));
  observer.observe(root, { subtree: true, childList: true });
  wrapAllIn(root);
  return observer;
}
