"""What `roulette site --scorm` writes, and what it refuses. tests/browser/test_scorm.py plays a package."""

import json
import zipfile
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from roulette.cli import main
from roulette.lessons import Lesson
from roulette.lessons.blocks.output import LiveWidget
from roulette.site.lessons import SiteLesson
from roulette.site.scorm import package
from tests.site.test_build import refusal

CP, ADL = "{http://www.imsproject.org/xsd/imscp_rootv1p1p2}", "{http://www.adlnet.org/xsd/adlcp_rootv1p2}"
TITLE = "Dice & <b>“cards”</b>"


@pytest.fixture
def pyodide(tmp_path):
    folder = tmp_path / "pyodide"
    folder.mkdir()
    listed = {name: {"file_name": f"{name}-1-py3-none-any.whl"} for name in ("msgspec", "numpy", "scipy")}
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": {"python": "3.14.2"}, "packages": listed}))
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        (folder / name).touch()
    for name in ("python_stdlib.zip", *(entry["file_name"] for entry in listed.values())):
        with zipfile.ZipFile(folder / name, "w") as archive:
            archive.writestr("some/used.py", ""), archive.writestr("some/tests/test_used.py", "")
    return folder


@pytest.fixture
def two_lessons(monkeypatch):
    plain, drawn = Lesson(title=TITLE), Lesson(title="Drawn")
    plain.exercise("One?", 1), plain.review(), drawn.draw("long-run/expected-count")
    with_widget = replace(plain.document, blocks=(*plain.document.blocks, LiveWidget(id="w", cells=(4,))))
    lessons = [SiteLesson("own-zoë", Path(), "", with_widget)], [SiteLesson("1", Path(), "", drawn.document)]
    monkeypatch.setattr(package, "read_lessons", lambda *_: lessons)


@pytest.mark.slow
def test_each_lesson_is_a_package_whose_manifest_lists_all_of_it(tmp_path, pyodide, two_lessons):
    for _ in range(2):  # the second replaces the first
        done = CliRunner().invoke(main, ["site", str(tmp_path / "out"), "--scorm", "--pyodide", str(pyodide)])
        assert done.exit_code == 0, done.output
    for said in ("reports its own score", "No real platform has been tried", "Cell 4 is left out"):
        assert said in done.output
    plain, drawn = (zipfile.ZipFile(tmp_path / "out" / name) for name in ("own-zoë.zip", "1.zip"))
    for files in (plain, drawn):
        manifest = ElementTree.fromstring(files.read("imsmanifest.xml"))
        assert [each.tag for each in manifest] == [CP + "metadata", CP + "organizations", CP + "resources"]
        assert [each.text for each in manifest[0][:2]] == ["ADL SCORM", "1.2"]
        assert manifest[0].findtext("{*}lom/{*}general/{*}language") == "en"
        assert not any("catalogue" in name for name in files.namelist())
        (organization,), (resource,) = manifest[1], manifest[2]
        assert manifest[1].get("default") == organization.get("identifier")
        assert organization.find(CP + "item").get("identifierref") == resource.get("identifier")
        assert (resource.get("type"), resource.get(ADL + "scormtype")) == ("webcontent", "sco")
        listed = [each.get("href") for each in resource]
        assert sorted([*listed, "imsmanifest.xml"]) == sorted(files.namelist())
        assert {Path(name).suffix for name in listed} == {".html", ".js", ".json", ".bin"}
        assert b"https://" not in files.read(resource.get("href")) and not any(
            ".whl" in n and "scipy" in n for n in listed
        )
    assert ElementTree.fromstring(plain.read("imsmanifest.xml")).findtext(".//{*}title") == TITLE
    numpy = "pyodide/numpy-1-py3-none-any.whl.bin"
    assert set(drawn.namelist()) - set(plain.namelist()) == {numpy, "plotly.js"}
    assert zipfile.ZipFile(BytesIO(drawn.read(numpy))).namelist() == ["some/used.py"]


@pytest.mark.slow
def test_a_package_is_in_one_language_and_holds_its_catalogue(tmp_path, pyodide):
    lesson = Lesson(title="Dés", language="fr")
    lesson.exercise("Un ?", 1)
    (made,) = package.write_packages(tmp_path, [SiteLesson("1", Path(), "", lesson.document)], pyodide)
    files = zipfile.ZipFile(made.path)
    assert ElementTree.fromstring(files.read("imsmanifest.xml")).findtext(".//{*}language") == "fr"
    assert [name for name in files.namelist() if "catalogue" in name] == ["catalogue_fr.json"]
    page = files.read("index.html").decode()
    assert '<html lang="fr">' in page and "Vérifier" in page and "<select" not in page


def test_a_teachers_own_file_is_never_replaced(tmp_path, pyodide, two_lessons):
    (tmp_path / "1.zip").write_text("Mine")
    assert "1.zip is already there" in refusal(tmp_path, "--scorm", "--pyodide", pyodide)
    assert [path.read_text() for path in tmp_path.glob("*.zip")] == ["Mine"]


def test_an_incomplete_pyodide_is_named_and_nothing_is_written(tmp_path, pyodide, two_lessons):
    (pyodide / "pyodide.asm.wasm").unlink()
    said = refusal(tmp_path / "out", "--scorm", "--pyodide", pyodide)
    assert "pyodide.asm.wasm" in said and not (tmp_path / "out").exists()
