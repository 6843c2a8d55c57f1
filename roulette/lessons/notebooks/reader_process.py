"""The process that `read_document` starts, with the paths of a notebook and of its report."""

import sys
from pathlib import Path

import msgspec
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from roulette.errors import RouletteError
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.notebooks.reading import Report
from roulette.ui.context import Context


class _Shell(InteractiveShell):
    """Libraries display their figures and tables only where they find a shell."""

    def enable_gui(self, gui: object = None) -> None:
        """Matplotlib asks for this, and there are no windows."""


def write_report(notebook: Path, report: Path) -> None:
    def write(news: Report) -> None:
        report.write_bytes(msgspec.json.encode(news))

    _Shell.instance(config=Config(HistoryManager={"enabled": False}), ipython_dir=str(report.parent))
    try:
        document = build_document(notebook, starting=lambda cell: write(Report(cell)))
    except RouletteError as error:
        write(Report(refusal=Context.for_notebook().words.of(error)))
    else:
        write(Report(document=document.to_json()))


if __name__ == "__main__":
    write_report(*map(Path, sys.argv[1:]))
