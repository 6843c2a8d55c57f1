"""`RecordPage`: a page that shows stored games without giving away a spin."""

from collections.abc import Callable

from roulette.text.messages import message
from roulette.ui import kit
from roulette.ui.accounts.session import UserSession

_LOOK_AGAIN_SECONDS = 0.25


class RecordPage(kit.Box):
    """A page that shows what a user has stored.

    The store has a spin before the wheel shows it, so nothing is read while `spinning()`.
    """

    def __init__(self, session: UserSession, spinning: Callable[[], bool]) -> None:
        super().__init__()
        self._session, self._spinning = session, spinning

    def show_records(self) -> None:
        raise NotImplementedError

    def on_open(self) -> None:
        if self._spinning():
            self.say(message("One moment"), message("The wheel is still turning."))
        self._show_when_still()

    def say(self, title: str, text: str) -> None:
        said = self._session.context.words.of
        self.show(kit.card(kit.heading(said(title)), kit.paragraph(said(text)), classes="r-narrow"))

    def _show_when_still(self) -> None:
        if self._spinning():
            kit.later(_LOOK_AGAIN_SECONDS, self._show_when_still)
        elif self.comm:
            self._session.guarded(self.show_records)()
