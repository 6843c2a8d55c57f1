"""Marks a student's work on a question. Pure, so a page, a class and a handed-in file agree."""

from enum import Enum
from fractions import Fraction
from typing import NamedTuple

import msgspec

from roulette.errors import RouletteError, refused
from roulette.lessons.answers.accepted import Mark, accepted_for
from roulette.lessons.answers.reading import read_number, read_steps
from roulette.lessons.answers.values import restored, written
from roulette.lessons.questions import (
    AnyQuestion,
    ChoiceQuestion,
    NumberQuestion,
    PooledSpins,
    Prediction,
    WrittenQuestion,
)
from roulette.text.messages import Message, joined, message

MOST_ENTRIES = 20
MAX_WRITING = 2000
MAX_SEED = 64


class Work(msgspec.Struct, frozen=True):
    """What one student did with one question.

    An entry is the text that was typed, the place of the option that was chosen ("0" for the first), or
    for pooled spins their seed. Nothing is entered once the answer has been `shown`.
    """

    entries: tuple[str, ...] = ()
    shown: bool = False

    def with_entry(self, entry: str) -> "Work":
        if self.shown or self.entries[-1:] == (entry,):
            return self
        return type(self)((*self.entries[: MOST_ENTRIES - 1], entry))

    def after_showing(self) -> "Work":
        return type(self)(self.entries, shown=True)


class LateWork(Work, frozen=True):
    """Of a student who saw the answer revealed in class before making any entry."""


class AskedAgain(Work, frozen=True):
    """Every entry but the first came when the teacher put the question to the class.

    So the student has not been able to try one option after another, and a later choice earns its mark.
    """

    def with_entry(self, entry: str) -> Work:
        added = Work(self.entries, self.shown).with_entry(entry)
        return self if added.entries == self.entries else added


class Standing(Enum):
    RIGHT_FIRST_TIME = message("right first time")
    RIGHT_LATER = message("right later")
    NO_MARK = message("right, but no mark")  # a choice that was found by trying again
    SHOWN = message("shown")
    WRONG = message("wrong")
    NOT_TRIED = message("not tried")
    ANSWERED = message("answered")  # writing and pooled spins, which are neither right nor wrong

    @property
    def right(self) -> bool:
        """For an exercise, whether it earns its mark."""
        return self in (Standing.RIGHT_FIRST_TIME, Standing.RIGHT_LATER)


class Verdict(NamedTuple):
    right: bool | None  # None where there is no right answer
    answer: str  # the entry as a person reads it
    slip: str = ""  # the remark for the mistake that it shows, if that is a known one


class Marked(NamedTuple):
    standing: Standing
    answer: str = ""  # the last
    slip: str = ""  # the first, even if it was put right later
    solved: bool = False  # whether the last is right, with a mark or without


def is_exercise(question: AnyQuestion) -> bool:
    """Only these earn marks. A prediction is a guess, made before the lesson has taught the answer."""
    return isinstance(question, NumberQuestion | ChoiceQuestion)


def assess(question: AnyQuestion, work: Work) -> Marked:
    """The last entry decides whether it is right. Entries that no page would have taken are left out."""
    verdicts = []
    for entry in work.entries[:MOST_ENTRIES]:
        try:
            verdicts.append(judge(question, entry))
        except RouletteError:
            continue
    if not verdicts:
        return Marked(Standing.NOT_TRIED)
    last = verdicts[-1]
    if isinstance(work, LateWork):
        standing = Standing.SHOWN
    elif last.right is None:
        standing = Standing.ANSWERED
    elif last.right and verdicts[0].right:
        standing = Standing.RIGHT_FIRST_TIME
    elif last.right:
        guessable = isinstance(question, ChoiceQuestion) and not isinstance(work, AskedAgain)
        standing = Standing.NO_MARK if guessable else Standing.RIGHT_LATER
    else:
        # Every prediction is shown its answer in the end, which says nothing about the student.
        standing = Standing.SHOWN if work.shown and not isinstance(question, Prediction) else Standing.WRONG
    slip = next((verdict.slip for verdict in verdicts if verdict.slip), "")
    return Marked(standing, last.answer, slip, bool(last.right))


def judge(question: AnyQuestion, entry: str) -> Verdict:
    """One entry, from anywhere. One that cannot be taken is refused, in words meant for the student."""
    match question:
        case NumberQuestion():
            return _judge_number(question, entry)
        case Prediction() | ChoiceQuestion():
            if entry not in map(str, range(len(question.options))):
                raise refused("Choose one of the options.")
            return Verdict(int(entry) == question.answer, question.options[int(entry)])
        case WrittenQuestion():
            if not entry.strip():
                raise refused("Write your answer first.")
            if len(entry) > MAX_WRITING:
                raise refused(
                    "That is {size:,} characters. Keep to {most:,}.", size=len(entry), most=MAX_WRITING
                )
            return Verdict(None, entry.strip())
        case PooledSpins():
            if not (entry.isascii() and 0 < len(entry) <= MAX_SEED):
                raise refused("Spin first.")
            return Verdict(None, "")


def refuse_misfit(question: AnyQuestion, entry: str) -> None:
    """For a new entry, which its student can still mend: "$0.47" is no chance, and costs no try."""
    if isinstance(question, NumberQuestion) and (misfit := question.accepted.misfit(read_number(entry))):
        raise RouletteError(misfit)


def _judge_number(question: NumberQuestion, entry: str) -> Verdict:
    accepted = question.accepted
    typed = accepted.deciding_step(read_steps(entry))
    found = accepted.mark(typed)
    if found is Mark.RIGHT:
        return Verdict(True, entry.strip())
    nearest_first = sorted(question.slips, key=lambda slip: abs(Fraction(restored(slip[0])) - typed.value))
    for slip, remark in nearest_first:
        if accepted_for(restored(slip), accepted.quantity).mark(typed) is Mark.RIGHT:
            return Verdict(False, entry.strip(), remark)
    return Verdict(False, entry.strip(), "" if found is Mark.WRONG else found.value)


def solution(question: Prediction | ChoiceQuestion | NumberQuestion) -> Message:
    """The answer with its working."""
    if isinstance(question, NumberQuestion):
        answer = message("Answer: {answer}.", answer=written(question.accepted.answer))
        return joined([question.working, answer, question.accepted.range_text])
    reason = question.because if isinstance(question, Prediction) else question.working
    return joined([f"{question.options[question.answer]}.", reason])
