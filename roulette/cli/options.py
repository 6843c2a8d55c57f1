"""The flags that commands share."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote

import click

from roulette.cli.wording import option
from roulette.errors import quoted, refused
from roulette.rules.table import Rules
from roulette.server.capacity import default_kernel_pages
from roulette.server.options import LOOPBACK, ServerOptions
from roulette.server.tile import Tile
from roulette.settings import Settings
from roulette.text.messages import message
from roulette.text.words import Words

if TYPE_CHECKING:
    from roulette.roster import Roster

Command = TypeVar("Command", bound=Callable[..., Any])

data_option = option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help=message("The folder for the database. [default: your data folder]"),
)

roster_option = option(
    "--roster",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help=message("The class's students: a list of names, or the file that your school's platform exports."),
)

language_option = option(
    "--language",
    metavar="CODE_OR_FILE",
    # `Commands` has read it already, from wherever it is on the line.
    callback=lambda context, _option, _given: context.ensure_object(Words).language,
    help=message("en, fr, es, es-MX, or a translated .po file. [default: en]"),
)

table_option = option("--table", metavar="NAME_OR_FILE", help=message("A preset's name, or a TOML file."))

_NEUTRAL_HELP = message("A spinner, points and predictions: no casino words.")


def wording_options(neutral_help: str = _NEUTRAL_HELP) -> Callable[[Command], Command]:
    """--neutral and --language."""
    neutral = option("--neutral", is_flag=True, help=neutral_help)
    return lambda command: neutral(language_option(command))


_SERVING: list[Callable[[Any], Any]] = [
    option(
        "--port", type=click.IntRange(0, 65535), default=8866, show_default=True, help=message("0 picks one.")
    ),
    option("--host", metavar="ADDRESS", help=message("The address to listen on.")),
    option("--no-browser", is_flag=True, help=message("Do not open a browser.")),
    data_option,
    table_option,
    option("--seed", type=int, help=message("Make the spins repeatable.")),
    wording_options(),
    option(
        "--max-visitors",
        type=click.IntRange(min=1),
        help=message("How many pages may be open. [default: 60; more for a class or a lesson]"),
    ),
    option("--base-url", metavar="PATH", help=message("Serve under this path, such as /services/roulette/.")),
    option("--public-url", metavar="URL", help=message("The address that visitors use, behind a proxy.")),
]


def read_roster_option(path: Path | None, words: Words) -> "Roster | None":
    """The roster that `roster_option` names, if any. It prints what was read, and asks on a terminal."""
    if path is None:
        return None
    from roulette.cli.roster import roster_from_terminal

    return roster_from_terminal(path, words)


def serving_options(command: Command) -> Command:
    for add in reversed(_SERVING):
        command = add(command)
    return command


def read_serving_options(
    flags: Mapping[str, Any],
    *,
    default_host: str = LOOPBACK,
    default_visitors: int | None = None,
    login: bool = False,
) -> tuple[Settings, ServerOptions]:
    """The flags of `serving_options`, checked, as what the kernels and the server need."""
    settings = Settings(
        table=None if flags["table"] is None else Rules.load(flags["table"]).to_json(),
        seed=flags["seed"],
        neutral=flags["neutral"],
        language=flags["language"],
        login=login,
        data=str(flags["data"].expanduser().resolve()) if flags["data"] else None,
    )
    base_url, public_url = _addresses(flags["base_url"], flags["public_url"])
    return settings, ServerOptions(
        # Behind a proxy, an open port would be a way round the proxy and its TLS.
        host=flags["host"] or (LOOPBACK if public_url else default_host),
        port=flags["port"],
        open_browser=not flags["no_browser"],
        max_visitors=flags["max_visitors"] or default_visitors or default_kernel_pages(),
        base_url=base_url,
        public_url=public_url,
        tile=Tile.from_environment(),
    )


def _addresses(base_url: str | None, public_url: str | None) -> tuple[str, str | None]:
    """Either flag may give the path. If both do, they must agree."""
    if public_url is None:
        return _path(base_url or ""), None
    parts = re.fullmatch(r"(https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?)(/.*)?", public_url, re.I | re.A)
    if not parts:
        raise refused(
            "--public-url must be an address such as https://maths.example.org/, not {given}.",
            given=quoted(public_url),
        )
    own_path = _path(parts[2] or "")
    path = own_path if base_url is None else _path(base_url)
    if own_path not in ("/", path):
        raise refused(
            "--public-url ends in {own_path}, but --base-url is {path}. The proxy must keep the path.",
            own_path=own_path,
            path=path,
        )
    origin = re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", parts[1].lower())  # as a browser says it
    return path, origin + path


def _path(given: str) -> str:
    """With a slash at each end, and spelt as a browser sends it."""
    names = [name for name in given.split("/") if name]
    if any(name in (".", "..") or re.search(r"[?#:\\]", name) for name in names):
        raise refused("The base URL must be a path such as /maths/, not {given}.", given=quoted(given))
    return "/" + "".join(quote(name, safe="%@+=", errors="replace") + "/" for name in names)
