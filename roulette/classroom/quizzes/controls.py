"""`QuizControls`: the teacher's buttons for one quiz, and `QuizMenu`, which chooses the quiz."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets as widgets

from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.quizzes import progress
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.results import results_of
from roulette.store.class_quizzes import COLLECTED, WORKING
from roulette.text.markup import tag
from roulette.text.messages import joined, message, plural
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.confirm import Confirm

Extras = Callable[[Quiz], Sequence[widgets.Widget]]


class QuizMenu(kit.Box):
    """A menu of the class's quizzes. A new one is chosen as it appears."""

    def __init__(self, page: LivePage) -> None:
        self._page, self._newest, self._drawing = page, 0, False
        self.menu = kit.menu(page.words("Quiz"), [], None, self._changed)
        super().__init__(self.menu, classes="r-column r-quiz-menu")

    def _changed(self) -> None:
        if not self._drawing:
            self._page.redraw()

    def chosen(self, quizzes: Sequence[Quiz], wanted: int = 0) -> Quiz | None:
        """Brings the menu up to date."""
        by_id = {quiz.id: quiz for quiz in reversed(quizzes)}
        self._drawing = True
        set_options(self.menu, [(quiz.title, quiz.id) for quiz in by_id.values()])
        if wanted in by_id or max(by_id, default=0) > self._newest:
            self.menu.value = wanted if wanted in by_id else max(by_id)
        self._newest, self._drawing = max(by_id, default=0), False
        return by_id.get(self.menu.value)


class QuizControls(Slot[kit.Box]):
    """The steps that the quiz can take now, then any `extras`, and how it stands."""

    def __init__(self, page: LivePage, extras: Extras = lambda _: ()) -> None:
        super().__init__("r-quiz-controls r-grow")
        self._page, self._extras = page, extras

    def update(self, quiz: Quiz) -> None:
        words, record = self._page.words, quiz.record
        steps = quiz.is_running, quiz.has_feedback_to_release, bool(quiz.count(COLLECTED))
        self.hold(
            (quiz.id, quiz.is_open, record.was_opened, quiz.can_reopen, *steps), partial(self._row, quiz)
        )
        self._status.value = tag("p", words.of(progress.status(quiz)))
        for confirm, question in self._questions:
            confirm.question = words.of(question(quiz))

    def _row(self, quiz: Quiz) -> kit.Box:
        page, words, steps = self._page, self._page.words, []
        self._questions: list[tuple[Confirm, Callable[[Quiz], str]]] = []
        if not quiz.record.was_opened:
            steps.append(page.action(words("Open the quiz"), quiz.open_at_front, "r-primary"))
        elif quiz.is_running:
            steps.append(self._confirm(words("Close the quiz"), _closing, words("Yes, close it"), quiz.close))
        elif quiz.has_feedback_to_release:
            name, yes = words("Release the feedback"), words("Yes, release it")
            steps.append(self._confirm(name, _releasing, yes, quiz.release))
        if quiz.record.was_opened and not quiz.is_open and quiz.can_reopen:
            steps.append(page.action(words("Reopen for absentees"), quiz.open))
        if quiz.count(COLLECTED) and quiz.can_reopen:
            steps.append(page.action(words("Give more time"), quiz.give_more_time))
        self._status = kit.html(classes="r-muted r-grow")
        return kit.row(*steps, *self._extras(quiz), self._status)

    def _confirm(
        self, name: str, question: Callable[[Quiz], str], yes: str, move: Callable[[], None]
    ) -> Confirm:
        confirm = Confirm(self._page.words, name, "", yes, partial(self._page.attempt, move), "r-primary")
        self._questions.append((confirm, question))
        return confirm


def results_button(quiz: Quiz, words: Words, to_marks: Callable[[int], object]) -> widgets.Button:
    name = words("See the results") if quiz.check else words("Mark the quiz")
    return kit.button(name, partial(to_marks, quiz.id))


def _closing(quiz: Quiz) -> str:
    working = plural(
        "{count} student has not handed in. Their answers will count as they stand.",
        "{count:,} students have not handed in. Their answers will count as they stand.",
        quiz.count(WORKING),
    )
    return joined([message("Close the quiz?"), working if quiz.count(WORKING) else ""])


def _releasing(quiz: Quiz) -> str:
    results = results_of(quiz, Markbook(quiz.room).students())
    absent, waiting = (
        sum(not each.sitting for each in results),
        sum(each.waits_for_scoring for each in results),
    )
    absentees = plural(
        "{count} student has not sat it, and could learn the methods and model answers from a friend.",
        "{count:,} students have not sat it, and could learn the methods and model answers from a friend.",
        absent,
    )
    return joined(
        [
            message("Give everybody who sat it their mark and the workings? This cannot be undone."),
            absentees if absent else "",
            progress.waiting_for_scores(waiting) if waiting else "",
        ]
    )
