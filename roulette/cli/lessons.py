"""`roulette lessons`: list, serve or copy the lessons, or write a worksheet or the end-of-unit test."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from roulette.cli.options import read_serving_options, serving_options
from roulette.errors import RouletteError, refused
from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.notebooks.files import copy_of, locate
from roulette.rules.table import Rules
from roulette.text.words import Words

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command("lessons")
@click.argument("number", metavar="[NUMBER_OR_FILE]", required=False)
@click.option("--copy", type=_FOLDER, metavar="DIR", help="Copy the notebooks there. Overwrites nothing.")
@click.option("--worksheet", type=_FOLDER, metavar="DIR", help="Write a worksheet and its answer key there.")
@click.option(
    "--unit-test", type=_FOLDER, metavar="DIR", help="Write the end-of-unit test and its key there."
)
@serving_options
def command(
    number: str | None, copy: Path | None, worksheet: Path | None, unit_test: Path | None, **flags: Any
) -> None:
    """List the lessons, or serve one with its code hidden: ours by its NUMBER, or your own notebook FILE.

    --copy and --worksheet take every lesson unless a NUMBER is given. --table and --seed set the questions
    of the test and of a worksheet, whose questions also end a served lesson.
    """
    words = Words(flags["neutral"])
    if not (copy or worksheet or unit_test):
        return _list(words) if number is None else _serve(locate(number), flags)
    lessons = LESSONS if number is None else (find(number),)
    if unit_test and number and not (copy or worksheet):
        raise refused("The test covers every lesson, so --unit-test takes no number.")
    if worksheet or unit_test:
        _write_papers(lessons, worksheet, unit_test, flags)
    if copy:
        _copy(lessons, copy.expanduser(), words)


def _list(words: Words) -> None:
    for lesson in LESSONS:
        click.echo(f"{lesson.number}  {words.of(lesson.title)}\n   {words.of(lesson.summary)}")
    click.echo()
    for purpose, arguments in (
        (words("Serve one:"), "3"),
        (words("Serve your own:"), "my.ipynb"),
        (words("Print a worksheet:"), "3 --worksheet DIR"),
        (words("Print the test:"), "--unit-test DIR"),
        (words("Copy for Jupyter:"), "--copy DIR"),
    ):
        click.echo(f"{purpose:<19} roulette lessons {arguments}")


def _copy(lessons: Sequence[CatalogueEntry], folder: Path, words: Words) -> None:
    for lesson in lessons:
        path = folder / lesson.filename
        if _create(path, copy_of(lesson, words)):
            click.echo(words("Wrote {path}", path=path))
        else:
            click.echo(words("Kept {path}, which was already there", path=path))


def _write_papers(
    lessons: Sequence[CatalogueEntry],
    worksheets: Path | None,
    unit_test: Path | None,
    flags: Mapping[str, Any],
) -> None:
    from roulette.lessons.paper.unit_test import unit_test_pages
    from roulette.lessons.paper.version import DEFAULT_SEED
    from roulette.lessons.paper.worksheet import worksheet_pages

    rules = None if flags["table"] is None else Rules.load(flags["table"])
    seed, words = DEFAULT_SEED if flags["seed"] is None else flags["seed"], Words(flags["neutral"])
    papers = [
        (worksheets, worksheet_pages(lesson, rules, seed, words.neutral)) for lesson in lessons if worksheets
    ]
    if unit_test:
        papers.append((unit_test, unit_test_pages(rules, seed, words.neutral)))
    files = {
        folder.expanduser() / name: page.encode() for folder, pair in papers for name, page in pair.items()
    }
    # Checked first, so that a new key never lands beside an old paper.
    for path, content in files.items():
        if _holds_other(path, content):
            raise refused(
                "{path} is already there, and differs. Move it, or choose another folder.", path=path
            )
    for path, content in files.items():
        _create(path, content)
        click.echo(words("Wrote {path}", path=path))


def _holds_other(path: Path, content: bytes) -> bool:
    try:
        return path.exists() and path.read_bytes() != content
    except OSError as error:
        raise _cannot_write(path, error) from None


def _create(path: Path, content: bytes) -> bool:
    """False, with nothing changed, if the file exists."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            return False
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise _cannot_write(path, error) from None
    return True


def _cannot_write(path: Path, error: OSError) -> RouletteError:
    return refused("Cannot write {path}: {reason}.", path=path, reason=error.strerror)


def _serve(path: Path, flags: Mapping[str, Any]) -> None:
    from roulette.server.launcher import serve
    from roulette.server.lesson_hooks import USUAL_VISITORS, LessonHooks
    from roulette.server.served_lesson import ServedLesson
    from roulette.server.widget_pages import NOTEBOOK

    settings, options = read_serving_options(flags, default_visitors=USUAL_VISITORS)
    hooks = LessonHooks(ServedLesson(path, settings), options, Words(settings.neutral))
    serve(NOTEBOOK, settings, options, hooks)
