"""The computer players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, TypeAlias

from roulette.errors import quoted, refused, whole_number
from roulette.play.system import System
from roulette.play.systems import CLASSIC
from roulette.rules.settlement import NOTHING
from roulette.rules.table import Rules, Stakes
from roulette.text.messages import message

NAMES = ("Ada", "Blaise", "Emmy", "Jakob", "Sofia")
MAX_NPCS = len(NAMES)

NpcChoice: TypeAlias = "int | Sequence[str | System]"


class Temperament(NamedTuple):
    most_units: int
    sits_out: float
    outside: float  # how often it prefers an outside bet, where there is one


TEMPERAMENTS = {"cautious": Temperament(2, 0.35, 0.9), "bold": Temperament(5, 0.05, 0.25)}


@dataclass(frozen=True)
class Npc:
    name: str
    style: str | System  # a temperament's name, or the system that it follows


def seat_npcs(rules: Rules, choice: NpcChoice) -> tuple[Npc, ...]:
    """`choice` is how many, or each one's temperament or system."""
    least = 1 if rules.spec.outlast else 0
    what = message("The number of computer players at the {table} table", table=rules.title)
    if isinstance(choice, str) or not isinstance(choice, Sequence):
        count = whole_number(choice, what, least, MAX_NPCS)
        choice = [list(TEMPERAMENTS)[index % len(TEMPERAMENTS)] for index in range(count)]
    whole_number(len(choice), what, least, MAX_NPCS)
    for style in choice:
        if not isinstance(style, System) and not (isinstance(style, str) and style in TEMPERAMENTS):
            raise refused(
                "A computer player is cautious, bold or a betting system, not {value}.", value=quoted(style)
            )
    return tuple(Npc(name, style) for name, style in zip(NAMES, choice, strict=False))


def style_fields(style: str | System) -> dict[str, Any]:
    """A temperament or a classic system, for JSON that writes a `Fraction` as text."""
    if isinstance(style, str):
        return {"temperament": style}
    if CLASSIC.get(style.name) is not type(style):
        raise refused("A stored game can seat only the classic betting systems, not {name}.", name=style.name)
    return {"system": style.name, "settings": style.settings()}


def style_from(fields: Mapping[str, Any]) -> str | System:
    if "temperament" in fields:
        return str(fields["temperament"])
    settings = dict(fields["settings"])
    if isinstance(settings.get("unit"), float):  # an early game may hold 2.5, which it played as 2
        settings["unit"] = int(settings["unit"])
    if "line" in settings:
        settings["line"] = tuple(settings["line"])
    if isinstance(settings.get("fraction"), str):
        settings["fraction"] = Fraction(settings["fraction"])
    return CLASSIC[fields["system"]](**settings)


def whim(rules: Rules, temperament: str, cash: int, random: Random) -> Stakes:
    """One random bet that fits the cash and the limit, or none."""
    habits = TEMPERAMENTS[temperament]
    if cash < rules.chip or random.random() < habits.sits_out:
        return NOTHING
    outside = [spot.name for spot in rules.spots.values() if spot.at is None]
    spots = outside if outside and random.random() < habits.outside else rules.pockets
    wanted = (1 + int(random.random() * habits.most_units)) * (rules.spec.npc_unit or rules.chip)
    amount = min(wanted, rules.max_bet or wanted, cash // rules.chip * rules.chip)
    return {spots[int(random.random() * len(spots))]: amount}
