"""The flags that commands share."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from roulette.rules.table import Rules
from roulette.server.options import ServerOptions
from roulette.settings import Settings

Command = TypeVar("Command", bound=Callable[..., Any])

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder for the database. [default: your data folder]",
)

_SERVING = [
    click.option(
        "--port", type=click.IntRange(0, 65535), default=8866, show_default=True, help="0 picks one."
    ),
    click.option("--host", metavar="ADDRESS", help="The address to listen on."),
    click.option("--no-browser", is_flag=True, help="Do not open a browser."),
    data_option,
    click.option("--table", metavar="NAME_OR_FILE", help="A preset's name, or a TOML file."),
    click.option("--seed", type=int, help="Make the spins repeatable."),
    click.option("--neutral", is_flag=True, help="A spinner, points and predictions: no casino words."),
    click.option(
        "--max-visitors",
        type=click.IntRange(min=1),
        default=60,
        show_default=True,
        help="How many pages may be open at once.",
    ),
]


def serving_options(command: Command) -> Command:
    for option in reversed(_SERVING):
        command = option(command)
    return command


def read_serving_options(
    flags: Mapping[str, Any], *, default_host: str = "127.0.0.1", login: bool = False
) -> tuple[Settings, ServerOptions]:
    """The flags of `serving_options`, checked, as what the kernels and the server need."""
    settings = Settings(
        table=None if flags["table"] is None else Rules.load(flags["table"]).to_json(),
        seed=flags["seed"],
        neutral=flags["neutral"],
        login=login,
        data=str(flags["data"].expanduser().resolve()) if flags["data"] else None,
    )
    host = flags["host"] or default_host
    return settings, ServerOptions(host, flags["port"], not flags["no_browser"], flags["max_visitors"])
