import re
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from roulette import RouletteError, Rules
from roulette.lessons.answers.values import restored
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.document import Document
from roulette.lessons.paper.practice import practice_for
from roulette.lessons.paper.worksheet import worksheet_for, worksheet_pages
from roulette.text.words import Words
from tests.lessons.paper.reading import TABLES, text_of
from tests.lessons.reading import opening_sum
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)


def question_about(words, number, table, seed=0):
    sheet = worksheet_for(LESSONS[number - 1], Rules.load(table), seed)
    return next(question for question in sheet.questions if words in question.text)


@every_lesson
@pytest.mark.parametrize("table", TABLES)
def test_the_sum_that_a_student_would_do_gives_the_engines_answer(lesson, table):
    sums = 0
    for seed in range(3):
        for question in worksheet_for(lesson, TABLES[table], seed).questions:
            if found := opening_sum(question.working):
                assert found[1] == pytest.approx(float(restored(question.answer)), rel=1e-3, abs=1e-4), (
                    question
                )
                sums += 1
    assert sums


@pytest.mark.parametrize(
    ("table", "red", "edge", "on_red", "fair"),
    [
        ("american", Fraction(18, 38), Fraction(1, 19), Fraction(1, 19), 37),
        ("european", Fraction(18, 37), Fraction(1, 37), Fraction(1, 37), 36),
        ("french", Fraction(18, 37), Fraction(1, 37), Fraction(1, 74), 36),
        ("en-prison", Fraction(18, 37), Fraction(1, 37), Fraction(1, 74), 36),
    ],
)
def test_the_answers_follow_the_table(table, red, edge, on_red, fair):
    assert question_about("chance of red on one spin", 1, table).accepted.answer == red
    assert question_about("house edge on 17", 2, table).accepted.answer == edge
    assert question_about("fair", 2, table).accepted.answer == fair
    mean = question_about("expected net of", 2, table)
    assert mean.accepted.answer == -on_red * int(re.search(r"\d+", mean.text)[0])


@pytest.mark.parametrize("seed", range(5))
def test_the_martingale_on_the_record_played_by_hand(seed):
    rules = Rules.load("american")
    sheet = worksheet_for(LESSONS[4], rules, seed)
    cash, stake, most = int(re.search(r"[\d,]+", sheet.record_text)[0].replace(",", "")), 1, 0
    for pocket in sheet.record:
        most = max(most, stake)
        cash, stake = (cash + stake, 1) if rules.colours[pocket] == "red" else (cash - stake, 2 * stake)
    assert [restored(question.answer) for question in sheet.questions[:2]] == [most, cash]


@every_lesson
def test_a_seed_fixes_the_numbers_and_another_changes_them(lesson):
    first, again, other = (worksheet_for(lesson, TABLES["american"], seed) for seed in (1, 1, 2))
    assert first == again
    assert [q.answer for q in first.questions] != [q.answer for q in other.questions]


@every_lesson
def test_the_worksheet_has_no_answers_and_neither_page_needs_another_file(lesson):
    sheet = worksheet_for(lesson, TABLES["american"], 0)
    worksheet, key = worksheet_pages(lesson, TABLES["american"], 0, neutral=False).values()
    assert sheet.explain.working in text_of(key) and sheet.explain.working not in text_of(worksheet)
    answers = BeautifulSoup(key, "html.parser").select(".answer")
    assert [each.get_text() for each in answers] == [q.answer_text for q in sheet.questions]
    assert 'class="r-solution"' not in worksheet
    assert not re.search(r'<script|src=|url\(|@import|href="(?!data:)', worksheet + key)


@every_lesson
@pytest.mark.parametrize("table", ["american", "french", "en-prison", "biased"])
def test_neutral_pages_have_no_casino_words(lesson, table):
    for name, page in worksheet_pages(lesson, TABLES[table], 0, neutral=True).items():
        assert casino_words(f"{name} {text_of(page)}") == []


@pytest.mark.parametrize("table", ["outlast", "chance", "zcasino"])
def test_a_table_without_the_bets_is_refused(table):
    for lesson in LESSONS[:5]:
        with pytest.raises(RouletteError, match=f"needs a bet on red.* the {table} table does not take"):
            worksheet_for(lesson, Rules.load(table), 0)
    assert worksheet_for(LESSONS[5], Rules.load(table), 0).questions


def test_a_bet_that_cannot_win_is_refused():
    with pytest.raises(RouletteError, match="17 that can both win and lose"):
        worksheet_for(LESSONS[1], Rules.load("american", weights={"17": 0}), 0)


def test_a_tables_name_stays_text_and_out_of_the_path():
    rules = Rules.from_json(TABLES["american"].to_json().replace('"american"', '"../<b>{{ 7 }}"'))
    name, page = next(iter(worksheet_pages(LESSONS[0], rules, 0, neutral=False).items()))
    assert name == "lesson-1-b-7-0-worksheet.html" and "../&lt;b&gt;{{ 7 }}" in page


def test_a_teachers_table_keeps_its_name_in_neutral():
    rules = Rules.from_json(TABLES["american"].to_json().replace('"american"', '"Casino Night"'))
    name, page = next(iter(worksheet_pages(LESSONS[0], rules, 0, neutral=True).items()))
    assert "casino-night" in name and "Game: Casino Night" in page


@every_lesson
def test_no_text_bypasses_the_catalogue(lesson, pseudo_locale):
    for table in ("biased", "en-prison", "low limit"):
        for page in worksheet_pages(lesson, TABLES[table], 0, neutral=False).values():
            assert english_words(text_of(page), TABLES[table].name) == []


@every_lesson
def test_practice_asks_the_worksheets_questions_in_the_lessons_wording(lesson):
    words, sheet = Words(neutral=True), worksheet_for(lesson, TABLES["french"], 3)
    practice = practice_for(lesson, TABLES["french"], 3, words)
    saved = Document("1", "Practice", (practice,)).to_json()
    assert Document.from_json(saved).blocks == (practice,)
    assert [(each.text, each.answer) for each in practice.questions] == [
        (words.of(each.text), each.answer) for each in sheet.questions
    ]
    plain = practice_for(lesson, TABLES["french"], 3, Words())
    assert [each.id for each in practice.questions] == [each.id for each in plain.questions]


def test_practice_keeps_the_ids_under_which_browsers_have_answers():
    """These are the ids that the last release gave."""
    practice = practice_for(LESSONS[8], TABLES["american"], None, Words())
    assert [each.id for each in practice.questions[4:6]] == ["practice-64d5584063", "practice-17aed6a5b8"]
