"""A lesson's questions as plain data, which msgspec writes and reads. They hold their answers."""

import hashlib
from functools import lru_cache
from typing import Literal

import msgspec

from roulette.lessons.answers.accepted import Accepted, accepted_for
from roulette.lessons.answers.quantities import Quantity, quantity_asked_for
from roulette.lessons.answers.values import StoredNumber, restored

Measure = Literal["share", "wins", "net", "cash"]


class LessonQuestion(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind"):
    """Its texts are already in the lesson's wording."""

    id: str
    label: str  # such as "Exercise 3"
    text: str


class Prediction(LessonQuestion, frozen=True, kw_only=True, tag="prediction"):
    options: tuple[str, ...]
    answer: int  # a place in `options`
    because: str = ""


class ChoiceQuestion(LessonQuestion, frozen=True, kw_only=True, tag="choice"):
    options: tuple[str, ...]
    answer: int
    hint: str = ""
    working: str = ""


class NumberQuestion(LessonQuestion, frozen=True, kw_only=True, tag="number"):
    answer: StoredNumber
    hint: str = ""
    working: str = ""
    slips: tuple[tuple[StoredNumber, str], ...] = ()  # each foreseen mistake, with its remark
    quantity: Quantity | None = None  # if its author did not say, its text does
    also: tuple[float, ...] = ()  # what other sound methods give

    @property
    def accepted(self) -> Accepted:
        return _accepted(self)


@lru_cache(maxsize=1024)
def _accepted(question: NumberQuestion) -> Accepted:
    answer, slips = restored(question.answer), (restored(slip) for slip, _ in question.slips)
    quantity = question.quantity or quantity_asked_for(question.text, answer)
    return accepted_for(answer, quantity, slips, question.also)


class WrittenQuestion(LessonQuestion, frozen=True, kw_only=True, tag="written"):
    model: str = ""  # in Markdown


class Trial(msgspec.Struct, frozen=True):
    label: str
    bet: str
    spins: int


class PooledSpins(LessonQuestion, frozen=True, kw_only=True, tag="pooled"):
    """Everybody plays each trial at one chip a spin, and the class's results are pooled. See `pooling`."""

    table: str  # `Rules.to_json()`
    trials: tuple[Trial, ...]
    measure: Measure


AnyQuestion = Prediction | ChoiceQuestion | NumberQuestion | WrittenQuestion | PooledSpins


class AnswerKey(msgspec.Struct, frozen=True):
    lesson: str  # "3" for one of ours, or "title: " and a teacher's title
    title: str
    questions: tuple[AnyQuestion, ...]
    number: int | None = None  # of the lesson of ours that it is, or is a copy of
    # In a class's copy: the id of each question that was edited out, with that of its rewording, or its own.
    retired: tuple[tuple[str, str], ...] = ()


def question_id(kind: str, *asked: str) -> str:
    """From what is asked, as its author wrote it.

    It survives a change of wording, of place in the lesson, or of the answer. It does not survive a
    change to the question or its options, so an old answer is never marked against a new question.
    """
    return f"{kind}-{hashlib.sha256(ascii(asked).encode()).hexdigest()[:10]}"
