"""`OurTexts`: tells which paragraphs of a lesson, or of a teacher's copy of it, are still ours."""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, Self

from roulette.lessons.blocks.sources import KeptText, Paragraphs
from roulette.lessons.entry import CatalogueEntry
from roulette.text.catalogues import ENGLISH
from roulette.text.messages import catalogued
from roulette.text.notebooks import EARLIER_TEXTS, NOTEBOOKS, PARAGRAPH_BREAK, shown_paragraphs
from roulette.text.words import Words

IN_ENGLISH = Words(language=ENGLISH)


class OurTexts(NamedTuple):
    english: Mapping[
        str, str
    ]  # of each paragraph of ours, by the way in which it is written here, made `comparable`

    @classmethod
    def of(cls, entry: CatalogueEntry | None, written_in: Words = IN_ENGLISH) -> Self:
        return cls(_english_by_wording(entry, written_in) if entry else {})

    def has(self, text: str) -> bool:
        return all(comparable(part) in self.english for part in text.split(PARAGRAPH_BREAK))

    def marked(self, text: str) -> str:
        """The text in English, for `Block.remembering`. What is not ours stays as it is."""
        parts = [
            catalogued(english) if (english := self.english.get(comparable(part))) else part
            for part in text.split(PARAGRAPH_BREAK)
        ]
        return Paragraphs.of(parts) if any(type(part) is not str for part in parts) else text

    def kept(self, text: str) -> str:
        """The text as it is, for a teacher's own question."""
        if not self.has(text) or (english := self.marked(text)) == text:
            return text
        kept = KeptText(text)
        kept.english = catalogued(str(english))
        return kept

    def worded(self, text: str, words: Words) -> str:
        return PARAGRAPH_BREAK.join(map(words.of, getattr(self.marked(text), "parts", [text])))


def comparable(text: str) -> str:
    """French has no-break spaces, which a text editor may make plain, and a saved field is trimmed."""
    return text.strip().replace("\N{NO-BREAK SPACE}", " ").replace("\N{NARROW NO-BREAK SPACE}", " ")


@cache
def _english_by_wording(entry: CatalogueEntry, written_in: Words) -> Mapping[str, str]:
    """Of two paragraphs that are written alike, the one in today's notebook wins."""
    earlier = json.loads(EARLIER_TEXTS.read_bytes()).get(str(entry.number), [])
    paragraphs = [*earlier, *shown_paragraphs((NOTEBOOKS / "lessons" / entry.filename).read_bytes())]
    return {comparable(written_in.of(catalogued(text))): text for text in paragraphs if text.strip()}
