"""`Explorer`: something that a student plays with, as a state, a pure update and a view."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.probability.margins import MARGIN_NOTE
from roulette.text.markup import Markup, figures, fragment, tag
from roulette.text.words import Words
from roulette.ui.charts.numbers import with_readers_numbers
from roulette.ui.charts.theme import Figure

State = TypeVar("State")


class Explorer(Generic[State]):
    """A state is a small immutable value that can be hashed and pickled. Equal states have equal views."""

    title: str  # a message
    can_be_shared = False  # as in `Block`

    def start(self, seed: str) -> State:
        raise NotImplementedError

    def update(self, state: State, action: Action) -> State:
        """Takes any chance that it needs from `action.seed`. A refusal shows in the view's `alert`."""
        raise NotImplementedError

    def view(self, state: State, words: Words) -> Markup:
        raise NotImplementedError


class Results(NamedTuple):
    """Figures by name, and charts by their finding, which a screen reader says in place of the picture."""

    figures: Mapping[str, str]  # a value may be a message
    charts: Mapping[str, Figure]

    def html(self, words: Words, height: str = "21em") -> Markup:
        charts = [
            controls.chart(with_readers_numbers(chart, words), finding, height)
            for finding, chart in self.charts.items()
        ]
        shown = {name: words.of(value) for name, value in self.figures.items()}
        has_margin = any("±" in value for value in shown.values())
        return fragment(
            figures(shown),
            charts and tag("div", charts, classes="r-lesson-plots", data_key="plots"),
            tag("p", words.of(MARGIN_NOTE), classes="r-muted", data_key="margin") if has_margin else "",
        )


def standing_alert(problem: str) -> Markup:
    """What is wrong with the present state. Unlike a refusal, it stays until the state is put right."""
    return tag("div", problem, classes="r-alert", role="alert", data_standing=True, data_key="standing")


def typed_text(action: Action, name: str, most: int) -> str:
    """A field's text, for a state to keep. `most` is the field's `maxlength`."""
    if len(action.field(name)) > most:
        raise unknown_action()
    return action.field(name)
