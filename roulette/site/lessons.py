"""The site's lessons: a plain page for each, and the worker and Python that they share."""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, Self

from msgspec.structs import replace

from roulette.errors import refused
from roulette.lessons.blocks.block import Block
from roulette.lessons.carriers.page import lesson_page, may_take_long
from roulette.lessons.carriers.scripts import with_blocks
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.document import Document
from roulette.lessons.notebooks import files
from roulette.lessons.notebooks.reading import read_document
from roulette.names import as_file_name
from roulette.settings import Settings
from roulette.site import sources
from roulette.site.notebooks import widget_page_name

FOLDER = "lessons"  # inside app/

_ASSETS = Path(__file__).with_name("assets")
# Where the first release showed every lesson, and so where a browser may have kept answers.
_EARLIER_ADDRESSES = ("../notebooks/index.html", "../notebooks/")


class SiteLesson(NamedTuple):
    name: str  # part of its address
    path: Path
    summary: str
    document: Document

    @property
    def title(self) -> str:
        return self.document.title

    @property
    def address(self) -> str:
        """From app/."""
        return f"{FOLDER}/{self.name}.html"


def read_lessons(own: Sequence[Path], settings: Settings) -> tuple[list[SiteLesson], list[SiteLesson]]:
    """A teacher's lessons, and ours."""
    words = settings.words
    found: dict[str, tuple[Path, str]] = {}
    for path in own:
        name = "own-" + as_file_name(path.stem.casefold())
        if name in found:
            raise refused("{path} has the name of another lesson. Rename one.", path=path)
        # This refuses a damaged file before any notebook is run.
        (read_document if files.is_lesson_file(path) else files.read)(path)
        found[name] = path.absolute(), ""
    found |= {f"lesson-{entry.number}": (files.path_of(entry), words.of(entry.summary)) for entry in LESSONS}

    def read(name: str) -> SiteLesson:
        path, summary = found[name]
        return SiteLesson(name, path, summary, read_document(path, settings))

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        lessons = list(threads.map(read, found))
    return lessons[: len(own)], lessons[len(own) :]


class WorkerFiles(NamedTuple):
    """The worker's script and its Python, which lie beside a lesson's page."""

    texts: Mapping[str, str]  # by file name
    settings: Mapping[str, object]  # by which pythons.js and worker.js find them

    @classmethod
    def of(cls, by_package: Mapping[str, Mapping[str, str]], compiled: Sequence[str]) -> Self:
        """`by_package` has the packages that are sent as text, and `compiled` those that Pyodide has."""
        texts = {f"{name}.json": json.dumps(files) for name, files in by_package.items()}
        texts["worker.js"] = (_ASSETS / "worker.js").read_text(encoding="utf-8")

        def address(name: str) -> str:
            """It changes with the file, so that no page gets an earlier copy."""
            return f"{name}?{hashlib.sha256(texts[name].encode()).hexdigest()[:10]}"

        addresses = {name: address(f"{name}.json") for name in by_package}
        return cls(texts, {"compiled": compiled, "worker": address("worker.js"), "sources": addresses})

    def settings_for(self, document: Document, pyodide_url: str) -> dict[str, object]:
        return {**self.settings, "pyodide": pyodide_url, **_about_lesson(document)}


def write_lessons(app: Path, lessons: Sequence[SiteLesson], pyodide_url: str, plotly_url: str) -> None:
    """The two addresses may be relative to a folder in `app`."""
    folder, worker = app / FOLDER, WorkerFiles.of(sources.by_package(), sources.COMPILED)
    folder.mkdir()
    for name, text in worker.texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    for lesson in lessons:
        widget_page = widget_page_name(lesson.name, "{block}")
        page = lesson_page(
            lesson.document,
            with_blocks(_ASSETS / "lesson.js", "lesson"),
            plotly_url=plotly_url,
            home="../../index.html",
            live_widgets=f"../notebooks/index.html?framed&path={widget_page}.ipynb",
            earlier_addresses=_EARLIER_ADDRESSES,
            transport=worker.settings_for(lesson.document, pyodide_url),
        )
        (app / lesson.address).write_text(page, encoding="utf-8", errors="replace")


def _about_lesson(document: Document) -> Mapping[str, object]:
    """The document is inside its page, so the questions that are shown are always those that are marked."""
    words = document.words
    live = tuple(block for block in document.blocks if type(block).update is not Block.update)
    return {
        "document": replace(document, blocks=live).to_json(),
        "quickBlocks": [block.id for block in live if not may_take_long(block)],
        "slowBlocks": [block.id for block in live if may_take_long(block)],
        "texts": {
            "marking": words("Python is still loading. Your answer will be taken in a moment."),
            "exploring": words("This part is getting ready, and will answer in a moment."),
            "restoring": words("Getting your numbers and answers…"),
            "failed": words("Python could not be loaded. Check your connection."),
            "slow": words(
                "This is taking a long time. Check your connection, and that your browser is up to date."
            ),
            "noPackage": words(
                "What this part needs could not be loaded. Check your connection, and try again."
            ),
        },
    }
