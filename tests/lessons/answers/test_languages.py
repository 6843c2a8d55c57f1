"""Numbers that are typed in French and Spanish, and what is stored of them."""

from collections import Counter
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest
from babel import numbers as babel
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from roulette.errors import RouletteError
from roulette.lessons.answers.entries import as_typed, entry_of, for_box, steps_in
from roulette.lessons.answers.quantities import quantity_asked_for
from roulette.lessons.answers.reading import read_number
from roulette.lessons.bank.writing import fill_in_question
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.polls import NumberPoll
from roulette.text.messages import numeric
from roulette.text.words import Words

LOCALES = {"en": "en_US", "fr": "fr_FR", "es": "es_ES", "es-MX": "es_MX", "es-AR": "es_AR", "es-CR": "es_CR"}
EN, FR, ES = (Words(language=code) for code in ("en", "fr", "es"))
PAGES = st.sampled_from([Words(language=code) for code in LOCALES])
DECIMALS = st.builds(
    lambda digits, places: Decimal(digits).scaleb(-places),
    st.integers(-(10**6), 10**6) | st.integers(-(10**11), 10**11),
    st.integers(0, 5),
)
HALF_OF_FIVE = NumberQuestion(id="q", text="What is half of 5?", answer=2.5, quantity="number")


def value(typed, words):
    return read_number(typed, words.number_format).value


def entered(question, typed, words):
    return question.new_entry(Action("answer", {"answer": typed}, words=words))


def boxes_in(markup):
    return [box["value"] for box in BeautifulSoup(markup, "html.parser").select("input")]


@pytest.mark.parametrize("words", [FR, ES])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            ("0,474", "0.474"),
            ("0.474", "0.474"),
            ("47,4 %", "0.474"),
            ("−0,05 $", "-0.05"),
            ("2,500", "2.5"),
        ],
        *[(f"1{space}000,5", "1000.5") for space in " \u00a0\u202f\u2009"],
        *[("12.345,5", "12345.5"), ("1.000.000", "1000000"), ("1,200.5", "1200.5"), ("1.645e3", "1645")],
    ],
)
def test_a_decimal_comma(typed, meant, words):
    assert value(typed, words) == Fraction(meant)


def test_a_point_before_three_digits():
    assert value("1.645", FR) == value("1.645", Words(language="es-MX")) == Fraction("1.645")
    for typed, offered in (("1.645", "1645 .* 1,645"), ("1 de cada 12.500", "12500 .* 12,500")):
        with pytest.raises(RouletteError) as refusal:
            entered(HALF_OF_FIVE, typed, ES)
        with pytest.raises(RouletteError, match=offered):
            raise RouletteError(ES.of(refusal.value))


@pytest.mark.parametrize("words", [EN, FR, ES])
@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        (
            "1/3",
            "4 sur 12|4 de 12|4 de cada 12|4 entre 12|1 chance sur 3|4 élèves sur 12|1 posibilidad entre 3",
        ),
        ("-2", "moins 2|menos 2|environ −2|aprox. -2|-2 € environ|-2 jetons par tour|-2 fichas"),
        ("1/20", "5 pour cent|5 por ciento|5 centimes|5 céntimos|5 % de chances|5 pour 100"),
        ("35", "35 contre 1|35 a 1|35 à 1|35 tours|35 giros|35 ÉLÈVES|35 veces|35 fois"),
    ],
)
def test_words_on_any_page(meant, texts, words):
    assert {text: value(text, words) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), Fraction(meant)
    )


@pytest.mark.parametrize("words", [FR, ES])
@pytest.mark.parametrize(
    "typed",
    [
        "3 mille",
        "3 mil",
        "3 mille sur 4",
        "2 millions",
        "perte 5",
        "5 de perte",
        "pierdo 5",
        "2 docenas",
        "8 sobre 3",
        "36 pour 1",
        "1€50",
        "3é2",
    ],
)
def test_nothing_that_changes_the_number_is_passed_over(typed, words):
    with pytest.raises(RouletteError):
        value(typed, words)


@given(DECIMALS, PAGES)
def test_what_we_or_babel_write_is_read_back_or_asked_about(number, words):
    locale, sign = LOCALES[words.language], "−" * (number < 0)
    exact = {"locale": locale, "decimal_quantization": False}
    texts = [words.of(numeric(form)) for form in (f"{number:,f}", f"{number:f}", f"{sign}${abs(number):,f}")]
    texts += [words.of(numeric(f"{number.scaleb(2):,f}%")), babel.format_decimal(number, **exact)]
    texts += [babel.format_percent(number, **exact)]
    for text in texts:
        try:
            assert value(text, words) == number, text
        except RouletteError as refusal:
            assert words.number_format.group == "." and "Do you mean" in str(refusal), text
    with suppress(RouletteError):  # some regions spell the currency out
        assert value(babel.format_currency(number, "EUR", **exact), words) == number


@given(DECIMALS, PAGES, PAGES, PAGES)
def test_an_answer_sent_again_from_another_page_is_the_same_number(number, written_in, typed_on, later):
    entry = entry_of(typed := written_in.of(numeric(f"{number:,f}")), typed_on)
    assert as_typed(entry) == typed
    try:
        meant = steps_in(entry)
    except RouletteError:
        assert for_box(entry, later) == typed
    else:
        assert steps_in(entry_of(for_box(entry, later), later)) == meant


def test_stored_entries_keep_their_meaning():
    stored = {"2,500": False, "2,500\u206e": True, "2,500\u206f": True, "2.500\u206e": True}
    assert {entry: HALF_OF_FIVE.judge(entry).right for entry in stored} == stored
    assert [entered(HALF_OF_FIVE, " 2,500 ", words) for words in (EN, FR, ES)] == list(stored)[:3]


def test_a_marker_cannot_be_typed():
    assert entered(HALF_OF_FIVE, "2,500\u206e", EN) == "2,500"
    assert entered(HALF_OF_FIVE, "2\u206d,500", FR) == entered(HALF_OF_FIVE, "2,500", FR)
    assert HALF_OF_FIVE.typed_in(Action("answer", {"answer": "\u206e"}, words=FR)) == ""


@pytest.mark.parametrize("question", [HALF_OF_FIVE, NumberPoll(text="Guess")])
def test_what_was_typed_is_shown(question):
    entry = entered(question, "2,500", FR)
    assert question.judge(entry).answer == question.as_typed(entry) == "2,500"
    assert [boxes_in(question.answer_box(words, entry)) for words in (FR, ES, EN)] == [
        ["2,500"],
        ["2,500"],
        ["2.500"],
    ]
    assert EN.of(question.reading_of(entry)) == "Read as 2.5."
    assert "\u206e" not in question.own_answers([entry], FR)
    assert question.reading_of(entered(question, "1,645", FR)).endswith("between 1 and 2.")


def test_each_box_of_a_diagram_keeps_its_language():
    rows = [["", "A", "B"], ["C", HALF_OF_FIVE, NumberQuestion(text="D", answer=1000, quantity="count")]]
    question = fill_in_question("Fill it in.", "table", rows, "", "")
    entry = question.new_entry(Action("answer", {"box0": "2,500", "box1": "1 000"}, words=FR))
    assert question.judge(entry)[:2] == (True, "2,500; 1 000")
    assert boxes_in(question.answer_box(EN, entry)) == ["2.500", "1 000"]
    assert "\u206e" not in question.own_answers([entry], FR)
    assert ">2,5<" in question.solution(FR) and FR.of(question.answer_text) == "2,5\xa0; 1\u202f000"


@pytest.mark.parametrize("question", [HALF_OF_FIVE, NumberPoll(text="Guess")])
def test_a_class_in_three_languages_has_one_bar(question):
    tally = Counter({entered(question, *each): 400 for each in (("0.5", EN), ("0,5", FR), ("0,500", ES))})
    spread = question.spread([tally], False, FR)
    assert [bar.counts for bar in spread.bars] == [(1200,)]
    text = BeautifulSoup(spread.table(FR, slips=False), "html.parser").get_text(" ")
    assert "0,5" in text and "0.5" not in text and "1\u202f200" in text and "(100\u00a0%)" in text


@given(PAGES, st.sampled_from([1.645, -12.125, 0.125, 1.645e-9]))
def test_a_rehearsing_student_is_right_whether_stored_or_typed(words, answer):
    question = NumberQuestion(text="z", answer=answer, quantity="number")
    entry = question.demo_entry(True, Random(0), words)
    assert question.judge(entry).right and question.judge(entered(question, entry, words)).right


def test_a_further_language_brings_its_own_words_and_is_not_needed_again(tmp_path):
    (path := tmp_path / "de.po").write_text(
        'msgid ""\nmsgstr "Language: de\\n"\n\nmsgctxt "words typed beside a number"\n'
        'msgid "out of | about | minus | per cent | spins"\n'
        'msgstr "von | etwa, ungefähr | minus | Prozent | Runden"\n',
        encoding="utf-8",
    )
    entry = entered(HALF_OF_FIVE, "Ungefähr 5 von 2", Words(language=str(path)))
    path.unlink()
    assert HALF_OF_FIVE.judge(entry)[:2] == (True, "Ungefähr 5 von 2")
    assert "de.po" not in entry and for_box(entry, EN) == "about 5 out of 2"


@pytest.mark.parametrize(
    ("question", "answer", "quantity"),
    [
        ("Avec 63 €, quelle est la probabilité de tout perdre ?", 0.02, "chance"),
        ("La probabilité vaut 1/38. Calculez le gain net moyen.", -0.05, "money"),
        ("Combien de tours faut-il pour perdre 63 € ?", 6, "count"),
        ("Combien d’argent reste-t-il ?", 6, "money"),
        ("Que vaut P₍A₎(B) ?", 0.5, "chance"),
        ("Con 63 €, ¿cuál es la probabilidad de perder?", 0.02, "chance"),
        ("La probabilidad es 1/38. Halla la ganancia esperada.", -0.05, "money"),
        ("¿Cuántos giros agotan 63 €?", 6, "count"),
    ],
)
def test_asking_words(question, answer, quantity):
    assert quantity_asked_for(question, answer) == quantity
