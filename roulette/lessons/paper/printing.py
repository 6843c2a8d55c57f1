"""`Paper`: questions laid out for printing. page.html draws one, or its key, as HTML that stands alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple, Self

from roulette.lessons.bank.problem import Problem
from roulette.lessons.diagrams.diagram import STYLESHEETS, Diagram
from roulette.lessons.punctuation import COLON
from roulette.lessons.questions.question import Question
from roulette.rules.names import shown
from roulette.text import templates
from roulette.text.markup import Markup, paragraphs, typeset, unbroken
from roulette.text.messages import Message, joined, message
from roulette.text.words import Words

PRECISION = message(
    "Give whole numbers exactly. Give other answers as fractions, or to three significant figures."
)
FOLLOW_THROUGH = message(
    "A part labelled FT follows through: if it is worked rightly from the student's own wrong earlier "
    "answer, give it full marks, unless the result is impossible, such as a chance above 1."
)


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
    diagram: Diagram | None = None

    @classmethod
    def of(cls, problem: Problem, number: str = "", with_marks: bool = False) -> Self:
        letters = ascii_lowercase if problem.parts[1:] else [""]
        questions = [
            Asked(part.question, letter, part.marks if with_marks else 0, bool(part.follows))
            for letter, part in zip(letters, problem.parts, strict=False)
        ]
        return cls(questions, number, problem.setting, problem.spins, problem.diagram)


@dataclass(frozen=True)
class Section:
    """Some problems under one heading."""

    heading: str
    problems: Sequence[PrintedProblem]
    room: int = 13  # millimetres for each answer and its working, where marks do not decide that
    note_in_key: str = ""  # beside the heading
    shows_numbers: bool = True  # false if the heading has its one problem's number


class TableFacts(NamedTuple):
    """What a paper's problems say of its one table, with each fact once."""

    general: str = ""
    payments: Sequence[str] = ()  # each about one bet. They are listed, so that a student can look one up

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> Self:
        facts = dict.fromkeys(fact for problem in problems for fact in problem.facts)
        payments = [fact for fact in facts if isinstance(fact, Message) and "bet" in fact.values]
        return cls(joined(fact for fact in facts if fact not in payments), payments)


class PrintFile(NamedTuple):
    name: str
    html: str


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
    student: str = ""  # in a class set, whose it is
    facts: TableFacts | None = None
    instructions: str = ""
    marking_instructions: str = ""  # in their place in the key
    usual_sides: int = 2

    @property
    def labelled_questions(self) -> list[tuple[str, Asked]]:
        """Every question, with what a marker finds it by: "3b", or its heading if it has no number."""
        return [
            (joined([problem.number or section.heading, asked.letter], "" if problem.number else " "), asked)
            for section in self.sections
            for problem in section.problems
            for asked in problem.questions
        ]

    @property
    def total_marks(self) -> int:
        return sum(asked.marks for _, asked in self.labelled_questions)

    @property
    def how_to_mark(self) -> str:
        any_follows = any(asked.may_follow for _, asked in self.labelled_questions)
        return joined([self.marking_instructions, FOLLOW_THROUGH if any_follows else ""])

    def questions_file(self, words: Words) -> PrintFile:
        page = filled_in("page.html", words, papers=[self], is_key=False)
        return PrintFile(f"{self.file_stem}-{self.file_ending}.html", page)

    def key_file(self, words: Words) -> PrintFile:
        page = filled_in("page.html", words, papers=[self], is_key=True)
        return PrintFile(f"{self.file_stem}-answer-key.html", page)

    def pages(self, words: Words) -> dict[str, str]:
        """The students' copy and the answer key, by file name."""
        return dict([self.questions_file(words), self.key_file(words)])


def filled_in(template: str, words: Words, **values: object) -> str:
    """One of this folder's templates, as a whole page."""
    page = templates.page(
        f"lessons/paper/{template}",
        words,
        say=lambda text: typeset(words.of(text)),
        paragraphs=lambda text: paragraphs(words.of(text)),
        plural=words.plural,
        shown=shown,
        colon=words.of(COLON),
        diagram_styles=Markup("".join(sheet.read_text(encoding="utf-8") for sheet in STYLESHEETS)),
        **values,
    )
    return str(unbroken(page))
