"""The Lab: betting systems, exactly and by simulation; every bet; the running average.

Importing this package loads no widgets, so that a plain page can use `own_form`.
"""

from collections.abc import Iterable
from typing import Any

from roulette.play.system import System
from roulette.rules.table import TableLike
from roulette.text.messages import message


def lab(
    table: TableLike = "european",
    *,
    neutral: bool = False,
    language: str | None = None,
    systems: Iterable[System] = (),
) -> Any:
    """The Lab as a widget, for a notebook's cell. `systems` are your own, to compare with the classics."""
    from roulette.ui import kit
    from roulette.ui.context import Context
    from roulette.ui.kit.shell import Shell
    from roulette.ui.lab.entries import written_entries
    from roulette.ui.lab.screen import LabScreen

    context, written = (
        Context.for_notebook(table, neutral=neutral, language=language),
        written_entries(systems),
    )
    shell = Shell(context, message("Roulette lab"))
    shell.show_screen(LabScreen(context, written))
    return kit.in_language(shell, context.words)
