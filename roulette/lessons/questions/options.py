"""`WithOptions`: what the kinds share whose entry is the place of an option, "0" for the first."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from string import ascii_uppercase
from typing import TYPE_CHECKING

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.attempts import Verdict
from roulette.lessons.questions.question import ANSWER, BriefAnswer
from roulette.lessons.questions.spread import Bar, Spread
from roulette.text.markup import Markup, fragment, tag, typeset
from roulette.text.words import Words


class WithOptions:
    """Comes before `Question` or `Exercise` among a kind's bases. The kind has the two fields."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def options(self) -> tuple[str, ...]: ...

        @property
        def answer(self) -> int | None: ...  # a place in `options`

    @property
    def truth(self) -> object:
        return self.options, self.answer

    def judge(self, entry: str) -> Verdict:
        if entry not in map(str, range(len(self.options))):
            raise refused("Choose one of the options.")
        return Verdict(None if self.answer is None else int(entry) == self.answer, self.options[int(entry)])

    def new_entry(self, action: Action) -> str:
        entry = action.field("value") or action.field(ANSWER)  # from a button, or from the radios
        self.judge(entry)
        return entry

    def option_buttons(self, words: Words, entry: str) -> Markup:
        """Each gives its answer at once."""
        labels = [typeset(words.of(option)) for option in self.options]
        chosen = next((place for place in range(len(labels)) if str(place) == entry), None)
        return controls.choices(labels, ANSWER, chosen, "r-options")

    def answer_box(self, words: Words, entry: str = "") -> Markup:
        radios = (
            tag(
                "label",
                tag("input", type="radio", name=ANSWER, value=place, checked=str(place) == entry),
                _lettered(place, words.of(option)),
            )
            for place, option in enumerate(self.options)
        )
        return tag("div", radios, classes="r-radios", role="radiogroup", aria_label=words("Your answer"))

    def options_on_slide(self, words: Words) -> Markup:
        items = (tag("li", _lettered(at, words.of(option))) for at, option in enumerate(self.options))
        return tag("ul", items, classes="r-led-options")

    def spread(self, rounds: Sequence[Counter[str]], with_truth: bool, words: Words) -> Spread:
        return Spread(
            [
                Bar(
                    _lettered(place, words.of(option)),
                    tuple(tally[str(place)] for tally in rounds),
                    right=with_truth and place == self.answer,
                )
                for place, option in enumerate(self.options)
            ]
        )

    def demo_entry(self, knows: bool, luck: Random, words: Words) -> str:
        """The first wrong options are the likeliest."""
        wrong = [place for place in range(len(self.options)) if place != self.answer]
        if self.answer is not None and (knows or not wrong):
            return str(self.answer)
        return str(wrong[int(luck.random() ** 2 * len(wrong))])

    def space_on_paper(self, words: Words) -> Markup:
        boxes = (tag("span", "☐", _lettered(at, words.of(option))) for at, option in enumerate(self.options))
        return tag("p", boxes, classes="options")

    @property
    def brief_answer(self) -> BriefAnswer:
        return BriefAnswer("" if self.answer is None else _letter(self.answer))


def _letter(place: int) -> str:
    return ascii_uppercase[place] if place < len(ascii_uppercase) else str(place + 1)


def _lettered(place: int, option: str) -> Markup:
    """An option with a letter, so that a class can talk about it."""
    letter = tag("b", _letter(place), classes="r-letter", aria_hidden="true")
    return fragment(letter, tag("span", typeset(option)))
