"""What the Lab's views share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets as widgets

from roulette.errors import refused
from roulette.play.streams import stream
from roulette.probability.bets import bet_names
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.spreadsheet import Rows
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.kit.download import SpreadsheetDownload
from roulette.ui.lab.own_form import usual_bet

Options = Sequence[tuple[str, str]]  # (label, value) pairs


class LabView(kit.Box):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(classes="r-lab-view")
        self.context, self.words, self.rules = context, context.words, rules
        self.alert = kit.Alert()
        self._shown = self._fitting = False

    def turn_to(self, rules: Rules) -> None:
        if rules is not self.rules or not self._shown:
            self.rules, self._shown, self._fitting = rules, True, True
            self.fit()
            self._fitting = False
            self.refresh()

    def fit(self) -> None:
        """Fits the controls to a new table."""

    def draw(self) -> None:
        """Answers the question in the controls, or refuses it."""

    def refresh(self) -> None:
        if not self._fitting:
            with self.alert.catching(self.words):
                self.draw()

    def new_seed(self) -> int:
        return int(stream(self.context.new_seed(), "lab").random() * 2**32)


class Suggestions:
    """A table's usual values for some controls. They never replace what somebody typed or chose.

    A kept value that the new table cannot take is refused by name when the question is asked.
    """

    def __init__(self) -> None:
        self._suggested: dict[widgets.Widget, str] = {}
        self._touched: set[widgets.Widget] = set()

    def fill(self, values: Mapping[widgets.Text, str]) -> None:
        """Suggests values for fields that belong together: typing in one keeps them all."""
        if not any([self._is_touched(field) for field in values]):  # noqa: C419 (each one must be noted)
            for field, value in values.items():
                self._suggested[field] = field.value = value

    def offer(self, menu: widgets.Dropdown, options: Options, usual: str) -> None:
        value = menu.value if self._is_touched(menu) and menu.value is not None else usual
        lacking = [] if value in [each for _, each in options] else [(menu.label, value)]
        menu.options = [*lacking, *options]
        self._suggested[menu] = menu.value = value

    def offer_bets(self, menu: widgets.Dropdown, rules: Rules, words: Words, first: Options = ()) -> None:
        bets = [(words.of(shown(name)), name) for name in bet_names(rules)]
        self.offer(menu, [*first, *bets], usual_bet(rules))

    def _is_touched(self, control: widgets.Widget) -> bool:
        if self._suggested.get(control, control.value) != control.value:
            self._touched.add(control)
        return control in self._touched


def figures_download(words: Words, make: Callable[[], tuple[str, Rows] | None]) -> SpreadsheetDownload:
    return SpreadsheetDownload(words("Download figures"), words("Figures for Excel"), make, "r-quiet")


def chosen(menu: widgets.Dropdown) -> Any:
    """A menu's value. An empty one is refused, since a browser can clear a menu."""
    if menu.value is None:
        raise refused("Choose something under “{menu}”.", menu=menu.description)
    return menu.value
