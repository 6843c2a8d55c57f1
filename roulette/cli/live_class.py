"""`roulette class`: a live class on the local network."""

from pathlib import Path
from typing import Any

import click

from roulette.cli.options import read_roster_option, read_serving_options, roster_option, serving_options
from roulette.cli.wording import option
from roulette.text.messages import message


@click.command(
    "class",
    help=message(
        "Run a live class: students on their phones, and pooled results on a projector.\n\n"
        "It listens on the local network, unless --host says otherwise or --public-url puts a proxy "
        "in front."
    ),
)
@serving_options
@option(
    "--demo-students",
    type=click.IntRange(0, 1500),
    default=0,
    metavar="N",
    help=message("Fill the room with computer players, to rehearse alone."),
)
@option(
    "--lesson",
    metavar="NUMBER_OR_FILE",
    help=message("Open the console on a lesson: one of ours, or your own lesson file or notebook."),
)
@option(
    "--max-lesson-pages",
    type=click.IntRange(min=1),
    metavar="N",
    help=message("How many students may run a widget of your own at once. [default: 40]"),
)
@roster_option
def command(
    demo_students: int, lesson: str | None, max_lesson_pages: int | None, roster: Path | None, **flags: Any
) -> None:
    from roulette.classroom.library import LessonLibrary
    from roulette.classroom.room import MAX_SEATS
    from roulette.server.class_hooks import ClassHooks
    from roulette.server.launcher import serve
    from roulette.server.lesson_admissions import USUAL_WIDGET_PAGES
    from roulette.store.classes import sole_class_server
    from roulette.store.database import PAGE_BUSY_SECONDS, Database
    from roulette.text.notebooks import NOTEBOOKS

    settings, options = read_serving_options(flags, default_host="0.0.0.0", default_visitors=MAX_SEATS)
    words = settings.words
    students = read_roster_option(roster, words)
    database = Database(settings.data, busy_seconds=PAGE_BUSY_SECONDS)
    with sole_class_server(database):
        database.check()
        library = LessonLibrary(database, settings)
        library.start(lesson)
        places = max_lesson_pages or USUAL_WIDGET_PAGES
        hooks = ClassHooks(database, options, words, demo_students, library, places, students)
        serve(NOTEBOOKS / "class.ipynb", settings, options, hooks)
