"""LaTeX as MathML, which needs no script and which a screen reader speaks."""

import re
from xml.etree.ElementTree import Element, tostring

from roulette.text.markup import tag

MAX_FORMULA = 2000  # characters, of one that is not trusted
# A few commands that are defined by one another can expand to any size.
_DEFINITION = re.compile(r"\\(?:(?:re)?new(?:command|environment)|def|let|DeclareMathOperator)(?![a-zA-Z])")
_LOOKS = re.compile(
    r"""accent(?:under)? | (?:column|row)(?:align|lines|spacing) | math(?:background|color|size|variant)
    | depth | height | width | voffset | [lr]space | (?:max|min)size | line(?:break|thickness)
    | display(?:style)? | fence | form | largeop | movablelimits | notation | scriptlevel | separator
    | stretchy | symmetric | xmlns""",
    re.VERBOSE,
)
_PLAIN_VALUE = re.compile(r"[\w\s#%+.:/-]*")
_LARGE_LENGTH = re.compile(r"(?<![\w#.])(?:\d{4}|\d{3}(?![%\d])|\d\d[.\d]*\s*(?:in|cm|v)|[.\d]+e[+\d])")


def formula_html(latex: str, display: str, trusted: bool) -> str:
    """One that cannot be typeset is shown as it was typed."""
    from latex2mathml.converter import convert_to_element

    if not trusted and (len(latex) > MAX_FORMULA or _DEFINITION.search(latex)):
        return str(tag("code", latex))
    try:
        element = convert_to_element(latex, display=display)
        if not trusted:
            _keep_only_looks(element)
        # Its own `convert` would leave the "<" of \text{a<b} unescaped.
        return tostring(element, encoding="unicode").replace("&amp;#x", "&#x")
    except Exception:  # it has a dozen kinds of error, with no common base
        return str(tag("code", latex))


def _keep_only_looks(formula: Element) -> None:
    r"""Drops what \href, \style and \class set, and sizes that would push the page away."""
    for element in formula.iter():
        element.attrib = {name: value for name, value in element.attrib.items() if _is_look(name, value)}


def _is_look(name: str, value: str) -> bool:
    is_modest = name == "xmlns" or not _LARGE_LENGTH.search(value)
    return bool(_LOOKS.fullmatch(name) and _PLAIN_VALUE.fullmatch(value) and is_modest)
