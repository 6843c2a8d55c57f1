"""`BalancePanel`: under the table, the balances so far and the mathematics of the chips down."""

from roulette.play.game import Game
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.plot import Plot
from roulette.ui.table import commentary
from roulette.ui.table.history import History, totals


class BalancePanel(kit.Box):
    def __init__(self, words: Words) -> None:
        self._words = words
        self._totals = kit.html()
        self._chart = Plot(height="100%", words=words)
        self._working = kit.html(classes="r-working r-hidden")
        self._view = kit.Choice(
            [(words("Balances"), "chart"), (words("The maths"), "maths")], "chart", self._turn
        )
        side = kit.column(self._view, self._totals, classes="r-ledger-side")
        main = kit.column(self._chart, self._working, classes="r-ledger-main")
        super().__init__(side, main, classes="r-card r-ledger")

    def show_history(self, game: Game, history: History) -> None:
        self._totals.value = totals(game, self._words)
        with self._chart.hold_sync():
            self._chart.figure = history.chart(game, self._words)
            self._chart.summary = history.finding(game, self._words)

    def show_working(self, game: Game) -> None:
        self._working.value = commentary.working(game, self._words)

    def _turn(self) -> None:
        kit.set_visible(self._chart, self._view.value == "chart")
        kit.set_visible(self._working, self._view.value == "maths")
