"""`Controls`: the teacher's moves in one phase of one activity."""

import time
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

import ipywidgets as widgets

from roulette.classroom.activity import PLAY, PREDICT, Activity
from roulette.classroom.pages.page import LivePage
from roulette.ui import kit

# A phase's buttons appear where the last phase's were, and most cannot be undone. A second click must miss.
ARMING_SECONDS = 2

Model = TypeVar("Model", bound=Activity)


class Controls(kit.Box, Generic[Model]):
    """The teacher's buttons for one phase of an activity.

    A subclass gives `during`, and may give `afterwards`. `activity` is always the latest reading.
    """

    def __init__(self, page: LivePage, activity: Model, choose_another: Callable[[], object]) -> None:
        self.page, self.words, self.activity = page, page.words, activity
        self._armed_at = time.monotonic() + ARMING_SECONDS
        self._actions: list[tuple[widgets.Button, Callable[[], bool]]] = []
        words = self.words
        if activity.phase == PREDICT:
            hint = words(
                "Wait for the answers, since play gives clues. A latecomer answers first, and then plays."
            )
            controls = [self.advance(words("Start play"), PLAY, "r-primary")]
        elif activity.phase == activity.phases[-1]:
            hint = words("Results are under “Classes”.")
            controls = [
                kit.button(words("Choose an activity"), choose_another, "r-primary"),
                *self.afterwards(),
            ]
        else:
            hint, controls = self.during()
        super().__init__(*controls, kit.paragraph(hint, "r-muted r-grow"), classes="r-row r-teaching")

    def during(self) -> tuple[str, list[widgets.Widget]]:
        """A hint and the controls, for each phase between the prediction and the last."""
        return "", [self.finish(self.words("Finish and reveal"))]

    def afterwards(self) -> list[widgets.Widget]:
        return []

    def action(
        self,
        text: str,
        move: Callable[[], object],
        classes: str = "",
        available: Callable[[], bool] = lambda: True,
    ) -> widgets.Button:
        button = self.page.action(text, lambda: self._armed and move(), classes)
        self._actions.append((button, available))
        return button

    def advance(
        self, text: str, phase: str, classes: str = "", available: Callable[[], bool] = lambda: True
    ) -> widgets.Button:
        return self.action(text, partial(self.activity.advance, phase), classes, available)

    def finish(
        self, text: str, classes: str = "", available: Callable[[], bool] = lambda: True
    ) -> widgets.Button:
        """Ends the activity. It stands at the far end, where no earlier button was."""
        return self.advance(text, self.activity.phases[-1], f"r-far-end {classes}", available)

    def update(self, activity: Model) -> None:
        self.activity = activity
        if not (armed := self._armed):
            self.page.redraw_in(self._armed_at - time.monotonic())
        for button, available in self._actions:
            button.disabled = not armed
            kit.set_available(button, available())

    @property
    def _armed(self) -> bool:
        return time.monotonic() >= self._armed_at
