"""`ChipRack`: how much the next click on the felt puts down."""

from collections.abc import Callable
from contextlib import suppress

from roulette.errors import RouletteError
from roulette.rules.table import Rules
from roulette.text.numbers import number_text
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.table.board import chip_values, typed_stake


class ChipRack(kit.Box):
    """Chips to press, and a field for any other amount. `on_amount` hears each amount that is valid."""

    def __init__(self, rules: Rules, on_amount: Callable[[int], object], words: Words) -> None:
        self._rules, self._on_amount, self._words = rules, on_amount, words
        values = [(words.of(number_text(value)), value) for value in chip_values(rules)]
        self._chips = kit.Choice(values, rules.chip, self._pressed, "r-chip-values")
        self._typed = kit.on_change(
            kit.field(words("Amount"), str(rules.chip), classes="r-numeric r-amount"), self._edited
        )
        kit.set_visible(self._typed, rules.max_bet != rules.chip)
        super().__init__(self._chips, self._typed, classes="r-row r-rack")
        on_amount(rules.chip)

    @property
    def amount(self) -> int:
        """Refuses what is typed if it is no stake."""
        return typed_stake(self._rules, self._typed.value, self._words)

    def choose(self, typed: str) -> None:
        """Takes up an amount that the browser has remembered, unless it is no stake at this table."""
        with suppress(RouletteError):
            self._typed.value = str(typed_stake(self._rules, typed))

    def _pressed(self) -> None:
        self._typed.value = str(self._chips.value)

    def _edited(self) -> None:
        self._chips.select(None)
        with suppress(RouletteError):  # half-typed; a click on the felt will say what is wrong
            self._chips.select(self.amount)
            self._on_amount(self.amount)
