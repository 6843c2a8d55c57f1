"""`QuickTab`: where the teacher types a question, asks a prepared one, or corrects an earlier one."""

from collections.abc import Callable
from contextlib import suppress

import ipywidgets as widgets

from roulette.classroom.editor.prepared import PreparedQuestions
from roulette.classroom.led.correction import EarlierQuestions
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.errors import RouletteError
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm, number_question, options_in
from roulette.text.markup import tag
from roulette.ui import kit


class QuickTab(kit.Box):
    def __init__(self, page: LivePage, on_ask: Callable[[], object]) -> None:
        self._prepared, self._earlier = PreparedQuestions(page, on_ask), EarlierQuestions(page)
        aside = kit.column(self._prepared, self._earlier, classes="r-quick-aside")
        super().__init__(_NewQuestion(page, on_ask), aside, classes="r-console-tab r-quick-tab")

    def update(self, room: Room) -> None:
        self._prepared.update(front := FrontOfClass(room))
        self._earlier.update(front)


class _NewQuestion(kit.Box):
    def __init__(self, page: LivePage, on_ask: Callable[[], object]) -> None:
        self._page, self._on_ask, words = page, on_ask, page.words
        forms = [
            (words("A choice"), ReplyForm.CHOICE),
            (words("A number"), ReplyForm.NUMBER),
            (words("A sentence"), ReplyForm.WRITING),
        ]
        self._form = kit.Choice(forms, ReplyForm.CHOICE, self._arrange)
        self._text = kit.field(words("Your question"))
        options = widgets.Textarea(description=words("Options, one on each line"), rows=4)
        self._options = kit.on_change(kit.styled(options, "r-field"), self._arrange)
        self._right_option = kit.menu(words("The right option"), [], None)
        self._right_number = kit.on_change(
            kit.field(words("The right number, if there is one")), self._explain
        )
        self._right_number.continuous_update = True
        self._marking = kit.html(classes="r-muted")
        note = words("It covers the lesson or activity until you put it away.")
        super().__init__(
            kit.heading(words("Ask a quick question")),
            self._form,
            self._text,
            self._options,
            self._right_option,
            self._right_number,
            self._marking,
            kit.row(
                page.action(words("Ask the class"), self._ask, "r-primary"), kit.paragraph(note, "r-muted")
            ),
            classes="r-column r-card",
        )
        self._arrange()

    def _arrange(self) -> None:
        for control in (self._options, self._right_option):
            kit.set_visible(control, self._form.value is ReplyForm.CHOICE)
        for control in (self._right_number, self._marking):
            kit.set_visible(control, self._form.value is ReplyForm.NUMBER)
        typed = [(option, option) for option in options_in(self._options.value[:2000])]
        set_options(self._right_option, [(self._page.words("None: it is a poll"), ""), *typed])

    def _explain(self) -> None:
        """How the key will be marked, before the class is asked."""
        said = ""
        with suppress(RouletteError):  # it may be half typed. Asking says what is wrong with it
            numbers = self._page.words.number_format
            said = number_question(self._right_number.value, numbers, text=self._text.value).solution_text
        self._marking.value = said and tag("p", self._page.words.of(said))

    def _ask(self) -> None:
        form = self._form.value
        right = self._right_option if form is ReplyForm.CHOICE else self._right_number
        quick = QuickQuestion(form, self._text.value, options_in(self._options.value), right.value)
        FrontOfClass(self._page.school.room()).ask_quickly(quick, self._page.words)
        self._text.value = self._options.value = self._right_number.value = ""
        self._on_ask()
