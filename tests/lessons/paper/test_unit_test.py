import re

import pytest
from click.testing import CliRunner

from roulette import RouletteError, Rules
from roulette.cli import main
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.paper.unit_test import exam_generators, unit_test_pages, unit_test_paper
from roulette.lessons.paper.version import PaperVersion
from roulette.text.words import Words
from tests.lessons.paper.reading import TABLES, said, soup, text_of
from tests.text.pseudo import english_words
from tests.wording_check import casino_words


def test_a_seed_fixes_the_numbers_and_others_change_every_question():
    versions = [unit_test_paper(PaperVersion(TABLES["american"], seed), Words()) for seed in (*range(8), 1)]
    assert versions[1] == versions[-1]
    for sections in zip(*(version.sections for version in versions), strict=True):
        assert len({str(section.problems) for section in sections}) > 4, sections[0].note_in_key


def test_it_asks_one_or_two_questions_on_every_lesson():
    asked = exam_generators()
    assert list(asked) == list(LESSONS) and {len(each) for each in asked.values()} <= {1, 2}
    paper, key = map(soup, unit_test_pages(None, 2, Words()).values())
    lessons = [lesson for lesson in LESSONS for _ in asked[lesson]]
    assert said(paper.select("h2")) == [f"Question {number + 1}" for number in range(len(lessons))]
    assert said(key.select("h2 small")) == [f"Lesson {each.number}: {each.title}" for each in lessons]
    assert paper.get_text().count("The wheel has") == 1


def test_the_key_says_which_parts_follow_through_and_how_to_mark_them():
    _, key = map(soup, unit_test_pages(None, 0, Words()).values())
    parts = [part for asked in exam_generators().values() for each in asked for part in each.sample.parts]
    follows = [bool(each.select(".follows")) for each in key.select(".asked")]
    assert follows == [bool(part.follows) for part in parts] and any(follows)
    assert "own wrong earlier answer, give it full marks" in key.get_text()


def test_only_the_key_has_answers_and_the_marks_add_up():
    paper, key = unit_test_pages(TABLES["american"], 0, Words()).values()
    assert 'class="r-solution"' not in paper and "Lesson" not in text_of(paper)
    assert key.count('class="r-solution"') == key.count('class="marks"') == paper.count('class="marks"')
    marks = sum(map(int, re.findall(r'class="marks">(\d+)', paper)))
    assert f"{marks} marks in all" in paper
    assert not re.search(r'<script|src=|url\(|@import|href="(?!data:)', paper + key)


@pytest.mark.parametrize("table", ["american", "en-prison", "biased"])
def test_neutral_pages_have_no_casino_words(table):
    for seed in range(3):
        for name, page in unit_test_pages(TABLES[table], seed, Words(neutral=True)).items():
            assert casino_words(f"{name} {text_of(page)}") == []
            assert re.findall(r"wheel|pocket|ruin|system", text_of(page), re.I) == []


def test_no_text_bypasses_the_catalogue(pseudo_locale):
    for page in unit_test_pages(TABLES["biased"], 0, Words()).values():
        assert english_words(text_of(page), TABLES["biased"].name) == []


def test_a_table_without_the_bets_is_refused():
    with pytest.raises(RouletteError, match="needs a bet on red"):
        unit_test_pages(Rules.load("outlast"), 0, Words())


def test_the_command_writes_both_pages_and_overwrites_nothing(tmp_path):
    arguments = ["lessons", "--unit-test", str(tmp_path), "--table", "french", "--seed", "3", "--neutral"]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    written = {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()}
    assert written == unit_test_pages(TABLES["french"], 3, Words(neutral=True))
    edited = tmp_path / "unit-test-french-3-neutral-questions.html"
    edited.write_text("mine")
    assert "already there" in CliRunner().invoke(main, arguments).output
    assert edited.read_text() == "mine"
