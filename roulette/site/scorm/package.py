"""Writes each lesson as a SCORM 1.2 package: a zip file with its page, and the files that the page needs."""

import shutil
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace

from roulette.errors import refused
from roulette.lessons.blocks.output import LiveWidget, Output
from roulette.lessons.carriers.page import lesson_page, may_take_long
from roulette.lessons.carriers.scripts import with_blocks
from roulette.lessons.document import Document
from roulette.lessons.hand_in import printable
from roulette.lessons.questions.question import digest_of
from roulette.settings import Settings
from roulette.site import sources
from roulette.site.languages import catalogues_for
from roulette.site.lessons import SiteLesson, WorkerFiles, read_lessons
from roulette.site.runtime import read_lock
from roulette.site.scorm import runtime
from roulette.site.scorm.session import Launch, ScormSession
from roulette.text import templates
from roulette.text.words import Words
from roulette.ui.charts.library import plotly_script

MANIFEST, PAGE, PLOTLY = "imsmanifest.xml", "index.html", "plotly.js"
_SIGNATURE = b"roulette site --scorm"  # a zip file's comment
_MAX_TITLE = 100  # the most that every platform must take


class Package(NamedTuple):
    path: Path
    title: str
    cells_left_out: list[int]  # whose outputs need a kernel, the internet or another file


def build_packages(
    folder: Path, settings: Settings, own_lessons: Sequence[Path], pyodide: Path | None
) -> list[Package]:
    """Without `pyodide`, their pages fetch it. Earlier packages of the same lessons are replaced."""
    if pyodide:
        read_lock(pyodide)  # refuses a wrong folder before the slow work
    own, ours = read_lessons(own_lessons, settings)
    return write_packages(folder, own + ours, pyodide)


def write_packages(folder: Path, lessons: Sequence[SiteLesson], pyodide: Path | None) -> list[Package]:
    paths = [folder / f"{lesson.name}.zip" for lesson in lessons]
    _refuse_other_files(paths)
    by_package = {**sources.by_package(), "scipy": _in_place_of_scipy()}
    for lesson in lessons:
        by_package |= catalogues_for(lesson.document.words)
    worker = WorkerFiles.of(by_package, compiled=("numpy",))
    packages = []
    with TemporaryDirectory(prefix="roulette-scorm-") as scratch:

        @cache
        def python_with(wanted: tuple[str, ...]) -> runtime.Runtime:
            if not pyodide:
                return runtime.FROM_ITS_OWN_HOST
            return runtime.packed_runtime(pyodide, Path(scratch, "-".join(wanted)), wanted)

        for lesson, path in zip(lessons, paths, strict=True):
            document = _without_live_widgets(lesson.document)
            python = python_with(runtime.SIMULATING if _simulates(document) else runtime.MARKING)
            _write_zip(Path(scratch, path.name), _files(lesson.name, document, worker, python))
            packages.append(Package(path, document.title, document.cells_left_out))
        folder.mkdir(parents=True, exist_ok=True)
        for path in paths:
            shutil.move(Path(scratch, path.name), path)
    return packages


def _refuse_other_files(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.exists() and not (path.is_file() and path.read_bytes().endswith(_SIGNATURE)):
            raise refused(
                "{path} is already there, and is not one of our packages. Choose another folder.", path=path
            )


def _in_place_of_scipy() -> dict[str, str]:
    special = Path(__file__).with_name("special.py").read_text(encoding="utf-8")
    return {"scipy/__init__.py": "", "scipy/special.py": special}


def _without_live_widgets(document: Document) -> Document:
    """They would need JupyterLite. Each becomes an output that says that it is not shown."""
    blocks = (
        Output(id=block.id, html="", cell=block.cells[-1]) if isinstance(block, LiveWidget) else block
        for block in document.blocks
    )
    return replace(document, blocks=tuple(blocks))


def _simulates(document: Document) -> bool:
    return any(may_take_long(block) or block.has_own_numbers for block in document.blocks)


def _files(name: str, document: Document, worker: WorkerFiles, python: runtime.Runtime) -> dict[str, bytes]:
    words = document.words
    page = lesson_page(
        document,
        with_blocks(__file__, "lesson"),
        plotly_url=PLOTLY,
        transport={
            **worker.settings_for(document, python.address),
            "renamed": python.renamed,
            "platformTexts": _platform_texts(words),
        },
        template="site/scorm/page.html",
        context=ScormSession(document, Launch()).context,
    )
    texts = {PAGE: page, **worker.texts}
    files = {path: text.encode(errors="replace") for path, text in texts.items()} | python.files
    if _simulates(document) or "<r-plot" in page:
        files[PLOTLY] = plotly_script().read_bytes()
    manifest = templates.page(
        f"site/scorm/{MANIFEST}",
        words,
        # The same at every build, so that a platform keeps the students' work when a package is replaced.
        identifier=f"roulette-{digest_of(name)}",
        title=printable(document.title)[:_MAX_TITLE],
        page=PAGE,
        files=list(files),
    )
    return {MANIFEST: manifest.encode(), **files}


def _platform_texts(words: Words) -> dict[str, str]:
    return {
        "unreachable": words(
            "This page cannot reach your school’s platform, so nothing is saved and no mark is sent. "
            "Close it, and open the lesson from the platform."
        ),
        "preview": words("This is a preview, with practice numbers. Nothing is saved, and no mark is sent."),
        "review": words("This is a review. You can look at your answers, but not change them."),
        "notSaved": words(
            "The platform has not saved your latest work. Keep this page open, and check your connection."
        ),
        "noWriting": words(
            "This platform does not pass written answers to your teacher. Send them a copy of yours."
        ),
        "unfinished": words("You can leave, and carry on another day."),
        "finished": words("The platform knows that you have finished."),
    }


def _write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in files.items():
            package.writestr(name, content)
        package.comment = _SIGNATURE
