"""`Paper`: questions laid out for printing. page.html draws one, and its key, as HTML that stands alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple, Self

from roulette.lessons.bank.problem import Problem
from roulette.lessons.questions.question import Question
from roulette.rules.names import shown
from roulette.text import templates
from roulette.text.markup import paragraphs, typeset, unbroken
from roulette.text.messages import joined, message
from roulette.text.words import Words

PRECISION = message("Give fractions, or decimals to three significant figures.")


class Asked(NamedTuple):
    """One question in its place on a paper. Its setting is printed apart from it."""

    question: Question
    letter: str = ""  # if its problem has several parts
    marks: int = 0  # only a test has any
    may_follow: bool = False  # whether it can be worked from an earlier answer


@dataclass(frozen=True)
class PrintedProblem:
    """A setting, with the questions about it."""

    questions: Sequence[Asked]
    number: str = ""
    setting: str = ""
    spins: Sequence[tuple[str, str]] = ()  # each pocket and its colour

    @classmethod
    def of(cls, problem: Problem, number: str = "", with_marks: bool = False) -> Self:
        letters = ascii_lowercase if problem.parts[1:] else [""]
        questions = [
            Asked(part.question, letter, part.marks if with_marks else 0, bool(part.follows))
            for letter, part in zip(letters, problem.parts, strict=False)
        ]
        return cls(questions, number, problem.setting, problem.spins)


@dataclass(frozen=True)
class Section:
    """Some problems under one heading."""

    heading: str
    problems: Sequence[PrintedProblem]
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
    instructions: str = ""
    marking_instructions: str = ""  # in their place in the key

    @property
    def questions(self) -> list[Asked]:
        return [
            each for section in self.sections for problem in section.problems for each in problem.questions
        ]

    @property
    def total_marks(self) -> int:
        return sum(each.marks for each in self.questions)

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
            paragraphs=lambda text: paragraphs(words.of(text)),
            plural=words.plural,
            shown=shown,
        )
        return str(unbroken(page))


def facts_of(problems: Iterable[Problem]) -> str:
    """What these problems say of their one table, with each fact once."""
    return joined(dict.fromkeys(fact for problem in problems for fact in problem.facts))
