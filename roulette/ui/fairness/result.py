"""A test of fairness, laid out for the dashboard."""

import re
from collections.abc import Sequence

import ipywidgets as widgets

from roulette.text.markup import Markup, fragment, tag
from roulette.text.words import Words
from roulette.ui import kit, plain
from roulette.ui.charts.fairness import counts_chart, counts_summary
from roulette.ui.kit.download import Download
from roulette.ui.kit.plot import Plot
from roulette.wheel_tests import report
from roulette.wheel_tests.fairness import Fairness, FairnessByWheel, worded


def result_cards(
    test: Fairness, name: str, offers: Sequence[widgets.Widget], focus: bool
) -> list[widgets.Widget]:
    """The cards of one test.

    With `focus`, the verdict takes it, so that a screen reader says it and a phone scrolls to it.
    """
    words = test.words
    record = tag("p", words("{label}: {text}", label="{0}", text="{1}")).format(
        tag("b", name), words.of(report.what_was_read(test))
    )
    headline, text = map(words.of, report.verdict(test))
    warnings = [tag("p", warning) for warning in test.warnings]
    alert = warnings and tag("div", warnings, classes="r-alert", role="alert")
    verdict = kit.html(
        [tag("h2", headline), alert, tag("p", _whole_p_values(text))], "r-autofocus" if focus else ""
    )
    findings = fragment(
        tag("h3", _whole_p_values(title)) + tag("p", _whole_p_values(body))
        for title, body in worded(report.findings(test), words)
    )
    chart: widgets.Widget = Plot(counts_chart(test), counts_summary(test), height="var(--r-counts-height)")
    if not test.colours_only:
        caption = words("A bar points outwards for more than expected, inwards for fewer.")
        chart = kit.column(chart, kit.paragraph(caption, "r-muted r-caption"))
    save = Download(words("Save report"), lambda: ("fairness.txt", f"{name}\n\n{test}\n".encode()), "r-quiet")
    return [
        kit.card(kit.html(record, "r-record"), *offers),
        kit.card(verdict, classes="r-verdict"),
        kit.card(chart, kit.column(kit.html(findings, "r-findings"), save), classes="r-evidence"),
        kit.Box(
            _table_card(
                words, words("How many spins would show a bias?"), report.bias_rows(test), report.BIAS_NOTE
            ),
            _table_card(words, words("Counts"), report.count_rows(test)),
            classes="r-fairness-tables",
        ),
    ]


def wheel_cards(
    tests: FairnessByWheel, name: str, offers: Sequence[widgets.Widget], words: Words
) -> list[widgets.Widget]:
    """Every wheel's verdict, and below it the whole report of one."""
    title, detail = words("Each wheel on its own"), kit.column()

    def show_one() -> None:
        detail.show(*result_cards(tests[picker.value], picker.value[:60], [], focus=False))

    picker = kit.Choice(
        [(wheel[:30], wheel) for wheel in tests], next(iter(tests)), show_one, "r-segments r-offer"
    )
    show_one()
    summary = kit.card(
        kit.styled(kit.heading(title), "r-autofocus"),
        kit.html(tag("p", tag("b", name)), "r-record"),
        *offers,
        kit.html(plain.table(worded(report.wheel_rows(tests), words), title)),
        kit.paragraph(words.of(report.wheels_note(len(tests))), "r-muted"),
        kit.row(kit.paragraph(words("Show the report of"), "r-muted"), picker, classes="r-offer"),
        classes="r-verdict",
    )
    return [summary, detail]


def _whole_p_values(text: str) -> Markup:
    """Text in which each p-value stays on one line."""
    pieces = re.split(r"(\bp [=<] [\d.,]*\d)", text)
    return fragment(
        tag("span", piece, classes="r-unbroken") if place % 2 else piece for place, piece in enumerate(pieces)
    )


def _table_card(words: Words, title: str, rows: list[list[str]], note: str = "") -> widgets.Widget:
    notes = [kit.paragraph(words.of(note), "r-muted")] if note else []
    return kit.card(kit.heading(title, 3), kit.html(plain.table(worded(rows, words), title)), *notes)
