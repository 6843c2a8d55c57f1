import re

import pytest

from roulette import RouletteError, Rules
from roulette.lessons.bank.generator import find_generator
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.document import Document
from roulette.lessons.paper.practice import practice_for
from roulette.lessons.paper.version import PaperVersion
from roulette.lessons.paper.worksheet import worksheet_pages, worksheet_paper
from roulette.text.words import Words
from tests.lessons.paper.reading import TABLES, said, soup, text_of
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)


def generators(lesson):
    sheet = lesson.part("worksheet", "WORKSHEET")
    return [*sheet.predict, *sheet.observe, *sheet.calculate, *sheet.explain]


def paper(lesson, table=None, seed=0):
    return worksheet_paper(lesson, PaperVersion(table, seed), Words())


@every_lesson
def test_a_seed_fixes_the_numbers_and_another_changes_them(lesson):
    first, again, other = (paper(lesson, TABLES["american"], seed) for seed in (1, 1, 2))
    assert first == again
    answers = [
        [asked.question.answer_text for _, asked in each.labelled_questions] for each in (first, other)
    ]
    assert answers[0] != answers[1]


@every_lesson
def test_a_paper_has_one_wheel_and_says_each_fact_once(lesson):
    for seed in range(4):
        problems = PaperVersion(None, seed).problems(lesson.slug, generators(lesson))
        sheet = paper(lesson, None, seed).questions_file(Words()).html
        box = " ".join(said(soup(sheet).select(".facts")))
        assert {box.count(fact) for problem in problems for fact in problem.facts} <= {1}
        assert box.count("The wheel has") <= 1


def test_the_wheel_is_the_teachers_or_else_varies_with_the_version():
    def pockets(table, seed):
        name, page = next(iter(worksheet_pages(LESSONS[3], table, seed, Words()).items()))
        return name, int(re.search(r"The wheel has (\d+)", page)[1])

    assert pockets(None, 0) == ("lesson-4-american-0-worksheet.html", 38)
    assert pockets(None, 5)[0] == "lesson-4-version-5-worksheet.html"
    assert len({pockets(None, seed)[1] for seed in range(1, 13)}) >= 5
    assert {pockets(TABLES["french"], seed)[1] for seed in range(4)} == {37}


def test_a_generator_that_comes_twice_gives_two_problems():
    first, second = PaperVersion().problems("any", [find_generator("long-run/expected-count")] * 2)
    assert first.parts[1].question.text != second.parts[1].question.text


@every_lesson
def test_each_setting_and_record_is_printed_once_with_its_parts_lettered(lesson):
    problems = PaperVersion(None, 3).problems(lesson.slug, generators(lesson))
    sheet, key = map(soup, worksheet_pages(lesson, None, 3, Words()).values())
    assert said(sheet.select("h2")) == ["Predict", "Observe", "Calculate", "Explain"]
    numbers = said(sheet.select(".opening > .label"))
    assert numbers == [f"{number}." for number in range(1, len(numbers) + 1)] and numbers
    for problem, printed, in_key in zip(
        problems, sheet.select(".problem"), key.select(".problem"), strict=True
    ):
        assert said(printed.select(".record span")) == [" ".join(spin) for spin in problem.spins]
        assert len(printed.select(".setting")) == bool(problem.setting or problem.spins)
        letters = [f"({letter})" for letter in "abcdef"[: len(problem.parts)]]
        assert said(printed.select(".asked > .label")) == (letters if letters[1:] else [])
        follows = [bool(each.select(".follows")) for each in in_key.select(".asked")]
        assert follows == [bool(part.follows) for part in problem.parts]
    assert ("FT follows through" in key.get_text()) == bool(key.select(".follows"))
    assert not sheet.select(".follows, .r-setting, .r-lesson-record")


@every_lesson
def test_the_worksheet_has_no_answers_and_neither_page_needs_another_file(lesson):
    questions = [asked.question for _, asked in paper(lesson, TABLES["american"]).labelled_questions]
    worksheet, key = worksheet_pages(lesson, TABLES["american"], 0, Words()).values()
    answers = [each.answer_text for each in questions if each.earns_mark]
    assert "; ".join(said(soup(key).select(".answer, .r-filled"))) == "; ".join(answers)
    assert key.count('class="r-solution"') == len(questions) and 'class="r-solution"' not in worksheet
    assert not soup(worksheet).select(".r-filled")
    assert not re.search(r'<script|src=|url\(|@import|href="(?!data:)', worksheet + key)


@every_lesson
@pytest.mark.parametrize("table", [None, "french", "en-prison", "biased"])
def test_neutral_pages_have_no_casino_words(lesson, table):
    for name, page in worksheet_pages(lesson, TABLES.get(table), 1, Words(neutral=True)).items():
        assert casino_words(f"{name} {text_of(page)}") == []


@pytest.mark.parametrize("table", ["outlast", "chance", "zcasino"])
def test_a_table_without_the_bets_is_refused(table):
    title = Rules.load(table).title
    for lesson in LESSONS[:5]:
        with pytest.raises(RouletteError, match=f"needs a bet on red.* the {title} table does not take"):
            paper(lesson, Rules.load(table))
    assert paper(LESSONS[5], Rules.load(table)).labelled_questions


def test_a_bet_that_cannot_win_is_refused():
    with pytest.raises(RouletteError, match="17 that can both win and lose"):
        paper(LESSONS[1], Rules.load("american", weights={"17": 0}))


def test_a_tables_name_stays_text_and_out_of_the_path():
    rules = Rules.from_json(TABLES["american"].to_json().replace('"american"', '"../<b>{{ 7 }}"'))
    name, page = next(iter(worksheet_pages(LESSONS[0], rules, 0, Words()).items()))
    assert name == "lesson-1-b-7-0-worksheet.html" and "../&lt;b&gt;{{ 7 }}" in page


def test_a_teachers_table_keeps_its_name_in_neutral():
    rules = Rules.from_json(TABLES["american"].to_json().replace('"american"', '"Casino Night"'))
    name, page = next(iter(worksheet_pages(LESSONS[0], rules, 0, Words(neutral=True)).items()))
    assert "casino-night" in name and "Game: Casino Night" in page


@every_lesson
@pytest.mark.slow
def test_no_text_bypasses_the_catalogue(lesson, pseudo_locale):
    for table in ("biased", "en-prison", "low limit"):
        for page in worksheet_pages(lesson, TABLES[table], 0, Words()).values():
            assert english_words(text_of(page), TABLES[table].name) == []


@every_lesson
def test_practice_asks_the_worksheets_questions_with_the_same_ids_in_any_wording(lesson):
    practice, plain = (practice_for(lesson, TABLES["french"], Words(neutral)) for neutral in (True, False))
    saved = Document("1", "Practice", (practice,)).to_json()
    assert Document.from_json(saved).blocks == (practice,)
    marked = [
        each.name for each in generators(lesson) for part in each.sample.parts if part.question.earns_mark
    ]
    assert [each.source for each in practice.questions] == marked
    assert [each.id for each in practice.questions] == [each.id for each in plain.questions]
