import pytest

from roulette import Game, RouletteError, Rules
from roulette.rules.describe import edge_sentence


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        (Rules.load("european"), "The house edge is 2.70%."),
        (Rules.load("american"), "The house edge is 5.26%, but on 0/00/1/2/3 it is 7.89%."),
        (Rules.load("french"), "The house edge is 2.70%, but on bets that pay 1 to 1 it is 1.35%."),
        (Rules.load("chance"), "The game is fair: the house edge is exactly 0."),
        (Rules.load("outlast", numbers=30), "The odds favour the player: the house edge is −12.50%."),
        (Rules.load("zcasino"), "−4.0% at $1, 20.0% at $2 and 12.0% at $3"),
    ],
)
def test_the_true_edge_in_words(rules, wanted):
    assert wanted in edge_sentence(rules)


def test_a_tables_own_text_stays_text_in_a_notebook():
    rules = Rules.from_json(Rules.load("european").to_json().replace('"european"', '"<img src=x>"'))
    for shown in (rules._repr_html_(), Game(rules)._repr_html_()):
        assert "&lt;img src=x&gt;" in shown
        assert "<img" not in shown


@pytest.mark.parametrize(
    ("table", "changes", "cause"),
    [
        ("monaco", {}, "no table 'monaco'"),
        ("outlast", {"numbers": 1}, "at least 2"),
        ("outlast", {"numbers": 101}, "at most 100"),
        ("european", {"numbers": 20}, "fixed size"),
        ("chance", {"bankroll": 15}, "multiple of £10"),
        ("european", {"max_bet": 0}, "at least 1"),
    ],
)
def test_bad_settings_name_their_cause(table, changes, cause):
    with pytest.raises(RouletteError, match=cause):
        Rules.load(table, **changes)
