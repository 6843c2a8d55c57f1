"""`roulette site`: static files that run the table, the Lab and the lessons in a student's browser."""

from importlib.util import find_spec
from pathlib import Path

import click

from roulette.errors import refused
from roulette.rules.table import Rules
from roulette.settings import Settings
from roulette.text.words import Words

_NOTEBOOK = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.argument("lessons", metavar="[LESSON.ipynb]...", nargs=-1, type=_NOTEBOOK)
@click.option("--lesson", "more", multiple=True, type=_NOTEBOOK, help="Another way to name your own lesson.")
@click.option("--table", metavar="NAME_OR_FILE", help="A preset's name, or a TOML file.")
@click.option("--neutral", is_flag=True, help="A spinner, points and predictions: no casino words.")
@click.option(
    "--pyodide",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="A copy of Pyodide to include, so that the site needs no other host.",
)
def command(
    folder: Path,
    lessons: tuple[Path, ...],
    more: tuple[Path, ...],
    table: str | None,
    neutral: bool,
    pyodide: Path | None,
) -> None:
    """Build a site in DIR for any web host, with your own lessons after ours."""
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise refused(
            "This needs the extra “site”. In a clone, put {flag} after {command} and try again.",
            flag="--extra site",
            command="uv run",
        )
    from roulette.site.build import build

    words, folder = Words(neutral), folder.expanduser()
    settings = Settings(table=None if table is None else Rules.load(table).to_json(), neutral=neutral)
    try:
        left_out = build(folder, settings, [*lessons, *more], pyodide)
    except OSError as error:
        path = error.filename or folder
        raise refused("Cannot write {path}: {reason}.", path=path, reason=error.strerror) from None
    for name in left_out:
        click.echo(words("{folder} has no {name}. What needs it will say so.", folder=pyodide, name=name))
    click.echo(words("Wrote the site to {folder}. Put it on any web host, or try it here:", folder=folder))
    click.echo(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')
