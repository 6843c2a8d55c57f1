"""`Sentence`: a message that a notebook shows as prose, where a plain `str` would be shown in quotes."""

from typing import Any

from roulette.text.markup import Markup, for_notebook, paragraph, tag
from roulette.text.messages import Message
from roulette.text.words import Words

# Inline, since a notebook may have none of our stylesheets.
_STANDING_OUT = "padding-left:0.7em;border-left:4px solid;font-size:1.15em"


class Sentence(Message):
    def _repr_html_(self) -> Markup:
        return for_notebook(tag("div", paragraph(self), style=_STANDING_OUT))

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(Words.in_force().of(self))


def as_sentence(said: Message) -> Sentence:
    sentence = Sentence(said)
    vars(sentence).update(vars(said))
    return sentence
