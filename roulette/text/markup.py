"""HTML as a type of its own. A `str` is text, and is escaped on its way into a `Markup`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from markupsafe import Markup as Markup

from roulette.text.catalogues import ENGLISH
from roulette.text.notebooks import PARAGRAPH_BREAK
from roulette.text.words import Words

# Text, markup, a number, or any nesting of them. None and False are left out, so `hint and tag(...)` works.
Content = str | int | float | None | Iterable["Content"]
Attribute = str | int | float | None

# A signed number, a currency's sign or short name with its number, points, or notation such as P(A ∩ B).
# ui/kit/amounts.js has the same. A currency that follows its number already has a no-break space.
AMOUNT = (
    r"(?:[−+][^\s\d<>&]{0,4}[ \xa0]?|[$¢-¥₠-₿] ?|\b(?:[A-Z]{3}|kr\.?|zł|Rs\.?) )\d(?:[\d,.\u202f]*\d)?"
    r"(?: (?:point|punto)s?\b)?|\d(?:[\d,.\u202f]*\d)? (?:point|punto)s?\b|\b[PE]\([^()<>]{1,14}\)"
)
_AMOUNT_OUTSIDE_TAGS = re.compile(rf"(?s:<(svg|style|script|title)\b.*?</\1>)|<[^<>]*>|(?P<amount>{AMOUNT})")
NOT_MATHEMATICS = "mathjax_ignore tex2jax_ignore"  # the classes of an element that MathJax leaves alone
_SUBSCRIPT = re.compile(r"₍([^₍₎<>]{1,80})₎(?![^<>]*>)")
_STACKED = re.compile(r"\(([^()¦<>]{1,20})¦([^()¦<>]{1,20})\)(?![^<>]*>)")
_AS_A_STACK = (
    r'<math><mrow><mo>(</mo><mfrac linethickness="0"><mtext>\1</mtext><mtext>\2</mtext></mfrac>'
    r"<mo>)</mo></mrow></math>"
)
_ON_THE_LINE = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2)
_NO_END_TAG = frozenset({"br", "hr", "img", "input", "link", "meta", "wbr"})


def tag(name: str, /, *content: Content, classes: str = "", **attributes: Attribute) -> Markup:
    """One element. In an attribute's name `_` becomes `-`, or is dropped at the end, as in `for_`.

    An attribute that is True has no value, and one that is None or False is left out.

    >>> tag("p", "1 < 2", tag("b", "!"), classes="r-lead", data_place=3, hidden=False)
    Markup('<p class="r-lead" data-place="3">1 &lt; 2<b>!</b></p>')
    """
    opening = f'<{name} class="{escape(classes)}"' if classes else f"<{name}"
    for attribute, value in attributes.items():
        if value is not None and value is not False:
            opening += f" {attribute.rstrip('_').replace('_', '-')}"
            opening += "" if value is True else f'="{escape(str(value))}"'
    return Markup(f"{opening}>" if name in _NO_END_TAG else f"{opening}>{as_html(content)}</{name}>")


def fragment(*content: Content) -> Markup:
    """Parts one after another, with no element around them."""
    return Markup(as_html(content))


def as_html(content: Content) -> str:
    """Content as the text of its HTML, for whatever hands it to a browser."""
    if isinstance(content, str):
        return str(content) if isinstance(content, Markup) else escape(content)
    if content is None or content is False:
        return ""
    if isinstance(content, (int, float)):
        return str(content)
    return "".join([part if isinstance(part, Markup) else as_html(part) for part in content])


def typeset(text: str) -> Markup:
    """Text with its powers raised, and `with_notation`.

    >>> typeset("(1/2)^10 < P₍A₎(B)")
    Markup('(1/2)<sup>10</sup> &lt; P<sub>A</sub>(B)')
    """
    return Markup(with_notation(re.sub(r"\^(\d+)", r"<sup>\1</sup>", escape(text))))


def with_notation(html: str) -> str:
    """Draws what other languages write and plain text lacks: a subscript, P₍A₎(B), and a stack, (8¦3)."""
    return _STACKED.sub(_as_a_stack, _SUBSCRIPT.sub(r"<sub>\1</sub>", html))


def _as_a_stack(found: re.Match[str]) -> str:
    """Its digits may come raised and lowered, as English has them in ¹²C₃."""
    return found.expand(_AS_A_STACK).translate(_ON_THE_LINE)


def paragraphs(text: str) -> Markup:
    """Text that may have blank lines in it, typeset."""
    return fragment(tag("p", typeset(part)) for part in text.split(PARAGRAPH_BREAK))


def html_table(rows: Iterable[Sequence[object]]) -> Markup:
    """A table whose first row is the header. Every cell stays text."""
    header, *body = [[_said(cell) for cell in row] for row in rows]
    head = tag("tr", (tag("th", cell, scope="col") for cell in header))
    lines = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest)) for first, *rest in body
    )
    return tag("table", tag("thead", head), tag("tbody", lines))


def figures(values: Mapping[str, str]) -> Markup:
    """Figures under their names."""
    items = [tag("div", tag("dt", name), tag("dd", value)) for name, value in values.items()]
    return tag("dl", items, classes="r-figures") if items else Markup()


def unbroken(markup: Markup) -> Markup:
    """Keeps each amount on one line, for a page that does not run ui/kit/amounts.js.

    >>> print(unbroken(tag("p", "Net: −$0.05.", title="$5")))
    <p title="$5">Net: <span style="white-space:nowrap">−$0.05</span>.</p>
    """

    def kept_whole(found: re.Match[str]) -> str:
        return f'<span style="white-space:nowrap">{found[0]}</span>' if found["amount"] else found[0]

    return Markup(_AMOUNT_OUTSIDE_TAGS.sub(kept_whole, str(markup)))


def paragraph(text: str = "", *, lead: str = "") -> Markup:
    """A paragraph for a notebook. `lead` comes first, in bold."""
    return tag("p", lead and [tag("b", _said(lead)), " "], _said(text))


def _said(text: object) -> str:
    return Words.in_force().of(text if isinstance(text, str) else str(text))


def for_notebook(*parts: Markup, words: Words | None = None) -> Markup:
    """Keeps Jupyter from typesetting the text between two dollar signs as mathematics."""
    code = (words or Words.in_force()).code
    return tag("div", unbroken(fragment(parts)), classes=NOT_MATHEMATICS, lang=code != ENGLISH and code)
