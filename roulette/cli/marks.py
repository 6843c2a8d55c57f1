"""`roulette marks`: marks the files that Hand in saved, with no class running."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from roulette.classroom.marks import terminal
from roulette.classroom.marks.gradebook import gradebook_rows
from roulette.classroom.marks.register import Register
from roulette.classroom.marks.school_file import SchoolFile
from roulette.classroom.marks.scores import lesson_scores
from roulette.classroom.marks.sheet import MarkSheet, Student, homework_score
from roulette.cli.options import read_roster_option, roster_option, wording_options
from roulette.cli.output import output_options, write_rows
from roulette.cli.wording import option
from roulette.errors import refused
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.document import AnswerKey
from roulette.lessons.homework import Homework, by_student, mark_pile, read_paths
from roulette.lessons.notebooks import files as notebooks
from roulette.lessons.notebooks.reading import read_document
from roulette.settings import Settings
from roulette.text.messages import Message, message
from roulette.text.words import Words


@click.command(
    "marks",
    help=message(
        "Mark FILES that Hand in saved, or folders of them, and print the grid.\n\n"
        "A file that cannot be marked is named, and the rest are read. A notebook holds its own "
        "answers, so homework is practice and not an exam."
    ),
)
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@option(
    "--lesson",
    metavar="NUMBER_OR_FILE",
    help=message(
        "One of our lessons, or your own lesson file or notebook. [default: the one that most files name]"
    ),
)
@roster_option
@output_options(
    message("Write every answer to FILE, or with --roster the scores for your school's gradebook.")
)
@wording_options(message("No casino words."))
def command(
    files: Sequence[Path],
    lesson: str | None,
    roster: Path | None,
    output: Path | None,
    force: bool,
    neutral: bool,
    language: str,
) -> None:
    words = Words(neutral, language)
    register = Register(read_roster_option(roster, words))
    pile = read_paths(_each_file(files))
    ours = {str(entry.number) for entry in LESSONS}
    # A file may choose among our lessons, but only the command line names a notebook to run.
    chosen = pile.commonest_lesson(ours) if lesson is None else lesson
    taken: list[Homework] = []
    key, problems = None, pile.unmarked()
    if chosen is not None:
        key = pile.key_to_mark_by(read_document(notebooks.locate(chosen), Settings.worded(words)).key, words)
        taken, problems = mark_pile(pile, key, words, whose=register.owner_of)
        problems += filter(None, map(register.why_unmatched, taken))
    if lesson is None and any(hand_in.lesson not in ours for _, hand_in in pile.files):
        problems.append(message("For a lesson of your own, add --lesson and its file."))
    if key and taken:
        own_files = by_student(taken, register.owner_of).items()
        sheet = MarkSheet.of_homework(key, {student: own[0] for student, own in own_files}, register.students)
        problems += [
            _not_marked(key, one, first, other) for one, (first, *others) in own_files for other in others
        ]
        click.echo(terminal.report(sheet, words))
    for problem in problems:
        click.echo(words.of(problem), err=True)
    if not taken:
        raise refused("No file was marked.")
    if not output:
        click.echo(words("For a file of these marks, add -o marks.csv or -o marks.xlsx."))
    elif register.roster:
        file = SchoolFile(register, [lesson_scores(sheet)])
        write_rows(file.rows(words), output, force, words, byte_order_mark=not file.is_for_canvas)
        for said in (*file.what_it_holds(), *file.who_is_left_out()):
            click.echo(words.of(said))
    else:
        write_rows(gradebook_rows([sheet], words), output, force, words)


def _not_marked(key: AnswerKey, student: Student, first: Homework, other: Homework) -> Message:
    return message(
        "Two files are from {name}, with different answers. {first} is marked ({mark}), "
        "and {other} is not ({other_mark}). To mark that one instead, leave the first out.",
        name=student.called,
        first=first.file,
        mark=homework_score(key, first),
        other=other.file,
        other_mark=homework_score(key, other),
    )


def _each_file(paths: Sequence[Path]) -> Iterator[Path]:
    """The files, and all but hidden ones in the folders: a school's platform often gives each student one."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for found in sorted(path.rglob("*")):
            if found.is_file() and not any(part.startswith(".") for part in found.relative_to(path).parts):
                yield found
