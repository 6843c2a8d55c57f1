"""`Output` and `LiveWidget`: what a teacher's own cell shows."""

import re
from base64 import b64encode
from collections.abc import Mapping
from html.parser import HTMLParser
from typing import Any, Self

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Block, BlockContext
from roulette.lessons.blocks.prose import prose_html
from roulette.text.markup import Markup, tag
from roulette.text.words import Words
from roulette.ui.charts.theme import summary_of

PLOTLY = "application/vnd.plotly.v1+json"
_PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
_MAP = re.compile("choropleth|scattergeo|scattermap|densitymap")


class Output(Block, frozen=True, kw_only=True, tag="output"):
    """A figure, a picture, a table or some text."""

    html: str  # empty if it needs the internet or another file, as a video or a map does
    cell: int  # counted from 1, prose included

    @classmethod
    def of(cls, forms: Mapping[str, Any], cell: int, words: Words) -> Self:
        """`forms` has the one thing in each of its forms, by MIME type."""
        return cls(html=str(_best_form(forms, words)), cell=cell)

    def view(self, state: None, context: BlockContext) -> Markup:
        said = context.words("Something here needs the internet or another file, so it is not shown.")
        return Markup(self.html) or tag("p", said, classes="r-muted r-left-out")


class LiveWidget(Block, frozen=True, kw_only=True, tag="widget"):
    """The teacher's own widgets in some neighbouring cells. Only a kernel can run them."""

    cells: tuple[int, ...]  # first come any earlier cells whose widgets are linked with these

    def view(self, state: None, context: BlockContext) -> Markup:
        words = context.words
        texts = {
            "block": self.id,
            "open": words("Open this part"),
            "note": words("It is interactive, and takes a moment to start."),
            "title": words("Interactive part"),
        }
        return controls.scripted("r-live-widget", texts)


class _Needs(HTMLParser):
    """What some HTML needs besides itself. A lesson's page fetches nothing for it."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.scripts = self.files = False
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.scripts |= tag in ("script", "iframe")
        for name, value in attrs:
            self.scripts |= name.startswith("on")
            if value and name in ("src", "data"):
                self.files |= not value.startswith("data:")
            elif value and name == "srcdoc":
                self.files |= _Needs(value).files


def _best_form(forms: Mapping[str, Any], words: Words) -> Markup:
    if figure := forms.get(PLOTLY):
        if any(_MAP.match(trace.get("type", "")) for trace in figure["data"]):
            return Markup()
        title = figure.get("layout", {}).get("title", {}).get("text")
        return controls.chart(figure, summary_of(figure) or title or words("Chart"), "24em")
    needs = _Needs(html := forms.get("text/html", ""))
    if html and not (needs.scripts or needs.files):
        return tag("div", Markup(html), classes="r-output")
    if kind := next((kind for kind in _PICTURES if kind in forms), None):
        source = f"data:{kind};base64,{_in_base_64(kind, forms[kind])}"
        return tag("div", tag("img", src=source, alt=forms.get("text/plain", "")), classes="r-picture")
    if markdown := forms.get("text/markdown") or forms.get("text/latex"):
        return prose_html(markdown, trusted=True)
    if html and not needs.files:
        incomplete = words("Some of this needs the internet or another file, so it is not shown.")
        texts = {"html": html, "title": words("Interactive part"), "incomplete": incomplete}
        return controls.scripted("r-output-frame", texts)
    if forms.keys() == {"text/plain"}:
        return tag("div", tag("pre", forms["text/plain"]), classes="r-output")
    return Markup()


def _in_base_64(kind: str, content: str | bytes) -> str:
    """Text is already so, unless it is SVG."""
    if isinstance(content, str) and kind != "image/svg+xml":
        return content
    return b64encode(content if isinstance(content, bytes) else content.encode()).decode()
