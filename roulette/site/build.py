"""Writes the site: our front page, and under app/ the lessons and a JupyterLite for the other pages."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from importlib.metadata import version
from operator import methodcaller, or_
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

from roulette.errors import refused
from roulette.settings import Settings
from roulette.site import packages
from roulette.site.languages import SiteLanguages
from roulette.site.lessons import FOLDER as LESSONS_FOLDER
from roulette.site.lessons import SiteLesson, read_lessons, write_lessons
from roulette.site.notebooks import NotebookPage, tool_pages, widget_pages
from roulette.site.runtime import copy_runtime, read_lock
from roulette.text import templates
from roulette.text.markup import Markup
from roulette.text.words import Words
from roulette.ui.charts.library import plotly_script
from roulette.ui.kit.assets import palette
from roulette.ui.kit.language_menu import language_menu

APP, FRONT_PAGE = "app", "index.html"
SIGNATURE = Markup('<meta name="generator" content="roulette site">')

Pages = Mapping[str, Sequence[NotebookPage]]  # by language

_EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager", "anywidget")
_DISABLED = (
    "@jupyter-notebook/application-extension:dirty",  # would ask to save before leaving
    "@jupyter-notebook/application-extension:title",
    "@jupyter-notebook/application-extension:tab-title",
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyterlab/shortcuts-extension",  # a key pressed in a game would edit the notebook
    "@jupyterlab/cell-toolbar-extension",
    "@jupyterlite/application-extension:service-worker-manager",  # only shares files with the kernel
)
_SETTINGS = {
    # Every cell stays in the page, so that a widget that is scrolled away keeps its state.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none", "scrollPastEnd": False},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}


def build(folder: Path, settings: Settings, own_lessons: Sequence[Path], pyodide: Path | None) -> list[str]:
    """Returns the optional packages that `pyodide` lacks. An earlier site in `folder` is replaced."""
    languages = SiteLanguages(settings.words)
    _refuse_other_files(folder, languages)
    if pyodide:
        read_lock(pyodide)  # refuses a wrong folder before the slow work
    own, ours = read_lessons(own_lessons, settings)
    widgets = [page for each in own for page in widget_pages(each.name, each.path, each.document)]
    pages = {language: tool_pages(words) + widgets for language, words in languages.words.items()}
    needs = reduce(or_, (page.needs for page in pages[languages.default]), packages.KERNEL)
    with TemporaryDirectory(prefix="roulette-site-") as scratch:
        source, app, drawn = Path(scratch, "source"), Path(scratch, APP), Path(scratch, "drawn")
        left_out = copy_runtime(pyodide, source / "static" / "pyodide", needs.from_pyodide) if pyodide else []
        _write_source(source, pages, languages, needs, settings)
        pyodide_url = "../static/pyodide/" if pyodide else f"{PYODIDE_CDN_URL}/"
        with ThreadPoolExecutor(1) as thread:  # JupyterLite has a process of its own
            jupyterlite = thread.submit(_run_jupyterlite, source, app)
            write_lessons(drawn, own + ours, languages, pyodide_url, f"../{_plotly_name()}")
            jupyterlite.result()
        shutil.move(drawn / LESSONS_FOLDER, app)
        _dress(app / "notebooks", languages, pages, own + ours)
        folder.mkdir(parents=True, exist_ok=True)
        _write_front_pages(folder, languages, own, ours)
        (folder / ".nojekyll").touch()  # GitHub Pages would drop the files whose names start with _
        shutil.rmtree(folder / APP, ignore_errors=True)
        shutil.move(app, folder / APP)
    return left_out


def _write_front_pages(
    folder: Path, languages: SiteLanguages, own: Sequence[SiteLesson], ours: Sequence[SiteLesson]
) -> None:
    for earlier in filter(_is_ours, list(folder.glob("index.*.html"))):
        earlier.unlink()
    for language, words in languages.words.items():
        front = _filled(
            "front.html",
            words,
            signature=SIGNATURE,
            follower=languages.follower("index", language),
            language_menu=language_menu(words, languages.names),
            address_of=methodcaller("address", languages, language),
            tools=tool_pages(words),
            own=[lesson.in_words(words) for lesson in own],
            lessons=[lesson.in_words(words) for lesson in ours],
        )
        (folder / languages.file_name("index", language)).write_text(front, encoding="utf-8")


def _is_ours(front_page: Path) -> bool:
    return front_page.is_file() and SIGNATURE.encode() in front_page.read_bytes()


def _refuse_other_files(folder: Path, languages: SiteLanguages) -> None:
    fronts = [folder / languages.file_name("index", language) for language in languages.words]
    for path in fronts if _is_ours(folder / FRONT_PAGE) else [*fronts, folder / APP]:
        if path.exists() and not _is_ours(path):
            raise refused(
                "{path} is already there, and is not part of a site. Choose another folder.", path=path
            )


def _write_source(
    source: Path, pages: Pages, languages: SiteLanguages, needs: packages.Needs, settings: Settings
) -> None:
    """JupyterLite finds the notebooks in files/ and the wheels in pypi/."""
    for name in ("files", "pypi"):
        (source / name).mkdir(parents=True)
    catalogues: dict[str, dict[str, str]] = {}
    for language, words in languages.words.items():
        told = msgspec.structs.replace(settings, plotly_url=f"../{_plotly_name()}", language=words.language)
        for page in pages[language]:
            _write_json(source / "files" / page.file_name(languages, language), page.notebook(told))
            catalogues |= page.catalogues(words)
    for name, files in catalogues.items():
        packages.write_data_wheel(name, files, source / "pypi")
    for package in set(needs.copied):
        packages.write_wheel(package, source / "pypi")
    # In memory, so that a copy kept by the browser never hides a lesson that was published later.
    drivers = {
        f"{kind}StorageDrivers": ["memoryStorageDriver"] for kind in ("contents", "settings", "workspaces")
    }
    page_config = {
        "appUrl": "./notebooks",
        "exposeAppInBrowser": True,
        "disabledExtensions": _DISABLED,
        "settingsOverrides": _SETTINGS,
        "enableMemoryStorage": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}},
        **drivers,
    }
    _write_json(
        source / "jupyter-lite.json", {"jupyter-lite-schema-version": 0, "jupyter-config-data": page_config}
    )
    build_config = {
        "apps": ["notebooks"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,
        "federated_extensions": [str(_extension(name)) for name in _EXTENSIONS],
    }
    _write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": build_config})


def _write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content), encoding="utf-8")


def _plotly_name() -> str:
    return f"plotly-{version('plotly')}.js"


def _extension(name: str) -> Path:
    for folder in jupyter_path("labextensions"):
        if Path(folder, name).is_dir():
            return Path(folder, name)
    raise refused("Jupyter’s extension {name} is missing. Install the package again.", name=name)


def _run_jupyterlite(source: Path, app: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(app)]
    done = subprocess.run(command, cwd=source, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        last_line = (done.stdout + done.stderr).strip().rpartition("\n")[2]
        raise refused("JupyterLite could not build the site: {cause}", cause=last_line)
    shutil.copyfile(plotly_script(), app / _plotly_name())


def _dress(folder: Path, languages: SiteLanguages, pages: Pages, lessons: Sequence[SiteLesson]) -> None:
    """Adds our bar, progress and styles, and the script that runs the cells, to JupyterLite's page."""
    page = Markup((folder / "index.html").read_text(encoding="utf-8"))
    end, script = Markup("</body>"), Markup("<script")
    for language, words in languages.words.items():
        name = languages.file_name("index", language)
        ours = _filled(
            "notebook.html",
            words,
            titles={each.file_name(languages, language): each.title for each in pages[language]},
            home=name,
            language_menu=language_menu(words, languages.names, unsaved=".r-app"),
        )
        moved = _filled(
            "moved.html",
            words,
            follower=languages.follower("index", language),
            suffix=languages.file_name("", language, ".ipynb"),
            addresses={f"{each.name}.ipynb": each.address(languages, language) for each in lessons},
        )
        dressed = page.replace(end, ours + end).replace(script, moved + script, 1)
        (folder / name).write_text(dressed, encoding="utf-8")


def _filled(template: str, words: Words, **values: object) -> Markup:
    return templates.page(f"site/assets/{template}", words, palette=Markup(palette()), **values)
