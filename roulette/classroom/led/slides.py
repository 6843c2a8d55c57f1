"""A lesson's document as slides, and the class's place among them."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import dropwhile
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from roulette.lessons.blocks.banner import Banner
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.diagram import DiagramBlock
from roulette.lessons.blocks.output import Output
from roulette.lessons.blocks.practice import Practice
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.blocks.review import Review
from roulette.lessons.document import Document
from roulette.lessons.questions.question import Question, digest_of
from roulette.store.class_led import Bookmark

_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)
_ONE_SECTION = re.compile(r"(##+ .*\n)?(?!#).*(?:\n(?!#).*)*")  # under one heading at most, which is no title
_MARKDOWN_SIGNS = re.compile(r"[*_`>]|!\[|\]\([^\s()]*\)")
SHORT_PROSE = 450  # characters. This much shares the slide of the question, game or explorer after it


class Slide(NamedTuple):
    id: str
    name: str  # in the list of slides
    caption: str  # the heading that it comes under
    block: Block
    lead_in: Prose | None = None  # the prose that led up to a question, a game, an explorer or a diagram
    took_its_place: bool = False  # whether that prose has no slide of its own

    @property
    def question(self) -> Question | None:
        return self.block if isinstance(self.block, Question) else None

    @property
    def playable(self) -> bool:
        """Whether it is a game or an explorer, which a phone can have a copy of."""
        return self.block.slow


class Slides:
    """The slides of one document. Get them from `slides_of`."""

    def __init__(self, document: Document, short_prose: int = SHORT_PROSE) -> None:
        self.document, self._words, self._short_prose = document, document.words, short_prose
        self.all: list[Slide] = []
        self._heading = ""
        self._lead_in: Prose | None = None
        for block in document.blocks:
            self._add(block)
        self.all = self.all or [Slide("title", document.title, "", Prose(markdown=f"# {document.title}"))]

    def place(self, bookmark: Bookmark) -> int:
        """Where its slide is now. A teacher's notebook may have been edited since."""
        if bookmark.slides == self._listing:
            return self._nearest(bookmark.slide)
        if before := msgspec.json.decode(bookmark.slides, type=list[tuple[str, str]]):
            return self._nearest(_place_after_edit(before[: bookmark.slide + 1], self._identities))
        asking = (at for at, slide in enumerate(self.all) if slide.block.id == bookmark.question != "")
        return min(asking, key=lambda at: abs(at - bookmark.slide), default=self._nearest(bookmark.slide))

    def place_from(self, block_id: str) -> int | None:
        """Of the first slide that shows this block or a later one, if there is one."""
        later = set(dropwhile(block_id.__ne__, (block.id for block in self.document.blocks)))
        return next((place for place, slide in enumerate(self.all) if slide.id in later), None)

    def bookmark(self, place: int) -> Bookmark:
        question = self.all[place := self._nearest(place)].question
        return Bookmark(place, question.id if question else "", self._listing)

    @cached_property
    def _identities(self) -> list[tuple[str, str]]:
        """Each slide's id, and a digest of what it shows."""
        return [
            (slide.id, digest_of(_content(slide.block), str(slide.id != slide.block.id)))
            for slide in self.all
        ]

    @cached_property
    def _listing(self) -> str:
        return msgspec.json.encode(self._identities).decode()

    def _nearest(self, place: int) -> int:
        return max(0, min(place, len(self.all) - 1))

    def _add(self, block: Block) -> None:
        words = self._words
        match block:
            case Banner() | Practice() | Output(html=""):
                pass
            case Prose():
                self._add_prose(block)
            case Question():
                taken = self._take_short_prose()
                self.all.append(Slide(block.id, block.label, self._heading, block, self._lead_in, taken))
            case DiagramBlock():
                self._add_diagram(block)
            case Review():
                for question in self.document.key.questions:
                    if question.settled_at_the_end:
                        name = words("{question}, settled", question=question.label)
                        self.all.append(
                            Slide(f"{question.id} settled", name, words("How did we do?"), question)
                        )
            case _:
                name = {"game": words("Game"), "explorer": words("Explorer")}.get(block.kind, words("Output"))
                caption = " · ".join(
                    dict.fromkeys(filter(None, (self._heading, getattr(block, "title", ""))))
                )
                lead_in = (self._lead_in, self._take_short_prose()) if block.slow else (None, False)
                self.all.append(Slide(block.id, name, caption, block, *lead_in))
                self._lead_in = None  # it said how to use this, and so leads up to no later question

    def _add_diagram(self, diagram: DiagramBlock) -> None:
        if self._lead_in and isinstance(prose := self.all[-1].block, Prose):
            self.all[-1] = self.all[-1]._replace(
                id=diagram.id, block=diagram, lead_in=prose, took_its_place=True
            )
        else:
            self.all.append(Slide(diagram.id, self._words("Diagram"), self._heading, diagram))
        self._lead_in = None  # it speaks of the diagram, which a later slide lacks

    def _take_short_prose(self) -> bool:
        """Drops the last slide if the next will show all that it says, with its heading as the caption."""
        if not (self._lead_in and isinstance(prose := self.all[-1].block, Prose)):
            return False
        if len(prose.markdown) > self._short_prose or not _ONE_SECTION.fullmatch(prose.markdown):
            return False
        del self.all[-1]
        return True

    def _add_prose(self, prose: Prose) -> None:
        markdown = prose.markdown
        self._heading = next(reversed(_HEADING.findall(markdown)), self._heading).strip()
        after_heading = _HEADING.split(markdown)[-1].strip()
        self._lead_in = replace(prose, markdown=after_heading) if after_heading else None
        if _HEADING.match(markdown) and _HEADING.sub("", markdown).strip():
            self.all.append(Slide(prose.id, self._heading, "", prose))
        elif not _HEADING.match(markdown):
            opening = " ".join(_MARKDOWN_SIGNS.sub("", markdown).split()[:5]) + "…"
            self.all.append(Slide(prose.id, opening, self._heading, prose))


@lru_cache(maxsize=8)
def _slides_by_identity(_: int, document: Document) -> Slides:
    return Slides(document)


def slides_of(document: Document) -> Slides:
    """Made once for each document that is read. Equal documents can differ, as 34 does from 34.0."""
    return _slides_by_identity(id(document), document)


def translated_slide(slide: Slide, translation: Document) -> Slide:
    """What a phone in another language shows of it."""
    return _every_slide(id(translation), translation).get(slide.id, slide)


@lru_cache(maxsize=16)
def _every_slide(_: int, document: Document) -> dict[str, Slide]:
    """Prose that is short in this language may have a slide of its own in the teacher's."""
    return {slide.id: slide for slide in Slides(document, short_prose=0).all}


def _content(block: Block) -> str:
    if isinstance(block, Question):
        return block.fingerprint
    return block.html if isinstance(block, Output) else repr(replace(block, id=""))


def _place_after_edit(so_far: Sequence[tuple[str, str]], slides: Sequence[tuple[str, str]]) -> int:
    """Of the last of `so_far`. If that has gone, it is the slide after the last that is still there.

    >>> _place_after_edit([("a", "Dice"), ("b", "Coins")], [("c", "Urns"), ("a", "Dice"), ("b", "A coin")])
    2
    >>> _place_after_edit([("a", "Dice"), ("b", "Coins")], [("a", "Dice"), ("d", "Urns")])
    1
    """
    ids, contents = zip(*slides, strict=True)
    for slides_back, (slide_id, content) in enumerate(reversed(so_far)):
        for wanted, among in (((slide_id, content), slides), (content, contents), (slide_id, ids)):
            if wanted in among:
                return list(among).index(wanted) + bool(slides_back)
    return 0
