"""`Output` and `LiveWidget`: what a teacher's own cell shows."""

import re
from base64 import b64encode
from collections.abc import Mapping
from typing import Any, Self

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Block, BlockContext
from roulette.lessons.blocks.prose import prose_html
from roulette.text.markup import Markup, tag
from roulette.text.words import Words

PLOTLY = "application/vnd.plotly.v1+json"
_PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
# A lesson's page runs none of a cell's scripts, and fetches nothing for it.
_NEEDS_MORE = re.compile(r"""<(script|iframe)\b|<[^<>]*\ssrc=(?!["']?data:)""", re.IGNORECASE)
_MAP = re.compile("choropleth|scattergeo|scattermap|densitymap")


class Output(Block, frozen=True, kw_only=True, tag="output"):
    """A figure, a picture, a table or some text."""

    html: str  # empty if it needs a script or another file, as a video or a map does
    cell: int  # counted from 1, prose included

    @classmethod
    def of(cls, forms: Mapping[str, Any], cell: int, words: Words) -> Self:
        """`forms` has the one thing in each of its forms, by MIME type."""
        return cls(html=str(_best_form(forms, words)), cell=cell)

    def view(self, state: None, context: BlockContext) -> Markup:
        return Markup(self.html)


class LiveWidget(Block, frozen=True, kw_only=True, tag="widget"):
    """The teacher's own widgets in some neighbouring cells. Only a kernel can run them."""

    cells: tuple[int, ...]

    def view(self, state: None, context: BlockContext) -> Markup:
        words = context.words
        texts = {"block": self.id, "open": words("Open this part"), "title": words("Interactive part")}
        said = words("This part is interactive, and takes a moment to start.")
        return tag("p", said, classes="r-muted") + controls.scripted("r-live-widget", texts)


def _best_form(forms: Mapping[str, Any], words: Words) -> Markup:
    if figure := forms.get(PLOTLY):
        if any(_MAP.match(trace.get("type", "")) for trace in figure["data"]):
            return Markup()
        title = figure.get("layout", {}).get("title", {}).get("text")
        return controls.chart(figure, title or words("Chart"), "24em")
    if (html := forms.get("text/html")) and not _NEEDS_MORE.search(html):
        return tag("div", Markup(html), classes="r-output")
    if kind := next((kind for kind in _PICTURES if kind in forms), None):
        source = f"data:{kind};base64,{_in_base_64(kind, forms[kind])}"
        return tag("div", tag("img", src=source, alt=forms.get("text/plain", "")), classes="r-picture")
    if markdown := forms.get("text/markdown") or forms.get("text/latex"):
        return prose_html(markdown)
    if forms.keys() == {"text/plain"}:
        return tag("div", tag("pre", forms["text/plain"]), classes="r-output")
    return Markup()


def _in_base_64(kind: str, content: str | bytes) -> str:
    """Text is already so, unless it is SVG."""
    if isinstance(content, str) and kind != "image/svg+xml":
        return content
    return b64encode(content if isinstance(content, bytes) else content.encode()).decode()
