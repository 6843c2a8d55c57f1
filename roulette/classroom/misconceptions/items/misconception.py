"""`Misconception`: a wrong belief about chance, and the `Item` that looks for it in each form."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.text.messages import Message


class Response(Enum):
    """What a student did with an item."""

    MISCONCEIVED = auto()
    RIGHT = auto()
    OTHER_WRONG = auto()
    BLANK = auto()


@dataclass(frozen=True)
class Item:
    """An answer is stored as its option's place, so released options keep their order and meaning."""

    text: Message
    options: tuple[Message, ...]
    right: int
    misconceived: int

    @cached_property
    def problem(self) -> Problem:
        question = ChoiceQuestion(text=self.text, options=self.options, answer=self.right)
        return Problem([Part(question, marks=0)])

    def response(self, place: int) -> Response:
        """What it shows to choose the option at this place."""
        if place == self.misconceived:
            return Response.MISCONCEIVED
        return Response.RIGHT if place == self.right else Response.OTHER_WRONG


@dataclass(frozen=True)
class Misconception:
    name: str  # stored with a check, so it never changes
    lesson: int  # the number of the one that treats it
    belief: Message  # as somebody who holds it might say it
    correction: Message
    forms: tuple[Item, Item]
