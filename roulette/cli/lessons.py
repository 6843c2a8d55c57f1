"""`roulette lessons`: list, serve or copy the lessons, or write a worksheet or the end-of-unit test."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from roulette.cli.options import read_roster_option, read_serving_options, roster_option, serving_options
from roulette.cli.wording import option, with_placeholders
from roulette.errors import RouletteError, refused
from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.notebooks.files import copy_of, is_lesson_file, locate, path_of
from roulette.settings import Settings
from roulette.text.messages import message
from roulette.text.words import Words

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(
    "lessons",
    help=message(
        "List the lessons, or serve one with its code hidden: ours by its NUMBER, or your own FILE.\n\n"
        "FILE is a lesson file (.txt) or a notebook. --copy, --copy-text, --worksheet and --bank "
        "take every lesson unless a NUMBER is given. --table and --seed set the questions of a "
        "worksheet and of the test. With --roster, those are a class set: a named paper for each "
        "student, in one file, and one key."
    ),
)
@click.argument("number", metavar="[NUMBER_OR_FILE]", required=False)
@option("--copy", type=_FOLDER, metavar="DIR", help=message("Copy the notebooks there. Overwrites nothing."))
@option("--copy-text", type=_FOLDER, metavar="DIR", help=message("The same, as lesson files with no code."))
@option(
    "--worksheet", type=_FOLDER, metavar="DIR", help=message("Write a worksheet and its answer key there.")
)
@option(
    "--unit-test", type=_FOLDER, metavar="DIR", help=message("Write the end-of-unit test and its key there.")
)
@roster_option
@option(
    "--student", metavar="NAME_OR_ID", help=message("Of a class set, write one paper and its full working.")
)
@option("--bank", is_flag=True, help=message("List the questions that lesson.draw(...) can ask."))
@serving_options
def command(
    number: str | None,
    copy: Path | None,
    copy_text: Path | None,
    worksheet: Path | None,
    unit_test: Path | None,
    roster: Path | None,
    student: str | None,
    bank: bool,
    **flags: Any,
) -> None:
    words = Words(flags["neutral"], flags["language"])
    if roster and not (worksheet or unit_test):
        raise refused("--roster makes a class set, so it needs --worksheet DIR or --unit-test DIR.")
    if student is not None and not roster:
        raise refused("--student picks one paper of a class set, so it needs --roster FILE.")
    if not (copy or copy_text or worksheet or unit_test or bank):
        return _list(words) if number is None else _serve(locate(number), flags)
    if unit_test and number and not (copy or copy_text or worksheet):
        raise refused("The test covers every lesson, so --unit-test takes no number.")
    lessons = (find(number),) if number is not None and (copy or bank) else LESSONS
    if worksheet or unit_test:
        _write_papers(number, worksheet, unit_test, roster, student, flags)
    if copy:
        _copy(lessons, copy.expanduser(), words)
    if copy_text:
        _copy_as_text(number, copy_text.expanduser(), words)
    if bank:
        _list_bank(lessons, words)


def _list(words: Words) -> None:
    for lesson in LESSONS:
        click.echo(f"{lesson.number}  {words.of(lesson.title)}\n   {words.of(lesson.summary)}")
    click.echo()
    examples = (
        (words("Serve one:"), "3"),
        (words("Serve your own:"), "my.txt"),
        (words("Print a worksheet:"), "3 --worksheet DIR"),
        (words("Print the test:"), "--unit-test DIR"),
        (words("Print a class set:"), "3 --worksheet DIR --roster FILE"),
        (words("List the questions:"), "--bank"),
        (words("Copy as text:"), "3 --copy-text DIR"),
        (words("Copy for Jupyter:"), "--copy DIR"),
    )
    width = max(len(purpose) for purpose, _ in examples)
    for purpose, arguments in examples:
        click.echo(f"{purpose:<{width}} roulette lessons {with_placeholders(arguments, words)}")


def _list_bank(lessons: Sequence[CatalogueEntry], words: Words) -> None:
    """Each question that a lesson can draw, with the parts that can be marked."""
    from roulette.lessons.bank.generator import generators_of
    from roulette.lessons.questions.drawn import DrawnQuestion

    for lesson in lessons:
        click.echo(f"{lesson.number}  {words.of(lesson.title)}")
        for name, generator in generators_of(lesson).items():
            if letters := DrawnQuestion.parts_of(generator, words):
                click.echo(f"   {name:<40} {' '.join(letters):<8} {words.of(generator.title)}")
    click.echo()
    click.echo(words("In a notebook, this asks every part:") + ' lesson.draw("NAME")')
    click.echo(words("And this asks one:") + ' lesson.draw("NAME", "a")')


def _copy(lessons: Sequence[CatalogueEntry], folder: Path, words: Words) -> None:
    for lesson in lessons:
        _write_copy(folder / lesson.filename, copy_of(lesson, words), words)


def _copy_as_text(number_or_file: str | None, folder: Path, words: Words) -> None:
    from roulette.lessons.drafts import copying
    from roulette.lessons.drafts.text_file import write_draft
    from roulette.lessons.notebooks.reading import read_document

    paths = list(map(path_of, LESSONS)) if number_or_file is None else [locate(number_or_file)]
    for path in paths:
        if is_lesson_file(path):
            raise refused("{file} is a lesson file already.", file=path.name)
        draft, left_out = copying.copy_of(read_document(path, Settings.worded(words)))
        _write_copy(folder / f"{path.stem}.txt", write_draft(draft).encode(), words)
        for said in left_out:
            click.echo(f"  {words.of(said)}")


def _write_copy(path: Path, content: bytes, words: Words) -> None:
    if _create(path, content):
        click.echo(words("Wrote {path}", path=path))
    else:
        click.echo(words("Kept {path}, which was already there", path=path))


def _write_papers(
    number: str | None,
    worksheets: Path | None,
    unit_test: Path | None,
    roster_path: Path | None,
    student: str | None,
    flags: Mapping[str, Any],
) -> None:
    from roulette.cli.lesson_papers import pages_of, worksheets_of
    from roulette.lessons.paper.unit_test import unit_test_paper

    words = Words(flags["neutral"], flags["language"])
    papers = [(worksheets, make) for make in worksheets_of(number, words)] if worksheets else []
    if unit_test:
        papers.append((unit_test, unit_test_paper))
    roster = read_roster_option(roster_path, words)
    files = {
        folder.expanduser() / name: page.encode()
        for folder, make in papers
        for name, page in pages_of(make, flags, roster, student).items()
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
    hooks = LessonHooks(ServedLesson(path, settings), options, settings.words)
    serve(NOTEBOOK, settings, options, hooks)
