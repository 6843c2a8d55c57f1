"""A notebook's `Document`, from a process of its own. The caller loads no widget, and outlives any cell."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from roulette.errors import RouletteError, refused
from roulette.lessons.document import Document
from roulette.lessons.notebooks import files
from roulette.settings import Settings
from roulette.text.messages import message

MOST_SECONDS = 120
# Figures are then displayed as in Jupyter, where `show()` would otherwise wait on a window.
_AS_IN_JUPYTER = {
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "PLOTLY_RENDERER": "plotly_mimetype",
}


class Report(msgspec.Struct):
    """How far the other process has got. It writes one before each cell, and one at the end."""

    cell: int = 0
    document: str = ""  # as JSON
    refusal: str = ""


def read_document(path: Path, settings: Settings | None = None) -> Document:
    """Of a notebook, which blocks for a second or more, or of a lesson file. `settings` give its wording."""
    if files.is_lesson_file(path):
        from roulette.lessons.drafts.text_file import read_lesson

        return read_lesson(files.content_of(path), path.name, settings)
    files.read(path)  # refuses a missing or damaged file at once
    # Windows cannot delete a file that is open, as a virus scanner may have the report.
    with TemporaryDirectory(prefix="roulette-lesson-", ignore_cleanup_errors=True) as folder:
        written = Path(folder, "report.json")
        written.write_bytes(msgspec.json.encode(Report()))
        command = [sys.executable, "-P", "-m", "roulette.lessons.notebooks.reader_process"]
        try:
            subprocess.run(
                [*command, path.absolute(), written],
                env=os.environ | _AS_IN_JUPYTER | (settings or Settings()).to_environment(),
                input=b"",
                # On Windows a pipe is read past the time limit, until all that a cell started has ended.
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=MOST_SECONDS,
            )
            stopped = False
        except subprocess.TimeoutExpired:
            stopped = True
        report = msgspec.json.decode(written.read_bytes(), type=Report)
    if report.document:
        return Document.from_json(report.document)
    where = {"number": report.cell, "file": path.name}
    if stopped:
        raise refused(
            "Cell {number} of {file} was still running after {most} seconds.", most=MOST_SECONDS, **where
        )
    raise RouletteError(report.refusal or message("Python stopped in cell {number} of {file}.", **where))
