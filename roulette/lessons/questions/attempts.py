"""What a student has done with a question, and how that stands."""

from enum import Enum
from typing import NamedTuple

from roulette.text.messages import message

MOST_ENTRIES = 20
MOST_DRAWS = 10**9  # only so that a saved number is never too large to store


class Step(NamedTuple):
    """One thing that happened: an entry was made, the student took another `draw`, or the answer was shown.

    An entry is text, whose meaning is its kind's: what was typed, an option's place, or a seed.
    """

    question: str  # its id
    entry: str | None
    led: bool = False  # whether the teacher had put the question to the class
    draw: int = 0  # the number of the version that Try another gave them


class Attempts(NamedTuple):
    """One student's steps on one question, as `Question.record` adds them up."""

    entries: tuple[str, ...] = ()
    shown: bool = False  # the answer was shown after these entries, and no more are taken
    shown_first: bool = False  # the class was shown the answer before this student made any entry
    # Every entry but the first came when the teacher asked the class, so options were not tried in turn.
    asked_again: bool = False
    draw: int = 0  # of the latest step that has one. `shown` is then about that version alone

    @property
    def last(self) -> str:
        return self.entries[-1] if self.entries else ""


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
    """The judgement of one entry."""

    right: bool | None  # None where there is no right answer
    answer: str  # the entry as a person reads it
    slip: str = ""  # the remark for the mistake that it shows, if that is a known one
    followed: bool = False  # whether it is right only because it follows from their own earlier answer


class Assessment(NamedTuple):
    """The judgement of all of a student's attempts."""

    standing: Standing
    verdicts: tuple[Verdict, ...] = ()  # of the entries that could be read, in order

    @property
    def solved(self) -> bool:
        """Whether the last entry is right, with a mark or without."""
        return bool(self.verdicts and self.verdicts[-1].right)
