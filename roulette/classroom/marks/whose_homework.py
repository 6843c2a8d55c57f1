"""`WhoseHomework`: asks the teacher whose a file is, when its name fits nobody on the roster, or several."""

from roulette.classroom.marks.homework import ClassHomework
from roulette.classroom.marks.register import Register
from roulette.classroom.marks.sheet import Student, in_register_order
from roulette.classroom.pages.page import LivePage
from roulette.lessons.homework import Homework
from roulette.ui import kit

BY_NAME = 0  # in place of a seat's id. A menu would show None as a blank


class WhoseHomework(kit.Box):
    """The roster to choose from. A file's name chose its numbers, so the student cannot correct it."""

    def __init__(
        self,
        page: LivePage,
        homework: ClassHomework,
        lesson_id: int,
        student: Student,
        file: Homework,
        register: Register,
    ) -> None:
        words = page.words
        by_name = words("Whoever is called “{name}”", name=file.name), BY_NAME
        listed = [(one.called, one.seat_ids[0]) for one in in_register_order(register.enrolled.values())]
        given_to = next((seat_id for _, seat_id in listed if seat_id == file.seat_id), BY_NAME)
        whose = kit.menu(words("Whose homework is this?"), [by_name, *listed], given_to)
        give = page.action(
            words("Move it to their row"), lambda: homework.give(lesson_id, student, whose.value or None)
        )
        super().__init__(whose, give, classes="r-row r-form")
