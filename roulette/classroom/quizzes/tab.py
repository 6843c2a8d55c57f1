"""`QuizTab`: where the teacher makes a quiz from the bank, and finds the class's earlier ones."""

from collections.abc import Callable
from functools import partial
from itertools import chain, count

import ipywidgets as widgets

from roulette.classroom.misconceptions.starter import CheckStarter
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.quizzes import layout
from roulette.classroom.quizzes.controls import QuizControls, QuizMenu, results_button
from roulette.classroom.quizzes.preview import Preview
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.quizzes import Quizzes
from roulette.classroom.quizzes.titles import END_OF_UNIT, numbered_title
from roulette.classroom.room import Room
from roulette.lessons.bank.generator import generators_of
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.paper.unit_test import exam_generators
from roulette.text.markup import tag
from roulette.ui import kit
from roulette.ui.kit.confirm import Confirm


class QuizTab(kit.Box):
    """`go_live` turns to the Live tab, and `to_marks` to the marks of the quiz with an id."""

    def __init__(
        self, page: LivePage, go_live: Callable[[], object], to_marks: Callable[[int], object]
    ) -> None:
        self._page, self._go_live, self._to_marks = page, go_live, to_marks
        self._menu, self._controls = QuizMenu(page), QuizControls(page, self._extras)
        self._earlier = kit.card(kit.row(self._menu, self._controls, classes="r-form"))
        self._check = CheckStarter(page, go_live, to_marks)
        super().__init__(self._earlier, self._check, _NewQuiz(page, go_live), classes="r-column r-quiz-tab")

    def update(self, room: Room) -> None:
        if quiz := self._menu.chosen(Quizzes(room).all()):
            self._controls.update(quiz)
        kit.set_visible(self._earlier, bool(quiz))
        self._check.update(room)

    def _extras(self, quiz: Quiz) -> list[widgets.Widget]:
        page, words = self._page, self._page.words
        sure = words("Delete “{title}”, with all of its answers and marks?", title=quiz.title)
        delete = Confirm(
            words,
            words("Delete the quiz"),
            sure,
            words("Yes, delete it"),
            partial(page.attempt, quiz.delete),
            "r-quiet",
        )
        if not quiz.record.was_opened:
            return [delete]
        return [
            results_button(quiz, words, self._to_marks),
            page.action(words("Put on the projector"), partial(self._project, quiz), "r-quiet"),
            delete,
        ]

    def _project(self, quiz: Quiz) -> None:
        quiz.put_at_front()
        self._go_live()


class _NewQuiz(kit.Box):
    """The bank by lesson, a preview, and the questions that have been picked, in the order of picking."""

    def __init__(self, page: LivePage, go_live: Callable[[], object]) -> None:
        self._page, self._go_live, words = page, go_live, page.words
        self._picked: list[QuizQuestion] = []
        self._switches: dict[QuizQuestion, widgets.Checkbox] = {}
        lessons = [
            (words("{number}. {title}", number=each.number, title=each.title), each) for each in LESSONS
        ]
        self._lesson = kit.menu(words("Questions from lesson"), lessons, LESSONS[0], self._draw)
        self._bank, self._preview = Slot[kit.Box]("r-quiz-list"), Preview(words)
        self._list, self._size = Slot[kit.Box]("r-quiz-list"), kit.html(classes="r-muted r-grow")
        self._title = kit.field(words("Title of the quiz"))
        self._clear = kit.button(words("Remove all"), partial(self._take, []), "r-quiet")
        bank = kit.card(kit.heading(words("Make a quiz")), self._lesson, self._bank)
        picked = kit.card(
            kit.row(kit.button(words("Take the end-of-unit test"), self._take_the_test)),
            self._list,
            kit.row(self._size, self._clear),
            self._title,
            kit.row(
                page.action(words("Open as a quiz"), partial(self._add, opens=True), "r-primary"),
                page.action(words("Keep for later"), partial(self._add, opens=False)),
            ),
        )
        super().__init__(bank, self._preview, picked, classes="r-new-quiz")
        self._draw()

    def _draw(self) -> None:
        words = self._page.words
        self._bank.hold(self._lesson.value, self._lesson_questions)
        for question, switch in self._switches.items():
            switch.value = question in self._picked
        self._list.hold(tuple(self._picked), self._picked_questions)
        nothing = words("Pick questions from any lessons, or take the test.")
        self._size.value = tag("p", words.of(layout.size_of(self._picked)) if self._picked else nothing)
        kit.set_visible(self._clear, bool(self._picked))

    def _lesson_questions(self) -> kit.Box:
        words, rows, self._switches = self._page.words, [], {}
        bank = generators_of(self._lesson.value).values()
        for generator in (each for each in bank if not each.needs_explorer):
            question = QuizQuestion.from_bank(generator, words)
            marks = layout.marks_text(sum(question.marks))
            if any(each.is_writing for each in generator.sample.questions):
                name = words("{title} ({marks}, with writing)", title=question.title, marks=marks)
            else:
                name = words("{title} ({marks})", title=question.title, marks=marks)
            switch = self._switches[question] = kit.switch(name, react=partial(self._switched, question))
            preview = kit.button(words("Preview"), partial(self._preview.look_at, question), "r-quiet")
            rows.append(kit.row(switch, preview))
        return kit.column(*rows)

    def _picked_questions(self) -> kit.Box:
        words = self._page.words
        return kit.column(
            *(
                kit.row(
                    kit.paragraph(words("{number}. {title}", number=number, title=question.title), "r-grow"),
                    kit.button(words("Remove"), partial(self._remove, question), "r-quiet"),
                )
                for number, question in enumerate(self._picked, 1)
            )
        )

    def _switched(self, question: QuizQuestion) -> None:
        is_on = self._switches[question].value
        if is_on and question not in self._picked:
            self._preview.look_at(question)
            self._take([*self._picked, question])
        elif not is_on and question in self._picked:
            self._remove(question)

    def _remove(self, question: QuizQuestion) -> None:
        self._take([each for each in self._picked if each != question])

    def _take(self, questions: list[QuizQuestion]) -> None:
        self._picked = questions
        self._draw()

    def _take_the_test(self) -> None:
        words = self._page.words
        self._take([QuizQuestion.from_bank(each, words) for each in chain(*exam_generators().values())])
        self._title.value = self._title.value.strip() or words.of(END_OF_UNIT)

    def _add(self, opens: bool) -> None:
        words, quizzes = self._page.words, Quizzes(self._page.school.room())
        numbered = (words.of(numbered_title(number)) for number in count(1))
        title = self._title.value.strip() or next(each for each in numbered if not quizzes.has_title(each))
        quiz = quizzes.add(title, self._picked)
        self._title.value = ""
        self._take([])
        self._preview.look_at(None)
        if opens:
            quiz.open_at_front()
            self._go_live()
