"""Makes a `Document` of what a notebook's cells show."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import ipywidgets as widgets
from msgspec.structs import replace

from roulette.errors import refused
from roulette.lessons.block_ids import in_cell
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.output import LiveWidget, Output
from roulette.lessons.blocks.prose import Prose, needs_trust
from roulette.lessons.carriers.widget import LessonBlock
from roulette.lessons.catalogue import find
from roulette.lessons.document import Document
from roulette.lessons.lesson import Lesson
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.linked_widgets import WidgetLinks
from roulette.lessons.notebooks.running import RanCell, run_cells
from roulette.lessons.questions.question import Question

_ATTACHED = re.compile(r"""attachment:([^\s)"']+)""")


def build_document(path: Path, starting: Callable[[int], object] = id) -> Document:
    """Runs the notebook in this process, with the settings of the command that started it."""
    names: dict[str, Any] = {}
    cells, links = [], WidgetLinks()
    for cell in run_cells(path, names, starting):
        cells.append(cell)
        links.note(cell, names)
    made = [value.document for cell in cells for value in cell.shown if isinstance(value, LessonBlock)]
    made += [value.document for value in names.values() if isinstance(value, Lesson)]
    if not made:
        raise refused('{file} makes no Lesson. Begin it with lesson = Lesson(title="…").', file=path.name)
    document, uses = made[0], Counter(map(_cell_id, cells))
    blocks: list[tuple[int, Block]] = []
    for cell in cells:
        # The cells of an old notebook have no ids, and go by their places.
        own_id = _cell_id(cell)
        cell_id = own_id if own_id and uses[own_id] == 1 else f"number {cell.number}"
        for place, block in _blocks_of(cell, document):
            if isinstance(block, LiveWidget) and blocks and isinstance(last := blocks[-1][1], LiveWidget):
                blocks[-1] = cell.number, replace(last, cells=tuple(dict.fromkeys(last.cells + block.cells)))
            else:
                blocks.append((cell.number, in_cell(block, cell_id, place)))
    _refuse_repeats(blocks, path)
    return replace(document, blocks=tuple(_with_links(block, links) for _, block in blocks))


def _with_links(block: Block, links: WidgetLinks) -> Block:
    return replace(block, cells=links.with_earlier(block.cells)) if isinstance(block, LiveWidget) else block


def _cell_id(cell: RanCell) -> str:
    """Colab keeps it among the metadata."""
    return str(cell.source.get("id") or cell.source["metadata"].get("id") or "")


def _blocks_of(cell: RanCell, document: Document) -> Iterator[tuple[int, Block]]:
    """Each with its place in the cell. `Lesson` counts only its own, so the others have negative places."""
    if cell.source["cell_type"] == "markdown" and (markdown := cell.source["source"].strip()):
        ours = files.our_texts_in(cell.source, find(document.number) if document.number else None)
        shown = ours.marked(_with_pictures(markdown, cell.source.get("attachments") or {}))
        yield -1, Prose(markdown=shown, trusted=needs_trust(shown)).remembering(document.words)
    own = 0
    for place, value in enumerate(cell.shown):
        if isinstance(value, LessonBlock):
            yield own, value.block
            own += 1
        elif isinstance(value, widgets.Widget):
            yield -1 - place, LiveWidget(cells=(cell.number,))
        else:
            yield -1 - place, Output.of(value, cell.number, document.words)


def _with_pictures(markdown: str, attachments: Mapping[str, Mapping[str, Any]]) -> str:
    """Writes in the pictures that were pasted into a cell.

    >>> _with_pictures("![](attachment:a%20die.png)", {"a die.png": {"image/png": "AAAA"}})
    '![](data:image/png;base64,AAAA)'
    """

    def address(found: re.Match[str]) -> str:
        for kind, content in attachments.get(unquote(found[1]), {}).items():
            return f"data:{kind};base64,{''.join(''.join(content).split())}"
        return found[0]

    return _ATTACHED.sub(address, markdown)


def _refuse_repeats(blocks: Sequence[tuple[int, Block]], path: Path) -> None:
    """A `Lesson` takes a question that is asked again for a cell that was run again, and keeps one answer."""
    first_with_text: dict[tuple[str, str], int] = {}
    first_with_id: dict[str, int] = {}
    for number, block in blocks:
        if not isinstance(block, Question):
            continue
        where = {"number": number, "file": path.name}
        if earlier := first_with_text.get((block.label, block.text)):
            raise refused(
                "Cell {number} of {file} repeats a question of cell {earlier}: “{question}”. "
                "Word them differently, so that their answers can be told apart.",
                earlier=earlier,
                question=block.text,
                **where,
            )
        if earlier := first_with_id.get(block.id):
            raise refused(
                "Cell {number} of {file} repeats the id {id} of cell {earlier}. Give each question its own.",
                id=block.id,
                earlier=earlier,
                **where,
            )
        first_with_text[block.label, block.text] = first_with_id[block.id] = number
