"""Runs a lesson's notebook in this process. Its code is trusted. A cell that fails is named in a refusal."""

import ast
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import display

from roulette.errors import RouletteError, refused
from roulette.lessons.carriers.widget import LessonBlock
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.displays import DisplayCatcher

_MAGIC = re.compile(r"^(?:%%?|!)[a-z].*", re.MULTILINE)  # IPython's own lines, which Python cannot run


class RanCell(NamedTuple):
    number: int  # among all the cells, from 1
    source: dict[str, Any]  # the cell as its notebook has it
    # In order: each `LessonBlock` that it made, and each other widget or `Forms` that it showed.
    shown: list[Any]

    @property
    def own_widgets(self) -> list[widgets.Widget]:
        """The teacher's own, and not the lesson's."""
        return [
            each
            for each in self.shown
            if isinstance(each, widgets.Widget) and not isinstance(each, LessonBlock)
        ]


class _Made(NamedTuple):
    block: LessonBlock


def run_cells(
    path: Path, names: dict[str, Any], starting: Callable[[int], object] = id, skip_failures: bool = False
) -> Iterator[RanCell]:
    """Runs the cells one by one, in `names`, as they are asked for. `starting` is told of each beforehand."""
    caught: list[Any] = []
    catcher, skipped = DisplayCatcher(caught), [RouletteError] if skip_failures else []
    names |= {"__name__": "__main__", "display": display if get_ipython() else catcher.display}
    for number, cell in files.served_cells(files.read(path)):
        if cell["cell_type"] == "code":
            starting(number)
            with _beside(path), catcher.catching(), _noting_blocks(caught), suppress(*skipped):
                _run(cell["source"], names, catcher, path, number)
        yield RanCell(number, cell, list(_distinct(caught)))
        caught.clear()


def parsed(source: str) -> ast.Module:
    return ast.parse(_MAGIC.sub("", source), "<cell>")


@contextmanager
def _beside(path: Path) -> Iterator[None]:
    folder = str(path.absolute().parent)
    sys.path.insert(0, folder)
    try:
        with chdir(folder):
            yield
    finally:
        sys.path.remove(folder)


@contextmanager
def _noting_blocks(caught: list[Any]) -> Iterator[None]:
    """A block belongs to its lesson even if its cell ends on something else."""

    def note(widget: widgets.Widget) -> None:
        if isinstance(widget, LessonBlock):
            caught.append(_Made(widget))

    widgets.Widget.on_widget_constructed(note)
    try:
        yield
    finally:
        widgets.Widget.on_widget_constructed(None)


def _distinct(caught: Iterable[Any]) -> Iterator[Any]:
    """A block is listed once, as it was made, however its cell then boxed or displayed it."""
    for value in caught:
        if isinstance(value, _Made):
            yield value.block
        elif not _holds_a_block(value):
            yield value
        elif not isinstance(value, LessonBlock):
            yield from _distinct(value.children)  # the teacher's own widgets in the same box


def _holds_a_block(value: object) -> bool:
    children = value.children if isinstance(value, widgets.Box) else ()
    return isinstance(value, LessonBlock) or any(map(_holds_a_block, children))


def _run(source: str, names: dict[str, Any], catcher: DisplayCatcher, path: Path, number: int) -> None:
    """As Jupyter does: the value of a last expression is shown, and so is what the cell prints."""
    value = None
    try:
        code = parsed(source)
        last = code.body.pop() if code.body and isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, "<cell>", "exec"), names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
        catcher.end_cell(None if source.rstrip().endswith(";") else value)
    except (Exception, SystemExit) as error:
        cause = error.args[0] if isinstance(error, RouletteError) else f"{type(error).__name__}: {error}"
        raise refused(
            "Cell {number} of {file} failed. It begins “{start}”. {cause}",
            number=number,
            file=path.name,
            start=source.strip().partition("\n")[0][:60],
            cause=cause,
        ) from None
