import pickle
from fractions import Fraction

from roulette import RouletteError
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text, money
from roulette.text.words import Words
from tests.text.pseudo import english_words

NEUTRAL = Words(neutral=True)


def test_a_users_text_is_never_reworded():
    assert NEUTRAL.of(joined([message("Roulette"), "Roulette", "{name} $5"])) == "Spinner Roulette {name} $5"


def test_points_have_a_real_plural():
    amounts = [NEUTRAL.of(money(amount, "€")) for amount in (1, -1, 0, 2, Fraction(1, 2), Fraction(3, 2))]
    assert amounts == ["1 point", "−1 point", "0 points", "2 points", "0.50 points", "1.50 points"]


def test_a_refusal_keeps_its_message_across_processes():
    refusal = pickle.loads(pickle.dumps(RouletteError(joined([message("Roulette"), money(2, "$")]))))
    assert (str(refusal), NEUTRAL.of(refusal)) == ("Roulette $2", "Spinner 2 points")


def test_another_language_is_one_file(pseudo_locale):
    assert Words().of(chance_text(1 - 1e-9)) == "οωερ 99·99\N{NO-BREAK SPACE}%"
    assert english_words(Words().of(joined([message("Roulette"), "bypassed", "Ada"])), "Ada") == ["bypassed"]
