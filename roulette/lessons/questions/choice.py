"""`ChoiceQuestion`: an exercise whose answer is one of some options."""

from roulette.lessons.questions.attempts import Verdict
from roulette.lessons.questions.exercise import Exercise
from roulette.lessons.questions.options import WithOptions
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

    def answer_controls(self, words: Words, entry: str) -> Markup:
        return self.option_buttons(words, entry)

    def not_yet(self, verdict: Verdict) -> str:
        return message("“{answer}”? Not yet.", answer=verdict.answer)
