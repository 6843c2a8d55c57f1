"""--roster at a terminal: it says what was read, and asks about what is in doubt."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from roulette.cli.wording import confirm
from roulette.errors import RouletteError, quoted, refused
from roulette.roster.layout import Layout, columns_of, find_layout, layout_under
from roulette.roster.reading import Reading, read_sheet, read_unasked, sheets_doubt, some
from roulette.roster.sheets import Sheet, file_sheets
from roulette.roster.students import ROLE_TITLES, Role, Roster
from roulette.text.messages import joined
from roulette.text.words import Words


def roster_from_terminal(path: Path, words: Words) -> Roster:
    try:
        sheets = file_sheets(path)
        roster, account = _read_by_asking(sheets, words) if can_ask() else read_unasked(sheets)
    except RouletteError as problem:
        raise refused(
            "The roster {file} was not taken. {problem}", file=path, problem=problem.args[0]
        ) from None
    click.echo(words("Roster: {account}", account=joined(account)))
    click.echo(f"  {words.of(some([quoted(roster.label(student)) for student in roster.students]))}")
    return roster


def can_ask() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _read_by_asking(sheets: Sequence[Sheet], words: Words) -> Reading:
    sheet = sheets[0]
    if len(sheets) > 1:
        click.echo(words.of(sheets_doubt(sheets)))
        _show_choices([quoted(each.name) for each in sheets])
        sheet = sheets[click.prompt(words("Sheet"), type=click.IntRange(1, len(sheets))) - 1]
    layout = find_layout(sheet)
    return read_sheet(sheet, _confirmed(sheet, layout, words) if layout.doubt else layout)


def _confirmed(sheet: Sheet, suggested: Layout, words: Words) -> Layout:
    click.echo(words.of(suggested.doubt))
    if not sheet.has_known_headings:
        place = suggested.header or 0
        row = ", ".join(map(quoted, filter(None, sheet.rows[place][1][:6])))
        is_header = confirm(words, words("Are these headings? {row}", row=row), suggested.header is not None)
        suggested = layout_under(sheet, place if is_header else None)
    click.echo(words("What does each column hold? Enter takes the suggestion."))
    choices, roles = list(Role), list(suggested.roles)
    _show_choices([words.of(ROLE_TITLES[role]) for role in choices])
    for column in columns_of(sheet, suggested.header):
        if column.sample:
            question = f"{words.of(column.title)} ({', '.join(map(quoted, column.sample[:2]))})"
            default = choices.index(roles[column.place]) + 1
            roles[column.place] = choices[
                click.prompt(question, default, type=click.IntRange(1, len(choices))) - 1
            ]
    return Layout(suggested.header, tuple(roles))


def _show_choices(titles: Sequence[str]) -> None:
    for number, title in enumerate(titles, start=1):
        click.echo(f"  {number}  {title}")
