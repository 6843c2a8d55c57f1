"""A lesson's Markdown as HTML. Its author runs code on this computer, so their markup is trusted too."""

import mistune

from roulette.lessons.dollars import with_plain_dollars


def prose_html(markdown: str) -> str:
    return str(mistune.html(with_plain_dollars(markdown)))
