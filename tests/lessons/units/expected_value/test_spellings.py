"""The lesson's first question takes an answer in the ways that its prose writes one."""

from roulette import Rules
from roulette.lessons.units.expected_value.bank.fair_games import fair_prize
from roulette.lessons.units.expected_value.bank.means import expected_net


def version_with(generator, *phrases):
    """The first version at the American wheel whose words have all of these."""
    for seed in map(str, range(500)):
        problem = generator.draw(seed, Rules.load("american"))
        if all(phrase in f"{problem.setting} {problem.questions[0].text}" for phrase in phrases):
            return problem
    raise AssertionError(phrases)


def test_an_expected_net_can_be_written_as_the_lesson_writes_it():
    one_round, many_rounds = version_with(expected_net, "put $2 on").questions
    for typed in ("-2/19 of a dollar", "-$0.11", "-0.1052...", "-4/38 = -0.105", "-10.5c"):
        assert one_round.judge(typed).right, typed
    rounds = many_rounds.value / one_round.value
    assert "only at the end" in many_rounds.judge(f"{float(-0.11 * rounds):.2f}").slip


def test_a_fair_prize_is_a_gain_not_all_that_comes_back():
    (question,) = version_with(fair_prize, "lose $2 unless you get a heart").questions
    assert question.judge("$6").right
    assert "You lose nothing" in question.judge("8").slip
