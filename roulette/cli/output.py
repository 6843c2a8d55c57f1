"""--output and --force, for the commands that write a spreadsheet."""

import sys
from collections.abc import Callable
from pathlib import Path

import click

from roulette.cli.options import Command
from roulette.cli.wording import option
from roulette.errors import RouletteError, refused
from roulette.text.messages import joined, message
from roulette.text.spreadsheet import Rows, to_csv, to_xlsx
from roulette.text.words import Words


def output_options(purpose: str) -> Callable[[Command], Command]:
    output = option(
        "--output",
        "-o",
        type=click.Path(dir_okay=False, path_type=Path),
        metavar="FILE",
        help=joined([purpose, message("A .xlsx file is an Excel workbook.")]),
    )
    force = option("--force", is_flag=True, help=message("Replace FILE if it exists."))
    return lambda command: output(force(command))


def write_rows(rows: Rows, output: Path, force: bool, words: Words, byte_order_mark: bool = True) -> None:
    content = to_xlsx(rows) if output.suffix.lower() == ".xlsx" else to_csv(rows, byte_order_mark)
    try:
        with output.open("wb" if force else "xb") as file:
            file.write(content)
    except FileExistsError:
        advice = message("{file} exists. Choose another name, or replace it with --force.", file=output)
        raise RouletteError(advice) from None
    except OSError as error:
        if sys.platform == "win32" and isinstance(error, PermissionError) and output.is_file():
            raise refused(
                "Cannot replace {file}. If it is open in Excel or another program, close it.", file=output
            ) from None
        raise refused("Cannot write {file}: {cause}.", file=output, cause=error.strerror) from None
    click.echo(words("Wrote {file}.", file=output))
