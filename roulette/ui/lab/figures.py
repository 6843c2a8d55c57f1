"""A comparison's figures, exact beside simulated: as a table, and as rows for a spreadsheet."""

from html import escape

from roulette.experiments.answer import FIGURES
from roulette.text.messages import message
from roulette.text.spreadsheet import Rows
from roulette.text.words import Words
from roulette.ui.lab.findings import Findings

COLUMNS = (
    message("system"), message("figure"), message("exact"), message("simulated"), message("standard error"),
    message("runs"), message("seed"), message("table"), message("bet"), message("unit"),
    message("starting cash"), message("goal"), message("most spins"), message("limit"),
    message("short of cash"), message("over the limit"), message("stop-loss"), message("ceiling"),
)  # fmt: skip
_DURATIONS = {0.5: message("Median spins"), 0.9: message("Nine in ten are over by spin")}


def figures_table(found: Findings, words: Words) -> str:
    answers = [answer for finding in found.systems for answer in (finding.exact, finding.simulated)]
    durations = [
        each for finding in found.systems for each in (finding.exact_duration, finding.simulated.duration)
    ]
    rows = {
        text: [answer.text(figure, currency=not words.neutral) if answer else "—" for answer in answers]
        for figure, text in FIGURES.items()
    }
    for level, text in _DURATIONS.items():
        rows[text] = ["—" if each is None else f"{each.quantile(level):,}" for each in durations]

    def text_of(text: str) -> str:
        return escape(words.of(text))

    names = "".join(
        f'<th scope="colgroup" colspan="2">{text_of(each.entry.title)}</th>' for each in found.systems
    )
    methods = "".join(
        f'<th scope="col">{text_of(text)}</th>' for text in (message("Exact"), message("Simulated"))
    )
    body = ""
    for text, cells in rows.items():
        body += f'<tr><th scope="row">{text_of(text)}</th>'
        for value, sign, error in (text_of(cell).partition(" ± ") for cell in cells):
            body += f'<td>{value}<span class="r-lab-error">{sign}{error}</span></td>'
        body += "</tr>"
    name = message("Exact and simulated figures")
    note = message(
        "± is one standard error. A simulated figure lands within two of them of the exact one "
        "about 19 times in 20."
    )
    return (
        f'<div class="r-scroll" tabindex="0" role="group" aria-label="{text_of(name)}">'
        f'<table class="r-lab-figures"><thead><tr><td rowspan="2"></td>{names}</tr>'
        f"<tr>{methods * len(found.systems)}</tr></thead><tbody>{body}</tbody></table></div>"
        f'<p class="r-muted">{text_of(note)}</p>'
    )


def figures_rows(found: Findings, words: Words) -> Rows:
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
    rows = [
        [
            *(words.of(entry.title), words.of(text)),
            *(getattr(exact, figure, None), getattr(run, figure), run.standard_error(figure)),
            *(run.runs, run.seed, words.of(rules.title), words.of(entry.bet)),
            *(entry.system.unit or rules.chip, *asked),
        ]
        for entry, exact, run, *_ in found.systems
        for figure, text in FIGURES.items()
    ]
    return [list(map(words.of, COLUMNS)), *rows]
