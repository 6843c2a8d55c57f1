"""French and Spanish are whole, and a page finds its language."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import polib
import pytest

import roulette
from roulette.errors import RouletteError
from roulette.languages import (
    MAX_MEGABYTES,
    checked_language,
    faulty_entries,
    offered_languages,
    words_for_browser,
)
from roulette.settings import Settings
from roulette.text.catalogues import LOCALE, NEUTRAL, NUMBER_EXAMPLES, SHIPPED, catalogue_of, read_catalogue
from roulette.text.extraction import language_template
from roulette.text.messages import message, plural
from roulette.text.words import LANGUAGE_VARIABLE, Words
from tests.wording_check import casino_words

TRANSLATED = pytest.mark.parametrize("code", SHIPPED[1:])
GUIDE = Path(__file__).parents[2] / "docs" / "contributors" / "translating.md"
HEADER = 'msgid ""\nmsgstr "Language: de\\n"\n\n'


@pytest.fixture(scope="module")
def wanted():
    """Each message's English forms, by its key."""
    forms = ((each.context, each.id if each.pluralizable else (each.id,)) for each in language_template())
    return {(context, english[0]): tuple(english) for context, english in forms if english[0]}


def language_file(folder, entries, header=HEADER):
    (path := folder / "de.po").write_text(header + entries, encoding="utf-8")
    return path


@TRANSLATED
def test_no_message_is_missing(code, wanted):
    catalogue = catalogue_of(code)
    assert [key for key, forms in wanted.items() if len(catalogue.entries.get(key, ())) != len(forms)] == []


@TRANSLATED
def test_no_message_is_stale(code, wanted):
    def is_wanted(context, english):
        """A language may add a neutral wording of its own, and a region's number format."""
        usual = re.sub(r"^neutral ?| in [A-Z0-9 ]+$", "", context or "") or None
        return (context, english) in wanted or (usual, english) in wanted

    catalogue = catalogue_of(code)
    assert [key for key in catalogue.entries if not is_wanted(*key)] == []
    assert [key for key, forms in catalogue.english_plurals.items() if wanted.get(key, forms) != forms] == []


@TRANSLATED
def test_no_placeholder_is_lost(code):
    assert list(faulty_entries(catalogue_of(code))) == []


@TRANSLATED
def test_a_translation_keeps_every_figure(code):
    """Another number would make another question. Small whole ones may be spelt out."""

    def figures(text):
        return set(re.findall(r"\d+(?:[.,]\d+)+%?|\d+%|\$\d+|\d{3,}", text))

    catalogue = catalogue_of(code)
    changed = [
        forms[-1]
        for key, forms in catalogue.entries.items()
        if key[1] != NUMBER_EXAMPLES
        and figures(catalogue.english_plurals.get(key, key)[-1]) != figures(forms[-1])
    ]
    assert changed == []


@TRANSLATED
def test_no_casino_word_is_left_in_neutral(code):
    entries, reworded = catalogue_of(code).entries, read_catalogue(NEUTRAL).entries
    left = [
        said
        for (context, english), forms in entries.items()
        if english != NUMBER_EXAMPLES and (context, english) not in reworded
        for said in entries.get((f"neutral {context or ''}".strip(), english), forms)
        if casino_words(re.sub(r"(?s)\$\$.*\$\$|\{[^{}]*\}|`[^`]*`", " ", said), code)
    ]
    assert left == []


@TRANSLATED
def test_a_file_says_who_translated_it_and_knows_its_name(code):
    assert "model-translated" in (LOCALE / f"{code}.po").read_text(encoding="utf-8")[:200]
    assert offered_languages(Words())[code] == catalogue_of(code).language_name


@pytest.mark.parametrize(
    ("teachers", "asked", "chosen", "expected"),
    [
        ("en", "fr-CA,fr;q=0.9,en;q=0.8", "", "fr"),
        ("fr", "en-GB,en;q=0.9", "", "en"),
        ("fr", "de-DE,de;q=0.9", "", "fr"),
        ("fr", "", "", "fr"),
        ("en", "en;q=0.2, es-ES", "", "es"),
        ("en", "fr;q=0, es-419", "", "es-MX"),
        ("es-MX", "es", "", "es-MX"),
        ("es-MX", "es-ES", "", "es"),
        ("en", "en-US,es-PE;q=0.5", "es", "es-MX"),
        ("en", "fr", "en", "en"),
        ("en", "fr", "../neutral.po", "fr"),
        ("es", "fr.po, *;q=x," + "a" * 10_000, "", "es"),
    ],
    ids=lambda value: value[:20],
)
def test_a_browser_gets_its_language(teachers, asked, chosen, expected):
    assert words_for_browser(Words(True, teachers), asked, chosen) == Words(True, expected)


def test_what_a_further_language_lacks_is_english_and_still_neutral(tmp_path):
    path = language_file(tmp_path, 'msgid "Hint"\nmsgstr "Tipp"\n\nmsgid "Cash"\nmsgstr "Geld"\n')
    usual, neutral = (Words(each, checked_language(path)) for each in (False, True))
    texts = message("Hint"), message("Cash"), plural("{count} spin", "{count:,} spins", 1200)
    assert list(map(usual.of, texts)) == ["Tipp", "Geld", "1,200 spins"]
    assert list(map(neutral.of, texts)) == ["Tipp", "Points", "1,200 spins"]
    assert words_for_browser(usual, "de-AT") == usual and words_for_browser(usual, "fr").language == "fr"
    assert list(offered_languages(usual)) == [*SHIPPED, "de"]


def test_a_kernel_in_another_folder_finds_the_file(tmp_path, monkeypatch):
    path = language_file(tmp_path, "")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(LANGUAGE_VARIABLE, "de.po")
    assert checked_language(None) == Settings().to_environment()[LANGUAGE_VARIABLE] == str(path)


@pytest.mark.parametrize(
    ("header", "entries", "cause"),
    [
        (HEADER, 'msgid "Hint: {hint}"\nmsgstr "Tipp"\n', "same parts in braces as “Hint: {hint}”"),
        (HEADER, 'msgid "Hint: {hint}"\nmsgstr "{hint} {tipp}"\n', "same parts in braces"),
        (HEADER, 'msgid "Hint: {hint}"\nmsgstr "{hint.__class__}"\n', "same parts in braces"),
        (HEADER, 'msgid "Hint: {hint}"\nmsgstr "{hint"\n', "same parts in braces"),
        (HEADER, f'msgctxt "number format"\nmsgid "{NUMBER_EXAMPLES}"\nmsgstr "1,5"\n', "five numbers"),
        (HEADER, "Tipp", "is not a gettext .po file"),
        ("", 'msgid "Hint"\nmsgstr "Tipp"\n', "does not name its language"),
    ],
)
def test_a_faulty_file_is_refused(tmp_path, header, entries, cause):
    with pytest.raises(RouletteError, match=re.escape(cause)):
        checked_language(language_file(tmp_path, entries, header))


def test_a_file_is_taken_up_to_its_limit(tmp_path):
    path = language_file(tmp_path, "")
    path.write_bytes(HEADER.encode().ljust(MAX_MEGABYTES * 2**20))
    assert checked_language(path) == str(path)
    path.write_bytes(path.read_bytes() + b" ")
    with pytest.raises(RouletteError, match="is over 10 MB"):
        checked_language(path)


@pytest.mark.parametrize("given", ["de", "", 5, "neutral", "missing.po"])
def test_an_unknown_language_is_refused(given):
    with pytest.raises(RouletteError, match=r"There is no language|Cannot read"):
        roulette.fairness({"red": 4, "black": 5}, language=given)


@pytest.mark.slow
def test_the_recipe_for_a_further_language_works_as_it_is_written(tmp_path):
    """Its last line starts a class, which tests/browser/test_languages.py drives. Here it prints a paper."""

    def run(line):
        name, *arguments = shlex.split(
            line.removeprefix("uv run ").removeprefix("--group dev "), comments=True
        )
        program = Path(sys.executable).with_name(name)
        subprocess.run([program, *arguments], cwd=tmp_path, check=True, capture_output=True)

    *making, using = re.search(r"```sh\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.S)[1].splitlines()
    for line in making:
        run(line)
    translation = polib.pofile(str(tmp_path / "de.po"))
    translation.find("Answer").msgstr = "Antwort"
    translation.find(NUMBER_EXAMPLES).msgstr = "12.345,6 | 1.234 | 50 % | 5 $ | 0,1; 0,2"
    translation.save()
    run(using.replace(" class ", " lessons 2 --worksheet . "))
    pages = "".join(path.read_text(encoding="utf-8") for path in tmp_path.glob("*.html"))
    assert ">Antwort<" in pages and 'lang="de"' in pages and re.search("\\d\xa0\\$", pages)
