"""The notebook that the server gives a student who opens the lesson."""

import time
from functools import lru_cache
from pathlib import Path

from roulette.classroom.shelf import ShelvedLesson
from roulette.errors import RouletteError
from roulette.lessons import notebooks
from roulette.settings import Settings

RETRY_SECONDS = 20  # a lesson can be mended without a save, as when a file that it reads is put back
_TAKE_SEAT = "import roulette.classroom.own_pace.student as _student\n_student.take_seat()"
_retry_at: dict[tuple[Path, int], float] = {}  # for each save that has failed


def student_notebook(lesson: ShelvedLesson, settings: Settings) -> notebooks.Notebook | None:
    """None if a cell fails, which the console explains. A teacher's own is run once for each save."""
    save = Path(lesson.path), lesson.saved
    if save in _retry_at and time.monotonic() < _retry_at[save]:
        return None
    try:
        return _prepared(*save, settings)
    except RouletteError:
        _retry_at[save] = time.monotonic() + RETRY_SECONDS
        return None


@lru_cache(maxsize=16)
def _prepared(path: Path, _saved: int, settings: Settings) -> notebooks.Notebook:
    return notebooks.for_students(path, settings, notebooks.working_in(path.parent) + _TAKE_SEAT)
