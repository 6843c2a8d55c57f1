"""Catch the truth, on the console."""

from collections.abc import Callable

import ipywidgets as widgets

from roulette.classroom.activities.catch_the_truth.model import (
    LEVELS,
    METHODS,
    SIZES,
    CatchTheTruth,
    Sampling,
)
from roulette.classroom.activity import ActivityPlan
from roulette.classroom.pages.controls import Controls
from roulette.classroom.pages.form import PlanForm, set_options
from roulette.probability.bets import bet_kinds
from roulette.rules.names import shown
from roulette.text.numbers import percent
from roulette.text.words import Words
from roulette.ui import kit


def _menus(
    words: Words, labels: tuple[str, str], chosen: Sampling, react: Callable[[], object] | None = None
) -> list[widgets.Dropdown]:
    levels = [(words.of(percent(level / 100, 0)), level) for level in LEVELS]
    sizes = [(words.plural("{count} spin", "{count:,} spins", size), size) for size in SIZES]
    return [kit.menu(labels[0], levels, chosen.level, react), kit.menu(labels[1], sizes, chosen.size, react)]


class CatchTheTruthForm(PlanForm):
    def build(self) -> tuple[list[widgets.Widget], list[widgets.Widget]]:
        words = self.words
        self._bet = kit.menu(words("The chance of"), [], None)
        labels = words("Starting level"), words("Starting sample")
        self._level, self._size = _menus(words, labels, Sampling(95, 50))
        self._method = kit.menu(
            words("Interval"), [(words.of(m), key) for key, m in METHODS.items()], "textbook"
        )
        return [self.table, self._bet, self._level, self._size, self._method], []

    def table_changed(self) -> None:
        examples = [kind.names[0] for kind in bet_kinds(self.rules, self.rules.chip) if kind.pays]
        examples = [
            "17" if name in self.rules.pockets and "17" in self.rules.spots else name for name in examples
        ]
        set_options(
            self._bet, [(self.words.of(shown(name)), name) for name in dict.fromkeys(examples)], "red"
        )

    def planned(self) -> ActivityPlan:
        sampling = Sampling(self._level.value, self._size.value)
        return CatchTheTruth.planned(self.rules, self._bet.value, sampling, self._method.value, self.seed)


class CatchTheTruthControls(Controls[CatchTheTruth]):
    def during(self) -> tuple[str, list[widgets.Widget]]:
        hint = self.words("A larger sample carries on from the smaller one.")
        return hint, [*self.afterwards(), self.finish(self.words("Finish and reveal"), "r-primary")]

    def afterwards(self) -> list[widgets.Widget]:
        def change() -> None:
            self.page.attempt(lambda: self.activity.change(Sampling(level.value, size.value)))

        labels = self.words("Confidence level"), self.words("Sample size")
        level, size = _menus(self.words, labels, self.activity.plan.now, change)
        return [kit.styled(level, "r-sampling"), kit.styled(size, "r-sampling")]
