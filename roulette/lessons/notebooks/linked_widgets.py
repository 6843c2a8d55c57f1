"""`WidgetLinks`: which of a teacher's widgets work together, though different cells show them."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import CodeType, FunctionType
from typing import Any

import ipywidgets as widgets

from roulette.lessons.notebooks.running import RanCell, parsed


class WidgetLinks:
    """Widgets count as linked if one cell shows or names them, itself or through the notebook's functions.

    Each `LiveWidget` runs in a kernel of its own, so a chart has to be shown with its slider.
    """

    def __init__(self) -> None:
        self._groups: list[set[widgets.Widget]] = []
        self._shown: dict[int, set[widgets.Widget]] = {}  # by cell

    def note(self, cell: RanCell, names: Mapping[str, Any]) -> None:
        """Call it as soon as the cell has run, since a later one may use the same names again."""
        if cell.source["cell_type"] != "code":
            return
        used = (node.id for node in ast.walk(parsed(cell.source["source"])) if isinstance(node, ast.Name))
        self._shown[cell.number] = set(_with_parts(cell.own_widgets))
        group = self._shown[cell.number] | set(_with_parts(_values_of(used, names)))
        touched = [other for other in self._groups if other & group]
        self._groups = [*(other for other in self._groups if not other & group), group.union(*touched)]

    def with_earlier(self, cells: Sequence[int]) -> tuple[int, ...]:
        """These cells, after the earlier ones that show other widgets linked with theirs."""
        own = {widget for cell in cells for widget in self._shown[cell]}
        linked = {widget for group in self._groups if group & own for widget in group}
        earlier = (cell for cell in self._shown if cell < cells[0] and self._shown[cell] & linked)
        return (*(cell for cell in earlier if not self._shown[cell] & own), *cells)


def _values_of(used: Iterable[str], names: Mapping[str, Any]) -> Iterator[object]:
    waiting, seen = list(used), set()
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        value = names.get(name)
        if isinstance(value, FunctionType) and value.__globals__ is names:
            waiting += _names_in(value.__code__)
        elif isinstance(value, list | tuple | dict):
            yield from value.values() if isinstance(value, dict) else value
        else:
            yield value


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _with_parts(values: Iterable[object]) -> Iterator[widgets.Widget]:
    for value in values:
        if isinstance(value, widgets.DOMWidget):
            yield value
            yield from _with_parts(value.children if isinstance(value, widgets.Box) else ())
