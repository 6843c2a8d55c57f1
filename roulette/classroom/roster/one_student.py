"""`OneStudent`: all that a class has stored about one person, to be read out or erased."""

from collections.abc import Iterator
from typing import Self

from roulette.classroom.activities import all_activities
from roulette.classroom.marks.homework import ClassHomework
from roulette.classroom.marks.register import Register
from roulette.classroom.marks.sheet import Student
from roulette.classroom.room import Room
from roulette.classroom.roster.class_roster import ClassRoster
from roulette.errors import refused
from roulette.store.class_marks import MarksStore
from roulette.store.classes import ClassStore
from roulette.store.student_records import StoredRow, StudentRecordStore

HOMEWORK = "class_homework"  # the one table whose rows may be a student's by name alone


class OneStudent:
    """One student of one class, with every seat and every Hand in file that is theirs."""

    def __init__(self, room: Room, student: Student) -> None:
        self.room, self.student, self._store = room, student, StudentRecordStore(room.database)

    @classmethod
    def with_seat(cls, room: Room, seat_id: int) -> Self:
        with room.database.reading():
            seat, students = room.seat(seat_id), Register.of_class(room).students
        return cls(room, next(student for student in students if seat.id in student.seat_ids))

    def rows(self) -> dict[str, list[StoredRow]]:
        """Their rows in each table about a seat, without seeds or the hashes of tokens."""
        with self.room.database.reading():
            tables, seat_ids = self._store.tables().items(), self.student.seat_ids
            found = {table: self._store.rows(table, column, seat_ids) for table, column in tables}
            return found | {HOMEWORK: self._store.rows(HOMEWORK, "id", self._homework_ids())}

    def erase(self) -> None:
        """Deletes it all, and rewrites the file so that no trace stays in it.

        The class's totals are then those of the others. Only spins that were pooled for a test stay, as
        nobody's, since the verdict was given on them.
        """
        room, seat_ids = self.room, self.student.seat_ids
        with room.database.erasing(), room.changing():
            self._refuse_doubtful_homework()
            for homework_id in list(self._homework_ids()):
                MarksStore(room.database).delete_homework(homework_id)
            for activity in all_activities(room):
                for seat_id in seat_ids if activity.pools_spins else ():
                    self._store.disown_spins(activity.id, seat_id)
            ClassStore(room.database).delete_seats(map(room.seat, seat_ids))

    def _refuse_doubtful_homework(self) -> None:
        """A file whose name fits two students would outlive the one, and count for the other."""
        class_roster = ClassRoster(self.room)
        roster, owners = class_roster.roster(), class_roster.by_seat()
        enrolled = {owners.get(seat_id) for seat_id in self.student.seat_ids}
        for stranger in students_without_seats(self.room) if roster else ():
            if roster and enrolled.intersection(roster.matching(stranger.name)):
                raise refused(
                    "Homework from “{name}” could be this student’s or another’s. "
                    "First say whose it is, under “Marks”.",
                    name=stranger.name,
                )

    def _homework_ids(self) -> Iterator[int]:
        owners = ClassHomework(self.room).owners()
        return (id_ for id_, owner in owners.items() if owner.identity == self.student.identity)


def students_without_seats(room: Room) -> list[Student]:
    """Those whom the class knows only by their homework."""
    owners = ClassHomework(room).owners().values()
    return list({owner.identity: owner for owner in owners if not owner.seat_ids}.values())
