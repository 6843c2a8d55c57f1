"""Tells a price from a formula in a teacher's Markdown, where both are written with dollar signs."""

import re

_DOLLAR = r"\\{0,2}\$"  # with either of Jupyter's escapes
_FORMULA_TEXT = r"(?:[^$\\\n]|\\.|\n(?![ \t]*\n))+"  # within one paragraph
_NUMBER = r"[-−+]?\.?\d"
_FORMULA_OR_DOLLAR = re.compile(
    rf"""
    (?P<formula>
        \$\$ (?!\$) (?:[^$\\]|\\[\s\S])+ \$\$
      | (?<![0-9A-Z]) \$ (?:  # but not the sign of 5$ or US$
            # It starts as no sum of money does: $x$, or the $n$th.
            (?![\s),;:?!/] | \.(?!\d) | {_NUMBER}) {_FORMULA_TEXT} \$ (?!\d)
            # It starts with a number, as in $2 + 2$, and the second sign does not look like a first.
          | (?={_NUMBER}) {_FORMULA_TEXT} (?<![\s(\[]) \$ (?![\w\\] | \.\d)
            # It starts with a number and ends with a space, but is plainly TeX: $2 \times 2 $.
          | (?=[ ]?{_NUMBER} [^$]* (?:\\[a-z]|[=^_])) {_FORMULA_TEXT} [ ] \$ (?![\w\\(-] | [ .]\d)
            # It has a space inside both signs, as in $ x $, and is neither "5 $ or 6 $" nor "$ 5 or $ 6".
          | (?<!\d\s\$) [ ] (?!{_NUMBER}) {_FORMULA_TEXT} [ ] \$ (?![\w\\] | [ ]\d)
        )
    )
    | {_DOLLAR}
    """,
    re.VERBOSE,
)
# MathJax pairs no signs across elements, and no reader of Markdown takes an entity for one.
_PLAIN_DOLLAR = "<span>&#36;</span>"
_NOT_PROSE = re.compile(r"<(code|pre|script|style|svg|textarea)\b.*?</\1>|<[^<>]*>", re.DOTALL)
_MARK = "\ue000"  # a character of no language


def with_plain_dollars(markdown: str, plain: str = _PLAIN_DOLLAR) -> str:
    """The same Markdown, in which only a formula's dollar signs can be taken for mathematics.

    >>> with_plain_dollars("$2 wins $5, if $x > 1$")
    '<span>&#36;</span>2 wins <span>&#36;</span>5, if $x > 1$'
    """
    if "$" not in markdown:
        return markdown
    in_prose = _places_in_prose(markdown)
    searched = re.sub(r"\$", lambda sign: "$" if sign.start() in in_prose else _MARK, markdown)
    parts, end = [], 0
    for found in _FORMULA_OR_DOLLAR.finditer(searched):
        formula = markdown[found.start() : found.end()]
        parts += [markdown[end : found.start()], _closed_up(formula) if found["formula"] else plain]
        end = found.end()
    return "".join([*parts, markdown[end:]])


def _closed_up(formula: str) -> str:
    """Not every reader of Markdown allows a space inside the signs."""
    return re.sub(r"\A\$ +|(?<!\\) +\$\Z", "$", formula)


def _places_in_prose(markdown: str) -> set[int]:
    """Of the dollar signs that are in no code, address or tag. Each is numbered, and then looked for."""
    import mistune  # on use, since marking on the site must not wait for it

    numbered = re.sub(r"\$", lambda sign: f"{_MARK}{sign.start()}{_MARK}", markdown)
    prose = _NOT_PROSE.sub("", str(mistune.html(numbered)))
    return set(map(int, re.findall(rf"{_MARK}(\d+){_MARK}", prose)))
