"""`ChoiceQuestion`: an exercise whose answer is one of some options."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from roulette.lessons.questions.attempts import Verdict
from roulette.lessons.questions.exercise import Exercise
from roulette.lessons.questions.options import WithOptions
from roulette.lessons.questions.question import Question, Value
from roulette.text.markup import Markup
from roulette.text.messages import joined, message
from roulette.text.words import Words


class ChoiceQuestion(WithOptions, Exercise, frozen=True, kw_only=True, tag="choice"):
    options: tuple[str, ...]
    answer: int

    guessable = True
    has_spread = True
    have_a_go = message("Have a go first.")

    @property
    def answer_text(self) -> str:
        return self.options[self.answer]

    @property
    def solution_text(self) -> str:
        return joined([joined([self.answer_text, "."], ""), self.working])

    @property
    def value(self) -> Fraction:
        return Fraction(self.answer)

    def value_of(self, entry: str) -> Fraction:
        self.judge(entry)
        return Fraction(entry)

    def with_answer(self, value: Value | None, earlier: Sequence[Value | None]) -> Question | None:
        return replace(self, answer=int(value)) if isinstance(value, Fraction) else None

    def gives_away(self, other: Question) -> bool:
        """Not by having the same answer: a student would learn that the next is always the other option."""
        same_options = isinstance(other, ChoiceQuestion) and set(other.options) == set(self.options)
        return same_options and super().gives_away(other)

    def answer_controls(self, words: Words, entry: str) -> Markup:
        return self.option_buttons(words, entry)

    def not_yet(self, verdict: Verdict) -> str:
        return message("“{answer}”? Not yet.", answer=verdict.answer)
