"""A Markdown cell on a slide, with the formulas and pasted pictures that Jupyter would show."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

import ipywidgets as widgets
import mistune

from roulette.lessons.blocks.dollars import with_plain_dollars

_TO_HTML = mistune.create_markdown(escape=False, plugins=["strikethrough", "table", "math"])
_ATTACHED = re.compile(r"""attachment:([^\s)"']+)""")


def with_pictures(markdown: str, attachments: Mapping[str, Mapping[str, Any]]) -> str:
    """
    >>> with_pictures("![](attachment:a%20die.png)", {"a die.png": {"image/png": "AAAA"}})
    '![](data:image/png;base64,AAAA)'
    """

    def address(found: re.Match[str]) -> str:
        for kind, content in attachments.get(unquote(found[1]), {}).items():
            return f"data:{kind};base64,{''.join(''.join(content).split())}"
        return found[0]

    return _ATTACHED.sub(address, markdown)


class Prose(widgets.HTMLMath):
    def __init__(self, classes: str = "", markdown: str = "") -> None:
        super().__init__(_dom_classes=("r-html", "r-prose", *classes.split()))
        self.write(markdown)

    def write(self, markdown: str) -> None:
        self.value = str(_TO_HTML(with_plain_dollars(markdown)))
