"""The site's JupyterLite pages, each as the notebook that the browser runs."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from roulette.lessons.blocks.output import LiveWidget
from roulette.lessons.document import Document
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.files import Notebook
from roulette.settings import Settings
from roulette.site.languages import SiteLanguages, catalogues_for, language_in_browser
from roulette.site.packages import EVERY_PAGE, FIGURES, FRAMES, LESSON, MATHEMATICS, SPREADSHEETS, Needs
from roulette.text.messages import catalogued
from roulette.text.notebooks import NOTEBOOKS, PARAGRAPH_BREAK
from roulette.text.words import LANGUAGE_VARIABLE, Words

_KERNEL = {"display_name": "Python", "language": "python", "name": "python"}


@dataclass(frozen=True)
class NotebookPage:
    name: str  # of its notebook, and so part of its address
    title: str
    summary: str
    cells: list[tuple[str, str]]  # the kind and source of each
    needs: Needs
    is_teachers: bool = False  # their code may ask for the neutral wording on any site

    def file_name(self, languages: SiteLanguages, language: str) -> str:
        return languages.file_name(self.name, language, ".ipynb")

    def address(self, languages: SiteLanguages, language: str) -> str:
        """From app/."""
        return f"notebooks/{languages.file_name('index', language)}?path={self.name}.ipynb"

    def catalogues(self, words: Words) -> dict[str, dict[str, str]]:
        return catalogues_for(Words(words.neutral or self.is_teachers, words.language))

    def notebook(self, settings: Settings) -> Notebook:
        cells = [("code", _first_cell(self.needs, self.catalogues(settings.words), settings)), *self.cells]
        return {
            "cells": [_cell(place, kind, source) for place, (kind, source) in enumerate(cells)],
            "metadata": {"kernelspec": _KERNEL, "title": self.title},
            "nbformat": 4,
            "nbformat_minor": 5,
        }


def tool_pages(words: Words) -> list[NotebookPage]:
    def screen(name: str) -> list[tuple[str, str]]:
        return [("code", f"browser.screen({name!r})")]

    studying = EVERY_PAGE | MATHEMATICS | SPREADSHEETS
    demo = [("code", "browser.house_style()"), *_cells(files.read(NOTEBOOKS / "demo.ipynb"))]
    return [
        NotebookPage(
            "table",
            words("Table"),
            words("Place chips and spin, with the exact chances of every bet one click away."),
            screen("table"),
            EVERY_PAGE,
        ),
        NotebookPage(
            "lab",
            words("Lab"),
            words("Try a betting system on 100,000 players, beside its exact answer."),
            screen("lab"),
            studying,
        ),
        NotebookPage(
            "fairness",
            words("Fairness"),
            words("Test a record of real spins. Could a fair wheel have made it?"),
            screen("fairness"),
            studying,
        ),
        NotebookPage(
            "demo",
            words("Demonstration"),
            words("Five minutes, from one spin to a system that seems unbeatable."),
            [(kind, _our_prose(source, words) if kind == "markdown" else source) for kind, source in demo],
            EVERY_PAGE | FIGURES,  # its chains are small enough to solve without SciPy
        ),
    ]


def widget_pages(lesson_name: str, path: Path, document: Document) -> Iterator[NotebookPage]:
    """A page for each of a teacher's own live widgets, which the lesson shows in a frame."""
    for block in document.blocks:
        if isinstance(block, LiveWidget):
            notebook = files.read(path)
            code = f"await browser.own_widgets({json.dumps(notebook)!r}, {list(block.cells)})"
            needs = _needs_of(_cells(notebook)) | LESSON
            yield NotebookPage(
                widget_page_name(lesson_name, block.id),
                document.title,
                "",
                [("code", code)],
                needs,
                is_teachers=True,
            )


def widget_page_name(lesson_name: str, block_id: str) -> str:
    return f"{lesson_name}-{block_id}"


def _our_prose(source: str, words: Words) -> str:
    return PARAGRAPH_BREAK.join(words.of(catalogued(part)) for part in source.split(PARAGRAPH_BREAK))


def _cells(notebook: Notebook) -> list[tuple[str, str]]:
    return [(cell["cell_type"], cell["source"]) for _, cell in files.served_cells(notebook)]


def _needs_of(cells: Sequence[tuple[str, str]]) -> Needs:
    """A browser cannot fetch a package during an import, so the large ones go by the code's words."""
    code = "\n".join(source for kind, source in cells if kind == "code")
    needs = EVERY_PAGE | MATHEMATICS
    for pattern, more in (
        (r"plot", FIGURES),
        (r"to_frame|pandas", FRAMES),
        (r"fairness|spins\(|lab\(", SPREADSHEETS),
    ):
        if re.search(pattern, code):
            needs |= more
    return needs


def _first_cell(needs: Needs, catalogues: Iterable[str], settings: Settings) -> str:
    language = language_in_browser(settings.words)
    environment = replace(settings, language=language).to_environment() | {LANGUAGE_VARIABLE: language}
    copied = [*needs.copied, *catalogues]
    return (
        "import piplite\n"
        f"await piplite.install({copied}, deps=False)\n"
        "import pyodide_js\n"
        f"await pyodide_js.loadPackage([name for name in {list(needs.from_pyodide)}"
        " if hasattr(pyodide_js.lockfile.packages, name)])\n"
        "from roulette.site import browser\n"
        f"browser.prepare({environment})"
    )


def _cell(place: int, kind: str, source: str) -> dict[str, object]:
    # With the tag, one part that cannot run in a browser does not stop the rest of the page.
    metadata = {"editable": False, "deletable": False, "tags": ["raises-exception"] if place else []}
    cell: dict[str, object] = {
        "id": f"cell-{place}",
        "cell_type": kind,
        "source": source,
        "metadata": metadata,
    }
    return cell | {"outputs": [], "execution_count": None} if kind == "code" else cell
