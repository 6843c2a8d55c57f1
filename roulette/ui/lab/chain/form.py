"""The form that asks about a chain: the form about systems, for one system and a little cash."""

from collections.abc import Callable, Iterator, Sequence

import ipywidgets as widgets

from roulette.experiments.markov.smaller import Changes
from roulette.experiments.scenario import Scenario
from roulette.rules.table import Rules
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.lab.entries import CLASSICS, YOUR_OWN, ComparisonEntry
from roulette.ui.lab.form import ComparisonForm
from roulette.ui.lab.view import chosen

_CASH, _GOAL = 5, 10  # in chips


class _OneSystem(kit.Box):
    """Takes the place of the picker of several."""

    def __init__(
        self, words: Words, titles: dict[str, str], first: str, changed: Callable[[], object]
    ) -> None:
        options = [(words.of(title), key) for key, title in titles.items()]
        self.menu = kit.menu(words("System"), options, first, changed)
        super().__init__(self.menu)

    @property
    def picked(self) -> list[str]:
        return [] if self.menu.value is None else [self.menu.value]


class ChainForm(ComparisonForm):
    """`answer` is called at each change, since a small chain takes no time."""

    def __init__(
        self,
        words: Words,
        rules: Rules,
        written: Sequence[ComparisonEntry],
        alert: kit.Alert,
        answer: Callable[[], object],
    ) -> None:
        super().__init__(words, rules, written, alert, answer)
        titles: dict[str, str] = {key: title for key, (title, _) in CLASSICS.items()}
        titles |= {title: title for title in (YOUR_OWN[0], *(entry.title for entry in written))}
        self._system = _OneSystem(words, titles, self._picker.picked[0], self._changed)
        self._picker = self._system  # `picked` is all that the form reads
        self.show(self._system, *self.children[1:])
        kit.set_visible(self._runs, False)
        self._spins.value = ""
        for control in _controls(self):
            kit.on_change(control, lambda: self._fitting or answer())

    def fit(self, rules: Rules) -> None:
        super().fit(rules)
        self._suggestions.fill({self._cash: str(_CASH * rules.chip), self._goal: str(_GOAL * rules.chip)})

    def trial(self) -> Scenario:
        chosen(self._system.menu)
        asked = self.read()
        return Scenario(
            asked.rules,
            asked.entries[0].system,
            asked.bankroll,
            asked.goal,
            asked.spins,
            asked.when_short,
            asked.when_over_limit,
            asked.stop_loss,
        )

    def change(self, changes: Changes) -> None:
        """Fills in several fields, and leaves it to the caller to answer them."""
        fields = {
            "bankroll": self._cash,
            "goal": self._goal,
            "spins": self._spins,
            "stop_loss": self._stop_loss,
        }
        self._fitting = True
        for name, value in changes.items():
            fields[name].value = "" if value is None else str(value)
        self._fitting = False

    def close(self) -> None:
        kit.close_tree(self.own.code)  # this view has no room for it, so nothing else holds it
        super().close()


def _controls(box: widgets.Widget) -> Iterator[widgets.Text | widgets.Dropdown]:
    for child in getattr(box, "children", ()):
        yield from [child] if isinstance(child, widgets.Text | widgets.Dropdown) else _controls(child)
