"""Catch the truth: each student's sample gives an interval, and most intervals hold the true chance."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

import msgspec

from roulette.classroom.activity import (
    PLAY,
    REVEAL,
    Activity,
    ActivityPlan,
    PredictionPrompt,
    SpinRow,
    Truth,
    from_json,
    to_json,
)
from roulette.errors import quoted, refused
from roulette.play.streams import stream
from roulette.probability.proportion import LEAST_COUNT, coverage, proportion
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.store.class_activities import ActivityEntry
from roulette.store.classes import Seat
from roulette.text.messages import Message, joined, message, message_in
from roulette.text.numbers import chance_text, percent

LEVELS = (50, 80, 90, 95, 99)
SIZES = (10, 20, 50, 100, 200, 500)
METHODS = {"textbook": message("Textbook"), "wilson": message("Wilson")}


class Sampling(msgspec.Struct, frozen=True):
    level: int  # per cent
    size: int


class CatchPlan(msgspec.Struct, frozen=True):
    bet: str
    method: str
    first: Sampling  # what the class made its prediction about
    now: Sampling


class SampleWins(msgspec.Struct, frozen=True):
    """One run of spins. A larger sample carries on from a smaller one."""

    wins: dict[int, int] = {}  # by the size of the sample


class Interval(NamedTuple):
    wins: int
    estimate: float
    low: float
    high: float
    caught: bool


class CatchTheTruth(Activity):
    kind = "catch-the-truth"
    title = message("Catch the truth")
    summary = message("Each student spins a sample, and gets a confidence interval. How many hold the truth?")
    asked = message("Intervals in 100 that catch it")

    @classmethod
    def planned(
        cls, rules: Rules, bet: str, sampling: Sampling, method: str = "textbook", seed: int | None = None
    ) -> ActivityPlan:
        if bet not in rules.spots or rules.chance(*rules.spots[bet].pockets) in (0, 1):
            raise refused("Choose something that can both come up and miss on this wheel.")
        _check(sampling, method)
        return ActivityPlan(cls, rules, CatchPlan(bet, method, sampling, sampling), {}, seed)

    @property
    def plan(self) -> CatchPlan:
        return from_json(self.record.plan, CatchPlan)

    @cached_property
    def chance(self) -> float:
        return float(self.rules.chance(*self.rules.spots[self.plan.bet].pockets))

    def brief(self, team: int) -> str:
        return message("Everybody spins a sample of their own, and gets a confidence interval from it.")

    def question(self, team: int) -> PredictionPrompt:
        text = message(
            "100 people each spin {size} times, and make a {level}% interval for the chance of {bet}. "
            "How many of their intervals catch the true chance?",
            size=self.plan.first.size,
            level=self.plan.first.level,
            bet=shown(self.plan.bet),
        )
        return PredictionPrompt(text, 0, 100)

    def truth(self, team: int) -> Truth:
        first = self.plan.first
        sentence = message(
            "Of all {level}% intervals from {size} spins, {share} catch the truth.",
            level=first.level,
            size=first.size,
            share=chance_text(self.coverage(first), 1),
        )
        return Truth(100 * self.coverage(first), sentence)

    def demo_guess(self, team: int, luck: float) -> int:
        return round(min(100, self.plan.first.level * (1.02 - 0.55 * luck**2)))

    def coverage(self, sampling: Sampling) -> float:
        return _coverage(self.chance, sampling.size, sampling.level / 100, self.plan.method)

    def moral(self) -> Message:
        """Why the exact coverage is not quite the level."""
        now = self.plan.now
        expected = now.size * min(self.chance, 1 - self.chance)
        if expected < LEAST_COUNT and self.coverage(now) < now.level / 100 - 0.02:
            why = message(
                "That falls short of {level}%: the normal curve needs {least} expected hits and misses.",
                level=now.level,
                least=LEAST_COUNT,
            )
        else:
            why = message("Coverage is seldom exactly the level, because counts are whole numbers.")
        return joined([why, message("The truth stays put, and it is the intervals that move.")])

    def interval(self, entry: ActivityEntry) -> Interval | None:
        plan = self.plan
        wins = from_json(entry.notes, SampleWins).wins.get(plan.now.size)
        return None if wins is None else _interval(wins, plan.now, plan.method, self.chance)

    def intervals(self) -> list[Interval]:
        return [interval for entry in self.entries() if (interval := self.interval(entry))]

    def spin_sample(self, seat_id: int) -> None:
        """Spins a student's sample, once only: choosing among samples would spoil the coverage."""
        with self._move(PLAY):
            self._spin(self._player(seat_id)[1])

    def change(self, sampling: Sampling) -> None:
        _check(sampling, self.plan.method)
        with self._move(PLAY, REVEAL):
            self._save(plan=to_json(msgspec.structs.replace(self.plan, now=sampling)))

    def demo_moves(self, students: Iterable[tuple[Seat, ActivityEntry]]) -> None:
        for seat, entry in students:
            if not entry.finished:
                self.spin_sample(seat.id)

    def result_cells(self, entry: ActivityEntry) -> Mapping[str, object]:
        if not (interval := self.interval(entry)):
            return {}
        return {
            "spins": self.plan.now.size,
            message_in("column", "hits"): interval.wins,
            message_in("column", "level"): self.plan.now.level / 100,
            message_in("column", "interval from"): round(interval.low, 4),
            message_in("column", "interval to"): round(interval.high, 4),
            message_in("column", "caught"): message("yes") if interval.caught else message("no"),
            message_in("column", "exact coverage"): round(self.coverage(self.plan.now), 4),
        }

    def spin_rows(self) -> Iterator[SpinRow]:
        for entry in self.entries(removed=True):
            pockets = self._pockets(entry.seat_id, self.plan.now.size) if entry.finished else []
            yield from (SpinRow(number, pocket, entry.seat_id) for number, pocket in enumerate(pockets, 1))

    def wind_up(self) -> None:
        for entry in self.entries() if self.phase == PLAY else ():
            self._spin(entry)

    def _spin(self, entry: ActivityEntry) -> None:
        if not entry.finished:
            winners = self.rules.spots[self.plan.bet].pockets
            won = [pocket in winners for pocket in self._pockets(entry.seat_id, max(SIZES))]
            sample = SampleWins({size: sum(won[:size]) for size in SIZES})
            self.store.save_entry(self.id, entry._replace(notes=to_json(sample), finished=True))

    def _pockets(self, seat_id: int, size: int) -> list[str]:
        wheel = stream(self.record.seed, "sample", seat_id)
        return [self.rules.pocket_at(wheel.random()) for _ in range(size)]


def axis_end(chance: float, intervals: Iterable[Interval]) -> float:
    """Where the axis of chances ends.

    It seldom moves, so that a change of the level or the size shows in the intervals.
    """
    needed = max([4 * chance, *(interval.high for interval in intervals)])
    return next((end for end in (0.2, 0.5) if needed <= end), 1)


def span_text(interval: Interval) -> Message:
    return message("{low} to {high}", low=percent(interval.low), high=percent(interval.high))


def _check(sampling: Sampling, method: str) -> None:
    for value, allowed in ((sampling.level, LEVELS), (sampling.size, SIZES), (method, METHODS)):
        if value not in allowed:
            raise refused("{value} is not one of the choices.", value=quoted(value))


_coverage = lru_cache(maxsize=64)(coverage)


@lru_cache(maxsize=1024)
def _interval(wins: int, sampling: Sampling, method: str, chance: float) -> Interval:
    low, high = proportion(wins, sampling.size).interval(sampling.level / 100, method)
    return Interval(wins, wins / sampling.size, low, high, low <= chance <= high)
