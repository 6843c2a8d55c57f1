"""`Wheel`: it performs a spin whose pocket Python has already drawn."""

from collections.abc import Callable
from typing import Any

import traitlets

from roulette.rules.table import Rules
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.charts.wheel import wheel_figure
from roulette.ui.kit.assets import script
from roulette.ui.kit.plot import PlotlyWidget
from roulette.ui.table.spinning import SPIN_SECONDS, wheel_name, wheel_result

PATIENCE_SECONDS = 3  # then the spin ends without word from a browser


class Wheel(PlotlyWidget):
    """As wide as its box. `net` and `undecided` are as `wheel_result` takes them."""

    _esm = script(__file__, "wheel")
    name = traitlets.Unicode().tag(sync=True)
    pockets = traitlets.List(traitlets.Unicode()).tag(sync=True)
    colours = traitlets.List(traitlets.Unicode()).tag(sync=True)
    result = traitlets.Dict().tag(sync=True)
    muted = traitlets.Bool(False).tag(sync=True)

    def __init__(self, rules: Rules, words: Words) -> None:
        super().__init__(
            figure=wheel_figure(rules),
            pockets=list(rules.pockets),
            colours=[rules.colours[pocket] for pocket in rules.pockets],
            name=wheel_name(rules, words),
            _dom_classes=("r-wheel",),
        )
        self._rules, self._words = rules, words
        self._turn = 0
        self._pending: tuple[dict[str, Any], Callable[[], object]] | None = None
        self.on_msg(self._heard)

    @property
    def spinning(self) -> bool:
        return self._pending is not None

    def show(self, pocket: str, net: int | None = None, *, undecided: bool = False) -> None:
        """Stands on `pocket` at once."""
        self.result = wheel_result(self._rules, self._words, pocket, net, undecided)

    def bring_into_view(self) -> None:
        self.send({"intoView": True})

    def spin(
        self,
        pocket: str,
        on_stop: Callable[[], object],
        net: int | None = None,
        seconds: float = SPIN_SECONDS,
        *,
        undecided: bool = False,
    ) -> None:
        """Calls `on_stop` once, when the wheel has stopped."""
        self._turn = turn = self._turn + 1
        self._pending = wheel_result(self._rules, self._words, pocket, net, undecided), on_stop
        self.send({"turn": turn, "seconds": seconds, "result": self._pending[0]})
        kit.later(seconds + PATIENCE_SECONDS, lambda: self._stop(turn))

    def close(self) -> None:
        self._pending = None
        super().close()

    def _heard(self, _: object, content: object, __: object) -> None:
        if isinstance(content, dict):
            self._stop(content.get("stopped"))

    def _stop(self, turn: object) -> None:
        if self._pending and turn == self._turn:
            (self.result, on_stop), self._pending = self._pending, None
            on_stop()
