"""`Prose`: a Markdown cell. Its author runs code on this computer, so their markup is trusted too."""

import re
from functools import cache, cached_property
from typing import Any
from xml.etree.ElementTree import tostring

from roulette.lessons.blocks.block import Block, BlockContext
from roulette.text.markup import Markup, tag

# Jupyter typesets these with no dollar signs around them.
_ENVIRONMENT = re.compile(r"(?<!\$\n)^\\begin\{(\w+\*?)\}.*?\\end\{\1\}$", re.MULTILINE | re.DOTALL)


class Prose(Block, frozen=True, kw_only=True, tag="prose"):
    markdown: str

    @cached_property
    def html(self) -> Markup:
        return prose_html(self.markdown)

    def view(self, state: None, context: BlockContext) -> Markup:
        return self.html


def prose_html(markdown: str, classes: str = "") -> Markup:
    """Markdown as HTML. Formulas become MathML, which needs no script and which a screen reader speaks."""
    from roulette.lessons.blocks.dollars import with_plain_dollars

    html = _converter()(_ENVIRONMENT.sub("$$\n\\g<0>\n$$", with_plain_dollars(markdown)))
    return tag("div", Markup(html), classes=f"r-prose {classes}".strip())


@cache
def _converter() -> Any:
    """Imported on use, since a page that only marks numbers has no need of it."""
    import mistune

    converter: Any = mistune.create_markdown(escape=False, plugins=["strikethrough", "table", "math"])
    converter.renderer.register("inline_math", lambda _, latex: _formula(latex, "inline"))
    converter.renderer.register("block_math", lambda _, latex: _formula(latex, "block"))
    return converter


def _formula(latex: str, display: str) -> str:
    from latex2mathml.converter import convert_to_element

    try:
        element = convert_to_element(latex, display=display)
    except Exception:  # it has a dozen kinds of error, with no common base
        return str(tag("code", latex))
    # Its own `convert` would leave the "<" of \text{a<b} unescaped.
    return tostring(element, encoding="unicode").replace("&amp;#x", "&#x")
