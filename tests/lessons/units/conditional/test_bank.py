"""What this lesson's questions need beyond a true key."""

import pytest
from scipy import stats

from roulette import RouletteError, Rules
from roulette.lessons.units.conditional.bank import bayes, clues, tables_and_venns, without_replacement
from tests.lessons.bank.reading import Read
from tests.lessons.paper.reading import TABLES
from tests.lessons.units.conditional.truths import posterior


@pytest.mark.parametrize("seed", "123456")
def test_the_figures_in_the_model_answers_are_true(seed):
    (guess,), (confusion,) = (
        each.draw(seed).questions for each in (bayes.guess_after_a_run, bayes.confused_conditions)
    )
    rare, reds, pockets, usual, run = map(
        float, Read(guess).find("#% .*? # of their # .*? # of .* gives # reds")
    )
    repainted, ordinary = stats.binom.pmf(run, run, [reds / pockets, usual / pockets]) * [rare, 100 - rare]
    assert f"It is {repainted / (repainted + ordinary):.1%}" in guess.working
    assert f"which is {float(posterior(Read(confusion))[0]):.1%}" in confusion.working


def test_the_worksheets_two_events_vary_even_on_one_table():
    versions = [clues.two_events.draw(str(seed), TABLES["american"]).questions for seed in range(32)]
    both, given, independent, either = ({each.value for each in part} for part in zip(*versions, strict=True))
    assert min(map(len, (both, given, either))) >= 16 and len(independent) == 3


def test_a_wheel_that_nearly_always_gives_a_zero_is_refused():
    with pytest.raises(RouletteError, match="too uneven"):
        clues.among_some_spins.draw("1", Rules.load("european", weights={"0": 1000}))


@pytest.mark.parametrize("seed", "123")
def test_a_tree_filled_in_as_if_with_replacement_is_wrong_but_is_followed_through(seed):
    problem = without_replacement.counters_tree.draw(seed)
    reds, blues = Read(problem.questions[0]).find("# red counters and # blue")
    red, blue = reds / (reds + blues), blues / (reds + blues)
    tree = "; ".join(map(str, (red, red, blue, blue, red, blue)))
    assert "4 boxes are wrong" in problem.judge(0, tree).slip and "put back" in problem.judge(0, tree).slip
    assert problem.judge(1, str(red * red), [tree]).followed
    assert problem.judge(2, str(2 * red * blue), [tree, ""]).followed
    assert not problem.judge(1, str(red * red)).right


@pytest.mark.parametrize("seed", "123")
def test_a_venn_diagram_that_counts_the_overlap_twice_is_wrong_but_is_followed_through(seed):
    problem = tables_and_venns.venn_diagram.draw(seed)
    first, second, both = Read(problem.questions[0]).find(", # .*? and # .* include # who")
    venn = f"{first}; {second}; {both}; 0"
    assert "includes those who do both" in problem.judge(0, venn).slip
    assert problem.judge(2, str(both / (both + second)), [venn, ""]).followed
