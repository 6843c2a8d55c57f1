"""A lesson's notebook: finding it, reading it, and putting it in a page's wording."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from roulette.errors import refused
from roulette.lessons.catalogue import find
from roulette.lessons.entry import CatalogueEntry
from roulette.lessons.our_texts import OurTexts, comparable
from roulette.text.catalogues import ENGLISH
from roulette.text.notebooks import NOTEBOOKS, PARAGRAPH_BREAK
from roulette.text.words import Words

Notebook = dict[str, Any]  # as its JSON has it, but each source is one string

JUPYTER_ONLY = "jupyter-only"  # the tag of a cell that is of no use with its code hidden
MAX_MEGABYTES = 50
LESSON_FILE_SUFFIXES = (".txt", ".md")
_ENGLISH_TEXTS = "roulette_english"  # in the metadata of a copy's cell: the English of each paragraph of ours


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


def our_texts_in(cell: dict[str, Any], entry: CatalogueEntry | None) -> OurTexts:
    """Ours in English, and as a copy in another wording has them in this cell."""
    ours, noted = OurTexts.of(entry).english, cell["metadata"].get(_ENGLISH_TEXTS)
    copied = noted.items() if isinstance(noted, dict) else ()
    known = {comparable(text): was for text, was in copied if was in ours.values()}
    return OurTexts({**ours, **known})


def worded(text: str, entry: CatalogueEntry | None, words: Words) -> str:
    """Only the paragraphs that `entry`'s own notebook has are ours to reword. The rest are a teacher's."""
    return OurTexts.of(entry).worded(text, words)


def reworded(notebook: Notebook, entry: CatalogueEntry | None, words: Words) -> Notebook:
    """Its prose in this wording. `Lesson` rewords the questions as the cells run."""
    cells = [
        cell | {"source": our_texts_in(cell, entry).worded(cell["source"], words)}
        if cell["cell_type"] == "markdown"
        else cell
        for cell in notebook["cells"]
    ]
    return notebook | {"cells": cells}


def copy_of(entry: CatalogueEntry, words: Words) -> bytes:
    """Our notebook for a teacher to keep. It stays in its wording and its language without the flags."""
    language = words.language_in_force
    if not words.neutral and language == ENGLISH:
        return path_of(entry).read_bytes()
    notebook = read(path_of(entry))
    options = ", neutral=True" * words.neutral + f", language={json.dumps(language)}" * (language != ENGLISH)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            english = {worded(text, entry, words): text for text in cell["source"].split(PARAGRAPH_BREAK)}
            cell["metadata"][_ENGLISH_TEXTS] = {text: was for text, was in english.items() if text != was}
            cell["source"] = worded(cell["source"], entry, words)
        else:
            cell["source"] = cell["source"].replace(
                f"Lesson({entry.number})", f"Lesson({entry.number}{options})"
            )
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()
