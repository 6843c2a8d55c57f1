"""What the site's pages are sent in each language. They are driven in tests/browser/test_site.py."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from roulette.lessons import Lesson
from roulette.settings import Settings
from roulette.site import packages, sources
from roulette.site.languages import SiteLanguages, catalogues_for
from roulette.site.lessons import SiteLesson, write_lessons
from roulette.site.notebooks import tool_pages
from roulette.text import catalogues
from roulette.text.words import Words

pytestmark = pytest.mark.slow


def test_no_language_is_in_the_files_that_everybody_fetches(tmp_path):
    wheel = zipfile.ZipFile(packages.write_wheel(packages.OURS, tmp_path)).namelist()
    assert [name for name in wheel if "locale" in name] == []
    assert [name for name in sources.by_package()["roulette"] if "locale" in name] == []
    assert catalogues_for(Words()) == {}
    assert list(catalogues_for(Words(True, "es-MX"))) == ["catalogue_es", "catalogue_neutral"]


def test_a_packed_catalogue_is_the_same_catalogue(tmp_path, monkeypatch):
    french = catalogues.catalogue_of("fr")
    (tmp_path / "own.json").write_text(french.packed, encoding="utf-8")
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    unpacked = catalogues.read_catalogue.__wrapped__(Path("own.po"))
    assert (unpacked.code, unpacked.entries) == ("fr", french.entries)
    assert list(map(unpacked.plural_form, (0, 1, 2))) == [0, 0, 1]


def test_a_teachers_file_reaches_the_site_without_its_path(tmp_path, pseudo_catalogue):
    words = Words(language=str(shutil.copy(pseudo_catalogue, tmp_path / "private-name.po")))
    lesson, languages = Lesson(title="Dice", language=words.language), SiteLanguages(words)
    lesson.exercise("Sides?", 6), lesson.draw("long-run/expected-count"), lesson.review()
    write_lessons(tmp_path, [SiteLesson("dice", Path(), "", lesson.document)], languages, "", "")
    written = {path.name: path.read_text("utf-8") for path in (tmp_path / "lessons").iterdir()}
    assert {"dice.en.html", "dice.fr.html", "dice.es-MX.html", "catalogue_own.json"} <= written.keys()
    assert '<html lang="el">' in written["dice.html"] and '["catalogue_own"]' in written["dice.html"]
    written["table"] = json.dumps(tool_pages(words)[0].notebook(Settings.worded(words)))
    assert [name for name, text in written.items() if "private-name" in text or tmp_path.name in text] == []
