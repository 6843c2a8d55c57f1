"""`PooledSpins`: everybody has one turn of spins, and the class's results are shown together."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Literal

import msgspec

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, BlockContext, Change, unknown_action
from roulette.lessons.questions.attempts import Step, Verdict
from roulette.lessons.questions.question import ANSWER, Question
from roulette.play.streams import stream
from roulette.text.markup import Markup, figures, fragment
from roulette.text.messages import Message, message
from roulette.text.words import Words
from roulette.ui import plain

Measure = Literal["share", "wins", "net", "cash"]
MAX_SEED = 64
CLASSMATES = 29  # simulated, for a student who works alone


class Trial(msgspec.Struct, frozen=True):
    """One chip on `bet`, for so many spins."""

    label: str
    bet: str
    spins: int


class PooledSpins(Question, frozen=True, kw_only=True, tag="pooled"):
    """An entry is only a seed, so that no browser or file can claim a result.

    The arithmetic is in `pooling`, which is imported on use because marking must not need NumPy.
    """

    table: str  # `Rules.to_json()`
    trials: tuple[Trial, ...]
    measure: Measure

    is_experiment = True

    @staticmethod
    def label_for(number: int) -> Message:
        return message("Experiment {number}", number=number)

    @property
    def truth(self) -> object:
        """Its results are drawn from its fingerprint, so other words make another experiment."""
        return self.fingerprint

    @property
    def has_solution(self) -> bool:
        return True

    def judge(self, entry: str) -> Verdict:
        if not (entry.isascii() and 0 < len(entry) <= MAX_SEED):
            raise refused("Spin first.")
        return Verdict(None, "")

    def new_entry(self, action: Action) -> str:
        """An entry can reach the browser, so it must say nothing about the page's other spins."""
        return stream(action.seed, "spins").randbytes(8).hex()

    def update(self, state: None, action: Action, context: BlockContext) -> Change:
        """One turn only, since a class of second tries would show the results that students liked."""
        if action.name != ANSWER:
            raise unknown_action()
        return Change(
            None, () if self.attempts_in(context).entries else (Step(self.id, self.new_entry(action)),)
        )

    def view(self, state: None, context: BlockContext) -> Markup:
        words, entry = context.words, self.attempts_in(context).last
        said = words("That was your turn. The other {count} in this class are simulated.", count=CLASSMATES)
        return self.card(
            words,
            words("Pool the class's results"),
            plain.row(controls.button(words("Take my turn"), ANSWER, "r-primary", off=bool(entry))),
            self.feedback(entry and said),
            entry and self._among_simulated_classmates(entry, words),
        )

    def _among_simulated_classmates(self, entry: str, words: Words) -> Markup:
        from roulette.lessons.explorers import pooling

        mine = pooling.results(self, entry)
        others = [pooling.results(self, f"{entry}/{classmate}") for classmate in range(CLASSMATES)]
        named = {
            words("Your {trial}", trial=label): text for label, text in self._results(entry, words).items()
        }
        chart = pooling.pooled_chart(self, others, words, words("Simulated classmates"), mine)
        return fragment(
            figures(named),
            controls.chart(chart, pooling.finding(self, [mine, *others], words), f"{11 + 5 * len(mine)}em"),
            plain.table(pooling.summary(self, [mine, *others], words), words("The class's results")),
        )

    def _results(self, entry: str, words: Words) -> dict[str, str]:
        from roulette.lessons.explorers import pooling

        results = zip(self.trials, pooling.results(self, entry), strict=True)
        return {
            words.of(trial.label): words.of(pooling.result_text(self, trial, result))
            for trial, result in results
        }

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        return Markup()

    def own_answers(self, entries: Sequence[str], words: Words) -> Markup:
        return figures(self._results(entries[0], words))

    def class_results(self, entries: Sequence[str], words: Words) -> Markup:
        from roulette.lessons.explorers import pooling

        if not (everybody := [pooling.results(self, entry) for entry in entries]):
            return Markup()
        chart = pooling.pooled_chart(self, everybody, words, words("The class"))
        chart["layout"]["showlegend"] = False
        return fragment(
            controls.chart(chart, pooling.finding(self, everybody, words), "auto"),
            plain.table(pooling.summary(self, everybody, words), words("The class's results")),
        )

    def solution(self, words: Words) -> Markup:
        return _exact_figures(self, words)

    def demo_entry(self, knows: bool, luck: Random, words: Words) -> str:
        return luck.randbytes(8).hex()

    def space_on_paper(self, words: Words) -> None:
        return None


@lru_cache(maxsize=8)
def _exact_figures(question: PooledSpins, words: Words) -> Markup:
    from roulette.lessons.explorers import pooling

    return plain.table(pooling.in_theory(question, words), words("The exact figures"))
