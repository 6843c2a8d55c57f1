"""`WithTypedNumber`: what the kinds share whose entry is a number that was typed."""

from roulette.lessons.answers.entries import as_typed, entry_of, reading_of
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.question import ANSWER


class WithTypedNumber:
    """Comes before `Question` or `Exercise` among a kind's bases."""

    __slots__ = ()

    def typed_in(self, action: Action) -> str:
        return entry_of(action.field(ANSWER), action.words)

    def as_typed(self, entry: str) -> str:
        return as_typed(entry)

    def reading_of(self, entry: str) -> str:
        return reading_of(entry)
