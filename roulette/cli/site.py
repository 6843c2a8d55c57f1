"""`roulette site`: static files that run the table, the Lab and the lessons in a student's browser."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import click

from roulette.cli.options import table_option, wording_options
from roulette.cli.wording import option
from roulette.errors import refused
from roulette.rules.table import Rules
from roulette.settings import Settings
from roulette.text.messages import message

_LESSON = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(
    "site",
    help=message(
        "Build a site in DIR for any web host, with your own lessons after ours.\n\n"
        "Each LESSON is a lesson file (.txt) or a notebook."
    ),
)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.argument("lessons", metavar="[LESSON]...", nargs=-1, type=_LESSON)
@option("--lesson", "more", multiple=True, type=_LESSON, help=message("Another way to name your own lesson."))
@table_option
@wording_options()
@option(
    "--pyodide",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help=message("A copy of Pyodide to include, so that no other host is needed."),
)
@option(
    "--scorm",
    is_flag=True,
    help=message("Write each lesson as a SCORM {version} package, and no site.", version="1.2"),
)
def command(
    folder: Path,
    lessons: tuple[Path, ...],
    more: tuple[Path, ...],
    table: str | None,
    neutral: bool,
    language: str,
    pyodide: Path | None,
    scorm: bool,
) -> None:
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise refused(
            "This needs the extra “site”. In a clone, put {flag} after {command} and try again.",
            flag="--extra site",
            command="uv run",
        )
    settings = Settings(
        table=None if table is None else Rules.load(table).to_json(), neutral=neutral, language=language
    )
    write = _write_packages if scorm else _write_site
    try:
        write(folder.expanduser(), settings, [*lessons, *more], pyodide)
    except OSError as error:
        path = error.filename or folder
        raise refused("Cannot write {path}: {reason}.", path=path, reason=error.strerror) from None


def _write_site(folder: Path, settings: Settings, lessons: Sequence[Path], pyodide: Path | None) -> None:
    from roulette.site.build import build

    words = settings.words
    for name in build(folder, settings, lessons, pyodide):
        click.echo(words("{folder} has no {name}. What needs it will say so.", folder=pyodide, name=name))
    click.echo(words("Wrote the site to {folder}. Put it on any web host, or try it here:", folder=folder))
    click.echo(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def _write_packages(folder: Path, settings: Settings, lessons: Sequence[Path], pyodide: Path | None) -> None:
    from roulette.site.scorm.package import build_packages

    words = settings.words
    for path, title, cells_left_out in build_packages(folder, settings, lessons, pyodide):
        size = path.stat().st_size / 1e6
        click.echo(words("Wrote {path} ({size:.1f} MB): {title}", path=path, size=size, title=title))
        for cell in cells_left_out:
            left_out = words(
                "Cell {number} is left out. It needs a kernel, the internet or another file.",
                number=cell,
            )
            click.echo(f"  {left_out}")
    click.echo(words("Upload each file to your school’s platform as a SCORM package, without unpacking it."))
    click.echo(words("The student’s browser reports its own score, so a determined student can forge one."))
    click.echo(words("No real platform has been tried. Try a package as a student before you set it."))
