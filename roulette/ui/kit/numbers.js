// Numbers as the page's reader writes them. `format` is Python's `words.number_format.for_scripts`, since the
// browser's own idea of a language might differ from Python's.

// `english` is one number, such as "-1,234.5" or "47.4%".
export function figuresText(english, format = {}) {
  const { decimal = ".", group = ",", groups_four_digits = true, before_percent = "" } = format;
  const grouped = groups_four_digits || !/^\D*\d,\d{3}(?!,)/.test(english);
  const marks = { ".": decimal, ",": grouped ? group : "", "%": `${before_percent}%`, "-": "−" };
  return english.replace(/[.,%-]/g, (mark) => marks[mark]);
}

// `options` are those of Intl.NumberFormat.
export function numberText(value, format, options) {
  return figuresText(value.toLocaleString("en", options), format);
}
