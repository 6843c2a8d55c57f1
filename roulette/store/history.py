"""Reading one user's past. A page of it, or a chart, costs the same however much is stored."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import msgspec

from roulette.errors import refused
from roulette.play.events import Ending, Spin
from roulette.play.game import PLAYER
from roulette.play.narration import refund_story
from roulette.rules.settlement import NOTHING, held_value
from roulette.rules.table import Rules, stored_rules
from roulette.store import records
from roulette.store.database import Database
from roulette.text.messages import Message, message

EVERYTHING = 2**62


@dataclass(frozen=True)
class PastGame:
    id: int
    number: int  # the user's first game is 1
    started: datetime  # in this machine's time zone
    rules: Rules
    names: tuple[str, ...]  # the player's, then each computer player's
    spins: int
    start: int
    topped_up: int
    staked: int
    cash: int
    expected_net: float
    ending: Ending | None

    @property
    def net(self) -> int:
        return self.cash - self.start - self.topped_up


class LastMove(NamedTuple):
    """Money that moved after a game's last spin."""

    story: Message
    top_up: int
    net: int
    cash: list[int]  # each seat's, afterwards
    held: int


class Balances(NamedTuple):
    spins: list[int]
    seats: dict[str, list[int]]
    expected: list[float]


class Lifetime(NamedTuple):
    """Running totals after each of `games`."""

    games: list[int]
    net: list[int]
    expected: list[float]


class History:
    def __init__(self, database: Database, user: int) -> None:
        self._database, self._user = database, user

    def count(self) -> int:
        with self._database.reading() as connection:
            query = "SELECT max(number) FROM games WHERE user = ?"
            return connection.execute(query, (self._user,)).fetchone()[0] or 0

    def games(self, first: int = 1, last: int = EVERYTHING) -> list[PastGame]:
        """The games from `first` to `last`, in the order played."""
        with self._database.reading() as connection, records.decoding(self._database):
            rows = connection.execute(
                "SELECT id, number, started, rules, npcs, spins, start, topped_up, staked, cash,"
                " expected_net, ending FROM games JOIN setups ON game = id"
                " WHERE user = ? AND number BETWEEN ? AND ? ORDER BY number",
                (self._user, first, last),
            )
            return [
                PastGame(
                    game_id,
                    number,
                    datetime.fromtimestamp(started),
                    stored_rules(rules),
                    (PLAYER, *(npc.name for npc in records.read_npcs(npcs))),
                    *totals,
                )
                for game_id, number, started, rules, npcs, *totals in rows
            ]

    def game(self, number: int) -> PastGame:
        count = self.count()
        if not count:
            raise refused("There is no game {number}: none has been played.", number=number)
        if not 1 <= number <= count:
            raise refused("There is no game {n}: the last is number {last:,}.", n=number, last=count)
        return self.games(number, number)[0]

    def open_game(self) -> PastGame | None:
        return next((game for game in self.games(self.count()) if game.ending is None), None)

    def spins(self, game: PastGame, first: int = 1, last: int = EVERYTHING) -> list[Spin]:
        with self._database.reading() as connection, records.decoding(self._database):
            rows = connection.execute(
                "SELECT number, pocket, plays, expected FROM spins"
                " WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number",
                (game.id, first, min(last, game.spins)),
            )
            return [records.read_spin(game.rules, *row) for row in rows]

    def top_ups(self, game: PastGame) -> dict[int, int]:
        """The money added before each spin that had any."""
        with self._database.reading() as connection:
            query = "SELECT after_spin + 1, sum(amount) FROM top_ups WHERE game = ? GROUP BY after_spin"
            return dict(connection.execute(query, (game.id,)))

    def last_moves(self, game: PastGame) -> list[LastMove]:
        """The money that moved after the last spin.

        That is a top-up that no spin followed, or half of a stake left in prison. With these, a game adds up.
        """
        last = self.spins(game, game.spins)
        seats = [(seat.cash, seat.held) for spin in last for seat in spin.plays]
        seats = seats or [(game.start, NOTHING)] * len(game.names)
        cash, held, moves = [cash for cash, _ in seats], seats[0][1], []
        if top_up := self.top_ups(game).get(game.spins + 1, 0):
            cash[0] += top_up
            story = message("A top-up of {amount}.", amount=game.rules.money(top_up))
            moves.append(LastMove(story, top_up, 0, cash, sum(held.values())))
        if game.ending and held:
            cash = [before + held_value(stakes) for before, (_, stakes) in zip(cash, seats, strict=True)]
            moves.append(LastMove(refund_story(game.rules, held), 0, held_value(held), cash, 0))
        return moves

    def balances(self, game: PastGame, most: int = 1000) -> Balances:
        """Each seat's cash at the start and after up to `most` evenly spaced spins."""
        with self._database.reading() as connection, records.decoding(self._database):
            rows = connection.execute(
                "SELECT number, pocket, plays, expected, expected_cash FROM spins"
                " WHERE game = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY number",
                (game.id, _spread(game.spins, most)),
            ).fetchall()
            spins = [records.read_spin(game.rules, *row[:4]) for row in rows]
            seats = {
                name: [game.start, *(spin.plays[seat].cash for spin in spins)]
                for seat, name in enumerate(game.names)
            }
        return Balances([0, *(row[0] for row in rows)], seats, [game.start, *(row[4] for row in rows)])

    def lifetime(self, most: int = 100) -> Lifetime:
        """The running totals: from nothing, then after up to `most` evenly spaced games."""
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT number, earlier_net + cash - start - topped_up, earlier_expected_net + expected_net"
                " FROM games WHERE user = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY number",
                (self._user, _spread(self.count(), most)),
            ).fetchall()
        return Lifetime(*map(list, zip((0, 0, 0.0), *rows, strict=True)))


def _spread(count: int, most: int) -> str:
    """Up to `most` numbers from 1 to `count`, ending on `count`, as JSON."""
    steps = min(count, most)
    return msgspec.json.encode([count * step // steps for step in range(1, steps + 1)]).decode()
