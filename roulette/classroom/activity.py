"""`Activity`: the rules of one thing that a class does together. Most begin with a prediction."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple, TypeVar

import msgspec

from roulette.classroom.room import Room
from roulette.errors import RouletteError, quoted, refused
from roulette.play.streams import stream
from roulette.rules.describe import description
from roulette.rules.settlement import NOTHING
from roulette.rules.table import Rules, Stakes, stored_rules
from roulette.store.class_activities import ActivityEntry, ActivityRecord, ActivityStore
from roulette.store.classes import Seat
from roulette.text.messages import Message, joined, message

PREDICT, PLAY, VERDICT, REVEAL = "predict", "play", "verdict", "reveal"

Shape = TypeVar("Shape")


class ActivityPlan(NamedTuple):
    """All that is settled before an activity begins. `plan` and `findings` are stored as JSON."""

    model: type["Activity"]
    rules: Rules
    plan: object
    findings: object
    seed: int | None = None


class PredictionPrompt(NamedTuple):
    text: Message
    least: int
    most: int


class Truth(NamedTuple):
    """The answer to one team's question, and a sentence that sets it beside what happened in this class."""

    exact: float | None
    sentence: Message


class SpinRow(NamedTuple):
    """One student's part in one spin, for the spreadsheet."""

    number: int
    pocket: str
    seat_id: int | None
    stakes: Stakes = NOTHING
    net: int | None = None
    cash: int | None = None


class Activity:
    """One activity of a class, with its rules and its moves. A subclass is one kind of activity.

    Its figures are those of the moment when it was loaded, so every move checks the database again.

    One with no PREDICT among its `phases` asks no question first, and needs no `question` or `truth`.
    """

    kind: ClassVar[str]  # stored with it, and so never changed
    title: ClassVar[Message]
    summary: ClassVar[Message]
    asked: ClassVar[Message]  # the question, in a few words
    phases: ClassVar[tuple[str, ...]] = (PREDICT, PLAY, REVEAL)
    pools_spins: ClassVar[bool] = (
        False  # whether students' spins make one record, which must outlast any of them
    )

    def __init__(self, room: Room, record: ActivityRecord) -> None:
        self.room = room
        self.record = record
        self.id = record.id
        self.store = ActivityStore(room.database)

    @cached_property
    def rules(self) -> Rules:
        return stored_rules(self.record.rules)

    @property
    def phase(self) -> str:
        return self.record.phase

    @property
    def under_way(self) -> bool:
        """Whether a student can still come in and take part."""
        return self.phase in (PREDICT, PLAY)

    # What each activity says for itself.

    @property
    def teams(self) -> list[str]:
        return [message("The class")]

    def brief(self, team: int) -> str:
        """What a team is told before it predicts."""
        return ""

    def question(self, team: int) -> PredictionPrompt:
        raise NotImplementedError

    def truth(self, team: int) -> Truth:
        raise NotImplementedError

    def demo_guess(self, team: int, luck: float) -> int:
        """A demo student's prediction, from a number between 0 and 1."""
        _, least, most = self.question(team)
        return round(least + (0.05 + luck / 2) * (most - least))

    def demo_moves(self, students: Iterable[tuple[Seat, ActivityEntry]]) -> None:
        """The next move in play of each of these demo students."""

    def result_cells(self, entry: ActivityEntry) -> Mapping[str, object]:
        """A student's cells in the results, by column. A new column's name is a message."""
        start = self.rules.bankroll
        cash = {"starting cash": start, "final cash": entry.cash, "net": entry.cash - start}
        return {"staked": entry.staked, **cash}

    def spin_rows(self) -> Iterable[SpinRow]:
        return (SpinRow(spin.number, spin.pocket, spin.seat_id) for spin in self.store.spins(self.id))

    def wind_up(self) -> None:
        """Settles what is open, in a transaction, at the last phase or when another takes its place."""

    def slow_work(self) -> Mapping[Hashable, Callable[[], object]]:
        """Computations that are still owed, by what is stored. Each is pickled for another process."""
        return {}

    def slow_work_done(self, key: Hashable, result: object) -> None:
        """Stores a result, so that it is owed no longer. If the work raised, `result` is the exception."""

    def _entering(self, phase: str) -> None:
        """Prepares a phase, or refuses to enter it."""

    # What they share.

    def takes_part(self, entry: ActivityEntry) -> bool:
        return entry.prediction is not None or PREDICT not in self.phases

    def entries(self, removed: bool = False) -> list[ActivityEntry]:
        return list(filter(self.takes_part, self.store.entries(self.id, removed=removed)))

    def entry(self, seat_id: int) -> ActivityEntry | None:
        return next(filter(self.takes_part, self.store.entries(self.id, seat_id)), None)

    def attending(self) -> list[Seat]:
        """Who counts in its totals. Once it is too late to come in, being here is not enough."""
        seats = self.room.attending(self.entry)
        return seats if self.under_way else [seat for seat in seats if self.entry(seat.id)]

    def predictions(self, team: int) -> list[float]:
        return sorted(e.prediction for e in self.entries() if e.team == team and e.prediction is not None)

    def enrol(self, seat_id: int | None = None) -> None:
        """Puts `seat_id`, and whoever else is here and has no team, in the team that has fewest here."""
        with self._move(*self.phases):
            here = [seat.id for seat in self.room.attending(lambda other: other == seat_id)]
            entries = {entry.seat_id: entry for entry in self.store.entries(self.id)}
            counted = {*here, *(entry.seat_id for entry in entries.values() if entry.spins)}
            sizes = Counter(entry.team for entry in entries.values() if entry.seat_id in counted)
            for newcomer in (seat for seat in here if seat not in entries):
                team = min(range(len(self.teams)), key=sizes.__getitem__)
                sizes[team] += 1
                self.store.save_entry(self.id, ActivityEntry(newcomer, None, team, self.rules.bankroll))

    def predict(self, seat_id: int, value: object) -> None:
        """Takes a student's prediction, which is final. A latecomer may predict until play has ended."""
        with self._move(PREDICT, PLAY):
            _, entry = self._enrolled(seat_id)
            _, least, most = self.question(entry.team)
            if isinstance(value, bool) or not isinstance(value, int | float):
                raise refused("Your answer must be a number, not {given}.", given=quoted(value))
            if not least <= value <= most:
                raise refused("Your answer must be from {least:,} to {most:,}.", least=least, most=most)
            if entry.prediction is None:
                self.store.save_entry(self.id, entry._replace(prediction=value))
            elif entry.prediction != value:
                raise refused("Your answer is already in: {answer:,}.", answer=entry.prediction)

    def advance(self, phase: str) -> None:
        """Moves on to `phase`. Asking twice does no more than asking once."""
        with self._move(*self.phases):
            step = self.phases.index(phase) - self.phases.index(self.phase)
            if step > 1:
                raise refused("The activity has not got that far yet.")
            if step == 1:
                self._entering(phase)
                if phase == self.phases[-1]:
                    self.wind_up()
                self._save(phase=phase)

    @contextmanager
    def _move(self, *phases: str) -> Iterator[None]:
        """One transaction, refused unless this is the class's activity and is in one of `phases`."""
        with self.room.changing():
            record = self.store.latest(self.room.id)
            if not record or record.id != self.id:
                raise moved_on()
            self.record = record
            if self.phases.index(record.phase) < self.phases.index(phases[0]):
                raise refused("It is too early for that.")
            if record.phase not in phases:
                raise refused("Too late: play has ended.")
            yield

    def _enrolled(self, seat_id: int) -> tuple[Seat, ActivityEntry]:
        seat = self.room.seat(seat_id)
        while not (entries := self.store.entries(self.id, seat_id)):
            self.enrol(seat_id)
        return seat, entries[0]

    def _player(self, seat_id: int) -> tuple[Seat, ActivityEntry]:
        seat, entry = self._enrolled(seat_id)
        if not self.takes_part(entry):
            raise refused("Answer the question first.")
        return seat, entry

    def _draw(self, rules: Rules, *path: object) -> str:
        return rules.pocket_at(stream(self.record.seed, *path).random())

    def _save(self, **changes: Any) -> None:
        """Stores a new `phase`, or a new `plan` or `findings` as JSON."""
        self.record = self.record._replace(**changes)
        self.store.save(self.record)


def moved_on() -> RouletteError:
    return refused("Too late: the class has moved on to another activity.")


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def from_json(stored: str, shape: type[Shape]) -> Shape:
    """A plan, findings or notes. Equal texts share one object, so never change it."""
    decoded: Shape = _decoded(stored, shape)  # type: ignore[arg-type]
    return decoded


@lru_cache(maxsize=16)
def _decoded(stored: str, shape: Any) -> Any:
    return msgspec.json.decode(stored, type=shape)


def table_brief(rules: Rules) -> Message:
    """What a class may be told before it predicts. The house edge would give the answer away."""
    wheel = message("The wheel has {pockets} pockets.", pockets=len(rules.pockets))
    start = message("Everybody starts with {cash}.", cash=rules.money(rules.bankroll))
    return joined([description(rules), wheel, start])


def offered(tables: Mapping[str, Rules], *bets: str) -> list[str]:
    """The tables that take all of `bets`."""
    return [name for name, rules in tables.items() if all(bet in rules.spots for bet in bets)]
