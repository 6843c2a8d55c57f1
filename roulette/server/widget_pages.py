"""The Voilà page behind `<r-live-widget>`: one block of a teacher's own widgets, in a kernel of its own."""

from pathlib import Path
from typing import TYPE_CHECKING

from roulette.errors import refused
from roulette.lessons.blocks.output import LiveWidget
from roulette.lessons.document import Document
from roulette.lessons.notebooks import files
from roulette.server.visitors import Admission
from roulette.settings import KernelNote

if TYPE_CHECKING:
    from ipywidgets import Widget

NOTEBOOK = Path(__file__).with_name("pages") / "widgets.ipynb"


class WidgetOrder(KernelNote, frozen=True):
    """What the server tells that kernel to show."""

    variable = "ROULETTE_WIDGET_ORDER"

    path: str
    cells: tuple[int, ...]


def widget_admission(path: Path, document: Document, block_id: str) -> Admission:
    """`block_id` comes from a browser. The notebook at `path` is the one that `document` was read from."""
    block = document.block(block_id)
    if not isinstance(block, LiveWidget):
        raise refused("That part is no longer in the lesson.")
    order = WidgetOrder(str(path), block.cells)
    notebook = files.read(NOTEBOOK)
    return Admission(order.to_environment(), notebook=notebook, has_unsaved_work=True)


def ordered_page() -> "Widget":
    """Runs in the kernel."""
    from roulette.lessons.notebooks.own_widgets import widgets_page

    order = WidgetOrder.from_environment()
    assert order
    return widgets_page(Path(order.path), order.cells)
