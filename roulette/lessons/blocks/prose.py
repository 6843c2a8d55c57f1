"""`Prose`: Markdown with formulas. It is safe whoever wrote it, unless it is `trusted`."""

import re
from functools import cache, cached_property
from typing import Any

from roulette.lessons.blocks.block import Block, BlockContext
from roulette.lessons.blocks.dollars import with_plain_dollars
from roulette.lessons.blocks.formulas import formula_html
from roulette.text.markup import Markup, tag, with_notation

MOST_GROWTH = 100  # from Markdown to HTML. A formula grows about 30 times

# Jupyter typesets these with no dollar signs around them.
_ENVIRONMENT = re.compile(r"(?<!\$\n)^\\begin\{(\w+\*?)\}.*?\\end\{\1\}$", re.MULTILINE | re.DOTALL)
_PICTURE = re.compile(r"(?<=\]\()data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]+(?=[ )])")
_PICTURE_STAND_IN = re.compile(r"roulette-picture-[0-9]+")
_PICTURE_SOURCE = re.compile('(?<=<img src=")' + _PICTURE_STAND_IN.pattern)
_DOLLAR_STAND_IN = "\ue001"  # a character of no language
_ELEMENT_OR_DOLLAR = re.compile(r"<math\b.*?</math>|<[^<>]*>|" + _DOLLAR_STAND_IN, re.DOTALL)
_SLOW_SPACES = re.compile(r"[ \t]{100,}")
_SAFE_LINK = re.compile(r"https?://|mailto:|#", re.IGNORECASE)


class Prose(Block, frozen=True, kw_only=True, tag="prose"):
    markdown: str
    # Whether its HTML is passed on. Only a notebook's may be, since its author runs code here anyway.
    trusted: bool = False

    @cached_property
    def html(self) -> Markup:
        return prose_html(self.markdown, trusted=self.trusted)

    def view(self, state: None, context: BlockContext) -> Markup:
        return self.html


def prose_html(markdown: str, *, trusted: bool = False) -> Markup:
    """Markdown as HTML. Unless it is `trusted`, its own HTML stays text, and it can fetch nothing."""
    html = _converted(with_plain_dollars(markdown), trusted=True) if trusted else _safe_html(markdown)
    return tag("div", Markup(with_notation(html)), classes="r-prose")


def _converted(markdown: str, trusted: bool) -> str:
    return str(_converter(trusted)(_ENVIRONMENT.sub("$$\n\\g<0>\n$$", markdown)))


def _safe_html(markdown: str) -> str:
    pictures: dict[str, str] = {}

    def set_aside(picture: re.Match[str]) -> str:
        """So that no pattern has to search its megabytes."""
        pictures[stand_in := f"roulette-picture-{len(pictures)}"] = picture[0]
        return stand_in

    text = _SLOW_SPACES.sub(" " * 4, _PICTURE.sub(set_aside, markdown))
    try:
        html = _converted(with_plain_dollars(text, _DOLLAR_STAND_IN), trusted=False)
    except RecursionError:  # brackets or stars, hundreds deep
        return tag("p", text)
    if len(html) > MOST_GROWTH * len(text):  # as when one long address is used a thousand times
        return tag("p", text)
    html = _ELEMENT_OR_DOLLAR.sub(_with_dollars, html)
    return _PICTURE_SOURCE.sub(lambda source: pictures.pop(source[0], ""), html)


def _with_dollars(found: re.Match[str]) -> str:
    """Inside a formula or a tag, there is no place for an element around the sign."""
    return "<span>$</span>" if found[0] == _DOLLAR_STAND_IN else found[0].replace(_DOLLAR_STAND_IN, "$")


def needs_trust(markdown: str) -> bool:
    """Whether a notebook's Markdown has anything that a lesson file's could not."""
    return prose_html(markdown, trusted=True) != prose_html(markdown)


@cache
def _converter(trusted: bool) -> Any:
    """Imported on use, since a page that only marks numbers has no need of it."""
    import mistune

    class SafeRenderer(mistune.HTMLRenderer):
        def link(self, text: str, url: str, title: str | None = None) -> str:
            return super().link(text, url, title) if _SAFE_LINK.match(url) else text

        def image(self, text: str, url: str, title: str | None = None) -> str:
            return super().image(text, url, title) if _PICTURE_STAND_IN.fullmatch(url) else text

    renderer = mistune.HTMLRenderer(escape=False) if trusted else SafeRenderer(escape=True)
    converter: Any = mistune.create_markdown(renderer=renderer, plugins=["strikethrough", "table", "math"])
    renderer.register("inline_math", lambda _, latex: formula_html(latex, "inline", trusted))
    renderer.register("block_math", lambda _, latex: formula_html(latex, "block", trusted))
    return converter
