"""What felt_view.js draws, as plain data.

A spot's area is in units of one number's cell.
`along` runs from the zeros to the columns, and `across` from the outside bets to the far edge.
The stylesheet lays that on its side on a wide screen, and upright on a phone.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from roulette.probability.chip_odds import bet_facts
from roulette.rules.layout import Spot, inside_name
from roulette.rules.names import shown
from roulette.rules.table import Rules, Stakes
from roulette.text.messages import message, message_in
from roulette.text.words import Words
from roulette.ui.typed import typed_number

BAND = 0.62  # the depth of a row of outside bets
MOST_IN_THREE_ROWS = 39

_SPREAD = {0.5: -0.125, 1: -0.25, 1.25: -0.125, 1.75: 0.125, 2: 0.25, 2.5: 0.125}

Area = tuple[float, float, float, float]  # along, across, length, depth


# The spots travel as rows, since a lesson's game sends all of them with every view.
class NumberCell(NamedTuple):
    name: str
    colour: str
    along: float
    across: float
    depth: float


class EdgeSpot(NamedTuple):
    """A bet on the line between some numbers, which its name lists."""

    name: str
    along: float
    across: float
    nudge: float
    off_centre: int


class OutsideBox(NamedTuple):
    name: str
    title: str
    text: str
    kind: str
    covers: str  # as in "1/3/5"
    area: Area


def board(rules: Rules, words: Words) -> dict[str, Any]:
    kinds = {spot.kind for spot in rules.spots.values()}
    classic = not kinds <= {"number", "half", "parity", "colour"}
    rows = 3 if classic or rules.numbers <= MOST_IN_THREE_ROWS else 5
    streets = math.ceil(rules.numbers / rows)
    start = 1 if rules.zeros else 0
    simple = [spot for spot in rules.spots.values() if spot.kind in ("half", "parity", "colour")]
    dozens_at = BAND if simple else 0.0
    numbers_at = dozens_at + (BAND if "dozen" in kinds else 0.3 if kinds & {"street", "line"} else 0.0)

    def area(spot: Spot) -> Area:
        if spot.name in rules.zeros:
            depth = rows / len(rules.zeros)
            return 0, numbers_at + depth * rules.zeros.index(spot.name), 1, depth
        if spot.kind == "number":
            street, row = divmod(int(spot.name) - 1, rows)
            return start + street, numbers_at + row, 1, 1
        if spot.at is not None:
            return start + spot.at[0], numbers_at + spot.at[1], 0, 0
        if spot.kind == "dozen":
            return start + (int(spot.name[-1]) - 1) * streets / 3, dozens_at, streets / 3, BAND
        if spot.kind == "column":
            return start + streets, numbers_at + int(spot.name[-1]) - 1, 1, 1
        return start + simple.index(spot) * streets / len(simple), 0, streets / len(simple), BAND

    def nudge(spot: Spot) -> float:
        """Beside two zeros, eight spots share one line. A finger needs them evenly spread."""
        return _SPREAD.get(spot.at[1], 0) if spot.at and spot.at[0] == 0 and len(rules.zeros) == 2 else 0

    numbers, edges, outside = [], [], []
    for spot in rules.spots.values():
        along, across, length, depth = (_short(measure) for measure in area(spot))
        if spot.kind == "number":
            numbers.append(NumberCell(spot.name, rules.colours[spot.name], along, across, depth))
        elif spot.at is not None:
            off_centre = spot.kind == "split" and along in range(start + 1, start + streets)
            edges.append(EdgeSpot(spot.name, along, across, nudge(spot), int(off_centre)))
        else:
            title, covers = words.of(shown(spot.name)), inside_name(list(spot.pockets))
            box = along, across, length, depth
            outside.append(OutsideBox(spot.name, title, _caption(spot, words), spot.kind, covers, box))
    return {
        "label": words("Bet on {spot}", spot="{spot}"),
        "name": words("Betting layout. The arrow keys or a typed number move, and Enter places a chip."),
        "idle": words("Point at a spot to see its chance. Click or tap to place a chip."),
        "hint": words("{label}: {text}", label="{spot}", text=""),
        "format": words.number_format.for_scripts,
        "length": start + streets + ("column" in kinds),
        "depth": numbers_at + rows,
        "numbers": numbers,
        "edges": edges,
        "outside": outside,
        "calls": [
            {
                "name": call,
                "title": words.of(shown(call)),
                "covers": sorted({pocket for spot in chips for pocket in rules.spots[spot].pockets}),
            }
            for call, chips in rules.calls.items()
        ],
    }


def hints(rules: Rules, amount: int, words: Words) -> dict[str, str]:
    """Each chance and expected net for a chip of `amount`, with the bets that have it, one to a line."""
    bets: dict[str, list[str]] = {}
    for bet in (*rules.spots, *rules.calls):
        bets.setdefault(words.of(bet_facts(rules, bet, amount)), []).append(bet)
    return {facts: "\n".join(names) for facts, names in bets.items()}


def chip_marks(
    rules: Rules, words: Words, seats: Mapping[str, Stakes], held: Sequence[Stakes] = ()
) -> list[list[Any]]:
    """`seats` has each name's stakes, the player's first. `held` has their stakes in prison."""
    marks = []
    for in_prison, all_stakes in ((False, seats.values()), (True, held)):
        for seat, (name, stakes) in enumerate(zip(seats, all_stakes, strict=False)):
            for spot, amount in stakes.items():
                money = rules.money(amount)
                said = words("{amount} in prison", amount=money) if in_prison else words.of(money)
                height = min(4, amount // rules.chip)
                marks.append(
                    [spot, seat, amount, height, in_prison, words("{label}: {text}", label=name, text=said)]
                )
    return marks


def chip_values(rules: Rules) -> list[int]:
    """
    >>> chip_values(Rules.load("french")), chip_values(Rules.load("chance"))
    ([2, 10, 20, 50, 200], [10])
    """
    most = min(rules.max_bet or 10**9, max(2 * rules.bankroll, 25 * rules.chip))
    return [value for chips in (1, 5, 10, 25, 100) if (value := chips * rules.chip) <= most]


def typed_stake(rules: Rules, typed: str, words: Words | None = None) -> int:
    """What is in the Amount field, or a refusal if that is no stake."""
    return rules.whole_chips(typed_number(typed, message("The amount"), words), message("A stake"))


def _short(measure: float) -> float:
    return int(measure) if measure == int(measure) else round(measure, 3)


def _caption(spot: Spot, words: Words) -> str:
    if spot.kind in ("half", "dozen"):
        numbers = sorted(map(int, spot.pockets))
        return f"{numbers[0]}–{numbers[-1]}"
    if spot.kind == "column":
        return words.of(message_in("in a small box", "{pays} to 1", pays=spot.pays))
    return words.of(shown(spot.name))
