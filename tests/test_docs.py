"""The notebooks and the documents' examples run, and the documents' links lead somewhere."""

import doctest
import re
import shutil
import tomllib
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from roulette.lessons.catalogue import LESSONS
from roulette.lessons.timing import sittings
from tests.lessons.driving import document

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
SLOW_PAGES = {"experiments.md", "exercises.md"}


def name(path):
    return path.name


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/**/[!.]*.ipynb")), ids=name)
def test_notebooks_are_kept_without_outputs(path):
    notebook = nbformat.read(path, 4)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    assert "widgets" not in notebook.metadata


def shown_by(notebook):
    ran = NotebookClient(nbformat.read(ROOT / "notebooks" / notebook, 4), timeout=300).execute()
    return [output["data"] for cell in ran.cells for output in cell.get("outputs", []) if "data" in output]


@pytest.mark.slow
def test_the_app_notebook_shows_one_widget():
    (shown,) = shown_by("app.ipynb")
    assert "application/vnd.jupyter.widget-view+json" in shown


def python_blocks(page):
    blocks = re.findall(r"^ *```(\w*)\n(.*?)^ *```$", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return [
        code for language, code in blocks if language.startswith("py") or ("import " in code and not language)
    ]


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_python_block_is_run(page):
    for code in python_blocks(page):
        assert code.lstrip().startswith(">>> ") and "+SKIP" not in code, f"Write this as a doctest:\n{code}"


def with_examples():
    for page in PAGES:
        if ">>> " in page.read_text("utf-8"):
            yield pytest.param(page, marks=[pytest.mark.slow] * (page.name in SLOW_PAGES))


@pytest.mark.parametrize("page", list(with_examples()), ids=name)
def test_examples_print_what_they_say(page, tmp_path, monkeypatch):
    """They run beside a copy of docs/, so they may read its files and write their own."""
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8").replace("```", "\n")
    example = doctest.DocTestParser().get_doctest(text, {"__name__": "__main__"}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_there_are_twenty_exercises_of_three_lines_at_most():
    _, *answers = python_blocks(ROOT / "docs" / "python" / "exercises.md")
    assert len(answers) == 20
    assert all(len(re.findall(r"^(>>>|\.\.\.) ", answer, re.MULTILINE)) <= 3 for answer in answers)


def anchors(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"^```.*?^```$", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=name)
def test_links_lead_to_files_and_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_first_week_installs_as_the_readme_does():
    guide = (ROOT / "docs" / "teachers" / "first-week.md").read_text("utf-8")
    lines = set(re.findall(r"^python.*", guide, re.MULTILINE))
    assert len(lines) == 2 and lines <= set((ROOT / "README.md").read_text("utf-8").splitlines())


@pytest.mark.slow
def test_the_plan_has_each_sitting_with_its_minutes():
    guide = (ROOT / "docs" / "teachers" / "lessons.md").read_text("utf-8")
    planned = [tuple(map(int, row)) for row in re.findall(r"\| (\d) \| (\d\d) \|", guide)]
    counted = [
        (number, sitting.minutes)
        for lesson in LESSONS
        for number, sitting in enumerate(sittings(document(lesson.number)), 1)
    ]
    assert planned == counted and f"the {len(counted)} sittings" in guide


def test_the_conda_environment_has_every_dependency():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    lines = re.findall(r"- (\w\S*\w)\s", (ROOT / "environment.yml").read_text("utf-8"))
    listed = {canonicalize_name(line.name): line.specifier for line in map(Requirement, lines)}
    for need in map(Requirement, wanted):  # one file serves all platforms, so its floor may be higher
        bounds = listed[canonicalize_name(need.name)]
        assert all(bound.version in need.specifier for bound in bounds if bound.operator == ">="), need
        assert {bound.operator for bound in need.specifier} <= {bound.operator for bound in bounds}, need
        assert {bound for bound in need.specifier if bound.operator != ">="} <= set(bounds), need
