"""`OwnWidgets`: a teacher's own live widgets, for which a kernel has to run the notebook itself."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import ipywidgets as widgets
from ipywidgets.widgets.widget_link import Link

from roulette.errors import RouletteError
from roulette.lessons.blocks.output import LiveWidget
from roulette.lessons.carriers.widget import LessonBlock
from roulette.lessons.notebooks.running import run_cells
from roulette.lessons.notebooks.unsent_widgets import is_sent, left_unsent, send
from roulette.settings import Settings
from roulette.ui import kit
from roulette.ui.kit.shell import Frame


class OwnWidgets:
    """Runs the whole notebook, since a later cell may give a widget its behaviour.

    A browser is sent no widget before its block is asked for, and never the lesson's questions.
    """

    def __init__(self, path: Path, skip_failures: bool = False) -> None:
        with left_unsent() as self._made:
            cells = run_cells(path, {}, skip_failures=skip_failures)
            self._by_cell = {cell.number: cell.own_widgets for cell in cells}
        for lesson in {each.lesson for each in self._made if isinstance(each, LessonBlock)}:
            lesson.withhold()

    def of(self, block: LiveWidget) -> list[widgets.Widget]:
        """The block's widgets, ready to show. Two blocks may share some."""
        shown = [widget for cell in block.cells for widget in self._by_cell.get(cell, ())]
        for widget in shown:
            send(widget)
        for link in self._made:  # nothing refers to what `jslink` makes
            if isinstance(link, Link) and is_sent(link.source[0]) and is_sent(link.target[0]):
                send(link)
        return shown


def widgets_page(path: Path, cells: Sequence[int], skip_failures: bool = False) -> widgets.Widget:
    """All that a student's frame shows for one `LiveWidget`. The kernel then stays beside the notebook.

    `skip_failures` is for a browser's kernel, which lacks packages and files that other cells may use.
    """
    try:
        own = OwnWidgets(path, skip_failures)
        shown = own.of(LiveWidget(cells=tuple(cells)))
    except RouletteError:  # whose text quotes the cell, answers and all
        shown = []
    if not shown:
        words = (Settings.from_environment() or Settings()).words
        said = words("This part cannot be opened. Tell your teacher.")
        return Frame(kit.paragraph(said), classes="r-own-widgets")
    folder = path.absolute().parent
    os.chdir(folder)
    sys.path.insert(0, str(folder))
    page = Frame(*shown, classes="r-own-widgets")
    page.own_widgets = own  # a widget that is held back lasts only as long as this does
    return page
