"""The lesson was once partly in pounds, and classes have stored turns from then."""

from msgspec.structs import replace

from roulette import Rules
from roulette.lessons.explorers import pooling
from tests.lessons.driving import document


def test_a_stored_turn_has_the_result_that_it_had_in_pounds():
    (now,) = (question for question in document(5).key.questions if question.kind == "pooled")
    before = replace(now, wording="pooled-45cc5cf1be", table=Rules.load("chance").to_json())
    results = [pooling.results(now, str(seed)) for seed in range(30)]
    assert results == [pooling.results(before, str(seed)) for seed in range(30)] and len(set(results)) > 2
    assert pooling.result_text(now, now.trials[0], 100) == "$100"
