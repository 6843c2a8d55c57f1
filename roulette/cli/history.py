"""`roulette history`: a user's games, or one game's spins, as CSV."""

from contextlib import suppress
from pathlib import Path

import click

from roulette.cli.options import data_option, wording_options
from roulette.cli.output import output_options, write_rows
from roulette.cli.stored import existing_database
from roulette.cli.wording import option
from roulette.errors import refused
from roulette.store.accounts import Accounts
from roulette.store.history import History
from roulette.store.history_files import game_rows, spin_rows
from roulette.text.messages import message
from roulette.text.spreadsheet import to_csv
from roulette.text.words import Words


@click.command("history", help=message("Print NAME's games as CSV, or write them to a file."))
@click.argument("name")
@option("--game", type=int, metavar="NUMBER", help=message("The spins of this game, not the list of games."))
@output_options(message("Write this file instead of printing."))
@wording_options(message("Headings without casino words."))
@data_option
def command(
    name: str, game: int | None, output: Path | None, force: bool, neutral: bool, language: str, **_: object
) -> None:
    database = existing_database()
    user = Accounts(database).user(name)
    history, words = History(database, user.id), Words(neutral, language)
    rows = (
        game_rows(history, user.name, words)
        if game is None
        else spin_rows(history, history.game(game), words)
    )
    if output is None:
        click.echo(to_csv(rows), nl=False)
        return
    with suppress(OSError):  # `write_rows` says what is wrong with the path
        if output.samefile(database.path):
            raise refused("{file} is the database itself. Choose another file.", file=output)
    write_rows(rows, output, force, words)
