"""The dashboard's screen for testing a real wheel."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from roulette.errors import RouletteError
from roulette.play.streams import stream
from roulette.rules.table import Rules
from roulette.text.markup import tag
from roulette.text.messages import message
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.fairness.example import simulated_spins
from roulette.ui.fairness.offers import offers
from roulette.ui.fairness.proportion_form import ProportionForm
from roulette.ui.fairness.spin_input import SpinInput
from roulette.wheel_tests.reading.files import MAX_FILE_BYTES, spin_reader
from roulette.wheel_tests.reading.layout import Ambiguous
from roulette.wheel_tests.reading.reader import SpinReader
from roulette.wheel_tests.reading.record import Spins

EXAMPLE_SPINS, EXAMPLE_WEIGHT = 2000, 2
SHAPES = {
    message("A list"): "17, 4, 0, 32\n15, 15, 26, 8",
    message("A column among others"): message("spin  result\n1     17\n2     4"),
    message("A tally"): message("number  count\n0       12\n1       9"),
    message("Colours only"): message("red\nblack\nblack"),
}


class FairnessScreen(kit.Box):
    def __init__(self, context: Context) -> None:
        self._context, self._words = context, context.words
        words, rules = context.words, context.rules("european")
        self._name = ""
        self._read: Callable[[Rules], dict[str, Spins]] | None = None  # for whichever wheel is chosen
        self._reader: SpinReader | None = None
        self._options: dict[str, Any] = {}
        self._counted = False
        self._wheel = kit.menu(words("Table"), self._wheels(), rules, self._change_wheel)
        self._input = SpinInput(words, self._test_record, self._refuse)
        self._alert = kit.Alert()
        self._choices = kit.row(classes="r-choices")
        self._result = kit.column(self._welcome(), classes="r-fairness-result")
        self._proportion = ProportionForm(rules, words, self._test_count)
        self._extras = kit.column(
            kit.paragraph(
                words("CSV, text, JSON or .xlsx, up to {most} MB.", most=MAX_FILE_BYTES // 10**6),
                "r-muted",
            ),
            kit.heading(words("Or try simulated spins"), 3),
            kit.row(
                kit.button(words("A fair wheel"), partial(self._test_example, 1), "r-quiet"),
                kit.button(words("A biased wheel"), partial(self._test_example, EXAMPLE_WEIGHT), "r-quiet"),
            ),
        )
        self._counting = kit.Choice(
            [(words("A record"), False), (words("This many of so many"), True)], False, self._switch
        )
        kit.set_visible(self._proportion, False)
        form = kit.card(
            kit.heading(words("Is this wheel fair?")),
            self._counting,
            self._wheel,
            self._input,
            self._proportion,
            self._alert,
            self._choices,
            self._extras,
        )
        super().__init__(form, self._result, classes="r-fairness")

    def _wheels(self) -> list[tuple[str, Rules]]:
        """One table for each different wheel."""
        tables = self._context.tables
        wheels: dict[object, tuple[str, Rules]] = {}
        for rules in (
            self._context.rules("european"),
            tables["european"],
            tables["american"],
            *tables.values(),
        ):
            name = self._words("{label}: {text}", label=rules.title, text=rules.pocket_summary)
            wheels.setdefault(tuple(rules.colours.items()), (name, rules))
        return list(wheels.values())

    def _welcome(self, counting: bool = False) -> widgets.Widget:
        words = self._words
        if counting:
            lead = words(
                "Red came up 31 times in 50 spins. "
                "Is that more than chance can explain? Give the two numbers, "
                "and see the test written up step by step."
            )
            return kit.card(kit.heading(words("Test a single count")), kit.paragraph(lead, "r-lead"))
        shapes = [
            tag("div", tag("dt", words.of(name)), tag("dd", words.of(text))) for name, text in SHAPES.items()
        ]
        lead = words(
            "Even a fair wheel gives some pockets more than their share. Paste or upload what yours "
            "gave, and see whether chance alone can explain it."
        )
        note = words(
            "A spreadsheet turns 00 into 0 unless its cells are formatted as text. Nothing is stored."
        )
        return kit.card(
            kit.heading(words("Bring your own spins")),
            kit.paragraph(lead, "r-lead"),
            kit.html(tag("dl", shapes, classes="r-shapes")),
            kit.paragraph(note, "r-muted"),
        )

    def _switch(self) -> None:
        counting = self._counting.value
        for part, visible in (
            (self._input, not counting),
            (self._extras, not counting),
            (self._proportion, counting),
        ):
            kit.set_visible(part, visible)
        self._counted, self._alert.text = False, ""
        self._choices.show()
        self._result.show(self._welcome(counting))
        self._retest()

    def _change_wheel(self) -> None:
        if self._wheel.value is not None:
            self._proportion.offer_events(self._wheel.value)
            self._test_count() if self._counted else self._retest()

    def _test_count(self) -> None:
        self._counted = False
        with self._alert.catching(self._words):
            self._result.show(self._proportion.write_up())
            self._counted = True
        if not self._counted:
            self._result.show(self._welcome(counting=True))

    def _test_record(self, name: str, content: bytes) -> None:
        def read(rules: Rules) -> dict[str, Spins]:
            self._reader = spin_reader(content, rules, **self._options)
            return self._reader.read()

        self._test(name or self._words("Pasted spins"), read)

    def _test_example(self, weight: int) -> None:
        seed = self._context.new_seed()
        self._test(
            self._words("Example"),
            lambda rules: {"": simulated_spins(rules, EXAMPLE_SPINS, weight, stream(seed))},
        )

    def _test(self, name: str, read: Callable[[Rules], dict[str, Spins]]) -> None:
        self._name, self._read, self._options = _short(name), read, {}
        self._retest(focus=True)

    def _choose(self, option: str, value: str | int | None) -> None:
        """Reads the file again with a chosen column.

        A column cannot hold both the spins and the wheels' names, so the newer choice wins.
        """
        self._options = {name: old for name, old in self._options.items() if old != value} | {option: value}
        self._retest(focus=True)

    def _retest(self, focus: bool = False) -> None:
        # NumPy waits until there is something to test.
        from roulette.ui.fairness.result import result_cards, wheel_cards
        from roulette.wheel_tests.fairness import Fairness, FairnessByWheel

        if self._read is None or self._wheel.value is None or self._counting.value:
            return
        self._alert.text, self._reader, seed = "", None, self._context.settings.seed or 0
        try:
            tests = {
                name: Fairness(spins, seed, self._words)
                for name, spins in self._read(self._wheel.value).items()
            }
        except RouletteError as error:
            return self._show_refusal(error)
        self._choices.show()
        if "" in tests:
            self._result.show(*result_cards(tests[""], self._name, self._offers(), focus))
        else:
            self._result.show(*wheel_cards(FairnessByWheel(tests), self._name, self._offers(), self._words))

    def _offers(self) -> list[widgets.Widget]:
        reader, self._reader = self._reader, None  # it holds the whole text
        return offers(reader, self._choose, self._words) if reader else []

    def _refuse(self, name: str, error: RouletteError) -> None:
        self._name, self._read = _short(name or self._words("Pasted spins")), None
        self._show_refusal(error)

    def _show_refusal(self, error: RouletteError) -> None:
        """Shows why a record was refused. The last result goes too, or it would pass for this record's."""
        problem, choices = self._words.of(error), self._offers()
        if isinstance(error, Ambiguous):
            problem = self._words("{problem} Which should be read?", problem=error.problem)
            choices = choices or [
                kit.button(self._words.of(text), partial(self._choose, error.option, to))
                for text, to in error.choices[:50]
            ]
        self._result.show(self._welcome())
        self._alert.text = self._words("{label}: {text}", label=self._name, text=problem)
        self._choices.show(*choices)


def _short(name: str) -> str:
    name = name.encode(errors="replace").decode()  # a browser's text need not be valid Unicode
    return name if len(name) <= 60 else f"{name[:40]}…{name[-19:]}"
