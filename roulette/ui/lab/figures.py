"""A comparison's figures, exact beside simulated: as a table, and as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence

from roulette.experiments.answer import FIGURES
from roulette.probability.margins import MARGIN_NOTE
from roulette.text.markup import Markup, tag
from roulette.text.messages import message
from roulette.text.numbers import number_text
from roulette.text.spreadsheet import Rows
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.lab.findings import Findings, SystemFinding

COLUMNS = (
    message("system"), message("figure"), message("exact"), message("simulated"), message("standard error"),
    message("runs"), message("seed"), message("table"), message("bet"), message("unit"),
    message("starting cash"), message("goal"), message("most spins"), message("limit"),
    message("short of cash"), message("over the limit"), message("stop-loss"), message("ceiling"),
    message("rules"),
)  # fmt: skip
_DURATIONS = {0.5: message("Median spins"), 0.9: message("Nine in ten are over by spin")}


def figures_table(found: Findings, words: Words) -> Markup:
    answers = [answer for finding in found.systems for answer in (finding.exact, finding.simulated)]
    durations = [
        each for finding in found.systems for each in (finding.exact_duration, finding.simulated.duration)
    ]
    rows = {
        text: [answer.text(figure, currency=not words.neutral) if answer else "—" for answer in answers]
        for figure, text in FIGURES.items()
    }
    for level, text in _DURATIONS.items():
        rows[text] = ["—" if each is None else number_text(each.quantile(level)) for each in durations]

    def cell(figure: str) -> Markup:
        value, sign, margin = words.of(figure).partition(" ± ")
        return tag("td", value, tag("span", sign, margin, classes="r-lab-error"))

    names = [tag("th", words.of(each.entry.title), scope="colgroup", colspan=2) for each in found.systems]
    methods = [tag("th", method, scope="col") for method in (words("Exact"), words("Simulated"))]
    head = tag("tr", tag("td", rowspan=2), names), tag("tr", methods * len(found.systems))
    body = [tag("tr", tag("th", words.of(name), scope="row"), map(cell, row)) for name, row in rows.items()]
    table = tag("table", tag("thead", head), tag("tbody", body), classes="r-lab-figures")
    note = words.of(MARGIN_NOTE)
    return plain.scrolling(table, words("Exact and simulated figures")) + tag("p", note, classes="r-muted")


def figures_rows(found: Findings, words: Words) -> Rows:
    words = words.for_files
    rules, _, bankroll, goal, stop_loss, spins, short, over, _ = found.asked
    short = words("all-in") if short == "all-in" else short
    asked = [
        bankroll,
        goal,
        spins,
        rules.max_bet,
        short,
        over,
        stop_loss,
        found.ceiling and found.ceiling.chance,
    ]
    rows: list[Sequence[object]] = [list(map(words.of, COLUMNS))]
    for finding in found.systems:
        entry, run = finding.entry, finding.simulated
        terms = [
            *(run.runs, run.seed, words.of(rules.name_in_files), words.of(entry.bet)),
            *(entry.system.unit or rules.chip, *asked, words.of(entry.habit)),
        ]
        name = words.of(entry.name_in_files)
        rows += [[name, words.of(text), *numbers, *terms] for text, numbers in _numbers(finding)]
    return rows


def _numbers(finding: SystemFinding) -> Iterator[tuple[str, list[float | None]]]:
    """Each figure's name, with its exact value, its simulated value and the standard error of that."""
    run, duration = finding.simulated, finding.exact_duration
    for figure, text in FIGURES.items():
        yield text, [getattr(finding.exact, figure, None), getattr(run, figure), run.standard_error(figure)]
    for level, text in _DURATIONS.items():
        yield (
            text,
            [None if duration is None else duration.quantile(level), run.duration.quantile(level), None],
        )
