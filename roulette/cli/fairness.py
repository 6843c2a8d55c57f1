"""`roulette fairness`: test the record of a real wheel."""

import sys

import click

from roulette.cli.options import wording_options
from roulette.cli.wording import option
from roulette.rules.table import Rules
from roulette.text.messages import message


@click.command(
    "fairness",
    help=message(
        "Test whether a real wheel is fair.\n\n"
        "FILE holds its spins, or a tally of them, as CSV, TSV, text, JSON or .xlsx. Give - to read "
        "standard input."
    ),
)
@click.argument("file")
@option(
    "--table",
    metavar="NAME_OR_FILE",
    default="european",
    show_default=True,
    help=message("The wheel that was spun."),
)
@option(
    "--column", metavar="NAME", help=message("Where the spins are: a heading, a number from 1, or 'all'.")
)
@option("--by", metavar="COLUMN", help=message("A column that names the wheel: test each wheel on its own."))
@option("--sheet", metavar="NAME", help=message("The sheet of a workbook that has several."))
@option("--seed", type=int, default=0, show_default=True, help=message("For the Monte Carlo p-value."))
@wording_options(message("A spinner and sectors: no casino words."))
def command(
    file: str,
    table: str,
    column: str | None,
    by: str | None,
    sheet: str | None,
    seed: int,
    neutral: bool,
    language: str,
) -> None:
    from roulette.wheel_tests.fairness import fairness
    from roulette.wheel_tests.reading.files import MAX_FILE_BYTES, file_content, spin_reader

    rules = Rules.load(table)
    content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if file == "-" else file_content(file)
    wheels = spin_reader(content, rules, column=column, sheet=sheet, by=by).read()
    click.echo(
        fairness(wheels[""] if by is None else wheels, seed=seed, neutral=neutral, language=language or None)
    )
