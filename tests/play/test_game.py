import subprocess
import sys
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from roulette import Game, RouletteError, Rules, systems
from roulette.rules.table import PRESETS


def played(game, *rounds):
    nets = []
    for bet, stake, pocket in rounds:
        if stake:
            game.bet(bet, stake)
        nets.append(game.spin(pocket).net)
    return nets


def test_the_public_example():
    game = Game(Rules.load("outlast", numbers=30, bankroll=50), npcs=2, seed=1)
    game.bet("17", 5)
    spin = game.spin("17")
    assert (spin.pocket, spin.net, game.balance, game.over) == ("17", 175, 225, False)
    assert list(game.scores) == ["House", "You", "Ada", "Blaise"]
    assert game.balances["You"] == [50, 225]


def test_importing_loads_nothing_heavy():
    code = "import sys, roulette; print({'ipywidgets', 'plotly', 'scipy', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_end_numbers_are_bets():
    assert played(Game("american"), (0, 1, "0"), (36, 1, 36), ("0", 1, "00"), ("00", 1, "00")) == [
        35,
        35,
        -1,
        35,
    ]


def test_this_bet_is_settled_and_not_the_last():
    assert played(Game("european"), ("red", 5, "1"), ("black", 5, "1"), (None, 0, "1")) == [5, -5, 0]


@pytest.mark.parametrize("name", [" 20 / 17 ", "17/20", "20/17"])
def test_spellings_of_a_bet(name):
    game = Game("european")
    game.bet(name, 1)
    game.bet(" RED", 2)
    assert game.bets == {"17/20": 1, "red": 2}


@pytest.mark.parametrize(
    ("table", "bet", "stake", "cause"),
    [
        *(("european", "red", stake, "A stake must be") for stake in (-600, 0, 1.5, True, float("nan"), "5")),
        ("european", 37, 1, "the wheel has 1 to 36 and 0"),
        ("european", -1, 1, "the wheel has"),
        ("european", "00", 1, "the wheel has"),
        ("european", "3/4", 1, "do not share a spot"),
        ("european", "red", 101, r"you have \$100"),
        ("french", "red", 3, "multiple of €2"),
        ("outlast", "red", 1, "takes single numbers"),
        ("american", "voisins", 1, "not a bet at this table"),
        ("chance", "odd", 20, "limit on one spot is £10"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(table, bet, stake, cause):
    game = Game(table)
    with pytest.raises(RouletteError, match=cause):
        game.bet(bet, stake)
    assert (game.bets, game.balance) == ({}, game.rules.bankroll)


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        (Rules.load("european", bankroll=2000), ("red", 500), ("red", 500)),
        (Rules.load("european"), ("red", 100), ("black", 100)),
        (Rules.load("european", bankroll=9000), ("0/2/3", 499), ("voisins", 1)),
        (Rules.load("chance"), ("odd", 10), ("7", 10)),
        (Rules.load("zcasino"), ("7", 1), ("8", 1)),
    ],
)
def test_a_second_click_cannot_pass_a_limit(rules, first, second):
    game = Game(rules)
    game.bet(*first)
    with pytest.raises(RouletteError):
        game.bet(*second)
    assert game.bets == dict([first])


def test_a_bad_pocket_keeps_the_chips():
    game = Game("european")
    game.bet("red", 5)
    with pytest.raises(RouletteError, match="not on this wheel"):
        game.spin("00")
    assert (game.bets, game.spins) == ({"red": 5}, ())


def test_undo_takes_back_a_whole_move():
    game = Game("european")
    game.bet("red", 5)
    game.bet("voisins", 1)
    game.undo()
    assert game.bets == {"red": 5}
    game.spin("1")
    game.rebet()
    assert game.bets == {"red": 5}


@pytest.mark.parametrize(
    ("pockets", "nets"), [("0 1", [-10, 10]), ("0 2", [-10, 0]), ("0 0 1", [-10, 0, 10])]
)
def test_en_prison(pockets, nets):
    game = Game("en-prison", npcs=0)
    game.bet("red", 10)
    assert [game.spin(pocket).net for pocket in pockets.split()] == nets
    assert not game.held


def test_a_held_stake_keeps_the_game_open_and_comes_back_by_half():
    game = Game("en-prison", npcs=0)
    played(game, ("red", 100, "0"))
    assert (game.balance, game.over) == (0, False)
    game.leave()
    assert game.scores == {"House": 50, "You": 50}


def test_outlast_needs_a_stake_and_company():
    with pytest.raises(RouletteError, match=r"at least \$1"):
        Game("outlast").spin()
    with pytest.raises(RouletteError, match="at least 1"):
        Game("outlast", npcs=0)


@pytest.mark.parametrize(("pocket", "ending", "score"), [("1", "outlasted", 36), ("2", "ruin", 0)])
def test_the_last_npc_and_the_player_on_one_spin(pocket, ending, score):
    game = Game(Rules.load("outlast", bankroll=1), npcs=[systems.Flat("3")])
    played(game, ("1", 1, pocket))
    assert (game.ending, game.scores["You"]) == (ending, score)
    with pytest.raises(RouletteError, match="over"):
        game.bet("1", 1)


def test_a_top_up_is_not_winnings():
    game = Game(Rules.load("chance", bankroll=10), npcs=0)
    played(game, ("odd", 10, "2"))
    assert (game.needs_top_up, game.over) == (True, False)
    game.top_up(100)
    assert (game.balance, game.nets) == (100, {"House": 10, "You": -10})
    with pytest.raises(RouletteError, match="no top-ups"):
        Game("european").top_up(100)


@pytest.mark.parametrize("style", ["cautious", "bold", systems.Flat("red")])
def test_an_npc_with_less_than_a_chip_stays_out(style):
    game = Game("french", npcs=[style])
    player, npc = game.state.seats
    game.state = type(game.state)(game.setup, (player, npc._replace(cash=1)))
    assert not game.state.can_bet(1)
    assert [game.spin().plays[1].stakes for _ in range(20)] == [{}] * 20


def test_an_npc_follows_its_system():
    game = Game("european", npcs=[systems.Martingale("red")])
    assert [game.spin(pocket).plays[1].stakes["red"] for pocket in (2, 2, 2, 1, 1)] == [1, 2, 4, 8, 1]


def test_repeat_stops_when_the_bet_no_longer_fits():
    game = Game(Rules.load("european", weights={"1": 0}), npcs=0)
    game.bet("1", 30)
    assert (len(game.repeat(10)), game.balance) == (3, 10)


def test_a_seed_replays_whatever_the_company_and_no_seed_never_does():
    def pockets(**options):
        game = Game("european", **options)
        return [game.spin().pocket for _ in range(20)]

    assert pockets(seed=7, npcs=0) == pockets(seed=7, npcs=5) != pockets(seed=8)
    assert pockets() != pockets()


def test_draws_follow_the_wheels_weights():
    rules = Rules.load("american", weights={"17": 3})
    game = Game(rules, npcs=0, seed=1)
    counts = Counter(game.spin().pocket for _ in range(8000))
    expected = [600 if pocket == "17" else 200 for pocket in rules.pockets]
    assert chisquare([counts[pocket] for pocket in rules.pockets], expected).pvalue > 0.001


@pytest.mark.parametrize("table", PRESETS)
@given(random=st.randoms(use_true_random=True), seed=st.integers(), npcs=st.integers(1, 5))
def test_money_is_conserved_under_random_play(table, random, seed, npcs):
    game = Game(table, npcs, seed)
    rules = game.rules
    for _ in range(25):
        with suppress(RouletteError):
            for _ in range(random.randint(1, 3)):
                bet = random.choice([*rules.spots, *rules.calls][random.choice([0, -12]) :])
                game.bet(bet, rules.chip * random.choice([1, 1, 3, 15]))
        with suppress(RouletteError):
            before = [seat.cash for seat in game.state.seats]
            spin = (
                game.top_up(50) if game.needs_top_up else game.spin(random.choice([None, rules.pockets[0]]))
            )
            for cash, play in zip(before, spin.plays, strict=True) if spin else ():
                assert sum(play.stakes.values()) <= cash
                assert play.cash == cash + play.net >= 0
        assert sum(game.scores.values()) == (npcs + 1) * rules.bankroll + game.state.topped_up
        if not game.over:
            assert game.scores["House"] == -sum(play.net for spin in game.spins for play in spin.plays)
    assert Game.restore(rules, npcs, seed, game.log).scores == game.scores


@pytest.mark.parametrize(
    "misuse",
    [
        lambda game: game.bet(["red"]),
        lambda game: game.bet({"red": 1}, 1),
        lambda game: game.refusal("fly"),
        lambda game: game.refusal(["spin"]),
        lambda game: game.repeat("ten"),
        lambda game: game.spin([]),
        lambda game: Game(seed=10**5000),
        lambda game: Game(npcs=[["bold"]]),
        lambda game: Game.restore(game.rules, 2, 1, None),
        lambda game: Game.restore(game.rules, 2, 1, ["spin"]),
        lambda game: Game.restore(game.rules, 5, 1, [game.spin()]),
        lambda game: Game.restore(game.rules, 2, 1, [game.spin()] * 2),
    ],
)
def test_misuse_is_refused(misuse):
    with pytest.raises(RouletteError):
        misuse(Game("european"))


def test_a_top_up_of_nothing_names_the_chip():
    with pytest.raises(RouletteError, match="at least £10"):
        Game("chance").top_up(0)
