"""A lesson's notebook: finding it, reading it, and putting it in a page's wording."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from roulette.errors import refused
from roulette.lessons.catalogue import find
from roulette.lessons.entry import CatalogueEntry
from roulette.text.messages import catalogued
from roulette.text.notebooks import EARLIER_TEXTS, NOTEBOOKS, PARAGRAPH_BREAK, lesson_texts
from roulette.text.words import Words

Notebook = dict[str, Any]  # as its JSON has it, but each source is one string

JUPYTER_ONLY = "jupyter-only"  # the tag of a cell that is of no use with its code hidden
MAX_MEGABYTES = 50
LESSON_FILE_SUFFIXES = (".txt", ".md")


def path_of(entry: CatalogueEntry) -> Path:
    return NOTEBOOKS / "lessons" / entry.filename


def locate(number_or_file: str) -> Path:
    """What a command line names. Never pass it text from a page."""
    path = Path(number_or_file)
    is_file = path.suffix or path.name != number_or_file
    return path.absolute() if is_file else path_of(find(number_or_file))


def save_of(path: Path) -> str:
    """A text that changes whenever the file does."""
    with suppress(OSError):
        status = path.stat()
        return f"{status.st_mtime_ns} {status.st_size}"
    return "missing"


def is_lesson_file(path: Path) -> bool:
    """Whether it is a lesson as plain text, which is never run, and not a notebook."""
    return path.suffix.lower() in LESSON_FILE_SUFFIXES


def content_of(path: Path) -> bytes:
    """No more is read than shows that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise refused("Cannot read {path}: {reason}.", path=path, reason=error.strerror) from None


def read(path: Path) -> Notebook:
    """A notebook without its outputs."""
    content = content_of(path)
    if len(content) > MAX_MEGABYTES * 2**20:
        raise refused(
            "{path} is over {most} MB. Clear its outputs, and save it.", path=path, most=MAX_MEGABYTES
        )
    try:
        cells = list(map(_cleared, json.loads(content)["cells"]))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise refused("{path} is not a Jupyter notebook, or is damaged.", path=path) from None
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _cleared(cell: dict[str, Any]) -> dict[str, Any]:
    metadata = cell.get("metadata", {})
    cleared = cell | {"source": "".join(cell["source"])}
    cleared["metadata"] = metadata | {"tags": list(metadata.get("tags", ()))}
    return cleared | {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else cleared


def served_cells(notebook: Notebook) -> Iterator[tuple[int, dict[str, Any]]]:
    """The cells that a page with hidden code shows, each with its number among all, from 1."""
    for number, cell in enumerate(notebook["cells"], 1):
        if cell["cell_type"] != "raw" and JUPYTER_ONLY not in cell["metadata"]["tags"]:
            yield number, cell


@cache
def our_texts(entry: CatalogueEntry | None) -> frozenset[str]:
    if not entry:
        return frozenset()
    earlier = json.loads(EARLIER_TEXTS.read_bytes()).get(str(entry.number), [])
    return frozenset([*lesson_texts(path_of(entry).read_bytes()), *earlier])


def worded(text: str, entry: CatalogueEntry | None, words: Words) -> str:
    """Only the paragraphs that `entry`'s own notebook has are ours to reword. The rest are a teacher's."""
    ours, parts = our_texts(entry), text.split(PARAGRAPH_BREAK)
    return PARAGRAPH_BREAK.join(words.of(catalogued(part)) if part in ours else part for part in parts)


def reworded(notebook: Notebook, entry: CatalogueEntry | None, words: Words) -> Notebook:
    """Its prose in this wording. `Lesson` rewords the questions as the cells run."""
    cells = [
        cell | {"source": worded(cell["source"], entry, words)} if cell["cell_type"] == "markdown" else cell
        for cell in notebook["cells"]
    ]
    return notebook | {"cells": cells}


def copy_of(entry: CatalogueEntry, words: Words) -> bytes:
    """Our notebook for a teacher to keep. A neutral one stays neutral without the flag."""
    if not words.neutral:
        return path_of(entry).read_bytes()
    content = json.dumps(reworded(read(path_of(entry)), entry, words), indent=1, ensure_ascii=False)
    return content.replace(f"Lesson({entry.number})", f"Lesson({entry.number}, neutral=True)").encode()
