"""`fairness`: are these spins what a fair wheel would give?"""

import textwrap
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, overload

from roulette.errors import whole_number
from roulette.languages import checked_language
from roulette.rules.table import Rules, TableLike
from roulette.text.markup import Markup, for_notebook, fragment, html_table, paragraph, tag
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.wheel_tests import report
from roulette.wheel_tests.evidence import Evidence
from roulette.wheel_tests.power import power, spins_needed
from roulette.wheel_tests.reading.record import Spins, as_spins
from roulette.wheel_tests.statistics import Hottest, Runs, runs_test

if TYPE_CHECKING:
    import plotly.graph_objects as go

__all__ = ["Fairness", "Hottest", "Runs", "fairness", "power", "runs_test", "spins_needed"]

_WIDTH = 100


@overload
def fairness(
    spins: dict[str, Spins],
    table: TableLike | None = ...,
    *,
    seed: int = ...,
    neutral: bool = ...,
    language: str | None = ...,
) -> "FairnessByWheel": ...
@overload
def fairness(
    spins: Spins | Mapping[Any, int] | Iterable[Any],
    table: TableLike | None = ...,
    *,
    seed: int = ...,
    neutral: bool = ...,
    language: str | None = ...,
) -> "Fairness": ...
def fairness(
    spins: Any,
    table: TableLike | None = None,
    *,
    seed: int = 0,
    neutral: bool = False,
    language: str | None = None,
) -> "Fairness | FairnessByWheel":
    """Tests spins against a fair wheel: one with the table's pockets, all equally likely.

    `spins` is what `read_spins` returns, labels in order, or a mapping of label to count. The labels are
    pockets, or else colours. `table` defaults to the one that the spins were read for, or `european`.
    Several wheels, from `read_spins(by=)`, give a dict of each one's test.

    >>> test = fairness({"red": 44, "black": 49, "green": 7}, "american")
    >>> test.n, round(test.chi2, 3), round(test.p_value, 3)
    (100, 0.869, 0.648)
    """
    if isinstance(spins, dict) and spins and all(isinstance(each, Spins) for each in spins.values()):
        wheels: dict[object, Spins] = spins
        return FairnessByWheel(
            {
                str(name): fairness(each, table, seed=seed, neutral=neutral, language=language)
                for name, each in wheels.items()
            }
        )
    if table is None:
        table = spins.rules if isinstance(spins, Spins) else "european"
    seed = whole_number(seed, message("The seed"), -(2**128), 2**128)
    return Fairness(as_spins(spins, Rules.load(table)), seed, Words(neutral, checked_language(language)))


class Fairness(Evidence):
    """The tests of one record, and their report."""

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(map(self.words.of, self.spins.warnings))

    @property
    def verdict(self) -> str:
        return ". ".join(map(self.words.of, report.verdict(self)))

    def plot(self) -> "go.Figure":
        """The counts against their expected band."""
        import plotly.graph_objects as go

        from roulette.ui.charts.fairness import counts_chart, counts_summary
        from roulette.ui.charts.theme import with_summary

        return go.Figure(with_summary(counts_chart(self), counts_summary(self)))

    def __str__(self) -> str:
        said = self.words.of
        paragraphs = [
            said(report.what_was_read(self)),
            *(self.words("Warning: {text}", text=text) for text in self.warnings),
            *(". ".join(map(said, found)) for found in (report.verdict(self), *report.findings(self))),
        ]
        return "\n\n".join(
            [
                *(textwrap.fill(paragraph, _WIDTH) for paragraph in paragraphs),
                _aligned(worded(report.bias_rows(self), self.words)),
                textwrap.fill(said(report.BIAS_NOTE), _WIDTH),
                _aligned(worded(report.count_rows(self), self.words)),
            ]
        )

    def __repr__(self) -> str:
        return f"<Fairness n={self.n:,} chi2={self.chi2:.2f} df={self.df} p_value={self.p_value:.3g}>"

    def _repr_html_(self) -> Markup:
        said, warnings = self.words.of, [(message("Warning"), text) for text in self.warnings]
        found = worded([*warnings, report.verdict(self), *report.findings(self)], self.words)
        return for_notebook(
            paragraph(said(report.what_was_read(self))),
            *(paragraph(text, lead=f"{headline}.") for headline, text in found),
            html_table(worded(report.bias_rows(self), self.words)),
            words=self.words,
        )


class FairnessByWheel(dict[str, Fairness]):
    """Each wheel's test, by its name. It shows itself as a summary and then every report."""

    def __str__(self) -> str:
        rows, note = self._summary()
        reports = [f"{name}\n{'=' * min(len(name), _WIDTH)}\n{test}" for name, test in self.items()]
        return "\n\n".join([_aligned(rows), textwrap.fill(note, _WIDTH), *reports])

    def _repr_html_(self) -> Markup:
        rows, note = self._summary()
        reports = fragment(tag("h4", name) + test._repr_html_() for name, test in self.items())
        return for_notebook(html_table(rows), paragraph(note), reports)

    def _summary(self) -> tuple[list[list[str]], str]:
        words = next((test.words for test in self.values()), Words())
        return worded(report.wheel_rows(self), words), words.of(report.wheels_note(len(self)))


def worded(rows: Iterable[Iterable[str]], words: Words) -> list[list[str]]:
    return [list(map(words.of, row)) for row in rows]


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for first, *rest in rows
    )
