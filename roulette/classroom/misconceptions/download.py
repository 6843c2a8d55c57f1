"""The check's table as rows for a spreadsheet. It has counts for the class, and nothing of any student."""

from roulette.classroom.misconceptions.comparison import Comparison, Paired
from roulette.classroom.misconceptions.items.misconception import Misconception, Response
from roulette.classroom.misconceptions.plan import FIRST_DAY, LAST_DAY
from roulette.text.messages import message, message_in
from roulette.text.words import Words

_DAYS = {FIRST_DAY: message("first day"), LAST_DAY: message("last day")}
_RESPONSES = {
    Response.MISCONCEIVED: message("chose the misconception"),
    Response.RIGHT: message("chose the right answer"),
    Response.OTHER_WRONG: message("chose another wrong answer"),
    Response.BLANK: message("left it blank"),
}


def table_rows(comparison: Comparison, words: Words) -> list[list[object]]:
    words = words.for_files
    rows = [_cells(comparison, each, words) for each in comparison.misconceptions]
    headings = [*rows[0]] if rows else []
    return [[words.of(each) for each in headings], *([*row.values()] for row in rows)]


def _cells(comparison: Comparison, misconception: Misconception, words: Words) -> dict[str, object]:
    """By heading."""
    cells: dict[str, object] = {
        message_in("column", "misconception"): words.of(misconception.belief),
        message_in("column", "lesson"): misconception.lesson,
    }
    if comparison.pairs:
        cells |= _paired_cells(comparison.paired(misconception), comparison.students)
    for day in sorted(comparison.checks):
        tally = comparison.on_day(day, misconception)
        for response, name in _RESPONSES.items():
            cells[message("everybody on the {day}: {did}", day=_DAYS[day], did=name)] = tally[response]
    return cells


def _paired_cells(paired: Paired, students: int) -> dict[str, object]:
    shares: list[float | None] = [None] * 5
    if change := paired.change:
        held = (tally.share(Response.MISCONCEIVED) for tally in (paired.before, paired.after))
        shares = [round(100 * share, 1) for share in (*held, *change)]
    headings = (
        message("% who chose it before"),
        message("% who chose it after"),
        message("change, in percentage points"),
        message("95% interval from"),
        message("95% interval to"),
    )
    return {
        message("students who answered both times"): paired.students,
        message("students left out"): students - paired.students,
        **dict(zip(headings, shares, strict=True)),
        message("chose it only before"): paired.gave_up,
        message("chose it only after"): paired.took_up,
        message("right before"): paired.before[Response.RIGHT],
        message("right after"): paired.after[Response.RIGHT],
    }
