import numpy as np
import pytest
from scipy import stats

from roulette.lessons import Lesson
from roulette.lessons.authoring import Author
from roulette.lessons.explorers import pooling
from roulette.text.words import Words
from tests.lessons.driving import in_widget


def pooled(*arguments):
    return Author(None, Words()).pooled("Spin.", *arguments)


@pytest.mark.parametrize(
    ("question", "mean"),
    [
        (pooled("american", "red", 10, "share"), 10 * 18 / 38),
        (pooled("european", "dozen 1", 30, "wins"), 30 * 12 / 37),
        (pooled("american", "17", 100, "net"), -100 / 19),
        (pooled("en-prison", "red", 50, "net"), -100 / 74),
        (pooled("chance", "even", 200, "cash"), 100),
    ],
)
def test_students_results_follow_the_exact_distribution(question, mean):
    exact = pooling.exact(question, question.trials[0])
    values = np.array([pooling.results(question, str(seed))[0] for seed in range(1000)])
    assert float(exact.mean) == pytest.approx(mean)
    assert max(abs((values <= value).mean() - float(exact.cdf(value))) for value in exact.values) < 0.06


def test_wins_are_binomial():
    question = pooled("american", "red", 10, "wins")
    chances = [float(chance) for _, chance in pooling.exact(question, question.trials[0]).items()]
    assert chances == pytest.approx(stats.binom.pmf(range(11), 10, 18 / 38))


def test_every_student_has_a_dot_at_their_own_result():
    question = pooled("american", "red", [10, 100], "share")
    others, own = pooling.pooled_chart(question, [(5, 47), (5, 40)], Words(), "Class", (9, 47))["data"]
    assert (others["x"], own["x"]) == ([0.5, 0.5, 0.47, 0.4], [0.9, 0.47])
    assert len({(x, y) for dots in (others, own) for x, y in zip(dots["x"], dots["y"], strict=True)}) == 6


def test_the_summary_counts_those_ahead_and_copes_with_nobody():
    question = pooled("american", "17", 20, "net")
    assert pooling.summary(question, [(-20,), (16,), (0,)], Words())[1] == [
        "20 spins on 17",
        "−$1.33",
        "1 of 3",
    ]
    shares = pooled("american", "red", 10, "share")
    assert pooling.summary(shares, [(2,), (7,)], Words())[1][1:] == ["45.0%", "20.0% to 70.0%"]
    assert len(pooling.summary(question, [], Words())) == 1
    assert pooling.pooled_chart(question, [], Words(), "Class")["data"][0]["x"] == []


def test_a_student_has_one_turn_and_is_told_that_the_class_is_simulated():
    pool = in_widget(Lesson(1).pool("Spin.", "american", "red", 100))
    assert "The other 29 in this class are simulated" in pool.press("Take my turn")
    first = pool.soup
    pool.press("Take my turn")
    assert pool.soup == first
