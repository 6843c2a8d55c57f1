"""Every question of the bank follows its reader's language, in words, numbers and notation."""

import re

import pytest
from bs4 import BeautifulSoup

from roulette.errors import RouletteError
from roulette.lessons.answers.entries import entry_of
from roulette.lessons.bank.generator import find_generator
from roulette.lessons.questions.fill_in import FillInQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.text.markup import fragment
from roulette.text.words import Words
from tests.lessons.bank.test_every_generator import BANK
from tests.lessons.driving import text_of
from tests.text.pseudo import english_words

FRENCH = Words(language="fr")
ENGLISH_NUMBER = re.compile(r"\d\.\d|\d%|[$£€]\d|\d,\d{3},\d")
few_and_many_seeds = pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 4), marks=pytest.mark.slow)]
)


def problems(seeds):
    return ((each.name, each.draw(str(seed))) for each in BANK for seed in seeds)


def boxes_of(question):
    return question.boxes if isinstance(question, FillInQuestion) else [question]


def all_that_is_said(problem, words):
    """As plain text. Tags are dropped by a pattern, which is far quicker than parsing."""
    drawn, texts = [], [part.simulation.one_try for part in problem.parts if part.simulation]
    for question in problem.questions:
        drawn += question.asked(words), question.solution(words), question.options_on_slide(words)
        for box in boxes_of(question):
            texts += box.text, getattr(box, "hint", ""), *(remark for _, remark in getattr(box, "slips", ()))
    return " ".join([re.sub(r"<[^>]*>|&\w+;", " ", fragment(drawn)), *map(words.of, texts)])


@few_and_many_seeds
def test_no_english_number_survives_in_french(seeds):
    for name, problem in problems(seeds):
        assert not ENGLISH_NUMBER.search(said := all_that_is_said(problem, FRENCH)), (name, said)


@pytest.mark.slow
def test_no_text_bypasses_the_catalogue(pseudo_locale):
    """This also finds an English "1,200", which French would take for a decimal."""
    for name, problem in problems(range(3)):
        assert english_words(all_that_is_said(problem, Words())) == [], name


@few_and_many_seeds
@pytest.mark.parametrize("language", ["fr", "es", "es-MX"])
def test_a_keys_answer_is_right_when_it_is_typed_back(language, seeds):
    words, typed_back = Words(language=language), 0
    for name, problem in problems(seeds):
        boxes = (box for question in problem.questions for box in boxes_of(question))
        for box in (box for box in boxes if isinstance(box, NumberQuestion)):
            for printed in re.split(" [=≈] ", words.of(box.brief_answer.answer)):
                try:
                    assert box.judge(entry_of(printed, words)).right, (name, printed)
                    typed_back += 1
                except RouletteError as error:  # Spain's 12.500 could be a calculator's 12.5
                    assert language == "es" and str(error).startswith("Do you mean"), (name, printed)
    assert typed_back > 2 * len(BANK) * len(seeds)


def test_notation_is_the_readers():
    def solution(name, words=FRENCH):
        return BeautifulSoup(find_generator(name).sample.questions[0].solution(words), "html.parser")

    english = solution("binomial/exactly", Words()).text
    top, k = (each.text for each in solution("binomial/exactly").select("mfrac mtext"))
    assert f"B({top}," in english and k.isascii() and re.search("[⁰-⁹¹²³]C[₀-₉]", english)
    assert re.search(r"\(\d+\xa0; \d+\)", solution("expected-value/two-dice").text)


def test_a_simulation_has_the_readers_numbers_and_the_students_answer_as_typed():
    part = next(part for part in find_generator("binomial/exactly").sample.parts if part.simulation)
    view = part.simulation.view("0.25", part.question.value, "1", FRENCH)
    assert "0.25" in text_of(view) and not ENGLISH_NUMBER.search(text_of(view).replace("0.25", ""))
    assert "separators" in view
