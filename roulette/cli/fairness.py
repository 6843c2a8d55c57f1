"""`roulette fairness`: test the record of a real wheel."""

import sys

import click

from roulette.cli.options import language_option
from roulette.rules.table import Rules


@click.command("fairness")
@click.argument("file")
@click.option(
    "--table", metavar="NAME_OR_FILE", default="european", show_default=True, help="The wheel that was spun."
)
@click.option("--column", metavar="NAME", help="Where the spins are: a heading, a number from 1, or 'all'.")
@click.option("--by", metavar="COLUMN", help="A column that names the wheel: test each wheel on its own.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook that has several.")
@click.option("--seed", type=int, default=0, show_default=True, help="For the Monte Carlo p-value.")
@click.option("--neutral", is_flag=True, help="A spinner and sectors: no casino words.")
@language_option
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
    """Test whether a real wheel is fair.

    FILE holds its spins, or a tally of them, as CSV, TSV, text, JSON or .xlsx. Give - to read standard input.
    """
    from roulette.wheel_tests.fairness import fairness
    from roulette.wheel_tests.reading.files import MAX_FILE_BYTES, file_content, spin_reader

    rules = Rules.load(table)
    content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if file == "-" else file_content(file)
    wheels = spin_reader(content, rules, column=column, sheet=sheet, by=by).read()
    click.echo(
        fairness(wheels[""] if by is None else wheels, seed=seed, neutral=neutral, language=language or None)
    )
