"""A class's activities: who took part, what was spun and what was staked."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.json import decode

from roulette.store.queries import Queries, matching


class ActivityRecord(NamedTuple):
    id: int
    class_id: int
    number: int
    kind: str
    rules: str
    plan: str
    findings: str
    seed: str
    phase: str


class ActivityEntry(NamedTuple):
    """One student's part in one activity."""

    seat_id: int
    prediction: float | None
    team: int
    cash: int
    spins: int = 0
    staked: int = 0
    finished: bool = False
    vote: str | None = None
    notes: str = "{}"  # JSON, in whatever shape the activity likes
    held: Mapping[str, int] = {}


class ClassSpin(NamedTuple):
    number: int
    seat_id: int | None
    pocket: str
    spun: float
    stops: float  # when phones may show the pocket

    def seconds_left(self, now: float) -> float:
        """The time until the wheel stops. None is left if the clock has been set back since the spin."""
        return self.stops - now if self.spun <= now < self.stops else 0


class Slip(NamedTuple):
    """All of one student's stakes on one spin. The last three fields are filled in by the spin."""

    spin: int
    seat_id: int
    stakes: Mapping[str, int]
    net: int | None = None
    cash: int | None = None
    expected: float | None = None


class ActivityStore(Queries):
    def activities(self, class_id: int) -> list[ActivityRecord]:
        return self._all(ActivityRecord, "class_activities WHERE class_id = ? ORDER BY number", class_id)

    def latest(self, class_id: int) -> ActivityRecord | None:
        source = "class_activities WHERE class_id = ? ORDER BY number DESC LIMIT 1"
        return self._first(ActivityRecord, source, class_id)

    def add(self, record: ActivityRecord) -> ActivityRecord:
        statement = "INSERT INTO class_activities VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
        return record._replace(id=self._write(statement, *record[1:]))

    def save(self, record: ActivityRecord) -> None:
        statement = "UPDATE class_activities SET phase = ?, plan = ?, findings = ? WHERE id = ?"
        self._write(statement, record.phase, record.plan, record.findings, record.id)

    def entries(
        self, activity_id: int, seat_id: int | None = None, removed: bool = False
    ) -> list[ActivityEntry]:
        """An activity's entries, in order of joining. Removed students' come only on request."""
        where, values = matching(activity_id=activity_id, seat_id=seat_id, removed=None if removed else 0)
        rows = self._read(
            f"SELECT {', '.join(ActivityEntry._fields)} FROM class_entries JOIN class_seats ON id = seat_id"
            f" WHERE {where} ORDER BY seat_id",
            *values,
        )
        return [ActivityEntry._make((*row, decode(held))) for *row, held in rows]

    def save_entry(self, activity_id: int, entry: ActivityEntry) -> None:
        self._write(
            f"INSERT OR REPLACE INTO class_entries (activity_id, {', '.join(ActivityEntry._fields)})"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(activity_id, *entry[:-1], json.dumps(dict(entry.held))),
        )

    def spins(self, activity_id: int, seat_id: int | None = None) -> list[ClassSpin]:
        # Left to itself, SQLite reads the whole class's spins to find one student's.
        index = "" if seat_id is None else "INDEXED BY class_spins_by_seat"
        where, values = matching(activity_id=activity_id, seat_id=seat_id)
        return self._all(ClassSpin, f"class_spins {index} WHERE {where} ORDER BY number", *values)

    def last_spin(self, activity_id: int) -> ClassSpin | None:
        source = "class_spins WHERE activity_id = ? ORDER BY number DESC LIMIT 1"
        return self._first(ClassSpin, source, activity_id)

    def counts(self, activity_id: int) -> Counter[str]:
        query = "SELECT pocket, count(*) FROM class_spins WHERE activity_id = ? GROUP BY pocket"
        return Counter(dict(self._read(query, activity_id)))

    def add_spins(self, activity_id: int, spins: Iterable[ClassSpin]) -> None:
        rows = ((activity_id, *spin) for spin in spins)
        self._write_each("INSERT INTO class_spins VALUES (?, ?, ?, ?, ?, ?)", rows)

    def slips(self, activity_id: int, spin: int | None = None, seat_id: int | None = None) -> list[Slip]:
        where, values = matching(activity_id=activity_id, spin=spin, seat_id=seat_id)
        query = f"SELECT {', '.join(Slip._fields)} FROM class_bets WHERE {where} ORDER BY spin, seat_id"
        return [Slip._make((*row[:2], decode(row[2]), *row[3:])) for row in self._read(query, *values)]

    def save_slips(self, activity_id: int, slips: Iterable[Slip]) -> None:
        """Stores slips.

        Each replaces the seat's slip for its spin, so one that is saved twice counts once.
        """
        rows = ((activity_id, *slip[:2], json.dumps(dict(slip.stakes)), *slip[3:]) for slip in slips)
        self._write_each("INSERT OR REPLACE INTO class_bets VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def drop_open_slips(self, activity_id: int, seat_id: int | None = None) -> None:
        where, values = matching(activity_id=activity_id, seat_id=seat_id)
        self._write(f"DELETE FROM class_bets WHERE {where} AND net IS NULL", *values)
