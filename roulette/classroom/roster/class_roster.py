"""`ClassRoster`: one class's roster, and which seats are whose."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from roulette.classroom.coursework import Coursework
from roulette.classroom.room import Room
from roulette.errors import quoted, refused
from roulette.names import name_key
from roulette.roster import Enrolled, Roster
from roulette.roster.merging import Merger, merged
from roulette.roster.reading import some
from roulette.store.class_marks import MarksStore
from roulette.store.class_rosters import RosterStore
from roulette.store.classes import NAMES_AND_CODES, ClassStore, Seat
from roulette.store.personal_codes import PersonalCodeStore
from roulette.store.student_records import StudentRecordStore
from roulette.text.messages import Message, message, plural


class RosterChange(NamedTuple):
    """What taking a roster does to a class."""

    merger: Merger
    seats: dict[Enrolled, list[int]]  # of the students who have any already
    renamed: dict[Enrolled, str]  # the earlier name of each who has a new one

    @property
    def roster(self) -> Roster:
        """The class's roster afterwards."""
        return self.merger.roster

    @property
    def newcomers(self) -> list[Enrolled]:
        return [student for student in self.roster.students if student not in self.seats]

    def sentences(self) -> list[Message]:
        """Who is new, who is here already, who has a new name and who is missing."""
        roster, missing, newcomers = self.roster, self.merger.missing, self.newcomers
        if not self.seats:
            return [message("Each gets a seat, a nickname and a personal code.")]
        said = [message("Nobody is new.")]
        if newcomers:
            names = some([quoted(roster.label(student)) for student in newcomers])
            said = [
                plural("{count} is new: {names}.", "{count:,} are new: {names}.", len(newcomers), names=names)
            ]
        if known := len(self.seats) - len(missing):
            said.append(
                plural(
                    "{count} is already here, and keeps their seat and marks.",
                    "{count:,} are already here, and keep their seats and marks.",
                    known,
                )
            )
        if self.renamed:
            changes = [
                message("{before} is now {name}", before=quoted(before), name=quoted(student.name))
                for student, before in self.renamed.items()
            ]
            said.append(message("Under a new name: {changes}.", changes=some(changes)))
        if missing:
            said.append(
                plural(
                    "{count} is missing from this list, and is kept: {names}.",
                    "{count:,} are missing from this list, and are kept: {names}.",
                    len(missing),
                    names=some([quoted(roster.label(student)) for student in missing]),
                )
            )
        if len(missing) > known and len(newcomers) > max(known, 3):
            said.append(message("If this is another class, first start a new one under “Classes”."))
        return said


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
        merger = merged(old, new)
        roster, earlier = merger.roster, merger.earlier
        seats = {student: had[before] for student, before in earlier.items()}
        settled = demos.union(*had.values())
        loose = {seat: name for seat, name in names.items() if seat not in settled}
        for seat_id, student in _sole_matches(roster, loose).items():
            seats.setdefault(student, []).append(seat_id)
        renamed = {now: before.name for now, before in earlier.items() if now.name != before.name}
        return RosterChange(merger, seats, renamed)

    def take(self, new: Roster) -> RosterChange:
        """Gives each newcomer a seat and a personal code. Everybody else keeps theirs, and their marks."""
        with self.room.changing():
            change = self.change(new)
            reserved = self.room.reserve_seats(len(change.newcomers))
            seats = change.seats | {
                each: [seat.id] for each, seat in zip(change.newcomers, reserved, strict=True)
            }
            self._keep_homework(change)
            self._store.save(self.room.id, change.roster, seats)
        return change

    def tie(self, seat_id: int, student: Enrolled) -> None:
        """Makes a seat a rostered student's.

        A seat that was only waiting for them goes. It hands on its personal code, so their slip still works.
        """
        room, database = self.room, self.room.database
        with room.changing():
            roster, seats = self.roster(), self._store.seats(room.id)
            if room.seat(seat_id).demo:
                raise refused("A demo student cannot be on the roster.")
            if not roster or student not in seats:
                raise refused("That student is no longer on the roster.")
            if seat_id in seats[student]:
                return
            for waiting in list(filter(self._is_only_waiting, seats[student])):
                seats[student].remove(waiting)
                PersonalCodeStore(database).hand_on(waiting, seat_id)
                ClassStore(database).delete_seats([room.seat(waiting)])
            for own in seats.values():
                if seat_id in own:  # whoever had the seat stays on the roster
                    own[:] = [other for other in own if other != seat_id] or [room.reserve_seats(1)[0].id]
            seats[student].append(seat_id)
            self._store.save(room.id, roster, seats)

    def _keep_homework(self, change: RosterChange) -> None:
        """Gives each student the files that will no longer find them, after a new name or a namesake."""
        if not (old := self.roster()):
            return
        store, lessons = MarksStore(self.room.database), Coursework(self.room).lessons()
        files = (file for lesson in lessons for file in store.homework(lesson.id))
        names = {file.id: file.name for file in files if not file.seat_id}
        now = {before: after for after, before in change.merger.earlier.items()}
        for homework_id, before in _sole_matches(old, names).items():
            if change.roster.matching(names[homework_id]) != [now[before]]:
                store.give_homework(homework_id, change.seats[now[before]][0])

    def _is_only_waiting(self, seat_id: int) -> bool:
        has_work = StudentRecordStore(self.room.database).has_rows(seat_id, but_in=NAMES_AND_CODES)
        return not (has_work or self.room.holder(seat_id))

    def _real_names(self) -> dict[int, str]:
        return MarksStore(self.room.database).real_names(self.room.id)


def _sole_matches(roster: Roster, names: dict[int, str]) -> dict[int, Enrolled]:
    matches = {id_: roster.matching(name) for id_, name in names.items()}
    return {id_: found[0] for id_, found in matches.items() if len(found) == 1}
