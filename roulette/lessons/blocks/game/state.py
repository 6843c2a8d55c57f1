"""A student's game between two actions. It has no rules and no log in it, so it stays small."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from roulette.play.events import Ending
from roulette.play.game import Game
from roulette.play.npcs import NpcChoice
from roulette.play.state import State
from roulette.play.step import Position
from roulette.rules.table import Rules, Stakes
from roulette.ui.table.history import History

MOST_UNDONE = 40  # the last Undo of so many takes back all the earlier chips at once

Chips = tuple[tuple[str, int], ...]


class SavedGame(NamedTuple):
    """All that a `Game` needs to go on, and what the table shows of its past."""

    seed: str  # of the computer players' bets
    history: History
    seats: tuple[Position, ...]
    spins: int = 0
    staked: int = 0
    topped_up: int = 0
    expected_net: Fraction = Fraction(0)
    ending: Ending | None = None
    placed: tuple[Chips, ...] = ()  # what each move since the last spin put down
    last_bets: Chips = ()

    @classmethod
    def opening(cls, rules: Rules, npcs: NpcChoice, seed: str) -> "SavedGame":
        game = Game(rules, npcs, seed)
        return cls(seed, History.of(game), game.state.seats)


class ResumedGame(Game):
    """A `Game` that goes on from a `SavedGame`. Its log has only what has happened since."""

    def __init__(self, rules: Rules, npcs: NpcChoice, saved: SavedGame, wheel_seed: str = "") -> None:
        super().__init__(rules, npcs, saved.seed)
        self.setup = replace(self.setup, wheel_seed=wheel_seed)
        self.state = State(
            self.setup,
            saved.seats,
            saved.spins,
            saved.staked,
            saved.topped_up,
            saved.expected_net,
            saved.ending,
        )
        self._resumed_from, self._last_bets = saved, dict(saved.last_bets)
        for chips in saved.placed:
            stakes = self.bets
            self._placed.append(stakes | {spot: stakes.get(spot, 0) + amount for spot, amount in chips})

    def saved(self) -> SavedGame:
        state, placed = self.state, self._placed[-MOST_UNDONE:]
        return self._resumed_from._replace(
            history=self._resumed_from.history.updated(self),
            seats=state.seats,
            spins=state.spins,
            staked=state.staked,
            topped_up=state.topped_up,
            expected_net=state.expected_net,
            ending=state.ending,
            placed=tuple(map(_added, [{}, *placed], placed)),
            last_bets=tuple(self.last_bets.items()),
        )


class Preferences(NamedTuple):
    amount: int  # of the next chip
    sound: bool = False  # a class works through a lesson at thirty different speeds
    quick: bool = True
    maths: bool = False  # whether The maths is open in place of the balances


class Standing(NamedTuple):
    """The game as a move left it, and what the table says and the wheel shows about that move."""

    game: SavedGame
    news: str = ""  # in the lesson's wording
    net: int | None = None  # this and `undecided` are as in `commentary.Outcome`
    undecided: bool = False


class TableState(NamedTuple):
    shown: Standing
    preferences: Preferences
    coming: Standing | None = None  # while the wheel turns: what will be shown when it stops
    asking: Literal["", "leave", "new game"] = ""  # the step that waits for a yes


def _added(before: Stakes, after: Stakes) -> Chips:
    return tuple(
        (spot, total - before.get(spot, 0)) for spot, total in after.items() if total != before.get(spot)
    )
