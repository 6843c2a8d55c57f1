"""Where the teacher corrects or withdraws a quick question's right answer."""

from collections.abc import Callable
from functools import partial

from roulette.classroom.led.asking import Asking
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage, Slot
from roulette.errors import refused
from roulette.lessons.drafts.quick import QuickQuestion
from roulette.text.markup import tag
from roulette.ui import kit


class _CorrectionForm(kit.Box):
    """The form that gives a choice or a number another right answer."""

    def __init__(self, page: LivePage, asking: Asking, on_saved: Callable[[], object] = tuple) -> None:
        self._page, self._on_saved, words = page, on_saved, page.words
        self._question = question = asking.question
        save = partial(page.attempt, self._correct)
        if offered := QuickQuestion.behind(question).options:
            options = [(words("Choose one"), ""), *((option, option) for option in offered)]
            self._answer = kit.menu(words("The corrected answer"), options, "")
        else:
            self._answer = kit.field(words("The corrected answer"), on_submit=save)
        parts = [self._answer, kit.button(words("Save the answer"), save, "r-primary")]
        if question.earns_mark:
            parts.append(page.action(words("Withdraw the answer"), partial(self._store, "")))
        standing = question.solution(words) or tag("p", words("None, so it earns no mark."))
        key = tag("small", words("The key as it stands"), classes="r-muted") + standing
        super().__init__(*parts, kit.html(key), classes="r-row r-form r-correction")

    def _correct(self) -> None:
        if not self._answer.value.strip():
            raise refused("Give the corrected answer first.")
        self._store(self._answer.value)

    def _store(self, answer: str) -> None:
        front = FrontOfClass(self._page.school.room())
        front.correct_quick_question(self._question.id, answer, self._page.words)
        self._on_saved()


class LiveCorrection(Slot[kit.Box]):
    """The form for the question at the front. It waits for its `button`, as the console may be mirrored."""

    def __init__(self, page: LivePage) -> None:
        super().__init__("r-led-correction r-hidden")
        self._page, self._is_open, self._question_id = page, False, ""
        self.button = page.action(page.words("Correct the answer"), self._toggle, "r-toggle r-hidden")

    def update(self, asking: Asking | None) -> None:
        asking = asking if asking and asking.question.has_spread else None
        if (question_id := asking.question.id if asking else "") != self._question_id:
            self._is_open, self._question_id = False, question_id
        if asking and self._is_open:
            self.hold(asking.question, partial(_CorrectionForm, self._page, asking, self._toggle))
        else:
            self.hold(None, kit.Box)
        kit.set_visible(self, self._is_open)
        kit.set_visible(self.button, bool(asking))
        kit.set_class(self.button, "r-on", self._is_open)

    def _toggle(self) -> None:
        self._is_open = not self._is_open


class EarlierQuestions(kit.Box):
    """A menu of the class's quick questions, to correct one. It shows no answer until one is chosen."""

    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._menu = kit.menu(words("An earlier question"), [(words("Choose one"), "")], "", page.redraw)
        self._text, self._form = kit.html(), Slot[kit.Box]()
        super().__init__(
            kit.heading(words("Correct an answer")),
            kit.paragraph(words("Everybody is marked afresh, even after the reveal."), "r-muted"),
            self._menu,
            self._text,
            self._form,
            classes="r-column r-card r-earlier-questions r-hidden",
        )

    def update(self, front: FrontOfClass) -> None:
        words, questions = self._page.words, front.quick_questions()
        names = [(f"{number}. {each.text}", each.id) for number, each in enumerate(questions, 1)]
        set_options(self._menu, [(words("Choose one"), ""), *reversed(names)])
        asking = front.quick_asking(self._menu.value) if self._menu.value else None
        self._text.value = tag("p", asking.question.text, classes="r-lead") if asking else ""
        if not asking:
            self._form.hold(None, kit.Box)
        elif asking.question.has_spread:
            self._form.hold(asking.question, partial(_CorrectionForm, self._page, asking))
        else:
            said = words("A sentence has no right answer to correct.")
            self._form.hold(said, lambda: kit.row(kit.paragraph(said)))
        kit.set_visible(self, bool(questions))
