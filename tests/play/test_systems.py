import json
from fractions import Fraction

import pytest

from roulette import Experiment, Game, RouletteError, Rules, systems

RED, BLACK, ZERO = "1", "2", "0"


def run(system, results, table="european", bankroll=1000, **settings):
    pockets = [{"W": RED, "L": BLACK, "0": ZERO}[result] for result in results]
    return Experiment(table, system, bankroll, **settings).play(pockets)


@pytest.mark.parametrize(
    ("system", "results", "stakes"),
    [
        # Sportsbook Review forum
        (systems.DAlembert(), "LLLWLWWLWWW", [1, 2, 3, 4, 3, 4, 3, 2, 3, 2, 1]),
        # Roulette Star
        (systems.OscarsGrind(), "LLWLWLLWWLLWW", [1, 1, 1, 2, 2, 2, 2, 2, 3, 1, 1, 1, 2]),
        # Lott, Building Skills in OO Design
        (systems.Labouchere(line=range(1, 10)), "WLLWL", [10, 10, 12, 14, 13]),
        (systems.Labouchere(), "LWWWL", [5, 6, 6, 3, 5]),
        (systems.Flat(unit=5), "WLW", [5, 5, 5]),
        (systems.Martingale(unit=5), "LLLWL", [5, 10, 20, 40, 5]),
        (systems.Paroli(), "WWWWLW", [1, 2, 4, 1, 2, 1]),
        (systems.Fibonacci(), "LLLLLWWWW", [1, 1, 2, 3, 5, 8, 3, 1, 1]),
        (systems.Proportional(fraction=0.29), "LW", [290, 205]),
    ],
    ids=str,
)
def test_stakes(system, results, stakes):
    assert run(system, results).stakes == stakes


def test_bold_play_stakes_just_enough_or_everything():
    assert run(systems.Bold(), "LWW", bankroll=70, goal=100).stakes == [30, 40, 20]
    assert run(systems.Bold(17), "L", bankroll=70, goal=150).stakes == [3]


@pytest.mark.parametrize(
    ("settings", "stakes", "ending"),
    [
        ({"when_short": "all-in"}, [1, 2, 4, 3], "ruin"),
        ({"when_short": "reset"}, [1, 2, 4, 1, 2], "ruin"),
        ({"when_short": "quit"}, [1, 2, 4], "quit"),
    ],
)
def test_a_stake_over_the_cash(settings, stakes, ending):
    played = run(systems.Martingale(), "LLLLLL", bankroll=10, **settings)
    assert (played.stakes, played.ending) == (stakes, ending)


@pytest.mark.parametrize(
    ("setting", "stakes"), [("cap", [1, 2, 4, 5, 5]), ("reset", [1, 2, 4, 1, 2]), ("quit", [1, 2, 4])]
)
def test_a_stake_over_the_limit(setting, stakes):
    table = Rules.load("european", max_bet=5)
    assert run(systems.Martingale(), "LLLLL", table, when_over_limit=setting).stakes == stakes


def test_the_limit_is_applied_before_the_cash():
    table = Rules.load("european", max_bet=5)
    assert run(systems.Martingale(), "LLLL", table, 13, when_short="quit").stakes == [1, 2, 4, 5]


def test_a_reset_that_does_not_fit_quits_and_that_is_not_ruin():
    played = run(systems.Martingale(unit=5), "LLL", bankroll=8, when_short="reset")
    assert (played.stakes, played.ending, played.final) == ([5], "quit", 3)


def test_a_progression_steps_from_the_whole_stake_under_la_partage():
    assert run(systems.Martingale(), "0L", "french").balances == [1000, 999, 995]


def test_a_system_waits_for_its_stake_in_prison_and_hears_once():
    assert run(systems.Martingale(), "L00WW", "en-prison").stakes == [2, 4, 0, 0, 4]
    assert run(systems.Martingale(), "L00LW", "en-prison").stakes == [2, 4, 0, 0, 8]
    assert run(systems.Martingale(), "L0", "en-prison").final == 996


def test_a_call_bet_is_cut_to_whole_chips_on_every_spot():
    assert run(systems.Flat("voisins", unit=5), "W", bankroll=20).stakes == [18]


@pytest.mark.parametrize(("numbers", "fraction"), [(30, Fraction(1, 280)), (2, Fraction(8, 35)), (36, 0)])
def test_kelly_is_the_advantage_over_the_payout(numbers, fraction):
    assert systems.kelly(Rules.load("outlast", numbers=numbers), 1) == fraction


@pytest.mark.parametrize(
    "system",
    [
        *(system() for system in systems.CLASSIC.values()),
        systems.Labouchere("odd", 2, [3, 1]),
        systems.Proportional(fraction=Fraction(1, 3)),
    ],
    ids=str,
)
def test_settings_survive_json(system):
    assert systems.CLASSIC[system.name](**json.loads(json.dumps(system.settings()))) == system


@pytest.mark.parametrize("line", [(), "1234", 4, (1, 0), (1, -2), (1.5,), (True,), [1] * 101, None])
def test_a_bad_line_is_refused(line):
    with pytest.raises(RouletteError, match="line"):
        systems.Labouchere(line=line)


@pytest.mark.parametrize("fraction", [0, -0.1, 10, float("nan"), "half", True, None])
def test_a_bad_fraction_is_refused(fraction):
    with pytest.raises(RouletteError, match="fraction"):
        systems.Proportional(fraction=fraction)


@pytest.mark.parametrize("stake", [-1, 1.5, None, "1", True, float("nan"), ("red",), ("purple", 1)])
def test_a_bad_stake_from_an_own_system_is_refused(stake):
    class Mine(systems.System):
        def stake(self, state, turn):
            return stake

    with pytest.raises(RouletteError, match=r"stake of Mine|not a bet"):
        Experiment("european", Mine())


@pytest.mark.parametrize("name", systems.CLASSIC)
def test_a_computer_player_follows_its_system(name):
    system = systems.CLASSIC[name]()
    game = Game("en-prison", npcs=[system], seed=4)
    for _ in range(120):
        game.spin()
    alone = Experiment("en-prison", system, goal=200 if name == "Bold" else None, spins=120).play(seed=4)
    assert game.balances["Ada"][: len(alone.balances)] == alone.balances


def test_a_system_has_a_title_for_screens_and_keeps_its_name_for_storage():
    titles = {name: kind().title for name, kind in systems.CLASSIC.items()}
    assert [titles[name] for name in ("DAlembert", "OscarsGrind", "Labouchere", "Bold")] == [
        "d’Alembert",
        "Oscar’s Grind",
        "Labouchère",
        "Bold play",
    ]
    assert [kind().name for kind in systems.CLASSIC.values()] == list(titles)
    assert str(systems.DAlembert("black")) == "d’Alembert on black"


def test_a_system_of_ones_own_goes_by_its_class_unless_it_gives_a_title():
    class Tripler(systems.Martingale):
        pass

    class Titled(systems.Flat):
        title = "Slow and steady"

    class Numbered(systems.Flat):
        def __init__(self, number):
            super().__init__()
            self.title = f"Plan {number}"

    seen = Tripler()
    assert [seen.title, Titled().title, Numbered(2).title] == ["Tripler", "Slow and steady", "Plan 2"]
    assert seen == Tripler()
    assert Experiment("european", seen, 10, spins=1).exact().mean_staked == 1
