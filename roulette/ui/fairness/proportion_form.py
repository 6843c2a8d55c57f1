"""`ProportionForm`: "this many of so many", and its write-up."""

import re
from collections import Counter
from collections.abc import Callable
from fractions import Fraction

import ipywidgets as widgets

from roulette.errors import quoted, refused
from roulette.probability.proportion import proportion
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.markup import fragment, tag
from roulette.text.messages import message, numeric
from roulette.text.words import Words
from roulette.ui import kit

_TYPED = "typed"
_CHANCE = re.compile(r"(\d{0,9}\.?\d{1,12})\s*(%?)|(\d{1,9}) *(?:/|in|sur|de|de cada) *([1-9]\d{0,8})")


class ProportionForm(kit.Box):
    def __init__(self, rules: Rules, words: Words, on_submit: Callable[[], None]) -> None:
        self._words = words
        self._hits = kit.field(words("This many"), on_submit=on_submit, classes="r-numeric", placeholder="31")
        self._spins = kit.field(
            words("Of so many"), on_submit=on_submit, classes="r-numeric", placeholder="50"
        )
        examples = words.of(numeric("12/37, 0.25, 25%"))
        self._typed = kit.field(words("Chance if fair"), on_submit=on_submit, placeholder=examples)
        self._event = kit.menu(words("What was counted"), [("", None)], None, self._show_typed)
        sides = [
            (words("Too often or too seldom"), "two-sided"),
            (words("Too often"), "greater"),
            (words("Too seldom"), "less"),
        ]
        self._side = kit.menu(words("Suspected beforehand"), sides, "two-sided")
        super().__init__(
            kit.Box(self._hits, self._spins, classes="r-row r-pair"),
            self._event,
            self._typed,
            self._side,
            kit.row(kit.button(words("Work it out"), on_submit, "r-primary")),
        )
        self.offer_events(rules)

    def offer_events(self, rules: Rules) -> None:
        """Lists what can be counted on a wheel. What was chosen stays chosen, if this wheel has it too."""
        words, size, before = self._words, len(rules.pockets), self._event.value
        pockets = {"pocket": 1, **Counter(rules.colours.values())}
        self._chances = {event: Fraction(count, size) for event, count in pockets.items()}
        colours = [colour for colour, members in rules.spec.colours.items() if 0 < len(members) < size]
        self._event.options = [
            *(
                (words("{label}: {text}", label=shown(colour), text=f"{pockets[colour]}/{size}"), colour)
                for colour in colours
            ),
            (words("One pocket, named beforehand: 1/{size}", size=size), "pocket"),
            (words("Something else"), _TYPED),
        ]
        self._event.value = before if before in (*colours, "pocket", _TYPED) else [*colours, "pocket"][0]

    def write_up(self) -> widgets.Widget:
        hits = kit.typed_number(self._hits.value, message("The number of successes"), self._words)
        spins = kit.typed_number(self._spins.value, message("The number of trials"), self._words)
        null = self._chances.get(self._event.value) or _chance(self._typed.value)
        steps = fragment(
            tag("h3", self._words.of(heading)) + tag("p", self._words.of(text), classes="r-caution" * warning)
            for heading, text, warning in proportion(hits, spins, null, self._side.value).write_up()
        )
        title = self._words("{hits:,} of {spins:,}", hits=hits, spins=spins)
        return kit.card(
            kit.styled(kit.heading(title), "r-autofocus"), kit.html(steps, "r-findings"), classes="r-verdict"
        )

    def _show_typed(self) -> None:
        kit.set_visible(self._typed, self._event.value == _TYPED)


def _chance(text: str) -> Fraction | None:
    """The chance that was typed. Left empty, there is only an estimate and no test.

    >>> _chance("12/37"), _chance("0,25"), _chance("25 %"), _chance("")
    (Fraction(12, 37), Fraction(1, 4), Fraction(1, 4), None)
    """
    if not text.strip():
        return None
    if not (found := _CHANCE.fullmatch(text.strip().replace(",", "."))):
        raise refused("Write the chance like 12/37, 0.25 or 25%, not {text}.", text=quoted(text))
    number, percent, hits, spins = found.groups()
    return Fraction(number) / (100 if percent else 1) if number else Fraction(int(hits), int(spins))
