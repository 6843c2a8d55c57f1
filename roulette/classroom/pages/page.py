"""`LivePage`: a page that follows the class in the database."""

import math
import time
from collections.abc import Callable, Hashable
from typing import Generic, Self, TypeVar

import ipywidgets as widgets
from anywidget import AnyWidget

from roulette.classroom.join_address import JoinAddress
from roulette.classroom.library import LessonLibrary
from roulette.classroom.room import Room
from roulette.classroom.school import School
from roulette.classroom.ticket import Ticket
from roulette.errors import RouletteError
from roulette.store.database import PAGE_BUSY_SECONDS, Database
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.kit.assets import script
from roulette.ui.kit.shell import Shell

POLL_SECONDS = 0.2
_LIVE_TRAITS = {
    "_dom_classes",
    "children",
    "disabled",
    "figure",
    "html",
    "result",
    "summary",
    "text",
    "value",
}

Screen = TypeVar("Screen", bound=widgets.Widget)


class Slot(kit.Box, Generic[Screen]):
    """A place for one screen.

    It builds another only when the key changes, so that typing and focus survive.
    """

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=f"r-column {classes}")
        self._held: tuple[Hashable, Screen] | None = None

    def hold(self, key: Hashable, build: Callable[[], Screen]) -> Screen:
        if not self._held or self._held[0] != key:
            self._held = key, build()
            self.show(self._held[1])
        return self._held[1]


class _FirstDrawing(AnyWidget):
    """A hidden widget that sends a message when a browser has drawn the page."""

    _esm = script(__file__, "arrival")


def _send_again(widget: widgets.Widget) -> None:
    """Sends the widgets' state again.

    A change that reaches a browser while it is still making its widgets can be lost.
    """
    if traits := _LIVE_TRAITS.intersection(widget.keys):
        widget.send_state(traits)
    for child in getattr(widget, "children", ()):
        _send_again(child)


class LivePage(Shell):
    """A page that follows the open class.

    Subclasses draw the open class in `draw`. The page keeps nothing that a refresh would lose.
    """

    def __init__(self, context: Context, ticket: Ticket, classes: str) -> None:
        super().__init__(context, whole_page=True)
        kit.styled(self, f"r-class {classes}")
        self.context, self.ticket, self.words = context, ticket, context.words
        self.school = School(Database(context.settings.data, busy_seconds=PAGE_BUSY_SECONDS))
        self.join_address = JoinAddress(self.school.database, ticket.join_url, ticket.any_address)
        self.library = LessonLibrary(self.school.database, context.settings, ticket.lesson)
        self.alert = kit.Alert()
        self._drawn: Hashable = None
        self._wake = math.inf
        self._fault = ""
        drawing = kit.styled(_FirstDrawing(), "r-hidden")
        drawing.on_msg(lambda *_: _send_again(self))
        self.children = (drawing, *self.children)

    def draw(self, room: Room) -> None:
        raise NotImplementedError

    def state_outside_the_class(self) -> Hashable:
        """Whatever else the page shows. It is drawn again when this changes."""
        return None

    def watch(self) -> Self:
        """Keeps the page current from now on.

        A crowd changes the class all the time, so a slow drawing earns a longer rest for the clicks.
        """
        started = time.monotonic()
        try:
            self.look()
        finally:
            kit.later(min(max(POLL_SECONDS, 4 * (time.monotonic() - started)), 1), self.watch)
        return self

    def look(self) -> None:
        """Draws the class if it has changed. When it has not, that costs a small read or two."""
        try:
            record = self.school.open_class()
            if self.join_address.refresh():
                self._drawn = None
            state = record.id, record.revision, self.state_outside_the_class()
            if state != self._drawn or time.monotonic() >= self._wake:
                self._wake = math.inf
                with self.school.database.reading():
                    self.draw(Room(self.school.database, record.id))
                self._drawn = state
            if self._fault and self.alert.text == self._fault:
                self.alert.text = self._fault = ""
        except RouletteError as error:
            self.alert.text = self._fault = self.words.of(error)

    def redraw(self) -> None:
        self._drawn = None
        self.look()

    def redraw_in(self, seconds: float) -> None:
        """Draws again after `seconds`, for what changes by the clock alone: a wheel that stops."""
        self._wake = min(self._wake, time.monotonic() + seconds)

    def attempt(self, move: Callable[[], object]) -> None:
        with self.alert.catching(self.words):
            move()
        self.redraw()

    def action(self, text: str, move: Callable[[], object], classes: str = "") -> widgets.Button:
        return kit.button(text, lambda: self.attempt(move), classes)
