"""`QuizMarking`: the console's marks for a quiz, where the teacher scores, comments and overrules.

For a misconception check, which has no marks, it shows the class's results instead.
"""

from collections.abc import Sequence
from functools import partial

import msgspec

from roulette.classroom.export import file_stem
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.marks.sheet import in_register_order
from roulette.classroom.misconceptions.comparison import Comparison
from roulette.classroom.misconceptions.download import table_rows
from roulette.classroom.misconceptions.views import CheckViews
from roulette.classroom.pages.page import LivePage
from roulette.classroom.quizzes import marking_views as views
from roulette.classroom.quizzes.controls import QuizControls, QuizMenu
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.quizzes import Quizzes
from roulette.classroom.quizzes.results import Result, results_of
from roulette.classroom.quizzes.sitting import Sitting, changed_since_read, scores_for
from roulette.classroom.room import Room
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.carriers.widget import BlockWidget
from roulette.lessons.student_copy import ActionMessage, Reply
from roulette.store.alphabetical import alphabetical
from roulette.text.markup import Markup
from roulette.text.spreadsheet import Rows
from roulette.ui import kit
from roulette.ui.kit.download import SpreadsheetDownload

PAGE_OF_STUDENTS, PAGE_OF_ANSWERS = 50, 10


class QuizMarking(kit.Box):
    """It opens on an overview with no answer and no real name. Only the answers on its page are drawn."""

    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._quiz_id = self._wanted = self._first = 0
        self._part, self._seat_id = "", 0  # whose answers are open: a part's label, or a student's seat
        self._menu, self._controls = QuizMenu(page), QuizControls(page)
        self._search = kit.on_change(kit.field(words("Find a student")), self._searched)
        self._search.continuous_update = True
        self._names = kit.switch(words("Show real names"), react=page.redraw)
        self._sheet = BlockWidget(self._act)
        self._download = SpreadsheetDownload(
            words("Download the table"), words("Table for Excel"), self._check_file
        )
        super().__init__(
            kit.row(self._menu, self._search, self._names, self._download, classes="r-form"),
            self._controls,
            self._sheet,
            classes="r-column r-card r-quiz-marking",
        )

    def open_quiz(self, quiz_id: int) -> None:
        self._wanted = quiz_id
        self._open()

    def update(self, room: Room) -> None:
        quiz, self._wanted = self._menu.chosen(Quizzes(room).all(), self._wanted), 0
        if not quiz:
            return self._sheet.show(Markup())
        if quiz.id != self._quiz_id:
            self._quiz_id = quiz.id
            self._open()
        self._controls.update(quiz)
        for control in (self._search, self._names):
            kit.set_visible(control, not quiz.check)
        kit.set_visible(self._download, bool(quiz.check))
        kit.set_class(self, "r-check-results", bool(quiz.check))
        if quiz.check:
            return self._sheet.show(CheckViews(Comparison(room), self._page.words).page(self._part))
        return self._sheet.show(self._view(quiz))

    def _check_file(self) -> tuple[str, Rows] | None:
        with self._page.alert.catching(self._page.words):
            room = self._page.school.room()
            return file_stem(room, "misconceptions"), table_rows(Comparison(room), self._page.words)
        return None

    def _view(self, quiz: Quiz) -> Markup:
        students = in_register_order(Markbook(quiz.room).students())
        if not self._names.value:  # the register's order would tell a room whose each mark is
            students.sort(key=lambda student: (student.demo, alphabetical(" ".join(student.nicknames))))
        results = results_of(quiz, students)
        drawing = views.MarkingViews(quiz, results, self._page.words, with_names=self._names.value)
        if result := next((each for each in results if self._seat_id in each.student.seat_ids), None):
            return drawing.one_student(result)
        found = [each for each in results if each.student.answers_to(self._search.value[:100])]
        if part := quiz.parts.get(self._part):
            return drawing.one_part(
                part, self._paged([each for each in found if each.sitting], PAGE_OF_ANSWERS)
            )
        return drawing.overview(self._paged(found, PAGE_OF_STUDENTS))

    def _paged(self, results: Sequence[Result], size: int) -> views.Page:
        self._first = min(self._first, max(len(results) - 1, 0)) // size * size
        return views.Page(results, self._first, size)

    def _act(self, sent: object) -> Reply:
        self._page.attempt(partial(self._take, sent))
        return Reply()

    def _take(self, sent: object) -> None:
        try:
            message = msgspec.convert(sent, ActionMessage)
        except msgspec.ValidationError:
            raise unknown_action() from None
        action = Action(message.name, message.fields, words=self._page.words)
        if action.name == views.OPEN_PART:
            self._open(part=action.field("value"))
        elif action.name == views.OPEN_STUDENT:
            self._open(seat_id=_number(action, "value"))
        elif action.name == views.TURN:
            self._first = _number(action, "value")
        elif action.name == views.LET_BACK_IN:
            self._sitting(action).let_back_in()
        else:
            self._mark(self._sitting(action), action)

    def _sitting(self, action: Action) -> Sitting:
        """The one that was on the page at the click, whatever is open by now."""
        return Sitting(Quiz.read(self._page.school.room(), _number(action, "quiz")), _number(action, "seat"))

    def _mark(self, sitting: Sitting, action: Action) -> None:
        if not (part := sitting.quiz.parts.get(action.field("label"))):
            raise unknown_action()
        entry, scores = sitting.answer(part).entry, scores_for(part)
        if action.field("read") != views.as_read(entry):
            raise changed_since_read()
        if action.name == views.COMMENT:
            sitting.comment(part, entry, action.field(views.COMMENT))
        elif action.name == views.SCORE:
            sitting.score(part, entry, scores[action.place("value", len(scores))])
        elif action.name == views.UNDO:
            sitting.score(part, entry, None)
        else:
            raise unknown_action()

    def _open(self, part: str = "", seat_id: int = 0) -> None:
        self._part, self._seat_id, self._first = part, seat_id, 0

    def _searched(self) -> None:
        self._open(self._part)
        self._page.redraw()


def _number(action: Action, field: str) -> int:
    """A field that one of our own controls filled in."""
    if not (digits := action.field(field)).isdecimal() or len(digits) > 9:
        raise unknown_action()
    return int(digits)
