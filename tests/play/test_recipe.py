import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roulette import Experiment, RouletteError, Rules, systems
from roulette.play.recipe import ACTIONS, Reaction, Recipe
from roulette.text.words import Words
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

EUROPEAN = Rules.load("european")
RESET, DOUBLE = Reaction("reset"), Reaction("multiply", 2)
REACTIONS = st.builds(Reaction, st.sampled_from(list(ACTIONS)), st.sampled_from([2, 4]))
RECIPES = st.builds(
    Recipe,
    st.sampled_from([{"red": 1}, {"17": 3}, {"voisins": 1}, {"high": 3, "13-18": 1}]),
    st.sampled_from([2, 6]),
    REACTIONS,
    REACTIONS,
    st.integers(0, 3),
    st.sampled_from([None, "black"]),
    st.sampled_from([None, 300]),
    st.sampled_from([None, 90]),
)


@pytest.mark.parametrize(
    ("recipe", "classic"),
    [
        (Recipe({"red": 1}, 1, RESET, DOUBLE), systems.Martingale()),
        (Recipe({"red": 1}, 1, Reaction("subtract", 1), Reaction("add", 1)), systems.DAlembert()),
    ],
)
def test_the_form_can_make_the_classics(recipe, classic):
    own, known = (Experiment(EUROPEAN, one, 30, 60, 40).exact() for one in (recipe.system(EUROPEAN), classic))
    assert dict(own.final.items()) == pytest.approx(dict(known.final.items()))


@pytest.mark.parametrize(
    ("wait_for", "stakes"), [("red", [0, 0, 1, 2, 0, 0, 0]), (None, [0, 0, 1, 2, 4, 8, 0])]
)
def test_it_bets_only_while_the_run_stands(wait_for, stakes):
    system = Recipe({"black": 1}, 1, RESET, DOUBLE, 2, wait_for).system(EUROPEAN)
    assert Experiment(EUROPEAN, system).play([1, 3, 5, 0, 1, 2, 1]).stakes == stakes


def test_the_engines_tell_apart_the_pockets_that_it_waits_for():
    system = Recipe({"red": 1}, wait=2, wait_for="dozen 1").system(EUROPEAN)
    assert Experiment(EUROPEAN, system, spins=12).exact().mean_staked == pytest.approx(10 * (12 / 37) ** 2)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(RECIPES, st.sampled_from(["european", "en-prison"]), st.sampled_from([None, 60]), st.integers(0, 99))
def test_its_python_makes_the_same_experiment(recipe, table, limit, seed):
    rules, names = Rules.load(table, max_bet=limit), {}
    exec(recipe.python(rules, 200, 80, when_short="reset").partition("def show")[0], names)
    trial = Experiment(rules, recipe.system(rules), 200, recipe.goal, 80, "reset", stop_loss=recipe.stop_loss)
    assert names["trial"].play(seed=seed) == trial.play(seed=seed)
    assert Recipe.read(recipe.to_json()) == recipe
    assert not casino_words(Words(neutral=True).of(recipe.sentence(rules)))


def test_no_text_bypasses_the_catalogue(pseudo_locale):
    recipe = Recipe({"high": 3, "0": 1}, 2, Reaction("subtract", 2), Reaction("add", 4), 3, "low", 200, 50)
    trial = Experiment(EUROPEAN, recipe.system(EUROPEAN), 100, 200, 9, stop_loss=50)
    answer = trial.simulate(100, 1)
    texts = [recipe.sentence(EUROPEAN), str(trial), answer.conclusion, answer.method, *ACTIONS.values()]
    assert english_words(" ".join(map(Words().of, texts))) == []


def test_it_reads_itself_back():
    recipe = Recipe({"high": 3, "0": 1}, 2, Reaction("subtract", 2), Reaction("add", 4), 3, "low", 200, 50)
    assert recipe.sentence(EUROPEAN) == (
        "Bet $6 on high, $2 on 0. That is a stake of $2 a unit, and all the bets rise and fall with it. "
        "After a win, take $2 off the stake, down to $1. After a loss, add $4 to the stake. "
        "Bet only when the last 3 spins were all low. Stop on reaching $200, or once $50 down."
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"bets": {}}, "at least one bet"),
        ({"bets": {'red"); import os; ("': 1}}, "not a bet"),
        ({"bets": {"red" + " " * 99: 1}}, "not a bet"),
        ({"bets": {str(number): 1 for number in range(13)}}, "up to 12"),
        ({"bets": {"red": -1}}, "units"),
        ({"first_stake": 0}, "first stake"),
        ({"first_stake": 501}, "limit"),
        ({"first_stake": "1"}, "could not be read"),
        ({"after_win": {"action": "exec"}}, "choose one of"),
        ({"after_loss": {"action": "multiply", "by": 11}}, "multiply"),
        ({"after_loss": {"action": "add"}}, "add or subtract"),
        ({"wait": 21}, "wait"),
        ({"wait": 2, "wait_for": "purple"}, "not a bet"),
        ({"goal": -1}, "goal"),
        ({"stop_loss": 10**30}, "stop-loss"),
        ({"colour": "red"}, "could not be read"),
    ],
)
def test_a_bad_form_is_refused(fields, cause):
    for use in (Recipe.system, Recipe.sentence, lambda recipe, rules: recipe.python(rules, 100)):
        with pytest.raises(RouletteError, match=cause):
            use(Recipe.read({"bets": {"red": 1}, **fields}), EUROPEAN)


@pytest.mark.parametrize("sent", ["", "[", "null", b"\xff", "[" * 10**5, "\ud800", None, 7], ids=range(8))
def test_what_is_no_form_is_refused(sent):
    with pytest.raises(RouletteError, match="could not be read"):
        Recipe.read(sent)
