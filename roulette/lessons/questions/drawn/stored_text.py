"""`StoredText`: a text of a stored verdict, which is kept in English and shown in its reader's language."""

from collections.abc import Callable
from typing import Self

from roulette.text.catalogues import LANGUAGE_NAME
from roulette.text.messages import Message, joined

MOST_REMEMBERED = 4096
_originals: dict[str, str] = {}  # by their English. Most slips are the same in every version


class StoredText(Message):
    """Drawing a version is slow, so `find_original` is called only to show it in another language."""

    find_original: Callable[[], str]

    @classmethod
    def of(cls, english: str, find_original: Callable[[], str]) -> Self:
        made = cls(english)
        made.find_original = find_original
        return made

    def translated(
        self, template_of: Callable[[Message], str], to_be_rewritten: bool = False, is_numeric: bool = False
    ) -> str:
        english = str(self)
        if template_of(LANGUAGE_NAME) == LANGUAGE_NAME and not to_be_rewritten:
            return english
        if (original := _originals.get(english)) is None:
            if len(_originals) >= MOST_REMEMBERED:
                _originals.clear()
            original = _originals[english] = self.find_original()
        return joined([original]).translated(template_of, to_be_rewritten, is_numeric)
