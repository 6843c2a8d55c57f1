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
    """Set `locked` while no chips are taken, and `winner` to mark a pocket."""

    _esm = script(__file__, "felt")
    board = traitlets.Dict().tag(sync=True)
    hints = traitlets.Dict().tag(sync=True)
    chips: "traitlets.List[list[Any]]" = traitlets.List().tag(sync=True)
    winner = traitlets.Unicode().tag(sync=True)
    locked = traitlets.Bool(False).tag(sync=True)

    def __init__(self, rules: Rules, words: Words, on_bet: Callable[[str], object]) -> None:
        super().__init__(board=board(rules, words), _dom_classes=("r-felt",))
        self._rules, self._words, self._on_bet = rules, words, on_bet
        self.on_msg(self._heard)

    def price(self, amount: int) -> None:
        self.hints = hints(self._rules, amount, self._words)

    def _heard(self, _: object, content: object, __: object) -> None:
        if isinstance(content, dict) and "bet" in content:
            self._on_bet(str(content["bet"])[:60])
