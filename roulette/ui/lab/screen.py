"""`LabScreen`: one choice of table, and four views of it."""

from collections.abc import Callable, Sequence
from functools import partial

from roulette.rules.table import Rules
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.lab.average import AverageView
from roulette.ui.lab.bets import BetsView
from roulette.ui.lab.entries import ComparisonEntry
from roulette.ui.lab.systems import SystemsView
from roulette.ui.lab.view import LabView


def _chain_view(context: Context, rules: Rules, written: Sequence[ComparisonEntry]) -> LabView:
    from roulette.ui.lab.chain.view import ChainView  # only a visitor who opens it pays for its imports

    return ChainView(context, rules, written)


class LabScreen(kit.Box):
    def __init__(self, context: Context, written: Sequence[ComparisonEntry] = ()) -> None:
        self._context, words = context, context.words
        self._makers: dict[str, Callable[[Context, Rules], LabView]] = {
            words("Betting systems"): partial(SystemsView, written=written),
            words("Markov chain"): partial(_chain_view, written=written),
            words("Every bet"): BetsView,
            words("Running average"): AverageView,
        }
        tables = [(words.of(rules.title), name) for name, rules in context.tables.items()]
        self._table = kit.menu(words("Table"), tables, context.rules("european").name, self._show)
        self._choice = kit.Choice(
            [(name, name) for name in self._makers], next(iter(self._makers)), self._show
        )
        self._views: dict[str, LabView] = {}
        self._body = kit.column()
        top = kit.row(self._table, self._choice, classes="r-lab-top")
        super().__init__(top, self._body, classes="r-column r-lab")
        self._show()

    def _show(self) -> None:
        if self._table.value is None:
            return
        name, rules = self._choice.value, self._context.tables[self._table.value]
        if name not in self._views:
            self._views[name] = self._makers[name](self._context, rules)
        for other, view in self._views.items():
            kit.set_visible(view, other == name)
        self._body.show(*self._views.values())
        self._views[name].turn_to(rules)
