"""A user's text cannot become HTML: markup is built in one way, and every way out escapes a `str`."""

import ast
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import roulette
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneScreen
from roulette.text import templates
from roulette.text.markup import Markup, figures, fragment, html_table, paragraph, tag
from roulette.text.words import Words
from roulette.ui import kit, plain
from roulette.ui.charts.theme import bold, label
from roulette.ui.kit.labels import label_markup

PACKAGE = Path(roulette.__file__).parent
HOSTILE = """"'></textarea><img src=x onerror=alert(1)> &amp; $x$ {0}"""

# What only a few files may use. Plotly's labels are not HTML, and Voilà has a Jinja environment of its own.
RESERVED = {
    "html.escape": {"text/markup.py", "ui/charts/theme.py"},
    "markupsafe": {"text/markup.py"},
    "jinja2": {"text/templates.py", "server/internals.py"},
    "ipywidgets.HTML": {"ui/kit/__init__.py"},
    "a tag in an f-string": {"text/markup.py", "ui/charts/theme.py"},
    "Markup of a string that is put together": {"text/markup.py"},
}
# Not a representation such as "<Spin 3>", or a named group in a regular expression.
_TAG = re.compile(r"</[a-z{]|(?<!\?P)<[a-z][a-z0-9-]*[ >]")


def reserved_uses(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=names):
                yield from (alias.name.partition(".")[0] for alias in names)
            case ast.ImportFrom(module=str(module), names=names):
                yield module.partition(".")[0]
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Attribute(value=ast.Name(id=module), attr=name):
                yield f"{'ipywidgets' if module == 'widgets' else module}.{name}"
            case ast.JoinedStr(values=pieces):
                if _TAG.search("".join(p.value if isinstance(p, ast.Constant) else "{}" for p in pieces)):
                    yield "a tag in an f-string"
            case ast.Call(func=ast.Name(id="Markup"), args=[ast.JoinedStr() | ast.BinOp()]):
                yield "Markup of a string that is put together"


@pytest.mark.parametrize(
    "source",
    [
        "from html import escape",
        "html.escape(name)",
        "from markupsafe import escape",
        "from jinja2 import Template",
        "widgets.HTML(name)",
        'f"<p>{name}"',
        'f"<{kind}>{name}</{kind}>"',
        'Markup("<b>" + name)',
    ],
)
def test_the_scan_finds_each_way_round_the_types(source):
    assert RESERVED.keys() & set(reserved_uses(source))


def test_the_source_builds_markup_in_one_way():
    found = [
        f"{name}: {use}"
        for path in sorted(PACKAGE.rglob("*.py"))
        for use in RESERVED.keys() & set(reserved_uses(path.read_text("utf-8")))
        if (name := path.relative_to(PACKAGE).as_posix()) not in RESERVED[use]
    ]
    assert not found, "\n".join(found)


def test_no_template_turns_escaping_off():
    pages = [*PACKAGE.rglob("*.html"), *PACKAGE.rglob("*.j2")]
    assert [page for page in pages if re.search(r"\|\s*safe\b|autoescape", page.read_text("utf-8"))] == []


class Parsed(HTMLParser):
    """Markup as Python's own parser reads it: its elements, and its texts with the attributes' values."""

    def __init__(self, markup):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(markup)
        self.close()

    def handle_starttag(self, name, attributes):
        self.elements.append((name, [attribute for attribute, _ in attributes]))
        self.texts += [value for _, value in attributes]

    def handle_data(self, text):
        self.texts.append(text)


def assigned_later(text):
    widget = kit.html(tag("p", "before"))
    widget.value = text
    return widget.get_state()["value"]


def sent_by_a_browser(text):
    widget = kit.html()
    widget.set_state({"value": text})
    return widget.get_state()["value"]


SINKS = {
    "kit.html": lambda text: kit.html(text).get_state()["value"],
    "kit.html, later": assigned_later,
    "kit.html, from a browser": sent_by_a_browser,
    "kit.heading": lambda text: kit.heading(text).value,
    "a control's label": label_markup,
    "a phone's screen": lambda text: PhoneScreen(text).parts()["html"],
    "a phone's disc": lambda text: PhoneScreen(Markup(), disc=text).parts()["disc"],
    "a phone's purse": lambda text: PhoneScreen(Markup(), purse=text).parts()["purse"],
    "a phone's card": lambda text: parts.card(parts.notice(text, text, text)),
    "a phone's button": lambda text: parts.button(text, text, spot=text),
    "a field": lambda text: plain.field(text, text, text, placeholder=text),
    "a menu": lambda text: plain.menu(text, text, [(text, text)]),
    "a table": lambda text: html_table([[text], [text]]),
    "figures": lambda text: figures({text: text}),
    "a notebook's paragraph": paragraph,
    "markup with text added": lambda text: tag("br") + text + tag("br"),
    "a placeholder in markup": lambda text: fragment("{name}").format(name=text),
    "a page": lambda text: templates.page(
        "server/pages/notice.html", Words(), title="", text=text, home=text
    ),
    "a chart's label": label,
    "a chart's bold label": bold,
}


@pytest.mark.parametrize("sink", SINKS)
def test_hostile_text_arrives_as_it_was_typed(sink):
    harmless, hostile = Parsed(SINKS[sink]("$harmless")), Parsed(SINKS[sink](HOSTILE))
    assert HOSTILE in hostile.texts
    assert hostile.elements == harmless.elements


@given(st.text("<>&\"'/=; ab#1\n", min_size=1))
@example(HOSTILE)
def test_any_text_survives_an_element_and_an_attribute(text):
    parsed = Parsed(tag("p", [[text]], title=text))
    assert (parsed.elements, parsed.texts) == ([("p", ["title"])], [text, text])


def test_markup_is_not_escaped_again():
    markup = tag("b", "R&D")
    assert (
        assigned_later(markup) == PhoneScreen(markup).parts()["html"] == fragment(markup) == "<b>R&amp;D</b>"
    )
