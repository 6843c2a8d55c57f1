"""`StudentControls`: the menu of students on the Students tab, and what can be done to the chosen one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import ipywidgets as widgets

from roulette.classroom.marks.sheet import Student
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.classroom.roster.class_roster import ClassRoster
from roulette.classroom.roster.one_student import OneStudent, students_without_seats
from roulette.classroom.roster.roster_card import save_slips
from roulette.classroom.roster.student_file import student_file
from roulette.errors import refused
from roulette.names import name_key
from roulette.roster import Enrolled, Roster
from roulette.store.classes import ClassStore, Seat
from roulette.text.markup import tag
from roulette.ui import kit
from roulette.ui.kit.confirm import Confirm
from roulette.ui.kit.download import Download


class StudentControls(kit.Box):
    """The menu's values are seats' ids, and `Student`s for those who have homework but no seat."""

    def __init__(self, page: LivePage, search: widgets.Text) -> None:
        self._page, self._search, words = page, search, page.words
        self._roster: Roster | None = None
        self._owners: Mapping[int, Enrolled] = {}
        self._seatless: dict[tuple[int, int], list[Student]] = {}  # by the class and its number of files
        self._remove = self._confirm(words("Remove"), words("Yes, take them out"), self._take_out, "r-danger")
        self._reset = self._confirm(words("Reset code"), words("Yes, make a new code"), self._reset_code)
        self._erase = self._confirm(words("Erase…"), words("Erase for good"), self._erase_them, "r-danger")
        self._student = kit.menu(words("Student"), [], None, self._chose)
        self._nickname = kit.field(words("New nickname"), on_submit=lambda: page.attempt(self._rename))
        self._row = kit.menu(words("On the roster as"), [], None)
        self._tie = page.action(words("Tie to the roster"), self._tie_them)
        self._slip = Download(words("Their slip"), self._save_slip)
        self._done = kit.html(classes="r-live r-stack")
        rename, export = page.action(words("Rename"), self._rename), Download(words("Export"), self._export)
        super().__init__(
            kit.row(
                search, self._student, self._nickname, rename, self._reset, self._remove, classes="r-form"
            ),
            kit.row(
                self._row, self._tie, self._slip, export, self._erase, classes="r-form r-one-students-data"
            ),
            self._done,
        )

    def update(
        self,
        room: Room,
        seats: Sequence[Seat],
        names: Mapping[int, str] | None,
        roster: Roster | None,
        owners: Mapping[int, Enrolled],
    ) -> None:
        """Offers `seats`. `names` is None while no real name may show."""
        words, self._roster, self._owners = self._page.words, roster, owners
        choices: list[tuple[str, object]] = [
            (f"{seat.nickname} · {names[seat.id]}" if names and seat.id in names else seat.nickname, seat.id)
            for seat in seats
        ]
        if names is not None:
            choices += [
                (words("{name} (homework only)", name=one.name), one) for one in self._without_seats(room)
            ]
        # The empty first choice keeps a click on Remove from falling on whoever comes next.
        set_options(self._student, [(words("Choose…"), 0), *choices])
        for part in (self._row, self._tie, self._slip):
            kit.set_visible(part, bool(roster))
        self._offer_rows()
        self._word_the_questions()

    @staticmethod
    def has_homework(room: Room) -> bool:
        return bool(ClassStore(room.database).contents(room.id).homework)

    def choose_nobody(self) -> None:
        if self._student.options:
            self._student.value = 0

    def _offer_rows(self) -> None:
        """The roster's names wait until there is somebody to tie to one."""
        roster = self._roster if self._student.value else None
        rows = [(roster.label(student), student) for student in roster.students] if roster else []
        set_options(self._row, [(self._page.words("Choose…"), 0), *rows])

    def _without_seats(self, room: Room) -> list[Student]:
        """Finding them reads every file, so it is not done for each of a busy room's changes."""
        key = room.id, ClassStore(room.database).contents(room.id).homework
        if key not in self._seatless:
            self._seatless = {key: students_without_seats(room)}
        wanted = name_key(self._search.value[:100])
        return [student for student in self._seatless[key] if wanted in name_key(student.name)]

    def _confirm(self, name: str, yes: str, step: Callable[[], None], classes: str = "") -> Confirm:
        return Confirm(self._page.words, name, "", yes, partial(self._page.attempt, step), classes)

    def _chose(self) -> None:
        for step in (self._remove, self._reset, self._erase):
            step.cancel()
        self._done.value = ""
        self._offer_rows()
        self._row.value = 0
        self._word_the_questions()

    def _word_the_questions(self) -> None:
        words, name = self._page.words, self._student.label
        if not self._student.value:
            self._remove.question = self._reset.question = self._erase.question = words(
                "Choose a student first."
            )
            return
        self._remove.question = words(
            "Take {name} out of the class? Their seat and marks cannot be given back.", name=name
        )
        self._reset.question = words(
            "Give {name} a new personal code? The old one stops working, "
            "and a browser that came in by it loses the seat. Their marks stay.",
            name=name,
        )
        self._erase.question = words(
            "Erase all that this class has stored about {name}: every seat of theirs, their names, answers, "
            "homework and marks? That cannot be undone.",
            name=name,
        )

    def _chosen(self) -> int | Student:
        if not self._student.value:
            raise refused("Choose a student first.")
        chosen: int | Student = self._student.value
        return chosen

    def _seat_id(self) -> int:
        if not isinstance(chosen := self._chosen(), int):
            raise refused("That student has no seat.")
        return chosen

    def _one_student(self) -> OneStudent:
        room, chosen = self._page.school.room(), self._chosen()
        return OneStudent.with_seat(room, chosen) if isinstance(chosen, int) else OneStudent(room, chosen)

    def _rename(self) -> None:
        self._page.school.room().rename(self._seat_id(), self._nickname.value)
        self._nickname.value = ""

    def _take_out(self) -> None:
        self._page.school.room().remove(self._seat_id())
        self._seatless = {}

    def _reset_code(self) -> None:
        self._page.school.room().reset_personal_code(self._seat_id())
        said = self._page.words(
            "{name} has a new personal code. “Show personal codes” lists it.", name=self._student.label
        )
        self._done.value = tag("p", said)

    def _tie_them(self) -> None:
        room, seat_id = self._page.school.room(), self._seat_id()
        if not self._row.value:
            raise refused("Choose who they are under “On the roster as”.")
        ClassRoster(room).tie(seat_id, self._row.value)
        said = self._page.words(
            "{nickname} is on the roster as {name}.",
            nickname=room.seat(seat_id).nickname,
            name=self._row.label,
        )
        self._done.value = tag("p", said)

    def _save_slip(self) -> tuple[str, bytes] | None:
        with self._page.alert.catching(self._page.words):
            if not (student := self._owners.get(self._seat_id())):
                raise refused("Only a student who is on the roster has a slip.")
            return save_slips(self._page, [student])
        return None

    def _export(self) -> tuple[str, bytes] | None:
        with self._page.alert.catching(self._page.words):
            return student_file(self._one_student(), self._page.words)
        return None

    def _erase_them(self) -> None:
        self._one_student().erase()
        self.choose_nobody()
        self._done.value = tag(
            "p", self._page.words("The student is erased, and no trace stays in the database.")
        )
