"""`Spread`: a class's answers to one question, as bars. No label is a student's own text."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.answers.values import written
from roulette.text.markup import Markup, tag, typeset
from roulette.text.messages import numeric
from roulette.text.numbers import percent
from roulette.text.words import Words

MOST_BARS = 6  # besides the one for all other answers


class Bar(NamedTuple):
    label: str
    counts: tuple[int, ...]  # one for each round
    right: bool = False
    slip: str = ""


class Spread(NamedTuple):
    bars: Sequence[Bar]
    medians: Sequence[str] = ()  # one for each round

    def table(self, words: Words, *, slips: bool) -> Markup:
        """A column for each round. Bars are shares of those who answered in it."""
        totals = [sum(counts) for counts in zip(*(bar.counts for bar in self.bars), strict=True)]
        if not any(totals):
            return Markup()
        titles = [words("First answers"), words("After discussion")] if totals[1:] else [words("Answers")]
        head = (
            tag("th", title, words.of(numeric(f" ({total:,})")), scope="col")
            for title, total in zip(titles, totals, strict=True)
        )
        rows = [
            tag(
                "tr",
                _heading(bar, words, slips),
                (_cell(count, total, words) for count, total in zip(bar.counts, totals, strict=True)),
                classes="r-right" * bar.right,
            )
            for bar in self.bars
        ]
        if self.medians:
            rows.append(
                tag(
                    "tr",
                    tag("th", words("Median"), scope="row"),
                    (tag("td", words.of(m)) for m in self.medians),
                )
            )
        return tag("table", tag("thead", tag("tr", tag("td"), head)), tag("tbody", rows), classes="r-spread")


def bar_label(number: Fraction, as_fraction: bool = False) -> str:
    if abs(number) >= 10**15:
        return numeric(f"{float(number):.3g}".replace("-", "−"))
    return written(number if as_fraction or number.denominator == 1 else float(number))


def _heading(bar: Bar, words: Words, slips: bool) -> Markup:
    label = bar.label if isinstance(bar.label, Markup) else tag("span", words.of(bar.label))
    slip = slips and bar.slip and tag("small", typeset(words.of(bar.slip)))
    return tag("th", tag("div", label, bar.right and tag("em", words("✓ Right"))), slip, scope="row")


def _cell(count: int, total: int, words: Words) -> Markup:
    share = count / max(total, 1)
    track = tag("span", tag("i", style=f"width:{share:.1%}"), classes="r-track")
    many, part = words.of(numeric(f"{count:,}")), words.of(percent(share, 0))
    return tag("td", tag("div", track, tag("span", tag("b", many), " ", tag("small", f"({part})"))))
