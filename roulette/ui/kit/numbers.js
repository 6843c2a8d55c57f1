// A number as the page's reader writes it. `format` is Python's `words.number_format.for_scripts`, and
// `options` are those of Intl.NumberFormat. The browser's own idea of a language might differ from Python's.
export function numberText(value, format = {}, options = {}) {
  const { decimal = ".", group = ",", groups_four_digits = true, before_percent = "" } = format;
  const marks = { ".": decimal, ",": groups_four_digits || Math.abs(value) >= 1e4 ? group : "", "%": `${before_percent}%`, "-": "−" };
  return value.toLocaleString("en", options).replace(/[.,%-]/g, (mark) => marks[mark]);
}
