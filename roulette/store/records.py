"""A game's parts as they are written in the database. docs/contributors/storage.md describes the format."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache

import msgspec

from roulette.play.events import SeatResult, Spin
from roulette.play.npcs import Npc, style_fields, style_from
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
    seats = [{"name": npc.name, **style_fields(npc.style)} for npc in npcs]
    return msgspec.json.encode(seats, enc_hook=str).decode()


def read_npcs(text: str) -> list[Npc]:
    return [Npc(seat["name"], style_from(seat)) for seat in msgspec.json.decode(text)]
