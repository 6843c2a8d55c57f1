"""`Paper`: questions laid out for printing. page.html draws one, and its key, as HTML that stands alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from roulette.lessons.questions.question import Question
from roulette.rules.names import shown
from roulette.text import templates
from roulette.text.markup import typeset, unbroken
from roulette.text.messages import message
from roulette.text.words import Words

DEFAULT_SEED = 0
PRECISION = message("Give fractions, or decimals to three significant figures.")


class Part(NamedTuple):
    """A question in its place on a paper."""

    question: Question
    marks: int = 0  # only a test has any


@dataclass(frozen=True)
class Section:
    """Some questions under one heading."""

    heading: str
    parts: Sequence[Part]
    introduction: str = ""
    record: Sequence[tuple[str, str]] = ()  # spins that the questions are about: each pocket and its colour
    numbering: Literal["", "1", "a"] = ""  # a section that is numbered 1, 2, 3 may run over a page
    first_number: int = 1
    room: int = 13  # millimetres for each answer and its working, where marks do not decide that
    note_in_key: str = ""  # beside the heading


@dataclass(frozen=True, kw_only=True)
class Paper:
    """What is printed. Its texts may be messages."""

    file_stem: str
    title: str
    sections: Sequence[Section]
    name: str = message("Worksheet")  # of the students' copy
    file_ending: str = "worksheet"
    series: str = ""  # such as "Lesson 3"
    version: str = ""
    facts: str = ""
    instructions: str = ""  # after the total of the marks
    marking_instructions: str = ""  # in their place in the key

    @property
    def total_marks(self) -> int:
        return sum(part.marks for section in self.sections for part in section.parts)

    def pages(self, words: Words) -> dict[str, str]:
        """The students' copy and the answer key, by file name."""
        return {
            f"{self.file_stem}-{self.file_ending}.html": self._page(words, is_key=False),
            f"{self.file_stem}-answer-key.html": self._page(words, is_key=True),
        }

    def _page(self, words: Words, is_key: bool) -> str:
        page = templates.page(
            "lessons/paper/page.html",
            words,
            paper=self,
            is_key=is_key,
            say=lambda text: typeset(words.of(text)),
            plural=words.plural,
            shown=shown,
        )
        return str(unbroken(page))
