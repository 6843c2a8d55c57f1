"""`QuizQuestion` and `QuizPart`: what a quiz asks, apart from any student's numbers."""

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple, Self

import msgspec

from roulette.classroom.misconceptions.plan import CheckPlan
from roulette.lessons.bank.generator import Generator, find_generator
from roulette.lessons.bank.problem import Problem
from roulette.text.words import Words


class QuizQuestion(msgspec.Struct, frozen=True):
    """One numbered question. It has all that adding up the marks needs, so that draws nothing."""

    source: str  # the name of its generator, or in a check that of its misconception
    title: str
    marks: tuple[int, ...]  # of each part

    @classmethod
    def from_bank(cls, generator: Generator, words: Words) -> Self:
        marks = tuple(part.marks for part in generator.sample.parts)
        return cls(generator.name, words.of(generator.title), marks)

    def title_in(self, words: Words) -> str:
        """The stored `title` is in the language that the console had then."""
        return self.title and words.of(find_generator(self.source).title)

    def problem(self, seed: str) -> Problem:
        return find_generator(self.source).draw(seed)


class QuizPart(NamedTuple):
    """One thing to answer."""

    question: int  # its question's place in the quiz
    place: int  # its own, in that question
    label: str  # such as "2b", or "3" for a question's only part
    marks: int


def parts_of(questions: Sequence[QuizQuestion]) -> list[QuizPart]:
    """Every part, in order.

    >>> [part.label for part in parts_of([QuizQuestion("", "", (1,)), QuizQuestion("", "", (1, 2))])]
    ['1', '2a', '2b']
    """
    return [
        QuizPart(at, place, f"{at + 1}{ascii_lowercase[place] if question.marks[1:] else ''}", marks)
        for at, question in enumerate(questions)
        for place, marks in enumerate(question.marks)
    ]


class _StoredCheck(msgspec.Struct, frozen=True):
    """A misconception check. Any other quiz is stored as only its questions."""

    questions: tuple[QuizQuestion, ...]
    plan: CheckPlan


def stored(questions: Sequence[QuizQuestion], check: CheckPlan | None = None) -> str:
    return msgspec.json.encode(_StoredCheck(tuple(questions), check) if check else questions).decode()


@lru_cache(maxsize=64)  # every answer reads its quiz afresh
def restored(text: str) -> tuple[tuple[QuizQuestion, ...], dict[str, QuizPart], CheckPlan | None]:
    """The questions, their parts by label, and the plan if it is a check."""
    found = msgspec.json.decode(text, type=tuple[QuizQuestion, ...] | _StoredCheck)
    questions, check = (found.questions, found.plan) if isinstance(found, _StoredCheck) else (found, None)
    return questions, {part.label: part for part in parts_of(questions)}, check
