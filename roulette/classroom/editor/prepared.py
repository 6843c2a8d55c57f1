"""`PreparedQuestions`: the quick questions of the teacher's lessons, each asked with one click."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path

from roulette.classroom.editor.lesson_files import draft_in_file
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonFile
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage, Slot
from roulette.errors import RouletteError
from roulette.lessons.drafts.building import quick_questions
from roulette.lessons.drafts.quick import QuickQuestion
from roulette.lessons.notebooks.files import save_of
from roulette.text.markup import tag
from roulette.ui import kit


class PreparedQuestions(kit.Box):
    """It shows no answer, since the console may be mirrored."""

    def __init__(self, page: LivePage, on_ask: Callable[[], object]) -> None:
        self._page, self._on_ask, words = page, on_ask, page.words
        self._read: dict[str, tuple[Hashable, list[QuickQuestion]]] = {}  # by lesson, with the save
        self._at_the_front = ""
        self._lesson = kit.menu(words("Prepared with"), [], None, page.redraw)
        self._list = Slot[kit.Box]("r-prepared-list")
        heading = kit.heading(words("Prepared questions"))
        super().__init__(heading, self._lesson, self._list, classes="r-column r-card r-prepared")

    def update(self, front: FrontOfClass) -> None:
        lessons = {lesson.name: lesson for lesson in self._page.library.files() if self._questions_of(lesson)}
        set_options(self._lesson, [(lesson.listed_title, name) for name, lesson in lessons.items()])
        kit.set_visible(self._lesson, bool(lessons))
        if (led := front.lesson.key.lesson if front.lesson else "") != self._at_the_front:
            self._at_the_front = led
            self._lesson.value = led if led in lessons else self._lesson.value
        questions = tuple(self._questions_of(lessons[self._lesson.value])) if lessons else ()
        asked = frozenset(question.text for question in front.quick_questions())
        self._list.hold((questions, asked), partial(self._rows, questions, asked))

    def _questions_of(self, lesson: LessonFile) -> list[QuickQuestion]:
        own = self._page.library.own
        save = own.find(lesson.name) or save_of(Path(lesson.path))
        if self._read.get(lesson.name, [None])[0] != save:
            questions = []
            with suppress(RouletteError):  # the Live tab says what is wrong with a file
                draft = own.draft(lesson.name) if lesson.is_own else draft_in_file(lesson)
                questions = quick_questions(draft) if draft else []
            self._read[lesson.name] = save, questions
        return self._read[lesson.name][1]

    def _rows(self, questions: tuple[QuickQuestion, ...], asked: frozenset[str]) -> kit.Box:
        words = self._page.words
        if not questions:
            hint = words("Under Lessons, press Edit or New lesson, and add a quick question. It waits here.")
            return kit.column(kit.paragraph(hint, "r-muted"))
        rows = []
        for question in questions:
            was_asked = " ".join(question.text.split()) in asked
            label = words("Ask it again") if was_asked else words("Ask")
            ask = self._page.action(label, partial(self._ask, question), "r-quiet" if was_asked else "")
            ask.tooltip = question.text
            rows.append(kit.row(kit.html(tag("p", question.text), "r-grow"), ask))
        return kit.column(*rows)

    def _ask(self, question: QuickQuestion) -> None:
        FrontOfClass(self._page.school.room()).ask_quickly(question, self._page.words)
        self._on_ask()
