"""One student's mark for a lesson, as the teacher's sheet has it, without reading the whole class."""

from collections import defaultdict
from collections.abc import Iterable

from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.marks.cells import cell_of
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.marks.sheet import MarkSheet, Student
from roulette.classroom.room import Room
from roulette.classroom.roster import ClassRoster
from roulette.lessons.questions.attempts import Attempts
from roulette.lessons.questions.question import Question
from roulette.store.class_rosters import RosterStore
from roulette.store.class_work import CourseworkStore


def mark_of(room: Room, lesson: UsedLesson, seat_id: int) -> tuple[int, int]:
    """The mark, and what it is out of.

    All that a sheet takes from the other students is whether anybody tried an exercise, and if not, whether
    anybody was shown its answer. So a sheet with one such student for each exercise gives the same mark.
    """
    with room.database.reading():
        sample = _Sample(room, lesson)
        student, set_whole = sample.add(seat_id), Markbook(room).was_set_whole(lesson)
        for question in lesson.key.questions:
            always_counts = (
                set_whole and question.has_own_numbers and question in lesson.key.current_questions
            )
            if question.earns_mark and not always_counts and not sample.find_one(question, shown_first=False):
                sample.find_one(question, shown_first=True)
        sheet = MarkSheet(lesson.key, sample.attempts, set_whole)
    return sheet.right(student), sheet.out_of(student)


def _seats_by_student(room: Room) -> Iterable[list[int]]:
    """A seat that is alone may be left out. A large roster is slow to read, so it is read only if needed."""
    places = RosterStore(room.database).places(room.id)
    if not Markbook(room).real_names().keys() <= places.keys():
        return [[seat.id for seat in own] for own in ClassRoster(room).seats_by_student()]
    by_place = defaultdict(list)
    for seat_id, place in places.items():
        by_place[place].append(seat_id)
    return by_place.values()


class _Sample:
    """A few of a class's students, with all of their attempts at one lesson."""

    def __init__(self, room: Room, lesson: UsedLesson) -> None:
        self.attempts: dict[Student, dict[str, Attempts]] = {}
        self._room, self._lesson, self._students = room, lesson, _seats_by_student(room)

    def add(self, seat_id: int) -> Student:
        """The student who has this seat, and perhaps others too."""
        seats = next((tuple(own) for own in self._students if seat_id in own), (seat_id,))
        student = Student("", ("",), seats)
        self.attempts |= Coursework(self._room).attempts_by_owner(self._lesson, dict.fromkeys(seats, student))
        return student

    def find_one(self, question: Question, shown_first: bool) -> bool:
        """Adds students until it has one who tried the question, or who was `shown_first`, if it can."""

        def fits(student: Student) -> bool:
            own = self.attempts[student].get(question.id, Attempts())
            return own.shown_first if shown_first else cell_of(question, own).fair

        likely = CourseworkStore(self._room.database).seats_that_began(
            self._lesson.id, question.id, shown_first
        )
        return any(map(fits, self.attempts)) or any(fits(self.add(seat)) for seat in likely)
