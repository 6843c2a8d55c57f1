"""A wheel for a block's view. wheel.element.js draws it, and needs no Plotly."""

from collections.abc import Mapping
from typing import Any

from roulette.lessons.blocks import controls
from roulette.rules.table import Rules
from roulette.text.markup import Markup
from roulette.text.words import Words
from roulette.ui.table.spinning import wheel_name

STOPPED = "stopped"  # the action by which the wheel reports a stop. Its field "turn" says of which spin


def wheel(
    rules: Rules,
    words: Words,
    result: Mapping[str, Any],
    turn: int,
    seconds: float = 0,
    *,
    into_view: bool = False,
) -> Markup:
    """Stands on a `wheel_result`, or with `seconds` spins to it. `turn` counts the spins.

    With `into_view`, the page scrolls to a new result even if there is no spin to watch.
    """
    data = {
        "name": wheel_name(rules, words),
        "pockets": " ".join(rules.pockets),
        "colours": " ".join(rules.colours[pocket] for pocket in rules.pockets),
        "result": result,
        "turn": turn,
        "seconds": seconds,
        "intoView": into_view,
    }
    return controls.scripted("r-wheel", data, "r-wheel")
