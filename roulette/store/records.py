"""A game's parts as they are written in the database. docs/contributors/storage.md describes the format."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from typing import Any

import msgspec

from roulette.errors import refused
from roulette.play.events import SeatResult, Spin
from roulette.play.npcs import Npc
from roulette.play.system import System
from roulette.play.systems import CLASSIC
from roulette.rules.table import Rules
from roulette.store.database import Database, StorageError

_PLAYS = msgspec.json.Decoder(list[tuple[dict[str, int], int, int, dict[str, int]]])

_fraction = lru_cache(maxsize=1024)(Fraction)  # spins repeat their expected values


@contextmanager
def decoding(database: Database) -> Iterator[None]:
    """Refuses a stored value that is damaged.

    SQLite does not notice damage inside a value, so it shows when the value is decoded.
    """
    try:
        yield
    except StorageError:
        raise
    except (ValueError, LookupError, TypeError, ArithmeticError, msgspec.DecodeError):
        raise database.damaged() from None


def write_plays(spin: Spin) -> str:
    plays = [(dict(play.stakes), play.net, play.cash, dict(play.held)) for play in spin.plays]
    return msgspec.json.encode(plays).decode()


def read_spin(rules: Rules, number: int, pocket: str, plays: str, expected: str) -> Spin:
    seats = tuple([SeatResult(*play) for play in _PLAYS.decode(plays)])
    return Spin(number, pocket, rules.colours[pocket], seats, _fraction(expected))


def write_npcs(npcs: Sequence[Npc]) -> str:
    seats = [{"name": npc.name, **_style_fields(npc.style)} for npc in npcs]
    return msgspec.json.encode(seats, enc_hook=str).decode()


def read_npcs(text: str) -> list[Npc]:
    return [Npc(seat["name"], _style(seat)) for seat in msgspec.json.decode(text)]


def _style_fields(style: str | System) -> dict[str, Any]:
    if isinstance(style, str):
        return {"temperament": style}
    if CLASSIC.get(style.name) is not type(style):
        raise refused("A stored game can seat only the classic betting systems, not {name}.", name=style.name)
    return {"system": style.name, "settings": style.settings()}


def _style(seat: dict[str, Any]) -> str | System:
    if "temperament" in seat:
        return str(seat["temperament"])
    settings = seat["settings"]
    if isinstance(settings.get("unit"), float):  # an early game may hold 2.5, which it played as 2
        settings["unit"] = int(settings["unit"])
    if "line" in settings:
        settings["line"] = tuple(settings["line"])
    if isinstance(settings.get("fraction"), str):
        settings["fraction"] = Fraction(settings["fraction"])
    return CLASSIC[seat["system"]](**settings)
