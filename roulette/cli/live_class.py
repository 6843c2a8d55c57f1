"""`roulette class`: a live class on the local network."""

from pathlib import Path
from typing import Any

import click

from roulette.cli.options import read_serving_options, serving_options


@click.command("class")
@serving_options
@click.option(
    "--demo-students",
    type=click.IntRange(0, 100),
    default=0,
    metavar="N",
    help="Fill the room with computer players, to rehearse alone.",
)
def command(demo_students: int, **flags: Any) -> None:
    """Run a live class: students on their phones, and pooled results on a projector.

    It listens on the local network, unless --host says otherwise.
    """
    from roulette.server.class_door import ClassDoor
    from roulette.server.launcher import serve
    from roulette.server.notebooks import NOTEBOOKS

    settings, options = read_serving_options(flags, default_host="0.0.0.0")
    door = ClassDoor(Path(settings.data) if settings.data else None, options, demo_students)
    serve(NOTEBOOKS / "class.ipynb", settings, options, door)
