"""What wheel_view.js is told, as plain data."""

from typing import Any

from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.words import Words

SPIN_SECONDS, QUICK_SECONDS = 5.0, 1.2


def wheel_name(rules: Rules, words: Words) -> str:
    return words("A wheel with {pockets}", pockets=rules.pocket_summary)


def wheel_result(
    rules: Rules, words: Words, pocket: str, net: int | None = None, undecided: bool = False
) -> dict[str, Any]:
    """`net` chooses the sound and the effect; None gives neither. An `undecided` one is no win or loss."""
    index, colour = rules.pockets.index(pocket), rules.colours[pocket]
    result = {"index": index, "colour": colour, "caption": words.of(shown(colour))}
    if net is not None:
        outcome = "even" if undecided or not net else "win" if net > 0 else "loss"
        result |= {"outcome": outcome, "caption": words.of(rules.money(net, signed=True))}
    return result
