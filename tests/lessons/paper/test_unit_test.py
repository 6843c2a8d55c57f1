import re

import pytest
from click.testing import CliRunner
from scipy import stats

from roulette import RouletteError, Rules
from roulette.cli.lessons import command
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.paper.unit_test import exam_questions, unit_test_pages
from roulette.lessons.questions.number import NumberQuestion
from tests.lessons.paper.reading import TABLES, text_of
from tests.lessons.reading import opening_sum
from tests.lessons.units.sampling.figures import margin
from tests.text.pseudo import english_words
from tests.wording_check import casino_words


def questions(table, seed):
    return {lesson.slug: question for lesson, question in exam_questions(TABLES[table], seed).items()}


def numbers(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", text)]


@pytest.mark.parametrize("table", TABLES)
def test_each_working_comes_to_its_answer(table):
    parts = [
        part.question
        for seed in range(3)
        for question in questions(table, seed).values()
        for part in question.parts
    ]
    sums = [(found[1], part) for part in parts if (found := opening_sum(part.working))]
    assert len(sums) > len(parts) / 2
    for value, part in sums:
        assert value == pytest.approx(float(part.accepted.answer), rel=1e-3, abs=1e-4), part


@pytest.mark.parametrize(("table", "size", "edge"), [("american", 38, 1 / 19), ("french", 37, 1 / 74)])
@pytest.mark.parametrize("seed", range(5))
def test_the_answers_against_scipy(table, size, edge, seed):
    asked, red = questions(table, seed), 18 / size
    given = {
        slug: numbers(" ".join([q.setting, *(part.question.text for part in q.parts)]))
        for slug, q in asked.items()
    }
    truth = {}
    spins, reds, more = given["long-run"]
    truth["long-run"] = [reds / spins, more * red]
    stake, _, spins = given["expected-value"]
    truth["expected-value"] = [times * stake * (36 / size - 1) for times in (1, spins)]
    stake, _, spins = given["spread"]
    truth["spread"] = [3 * stake * stats.binom.std(times, 12 / size) for times in (1, spins)]
    truth["streaks"] = [stats.binom.sf(0, *given["streaks"], red)]
    start, goal, _, staked = given["ruin"]
    truth["ruin"] = [start / goal, -edge * staked]
    spins, *counts = numbers(asked["fair-wheel"].setting)
    pockets = {"red": 18, "black": 18, "green": size - 36}
    colours = re.findall("red|black|green", asked["fair-wheel"].setting)
    test = stats.chisquare(counts, [spins * pockets[colour] / size for colour in colours])
    truth["fair-wheel"] = [test.statistic]
    assert ("is above" in asked["fair-wheel"].parts[1].question.working) == (test.pvalue < 0.05)
    *column, faulty, caught, alarms = given["conditional"]
    truth["conditional"] = [(8 if column else 10) / 18, 1 / (1 + (100 / faulty - 1) * alarms / caught)]
    reds, spins, _, longest = given["binomial"]
    truth["binomial"] = [stats.binom.pmf(reds, spins, red), stats.geom.pmf(longest, 1 / size)]
    reds, spins = given["sampling"][:2]
    truth["sampling"] = [margin(reds, spins), (reds - spins * red) / stats.binom.std(spins, red)]
    for slug, question in asked.items():
        answers = [
            float(each.accepted.answer) for each, _ in question.parts if isinstance(each, NumberQuestion)
        ]
        assert answers == pytest.approx(truth[slug], rel=1e-4), slug


def test_a_seed_fixes_the_numbers_and_others_change_every_question():
    versions = [questions("american", seed) for seed in range(8)]
    assert versions[1] == questions("american", 1)
    for slug in versions[0]:
        assert len({str(version[slug]) for version in versions}) > 2, slug
    assert {"is above" in version["fair-wheel"].parts[1].question.working for version in versions} == {
        True,
        False,
    }


def test_only_the_key_has_answers_and_the_marks_add_up():
    paper, key = unit_test_pages(TABLES["american"], 0, neutral=False).values()
    assert 'class="r-solution"' not in paper and "Lesson" not in text_of(paper)
    assert key.count('class="r-solution"') == key.count('class="marks"') == paper.count('class="marks"')
    marks = sum(map(int, re.findall(r'class="marks">(\d+)', paper)))
    assert f"{marks} marks in all" in paper
    assert not re.search(r'<script|src=|url\(|@import|href="(?!data:)', paper + key)
    assert all(
        f"Lesson {lesson.number}: " in key for lesson in LESSONS if lesson.slug in questions("american", 0)
    )


@pytest.mark.parametrize("table", ["american", "en-prison", "biased"])
def test_neutral_pages_have_no_casino_words(table):
    for seed in range(3):
        for name, page in unit_test_pages(TABLES[table], seed, neutral=True).items():
            assert casino_words(f"{name} {text_of(page)}") == []
            assert re.findall(r"wheel|pocket|ruin|system", text_of(page), re.I) == []


def test_no_text_bypasses_the_catalogue(pseudo_locale):
    for page in unit_test_pages(TABLES["biased"], 0, neutral=False).values():
        assert english_words(text_of(page), TABLES["biased"].name) == []


def test_a_table_without_the_bets_is_refused():
    with pytest.raises(RouletteError, match="needs a bet on red"):
        unit_test_pages(Rules.load("outlast"), 0, neutral=False)


def test_the_command_writes_both_pages_and_overwrites_nothing(tmp_path):
    arguments = ["--unit-test", str(tmp_path), "--table", "french", "--seed", "3", "--neutral"]
    assert CliRunner().invoke(command, arguments).exit_code == 0
    written = {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()}
    assert written == unit_test_pages(TABLES["french"], 3, neutral=True)
    edited = tmp_path / "unit-test-french-3-neutral-questions.html"
    edited.write_text("mine")
    assert "already there" in str(CliRunner().invoke(command, arguments).exception)
    assert edited.read_text() == "mine"
