"""`Words`: the wording of one page or command, from a gettext catalogue in locale/."""

import io
import os
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from roulette.text import messages
from roulette.text.messages import Message

NEUTRAL = Path(__file__).with_name("locale") / "neutral.po"
CATALOGUE_VARIABLE = "ROULETTE_CATALOGUE"  # a .po file to use in place of ours: another language


@dataclass(frozen=True)
class Words:
    """The wording of one page or command.

    With `neutral`, a spinner, points and predictions take the casino's place.

    >>> from roulette.text.numbers import money
    >>> Words(neutral=True).of(money(1, "$")), Words(neutral=True).of("Roulette, as a user typed it")
    ('1 point', 'Roulette, as a user typed it')
    """

    neutral: bool = False

    def __call__(self, template: str, /, **values: object) -> str:
        """A message in this wording. The template must be a literal, so that Babel finds it."""
        return self.of(messages.message(template, **values))

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        return self.of(messages.plural(one, many, count, **values))

    def of(self, text: str | Exception) -> str:
        """A message, or a refusal's, in this wording. Any other text is a user's, and stays as it is."""
        said = text.args[0] if isinstance(text, Exception) and text.args else text
        return said.translated(self._catalogue) if isinstance(said, Message) else str(text)

    @property
    def _catalogue(self) -> NullTranslations:
        return _read(os.environ.get(CATALOGUE_VARIABLE) or (NEUTRAL if self.neutral else None))


@cache
def _read(path: str | Path | None) -> NullTranslations:
    """The catalogue in a .po file. It is compiled as it is read, so that no .mo file can go stale."""
    if path is None:
        return NullTranslations()
    import polib

    return GNUTranslations(io.BytesIO(polib.pofile(str(path)).to_binary()))
