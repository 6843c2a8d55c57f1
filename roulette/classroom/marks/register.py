"""`Register`: who a class's students are, which are on its roster, and whose each Hand in file is."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Self

from roulette.classroom.marks.sheet import Student
from roulette.classroom.room import Room
from roulette.classroom.roster import ClassRoster
from roulette.lessons.homework import Homework
from roulette.lessons.questions.question import digest_of
from roulette.names import name_key
from roulette.roster import Enrolled, Roster
from roulette.store.class_marks import MarksStore
from roulette.store.classes import Seat
from roulette.text.messages import Message, message


class Register:
    """The students of a class, or else of a roster alone. With neither, each file's name is a student."""

    def __init__(self, roster: Roster | None = None) -> None:
        self.roster = roster
        # The students who are on the roster, in its order, and those who only have a seat.
        self.enrolled: dict[Enrolled, Student] = {}
        self.others: list[Student] = []
        self._strangers: dict[str, Student] = {}  # by identity: known only from a file, as it was first spelt
        for place, each in enumerate(roster.students if roster else ()):
            detail = each.ids[0] if roster and roster.label(each) != each.name else ""
            self.enrolled[each] = Student(each.name, key=f"roster {place}", detail=detail)

    @classmethod
    def of_class(cls, room: Room) -> Self:
        with room.database.reading():
            class_roster, names = ClassRoster(room), MarksStore(room.database).real_names(room.id)
            register, owners = cls(class_roster.roster()), class_roster.by_seat()
            for seats in class_roster.seats_by_student():
                register._add(seats, names.get(seats[0].id, ""), owners.get(seats[0].id))
        return register

    @property
    def students(self) -> list[Student]:
        return [*self.enrolled.values(), *self.others]

    def owner_of(self, file: Homework) -> Student:
        """The student whom the teacher gave it to, or else the one whom its name fits, or else a new one.

        The roster comes first, then real names, then the nicknames of those who have no real name.
        """
        if file.seat_id in self._by_seat:
            return self._by_seat[file.seat_id]
        fitting = self._fitting(file.name)
        if len(fitting) == 1:
            return fitting[0]
        stranger = Student(file.name, off_roster=bool(self.roster))
        if fitting:  # two such files may be from two people, so neither is taken for a second try
            answers = digest_of(name_key(file.name), repr(sorted(file.attempts.items())))
            stranger = stranger._replace(key=f"file {answers}", detail=file.file)
        return self._strangers.setdefault(stranger.identity, stranger)

    def why_unmatched(self, file: Homework) -> Message | None:
        """If there is a roster, a sentence about a file that is not known to be from anybody on it."""
        if not self.owner_of(file).off_roster:
            return None
        if len(fitting := self._fitting(file.name)) > 1:
            return message(
                "{file} has the name “{name}”, which fits {count} students on the roster.",
                file=file.file,
                name=file.name,
                count=len(fitting),
            )
        return message(
            "{file} has the name “{name}”, which is not on the roster.", file=file.file, name=file.name
        )

    def _add(self, seats: Sequence[Seat], real_name: str, enrolled: Enrolled | None) -> None:
        """Adds one student's seats."""
        student = self.enrolled[enrolled] if enrolled else Student(off_roster=bool(self.roster))
        if self.roster and enrolled in self.roster.matching(real_name):
            real_name = ""  # it only says who they are, perhaps by their id
        student = student._replace(
            name=real_name or student.name,
            nicknames=tuple(seat.nickname for seat in seats),
            seat_ids=tuple(seat.id for seat in seats),
            demo=any(seat.demo for seat in seats),
        )
        if enrolled:
            self.enrolled[enrolled] = student
        else:
            self.others.append(student)

    def _fitting(self, name: str) -> Sequence[Student]:
        on_roster = [self.enrolled[each] for each in self.roster.matching(name)] if self.roster else []
        return on_roster or self._by_name.get(name_key(name), ())

    @cached_property
    def _by_seat(self) -> dict[int | None, Student]:
        return {seat_id: student for student in self.students for seat_id in student.seat_ids}

    @cached_property
    def _by_name(self) -> dict[str, list[Student]]:
        named: dict[str, list[Student]] = defaultdict(list)
        for student in self.students:
            if student.name:
                named[name_key(student.name)].append(student)
        return {name_key(one.nicknames[0]): [one] for one in self.others if not one.name} | named
