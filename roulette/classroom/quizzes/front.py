"""`QuizFront`: the quiz at the front, on a projector or on the console's Live tab."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.quizzes import progress
from roulette.classroom.quizzes.controls import QuizControls, results_button
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.quizzes import Quizzes
from roulette.classroom.room import Room
from roulette.ui import kit


class QuizFront(kit.Box):
    """Only the console gives `to_marks`, which is called with a quiz's id. Only it has the controls."""

    def __init__(self, page: LivePage, to_marks: Callable[[int], object] | None = None) -> None:
        self._page, self._to_marks = page, to_marks
        self._board, self._controls = (
            kit.html(classes="r-stack r-quiz-board"),
            Slot[QuizControls]("r-teaching"),
        )
        parts = [self._controls, self._board] if to_marks else [self._board]
        super().__init__(*parts, classes="r-column r-quiz-front r-hidden")

    def update(self, room: Room, covered: bool) -> Quiz | None:
        """The quiz that it shows, if any."""
        quiz = None if covered else Quizzes(room).at_front()
        self._board.value = progress.board(quiz, self._page.words) if quiz else None
        if quiz and self._to_marks:
            self._controls.hold(None, partial(QuizControls, self._page, self._extras)).update(quiz)
        kit.set_visible(self, bool(quiz))
        return quiz

    def _extras(self, quiz: Quiz) -> list[widgets.Widget]:
        words = self._page.words
        return [
            results_button(quiz, words, lambda quiz_id: self._to_marks and self._to_marks(quiz_id)),
            self._page.action(words("Put the quiz away"), quiz.put_away, "r-quiet r-far-end"),
        ]


class RunningQuizzesBar(kit.Box):
    """The console's list of the quizzes that can still be answered, and are not on the projector."""

    def __init__(self, page: LivePage) -> None:
        self._page = page
        self._rows: dict[int, kit.Box] = {}
        super().__init__(classes="r-column r-open-lessons r-hidden")

    def update(self, room: Room, shown: Quiz | None) -> None:
        quizzes = [
            quiz for quiz in Quizzes(room).all() if quiz.id != (shown and shown.id) and quiz.is_running
        ]
        self._rows = {
            quiz.id: self._rows.get(quiz.id) or kit.row(kit.paragraph(quiz.title), QuizControls(self._page))
            for quiz in quizzes
        }
        for quiz in quizzes:
            self._rows[quiz.id].children[1].update(quiz)
        self.show(*self._rows.values())
        kit.set_visible(self, bool(quizzes))
