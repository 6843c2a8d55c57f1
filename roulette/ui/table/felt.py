"""`Felt`: the layout. It shows chips and reports clicks; it keeps no bets of its own."""

from collections.abc import Callable
from typing import Any

import traitlets
from anywidget import AnyWidget

from roulette.rules.table import Rules
from roulette.text.words import Words
from roulette.ui.kit.assets import script
from roulette.ui.table.board import board, hints


class Felt(AnyWidget):
    """Set `locked` while no chips are taken, and `winner` to mark a pocket.

    After a refresh, `on_recall` hears the amount that the page had last priced.
    """

    _esm = script(__file__, "felt")
    board = traitlets.Dict().tag(sync=True)
    hints = traitlets.Dict().tag(sync=True)
    table = traitlets.Unicode().tag(sync=True)
    amount = traitlets.Unicode().tag(sync=True)
    chips: "traitlets.List[list[Any]]" = traitlets.List().tag(sync=True)
    winner = traitlets.Unicode().tag(sync=True)
    locked = traitlets.Bool(False).tag(sync=True)

    def __init__(
        self, rules: Rules, words: Words, on_bet: Callable[[str], object], on_recall: Callable[[str], object]
    ) -> None:
        super().__init__(board=board(rules, words), table=rules.name, _dom_classes=("r-felt",))
        self._rules, self._words, self._on_bet, self._on_recall = rules, words, on_bet, on_recall
        self.on_msg(self._heard)

    def price(self, amount: int) -> None:
        with self.hold_sync():
            self.amount, self.hints = str(amount), hints(self._rules, amount, self._words)

    def _heard(self, _: object, content: object, __: object) -> None:
        if isinstance(content, dict) and "bet" in content:
            self._on_bet(str(content["bet"])[:60])
        elif isinstance(content, dict) and "recalled" in content:
            self._on_recall(str(content["recalled"])[:60])
