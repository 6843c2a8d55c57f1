"""`ClassRoster`: one class's roster, and which seats are whose."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from roulette.classroom.room import Room
from roulette.names import name_key
from roulette.roster import Enrolled, Roster
from roulette.roster.merging import merged
from roulette.store.class_marks import MarksStore
from roulette.store.class_rosters import RosterStore
from roulette.store.classes import Seat


class RosterChange(NamedTuple):
    """What taking a roster does to a class."""

    roster: Roster  # as it is afterwards
    seats: dict[Enrolled, list[int]]  # of the students who have any already
    renamed: dict[Enrolled, str]  # the earlier name of each who has a new one
    missing: list[Enrolled]  # those who are no longer listed, and are kept

    @property
    def newcomers(self) -> list[Enrolled]:
        return [student for student in self.roster.students if student not in self.seats]

    @property
    def known(self) -> int:
        """How many of those who are listed have a seat already."""
        return len(self.seats) - len(self.missing)


class ClassRoster:
    """One class's roster. Each student on it has at least one seat, which has their real name."""

    def __init__(self, room: Room) -> None:
        self.room, self._store = room, RosterStore(room.database)

    def roster(self) -> Roster | None:
        return self._store.roster(self.room.id)

    def by_seat(self) -> dict[int, Enrolled]:
        """Whose each seat is: by the roster, or by a typed real name that fits only one student on it."""
        with self.room.database.reading():
            owners = {
                seat: student for student, own in self._store.seats(self.room.id).items() for seat in own
            }
            loose = {seat: name for seat, name in self._real_names().items() if seat not in owners}
            roster = self.roster() if loose else None
        return owners | (_sole_matches(roster, loose) if roster else {})

    def seats_by_student(self) -> list[list[Seat]]:
        """Every seat of the class, with one student's together.

        Seats are one student's by the roster, or else by having the same real name.
        """
        with self.room.database.reading():
            owners, names, seats = self.by_seat(), self._real_names(), self.room.seats()
        together: dict[Hashable, list[Seat]] = defaultdict(list)
        for seat in seats:
            together[owners.get(seat.id) or name_key(names.get(seat.id, "")) or seat.id].append(seat)
        return list(together.values())

    def change(self, new: Roster) -> RosterChange:
        """What `take` would do. It changes nothing."""
        with self.room.database.reading():
            old, had, names = self.roster(), self._store.seats(self.room.id), self._real_names()
            demos = {seat.id for seat in self.room.seats() if seat.demo}
        roster, earlier, missing = merged(old, new)
        seats = {student: had[before] for student, before in earlier.items()}
        settled = demos.union(*had.values())
        loose = {seat: name for seat, name in names.items() if seat not in settled}
        for seat_id, student in _sole_matches(roster, loose).items():
            seats.setdefault(student, []).append(seat_id)
        renamed = {now: before.name for now, before in earlier.items() if now.name != before.name}
        return RosterChange(roster, seats, renamed, missing)

    def take(self, new: Roster) -> RosterChange:
        """Gives each newcomer a seat and a personal code. Everybody else keeps theirs, and their marks."""
        with self.room.changing():
            change = self.change(new)
            reserved = self.room.reserve_seats(len(change.newcomers))
            seats = change.seats | {
                each: [seat.id] for each, seat in zip(change.newcomers, reserved, strict=True)
            }
            self._store.save(self.room.id, change.roster, [seats[each] for each in change.roster.students])
        return change

    def _real_names(self) -> dict[int, str]:
        return MarksStore(self.room.database).real_names(self.room.id)


def _sole_matches(roster: Roster, names: dict[int, str]) -> dict[int, Enrolled]:
    matches = {seat_id: roster.matching(name) for seat_id, name in names.items()}
    return {seat_id: found[0] for seat_id, found in matches.items() if len(found) == 1}
