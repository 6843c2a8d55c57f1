"""`MarksTab`: the grid, and the ways into it. Nothing of it is built until the teacher opens it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from anywidget import AnyWidget

from roulette.classroom.export import file_stem
from roulette.classroom.marks import views
from roulette.classroom.marks.homework_panel import HomeworkPanel
from roulette.classroom.marks.markbook import Assignment, Markbook
from roulette.classroom.marks.real_names import RealNames
from roulette.classroom.marks.register import Register
from roulette.classroom.marks.report import Report
from roulette.classroom.marks.second_files import SecondFiles
from roulette.classroom.marks.sheet import MarkSheet, Student, sheet_title
from roulette.classroom.marks.whose_homework import WhoseHomework
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.room import Room
from roulette.lessons.homework import Pile
from roulette.names import name_key
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.spreadsheet import Rows
from roulette.ui import kit
from roulette.ui.kit.assets import script
from roulette.ui.kit.confirm import Confirm
from roulette.ui.kit.download import Download, SpreadsheetDownload

PAGE_OF_STUDENTS = 50
GRID, NAMES = "", "names"  # what is open, unless it is a question's id or a student's identity
HOW_TO_INCLUDE = message(
    "To match a nickname, give it its student’s name under “Real names”. "
    "To match homework, click its row in the grid."
)

Item = TypeVar("Item")


class Clickable(AnyWidget):
    """Markup that changes in place, so that the focus and the scroll stay while answers come in."""

    _esm = script(__file__, "clickable")
    value = kit.MarkupTrait().tag(sync=True)

    def __init__(self, on_open: Callable[[str], None], classes: str) -> None:
        super().__init__(_dom_classes=("r-clickable", *classes.split()))
        self.on_msg(lambda _, opened, __: on_open(str(opened)))


class MarksTab(kit.Box):
    """The console's Marks tab: one sheet, with what to teach again and the homework beside it."""

    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._opened, self._first = GRID, 0
        self._wanted: tuple[str, bool] | None = None
        self._drawing = False
        self._title = kit.html(classes="r-grow")
        self._lesson = kit.menu(words("Lesson"), [], None, self._chose)
        self._search = kit.on_change(kit.field(words("Find a student")), lambda: self._turn(-self._first))
        self._search.continuous_update = True
        self._sheet, self._teach = Clickable(self._open, "r-mark-sheet"), Clickable(self._open, "r-card")
        self._back = kit.button(words("Back to the grid"), partial(self._open, GRID))
        self._names, self._removal = Slot[kit.Box](), Slot[kit.Box]("r-removal")
        self._range = kit.html(classes="r-muted r-grow")
        self._pager = kit.row(
            self._range,
            kit.button(words("Previous students"), partial(self._turn, -PAGE_OF_STUDENTS), "r-repeats"),
            kit.button(words("Next students"), partial(self._turn, PAGE_OF_STUDENTS), "r-repeats"),
        )
        self._report, self._second_files, self._whose = Report(words), Slot[kit.Box](), Slot[kit.Box]()
        self._homework = HomeworkPanel(page, self._report)
        main = kit.card(
            kit.row(
                self._title,
                kit.button(words("Real names"), partial(self._open, NAMES)),
                SpreadsheetDownload(
                    words("Download marks"), words("Marks for Excel"), self._file, "r-primary"
                ),
                Download(words("Marks for the gradebook"), self._school_file),
            ),
            *(self._report, self._second_files),
            kit.row(self._lesson, self._search, self._back, classes="r-form"),
            *(self._whose, self._pager, self._sheet, self._names, self._removal),
        )
        super().__init__(main, kit.column(self._teach, self._homework), classes="r-console-tab r-marks")

    def update(self, room: Room) -> None:
        words, book = self._page.words, Markbook(room)
        self._title.value = tag("h2", words("Marks of a rehearsal") if room.is_rehearsal else words("Marks"))
        self._homework.update(room)
        assignment = self._assignment(book)
        register = Register.of_class(room)
        sheet = book.sheet(assignment, register) if assignment else None
        self._teach.value = views.teach_again(sheet, words) if sheet else ""
        student = next((one for one in sheet.rows if one.identity == self._opened), None) if sheet else None
        if naming := self._opened == NAMES:
            self._draw_names(book)
        else:
            self._names.hold(None, kit.Box)
            self._sheet.value = self._view(sheet, student)
        removable = bool(
            sheet and sheet.homework and (sheet.took_part(student) if student else not self._opened)
        )
        if assignment and removable:
            self._removal.hold((assignment, student), partial(self._remover, book, assignment, student))
        file = sheet.files.get(student) if sheet and student else None
        if assignment and student and file and (student.off_roster or file.seat_id):
            ask = partial(
                WhoseHomework, self._page, book.homework, assignment.lesson.id, student, file, register
            )
            self._whose.hold((assignment, student, file.seat_id, *register.enrolled.values()), ask)
            kit.set_visible(self._whose, True)
        else:
            self._whose.hold(None, kit.Box)
            kit.set_visible(self._whose, False)
        waiting = (
            book.homework.second_files(assignment.lesson.id) if assignment and assignment.homework else []
        )
        if assignment and waiting:
            offers = partial(SecondFiles, self._page, book.homework, assignment.lesson, waiting)
            self._second_files.hold((assignment, *(each.id for each in waiting)), offers)
        else:
            self._second_files.hold(None, kit.Box)
        for part, visible in (
            (self._second_files, bool(waiting)),
            (self._sheet, not naming),
            (self._names, naming),
            (self._teach, bool(sheet)),
            (self._lesson, bool(sheet) and not naming),
            (self._search, naming or bool(sheet and not student)),
            (self._back, self._opened != GRID),
            (self._removal, removable),
        ):
            kit.set_visible(part, visible)

    def take_homework(self, pile: Pile) -> None:
        if lesson := self._homework.mark(pile):
            self._wanted, self._opened = (lesson, True), GRID

    def _assignment(self, book: Markbook) -> Assignment | None:
        """The assignment that is chosen, which at first is the latest."""
        words = self._page.words
        found = {(each.lesson.key.lesson, each.homework): each for each in book.assignments(words)}
        options = [
            (words.of(sheet_title(each.lesson.key, each.homework)), id_) for id_, each in found.items()
        ]
        self._drawing = True
        set_options(self._lesson, options)
        if found:
            self._lesson.value = self._wanted if self._wanted in found else options[-1][1]
        self._drawing = False
        return found.get(self._lesson.value)

    def _view(self, sheet: MarkSheet | None, student: Student | None) -> Markup:
        words, wanted = self._page.words, self._search.value[:100]
        students = self._paged([one for one in sheet.rows if one.answers_to(wanted)] if sheet else [])
        if not sheet:
            said = words(
                "Marks show here once this class has had a lesson, a quick question or homework. "
                "Those of a quiz are under “Quizzes”, and in the downloads."
            )
            return tag("p", said, classes="r-muted")
        if student:
            kit.set_visible(self._pager, False)
            return views.student_answers(sheet, student, words)
        for place, question in enumerate(sheet.questions):
            if question.id == self._opened:
                return views.question_answers(sheet, place, students, words)
        self._opened = GRID
        return views.grid(sheet, students, words)

    def _draw_names(self, book: Markbook) -> None:
        """Lists the seats in order of joining, so that a newcomer never moves a box."""
        wanted, names = name_key(self._search.value[:100]), book.real_names()
        seats = book.room.seats()
        found = [s for s in seats if not wanted or wanted in name_key(f"{s.nickname} {names.get(s.id, '')}")]
        self._names.hold(book.room.id, partial(RealNames, self._page, book)).update(self._paged(found))

    def _paged(self, items: Sequence[Item]) -> Sequence[Item]:
        last_page = max(len(items) - 1, 0) // PAGE_OF_STUDENTS * PAGE_OF_STUDENTS
        self._first = max(0, min(self._first, last_page))
        listed = items[self._first : self._first + PAGE_OF_STUDENTS]
        span = {"first": self._first + 1, "last": self._first + len(listed), "total": len(items)}
        self._range.value = tag("p", self._page.words("{first:,} to {last:,} of {total:,}", **span))
        kit.set_visible(self._pager, len(items) > PAGE_OF_STUDENTS)
        return listed

    def _remover(self, book: Markbook, assignment: Assignment, student: Student | None) -> kit.Box:
        words = self._page.words
        remove = partial(self._page.attempt, partial(book.homework.remove, assignment.lesson.id, student))
        if student:
            name = words("Remove this homework…")
            question = words("Remove the homework of {name}? You can drop a file again.", name=student.called)
        else:
            name = words("Remove all this homework…")
            question = words("Remove everybody’s homework for this lesson? You can drop the files again.")
        return kit.row(Confirm(words, name, question, words("Yes, remove it"), remove, "r-quiet"))

    def _open(self, opened: str) -> None:
        self._opened = opened
        self._page.redraw()

    def _turn(self, by: int) -> None:
        self._first += by
        self._page.redraw()

    def _chose(self) -> None:
        if not self._drawing:
            self._wanted = self._lesson.value
            self._page.redraw()

    def _file(self) -> tuple[str, Rows] | None:
        with self._page.alert.catching(self._page.words):
            room = self._page.school.room()
            return file_stem(room, "marks"), Markbook(room).gradebook(
                self._page.words, Quizzes(room).scores()
            )
        return None

    def _school_file(self) -> tuple[str, bytes] | None:
        with self._page.alert.catching(self._page.words):
            room = self._page.school.room()
            file, name = (
                Markbook(room).school_file(Quizzes(room).scores()),
                f"{file_stem(room, 'gradebook')}.csv",
            )
            if left_out := file.who_is_left_out():
                left_out = [*left_out, HOW_TO_INCLUDE]
            self._report.say(
                message("Saved {file} with your downloads.", file=name), left_out, file.what_it_holds()
            )
            return name, file.as_csv(self._page.words)
        return None
