"""`Confirm`: a button for a step that cannot be undone."""

from collections.abc import Callable

from roulette.text.words import Words
from roulette.ui import kit


class Confirm(kit.Box):
    """A button that asks before it acts.

    A click opens `question` beside the button, and only its answer `yes` runs `action`.
    The answer never lies where the button is, and the focus goes to Cancel, so neither a second click
    nor a second Enter takes the step. frame.js places the question, and cancels it on Escape.
    """

    def __init__(
        self,
        words: Words,
        text: str,
        question: str,
        yes: str,
        action: Callable[[], object],
        classes: str = "",
    ) -> None:
        self.question = question
        self._words, self._yes, self._action = words, yes, action
        self.button = kit.button(text, self._ask, classes)
        super().__init__(self.button, classes="r-confirm")

    def cancel(self) -> None:
        self.show(self.button)

    def _ask(self) -> None:
        if len(self.children) == 1 and "r-off" not in self.button._dom_classes:
            answers = kit.row(
                kit.button(self._words("Cancel"), self.cancel, "r-cancel"),
                kit.button(self._yes, self._go_ahead, "r-danger"),
            )
            self.show(self.button, kit.card(kit.paragraph(self.question), answers, classes="r-asking"))

    def _go_ahead(self) -> None:
        if len(self.children) > 1:
            self.cancel()
            self._action()
