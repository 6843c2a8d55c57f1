"""The site's lessons: a plain page for each, and the worker and Python that they share."""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from itertools import product
from operator import or_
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
from roulette.lessons.our_texts import IN_ENGLISH
from roulette.names import as_file_name
from roulette.settings import Settings
from roulette.site import sources
from roulette.site.languages import SiteLanguages, catalogues_for, language_in_browser
from roulette.site.notebooks import widget_page_name
from roulette.text.words import Words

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

    def in_words(self, words: Words) -> Self:
        return self._replace(
            summary=words.of(self.summary), document=self.document.in_language(words.language)
        )

    def address(self, languages: SiteLanguages, language: str) -> str:
        """From app/."""
        return f"{FOLDER}/{languages.file_name(self.name, language)}"


def read_lessons(own: Sequence[Path], settings: Settings) -> tuple[list[SiteLesson], list[SiteLesson]]:
    """A teacher's lessons, and ours."""
    found: dict[str, tuple[Path, str]] = {}
    for path in own:
        name = "own-" + as_file_name(path.stem.casefold())
        if name in found:
            raise refused("{path} has the name of another lesson. Rename one.", path=path)
        # This refuses a damaged file before any notebook is run.
        (read_document if files.is_lesson_file(path) else files.read)(path)
        found[name] = path.absolute(), ""
    found |= {f"lesson-{entry.number}": (files.path_of(entry), entry.summary) for entry in LESSONS}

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


def write_lessons(
    app: Path, lessons: Sequence[SiteLesson], languages: SiteLanguages, pyodide_url: str, plotly_url: str
) -> None:
    """The two addresses may be relative to a folder in `app`."""
    catalogues = reduce(or_, map(catalogues_for, languages.words.values()))
    folder, worker = app / FOLDER, WorkerFiles.of(sources.by_package() | catalogues, sources.COMPILED)
    folder.mkdir(parents=True)
    for name, text in worker.texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    for lesson, (language, words) in product(lessons, languages.words.items()):
        document = lesson.in_words(words).document
        index, widget_page = languages.file_name("index", language), widget_page_name(lesson.name, "{block}")
        page = lesson_page(
            document,
            with_blocks(_ASSETS / "lesson.js", "lesson"),
            plotly_url=plotly_url,
            home=f"../../{index}",
            live_widgets=f"../notebooks/{index}?framed&path={widget_page}.ipynb",
            languages=languages.names,
            head=languages.follower(lesson.name, language),
            address=f"{lesson.name}.html",
            earlier_addresses=_EARLIER_ADDRESSES,
            transport=worker.settings_for(document, pyodide_url),
        )
        (app / lesson.address(languages, language)).write_text(page, encoding="utf-8", errors="replace")


def _about_lesson(document: Document) -> Mapping[str, object]:
    """The document is inside its page, so the questions that are shown are always those that are marked."""
    words = document.words
    live = tuple(block for block in document.blocks if type(block).update is not Block.update)
    if words == IN_ENGLISH:
        live = tuple(block.without_sources() for block in live)
    return {
        "document": replace(document, blocks=live, language=language_in_browser(words)).to_json(),
        "catalogues": list(catalogues_for(words)),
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
