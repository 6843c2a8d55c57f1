"""Where the teacher corrects or withdraws a quick question's right answer."""

from collections.abc import Callable
from functools import partial

from roulette.classroom import markup
from roulette.classroom.led.asking import Asking
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage, Slot
from roulette.errors import refused
from roulette.lessons.marking import solution
from roulette.lessons.questions import ChoiceQuestion, NumberQuestion
from roulette.ui import kit


class _CorrectionForm(kit.Box):
    """For a choice or a number, as its right answer now stands."""

    def __init__(self, page: LivePage, asking: Asking, on_saved: Callable[[], object] = tuple) -> None:
        self._page, self._on_saved, words = page, on_saved, page.words
        self._question = question = asking.question
        save = partial(page.attempt, self._correct)
        if asking.options:
            options = [(words("Choose one"), ""), *((option, option) for option in asking.options)]
            self._answer = kit.menu(words("The corrected answer"), options, "")
        else:
            self._answer = kit.field(words("The corrected answer"), on_submit=save)
        parts = [self._answer, kit.button(words("Save the answer"), save, "r-primary")]
        standing = words("None, so it earns no mark.")
        if isinstance(question, ChoiceQuestion | NumberQuestion):
            parts.append(page.action(words("Withdraw the answer"), partial(self._store, "")))
            standing = words.of(solution(question))
        key = markup.text("small", words("The key as it stands"), "r-muted") + markup.text("p", standing)
        super().__init__(*parts, kit.html(key), classes="r-row r-form r-correction")

    def _correct(self) -> None:
        if not self._answer.value.strip():
            raise refused("Give the corrected answer first.")
        self._store(self._answer.value)

    def _store(self, answer: str) -> None:
        lectern = Lectern(self._page.school.room())
        lectern.correct_quick_question(self._question.id, answer, self._page.words)
        self._on_saved()


class LiveCorrection(Slot[kit.Box]):
    """For the quick question at the front. It waits for its `button`, since the console may be mirrored."""

    def __init__(self, page: LivePage) -> None:
        super().__init__("r-led-correction r-hidden")
        self._page, self._is_open, self._question_id = page, False, ""
        self.button = page.action(page.words("Correct the answer"), self._toggle, "r-toggle r-hidden")

    def update(self, asking: Asking | None) -> None:
        asking = asking if asking and asking.has_spread else None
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
    """For any quick question that the class has had. It shows no answer until one of them is chosen."""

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

    def update(self, lectern: Lectern) -> None:
        words, questions = self._page.words, lectern.quick_questions()
        names = [(f"{number}. {each.text}", each.id) for number, each in enumerate(questions, 1)]
        set_options(self._menu, [(words("Choose one"), ""), *reversed(names)])
        asking = lectern.quick_asking(self._menu.value) if self._menu.value else None
        self._text.value = markup.text("p", asking.question.text, "r-lead") if asking else ""
        if not asking:
            self._form.hold(None, kit.Box)
        elif asking.has_spread:
            self._form.hold(asking.question, partial(_CorrectionForm, self._page, asking))
        else:
            said = words("A sentence has no right answer to correct.")
            self._form.hold(said, lambda: kit.row(kit.paragraph(said)))
        kit.set_visible(self, bool(questions))
