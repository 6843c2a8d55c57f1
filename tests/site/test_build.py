"""What `roulette site` writes, and what it refuses. The pages are driven in tests/browser."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from roulette import RouletteError
from roulette.cli import main
from roulette.lessons.catalogue import LESSONS
from roulette.site import packages, sources
from roulette.site.languages import SiteLanguages
from roulette.site.lessons import SiteLesson, write_lessons
from roulette.site.notebooks import tool_pages
from roulette.site.runtime import copy_runtime, read_lock
from roulette.text.words import Words
from tests.lessons.driving import document
from tests.site.host import NO_PYODIDE, pyodide_folder
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

EVERYTHING = (
    packages.KERNEL
    | packages.EVERY_PAGE
    | packages.LESSON
    | packages.MATHEMATICS
    | packages.SPREADSHEETS
    | packages.FIGURES
    | packages.FRAMES
)


def require(found, reason):
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def refusal(*arguments):
    done = CliRunner().invoke(main, ["site", *map(str, arguments)])
    assert done.exit_code and isinstance(done.exception, SystemExit), done.output
    return done.output


def small_pyodide(folder, *wheels, python="3.14.2"):
    folder.mkdir()
    listed = {
        "numpy": [],
        "scipy": ["numpy"],
        "ipython": ["prompt_toolkit"],
        "prompt-toolkit": [],
        "sympy": [],
    }
    entries = {name: {"name": name, "depends": depends} for name, depends in listed.items()}
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": {"python": python}, "packages": entries}))
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
        (folder / name).touch()
    for name in wheels:
        (folder / f"{name}-1.0-py3-none-any.whl").write_bytes(b"abc")
    return folder


def test_only_the_packages_in_use_are_copied_and_scipy_may_be_missing(tmp_path):
    source = small_pyodide(tmp_path / "all", "numpy", "ipython", "prompt_toolkit", "sympy")
    assert copy_runtime(source, tmp_path / "used", ["numpy", "scipy", "ipython"]) == ["scipy"]
    listed = read_lock(tmp_path / "used").packages
    assert sorted(listed) == ["ipython", "numpy", "prompt-toolkit"]
    assert listed["numpy"]["sha256"].startswith("ba7816bf8f01cfea")  # of "abc", from FIPS 180
    assert len(list((tmp_path / "used").glob("*.whl"))) == 3


def test_a_pyodide_that_will_not_do_is_named(tmp_path):
    with pytest.raises(RouletteError, match="no wheel for: prompt-toolkit"):
        copy_runtime(small_pyodide(tmp_path / "a", "ipython"), tmp_path / "used", ["ipython"])
    assert "for Python 3.12.7" in refusal(
        tmp_path / "s", "--pyodide", small_pyodide(tmp_path / "b", python="3.12.7")
    )
    assert "pyodide-lock.json is missing" in refusal(tmp_path / "s", "--pyodide", tmp_path)
    assert not (tmp_path / "s").exists()


def test_a_teachers_own_files_are_never_replaced(tmp_path):
    (tmp_path / "index.html").write_text("My page")
    assert "index.html is already there" in refusal(tmp_path)
    assert (tmp_path / "index.html").read_text() == "My page"


def test_a_damaged_lesson_and_an_unknown_table_are_named(tmp_path):
    (tmp_path / "mine.ipynb").write_text("{")
    assert "mine.ipynb is not a Jupyter notebook" in refusal(tmp_path / "site", tmp_path / "mine.ipynb")
    assert "nonesuch" in refusal(tmp_path / "site", "--table", "nonesuch")


def test_two_lessons_with_one_name_are_refused(tmp_path):
    for name in ("my dice.ipynb", "My-dice.ipynb"):
        (tmp_path / name).write_text('{"cells": []}')
    assert "has the name of another lesson" in refusal(tmp_path / "site", *tmp_path.iterdir())


def prose_of(words):
    pages = tool_pages(words)
    texts = [text for page in pages for kind, text in page.cells if kind == "markdown"]
    return re.sub(
        r"`[^`]*`|<[^<>]+>", "", " ".join([*texts, *(f"{page.title} {page.summary}" for page in pages)])
    )


def test_no_notebook_page_keeps_a_casino_word_in_neutral():
    assert casino_words(prose_of(Words(neutral=True))) == []


def test_no_notebook_pages_prose_bypasses_the_catalogue(pseudo_locale):
    assert english_words(prose_of(Words())) == []


def imported_by(wheel):
    with zipfile.ZipFile(wheel) as files:
        for name in files.namelist():
            for node in ast.walk(ast.parse(files.read(name))) if name.endswith(".py") else ():
                if isinstance(node, ast.Import):
                    yield from ((alias.name, name) for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    yield node.module, name


@pytest.mark.slow
def test_pyodides_own_distribution_satisfies_every_import_of_the_default_site(tmp_path):
    lock = read_lock(Path(require(pyodide_folder(), NO_PYODIDE)))
    fetched = lock.closure(EVERYTHING.from_pyodide)
    assert fetched <= lock.packages.keys()
    offered = {module for name in fetched for module in lock.packages[name]["imports"]}
    offered |= {*map(packages.module_of, EVERYTHING.copied), *sys.stdlib_module_names}
    wheel = packages.write_wheel(packages.OURS, tmp_path)
    unmet = {(module, file) for module, file in imported_by(wheel) if module.split(".")[0] not in offered}
    assert unmet == {("polib", "roulette/text/catalogues.py")}  # a page's catalogues come packed
    ours = {name.removesuffix(".py").removesuffix("/__init__") for name in zipfile.ZipFile(wheel).namelist()}
    imports = {module for module, _ in imported_by(wheel) if module.startswith("roulette")}
    assert {module for module in imports if module.replace(".", "/") not in ours} == {"roulette.ui.accounts"}


# Stands in for worker.js. It says what each lesson's blocks wanted, in order, and how they then looked.
WORKER = """
import json, sys
from pathlib import Path
from roulette.site.worker import LessonWorker
on_offer = {name: Path(folder) for name, folder in json.loads(sys.argv[1]).items()}
report, finders = [], sys.meta_path[:]
def ask(worker, **request):
    while wanted := (said := json.loads(worker.answer(json.dumps(request)))).get("wanted"):
        report.append(wanted)
        sys.path.append(str(on_offer[wanted]))
        worker.note_loaded(wanted)
    return said["reply"]
for settings in json.load(sys.stdin):
    sys.meta_path[:] = finders
    worker, views = LessonWorker(settings["document"], json.dumps(list(on_offer))), {}
    for block in settings["blocks"]:
        views |= ask(worker, show=block)["views"]
    for block, part in settings["exercises"]:
        saved = {"student": "Ada"}
        for name in ("answer", "simulate", "another"):
            fields = {"answer": "1", "part": part}
            reply = ask(worker, action={"block": block, "name": name, "fields": fields}, saved=saved)
            assert "browser" not in reply["refusal"] and "lacks" not in reply["refusal"], (block, reply)
            saved |= reply["save"]
    report.append(views)
json.dump(report, sys.stdout)
"""


def drawn_exercises(lesson):
    """Each as its block, and its place there if it is in More practice."""
    return [
        (block.id, str(place))
        for block in lesson.blocks
        if block.has_own_numbers
        for place, _ in enumerate(getattr(block, "questions", [block]))
    ]


@pytest.mark.slow
def test_the_workers_own_files_draw_every_block_as_its_page_has_it_and_questions_need_no_numpy(tmp_path):
    lessons = [SiteLesson(str(each.number), Path(), "", document(each.number)) for each in LESSONS]
    languages = SiteLanguages(Words())
    languages.words = {"en": languages.words["en"]}
    write_lessons(tmp_path, lessons, languages, "", "")
    paths = [tmp_path / each.address(languages, "en") for each in lessons]
    pages = [BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in paths]
    settings = [json.loads(page.select_one("#r-page-settings").text)["transport"] for page in pages]
    for name, text in json.loads((tmp_path / "lessons" / "roulette.json").read_bytes()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    on_offer = {name: str(tmp_path / f"with-{name}") for name in sources.COMPILED}
    for name, folder in {**on_offer, "msgspec": tmp_path}.items():
        Path(folder).mkdir(exist_ok=True)
        for path in Path(find_spec(name).origin).parents[1].glob(f"{name}*"):
            Path(folder, path.name).symlink_to(path)
    asked = [
        {**each, "blocks": each["quickBlocks"], "exercises": drawn_exercises(lesson.document)}
        for each, lesson in zip(settings, lessons, strict=True)
    ]
    asked += [{**each, "blocks": each["slowBlocks"], "exercises": []} for each in settings]
    command = [sys.executable, "-S", "-c", WORKER, json.dumps(on_offer)]
    done = subprocess.run(command, cwd=tmp_path, input=json.dumps(asked), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert not any(isinstance(each, str) for each in report[: len(lessons)])
    assert [each for each in report if isinstance(each, str)] == ["numpy", "scipy"]
    for page, each, views in zip(pages * 2, asked, (x for x in report if isinstance(x, dict)), strict=True):
        assert list(views) == each["blocks"]
        for block, view in views.items():
            assert (
                page.select_one(f'[data-block="{block}"]').contents
                == BeautifulSoup(view, "html.parser").contents
            )


@pytest.mark.slow
def test_the_workflow_for_github_pages_passes_actionlint():
    actionlint = require(shutil.which("actionlint"), "actionlint is not on the PATH.")
    workflow = Path(__file__).parents[2] / "docs" / "teachers" / "pages.yml"
    done = subprocess.run([actionlint, workflow], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "")
