"""The teacher's moves: through a lesson's slides, and through one question."""

import time
from collections.abc import Callable
from functools import partial

import ipywidgets as widgets
from anywidget import AnyWidget

from roulette.classroom.led.asking import CLOSED, OPEN, SPREAD, UNASKED, Asking
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.slides import Slides
from roulette.classroom.pages import controls
from roulette.classroom.pages.page import LivePage
from roulette.ui import kit
from roulette.ui.kit.assets import script
from roulette.ui.kit.confirm import Confirm


class _Clicker(AnyWidget):
    """Presses Back and Next for the arrow keys, and for a presenter's remote control."""

    _esm = script(__file__, "clicker")


class SlideControls(kit.Box):
    """Back, Next, the list of slides and, for a game or an explorer, Play."""

    def __init__(self, page: LivePage, front: FrontOfClass, slides: Slides) -> None:
        self._page, self._front, self._count, words = page, front, len(slides.all), page.words
        self._back = page.action(words("Back"), partial(self._step, -1), "r-repeats r-slide-back")
        self._next = page.action(words("Next"), partial(self._step, 1), "r-repeats r-slide-next")
        names = [(f"{place + 1}. {slide.name}", place) for place, slide in enumerate(slides.all)]
        self._menu = kit.menu(words("Slide"), names, front.place, self._chose)
        self._play = page.action(words("Play"), self._toggle_play, "r-primary r-slide-play")
        clicker = kit.styled(_Clicker(), "r-hidden")
        super().__init__(
            self._back, self._next, self._menu, self._play, clicker, classes="r-row r-slide-controls"
        )

    def update(self, front: FrontOfClass) -> None:
        self._front, words = front, self._page.words
        self._menu.value = front.place
        kit.set_available(self._back, front.place > 0)
        kit.set_available(self._next, front.place < self._count - 1)
        kit.set_visible(self._play, bool(front.slide and front.slide.playable))
        self._play.description = words("Stop playing") if front.playing else words("Play")

    def _chose(self) -> None:
        if self._menu.value != self._front.place:
            self._page.attempt(partial(self._front.turn_to, self._menu.value))

    def _step(self, by: int) -> None:
        self._front.turn_to(self._front.place + by)

    def _toggle_play(self) -> None:
        self._front.turn_to(self._front.place, playing=not self._front.playing)


class QuestionControls(kit.Box):
    """The buttons for one phase of a question. Those that a second click could spoil wait a moment."""

    def __init__(self, page: LivePage, asking: Asking) -> None:
        self._page, words = page, page.words
        self._armed_at = time.monotonic() + controls.ARMING_SECONDS
        self._guarded: list[widgets.Button] = []
        self._slips: widgets.Checkbox | None = None
        self._asking, phase = asking, asking.phase
        ask, steps = partial(asking.ask, page.context.settings.seed), []
        if phase == UNASKED:
            steps.append(page.action(words("Ask the class"), ask, "r-primary"))
        if phase == OPEN:
            steps.append(self._guard(words("Close the question"), asking.close, "r-primary"))
        if phase == CLOSED and asking.question.has_spread:
            steps.append(page.action(words("Show the spread"), asking.show_spread, "r-primary"))
        if asking.can_ask_again:
            steps.append(self._guard(words("Ask again"), asking.ask_again))
        if phase == CLOSED:
            steps.append(self._guard(words("Reopen the question"), ask))
        if phase == UNASKED and asking.question.has_solution:
            warning = words("The class has not been asked. Once it has seen the answer, it cannot be.")
            reveal = partial(page.attempt, asking.reveal)
            steps.append(
                kit.styled(
                    Confirm(words, words("Reveal the answer"), warning, words("Reveal it"), reveal),
                    "r-reveal",
                )
            )
        if phase in (CLOSED, SPREAD) and asking.question.has_solution:
            steps.append(self._guard(words("Reveal the answer"), asking.reveal, "r-reveal"))
        if phase in (CLOSED, SPREAD) and asking.question.has_slips:
            self._slips = kit.switch(
                words("Label the slips"), bool(asking.record.slips_labelled), self._label
            )
            steps.insert(-1, self._slips)
        super().__init__(*steps, classes="r-row r-question-controls")

    def update(self, asking: Asking) -> None:
        self._asking = asking
        if (wait := self._armed_at - time.monotonic()) > 0:
            self._page.redraw_in(wait)
        for button in self._guarded:
            button.disabled = wait > 0
        if self._slips:
            self._slips.value = bool(asking.record.slips_labelled)

    def _guard(self, text: str, move: Callable[[], object], classes: str = "") -> widgets.Button:
        button = self._page.action(text, lambda: time.monotonic() >= self._armed_at and move(), classes)
        self._guarded.append(button)
        return button

    def _label(self) -> None:
        if self._slips and self._slips.value != bool(self._asking.record.slips_labelled):
            self._page.attempt(partial(self._asking.label_slips, self._slips.value))
