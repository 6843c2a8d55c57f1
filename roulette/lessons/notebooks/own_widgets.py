"""`OwnWidgets`: a teacher's own live widgets, for which a kernel has to run the notebook itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import ipywidgets as widgets

from roulette.lessons.blocks.output import LiveWidget
from roulette.lessons.carriers.widget import LessonBlock
from roulette.lessons.notebooks.running import run_cells


class OwnWidgets:
    """Runs the whole notebook, since a later cell may give a widget its behaviour.

    A browser is sent every open widget, shown or not. So each stays closed until its block is asked for,
    and the lesson's questions, which would give up their answers, are never opened.
    """

    def __init__(self, path: Path) -> None:
        with _left_closed():
            self._by_cell = {cell.number: cell.shown for cell in run_cells(path, {})}

    def of(self, block: LiveWidget) -> list[widgets.Widget]:
        shown = (value for cell in block.cells for value in self._by_cell.get(cell, ()))
        own = [
            each for each in shown if isinstance(each, widgets.Widget) and not isinstance(each, LessonBlock)
        ]
        _open(own)
        return own


@contextmanager
def _left_closed() -> Iterator[None]:
    """ipywidgets opens each widget as it is made, and has no setting to stop that."""
    usual, widgets.Widget.open = widgets.Widget.open, lambda _: None
    try:
        yield
    finally:
        widgets.Widget.open = usual


def _open(value: object) -> None:
    """Opens the widgets in a value, each after those that it refers to."""
    if isinstance(value, widgets.Widget) and value.comm is None:
        _open([getattr(value, name) for name in value.keys])
        value.open()
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            _open(part)
