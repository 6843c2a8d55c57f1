"""Table files: a fault is named by its key, and a file as people save it gives the same table."""

from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roulette import Game, RouletteError, Rules, odds

TRIPLE_ZERO = Path(__file__).parents[2] / "docs" / "triple-zero.toml"
SMALL = """\
description = "Café wheel"
currency = "€"
bankroll = 100
pockets = [0, 1, 2, "00", 3, 4]

[colours]
red = [1, 3]
black = [2, 4]
green = [0, "00"]

[payouts]
number = 4
colour = 1
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "small.toml"

    def load(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return Rules.load(path)

    return load


def test_the_triple_zero_example():
    """39 pockets with the usual payouts: an edge of 3/39."""
    rules = Rules.load(TRIPLE_ZERO)
    assert (rules.name, len(rules.pockets), rules.zeros) == ("triple-zero", 39, ("0", "00", "000"))
    for bet in ("000", "17", "17/20", "red", "dozen 2"):
        assert odds(rules, {bet: 1}).mean == Fraction(-1, 13)
    game = Game(rules, npcs=0)
    game.bet("00", 1)
    assert game.spin("000").net == -1


def test_a_biased_wheel(load):
    rules = load(SMALL + '[weights]\n3 = 2.5\n"00" = 0\n')
    assert rules.biased
    assert [rules.chance(pocket) for pocket in ("3", "0", "00")] == [Fraction(5, 13), Fraction(2, 13), 0]
    assert odds(rules, {"3": 1}).mean == Fraction(4 * 5 - 8, 13)
    drawn = [rules.pocket_at((step + 0.5) / 1300) for step in range(1300)]
    assert (drawn.count("3"), drawn.count("0"), drawn.count("00")) == (500, 200, 0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bankroll = 100", "bankrol = 100", "`bankrol` is not a key"),
        ("bankroll = 100", "bankroll = -5", "`bankroll` has a wrong value"),
        ("bankroll = 100", "bankroll = 2.5", "`bankroll` has a wrong value"),
        ("bankroll = 100", "bankroll = true", "`bankroll` has a wrong value"),
        ("bankroll = 100", 'bankroll = "lots"', "`bankroll` has a wrong value"),
        ("bankroll = 100", "bankroll = 1,000", "not valid TOML.*'bankroll = 1,000'"),
        ("bankroll = 100", "bankroll = 100\nBankroll = 5", "`bankroll` is given twice"),
        ("bankroll = 100", "chip = 3", "`bankroll` must be a multiple of `chip`"),
        ("bankroll = 100", 'on_zero = "half"', "`on_zero` must be lose, partage or prison"),
        ("bankroll = 100", 'on_zero = "prison"', "`chip` must be even"),
        ('"Café wheel"', "“Café wheel”", "line 1.*description.*straight quotes"),
        ('pockets = [0, 1, 2, "00", 3, 4]', "", "the key `pockets` is missing"),
        ('2, "00", 3', "2, 00, 3", 'line 4.*pockets.*so does "00"'),
        ('"00", 3, 4]', '"00", 3, 3]', "`pockets` lists '3' twice"),
        ('"00", 3, 4]', '"00", 3, 5]', "`pockets` has '5' but not 4"),
        ("red = [1, 3]", "pink = [1, 3]", "`colours.pink` is not a colour"),
        ("red = [1, 3]", "red = 1", "`colours.red` must be a list"),
        ("red = [1, 3]", "red = [1, 3, 9]", "`colours.red` lists '9'"),
        ("red = [1, 3]", "red = [1, 3, 2]", "`colours` lists pocket 2 twice"),
        ("red = [1, 3]", "red = [1]", "`colours` gives pocket 3 no colour"),
        ("number = 4", "", "`payouts.number` is missing"),
        ("number = 4", "number = 0", "`payouts.number` must be from 1"),
        ("number = 4", 'number = "4 to 1"', "`payouts.number` must be a whole number"),
        ("colour = 1", "dozen = 2", "`payouts.dozen` needs a count of numbers that 3 divides"),
        ("colour = 1", "basket = 6", "`payouts.basket` is not a kind of bet"),
        ("colour = 1", "colour = 1\nmax_bet = 50", "`max_bet` belongs at the top"),
        ("colour = 1", "[weights]\nchip = 2", "`chip` belongs at the top"),
        ("colour = 1", "[weights]\n9 = 2", "`weights.9` is not in `pockets`"),
        ("colour = 1", "[weights]\n1 = -2", "`weights.1` must be 0, or from"),
        ("colour = 1", "[weights]\n1 = nan", "`weights.1` must be 0, or from"),
        ("colour = 1", '[weights]\n1 = "heavy"', "`weights.1` must be a number"),
        ("colour = 1", '[calls]\nmine = { "1/4" = 1 }', "`calls.mine` names '1/4'"),
        ("colour = 1", "[calls]\nmine = [1, 2]", "`calls.mine` must be"),
        ("colour = 1", "[calls]\nmine = { 1 = 0 }", "`calls.mine` must put 1 to 100 chips"),
    ],
)
def test_a_fault_is_named(load, old, new, message):
    with pytest.raises(RouletteError, match=f"^small.toml: .*{message}"):
        load(SMALL.replace(old, new))


@pytest.mark.parametrize(
    "text",
    ["x = " + "[" * 5000, "bankroll = " + "9" * 5000, "# padding\n" * 20_000, ""],
    ids=["deep", "long number", "too big", "empty"],
)
def test_absurd_files_are_refused(load, text):
    with pytest.raises(RouletteError, match=r"^small\.toml: "):
        load(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(load, encoding):
    assert load(SMALL, encoding) == load(SMALL)
    assert load(SMALL, encoding).money(5) == "€5"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        (" = ", "\xa0=\xa0"),
        ("colour", "Color"),
        ("100", '"100"'),
        ("100", "100.0"),
        ("[1, 3]", '["1", " 3"]'),
    ],
)
def test_other_ways_to_write_the_same_table(load, old, new):
    assert load(SMALL.replace(old, new)) == load(SMALL)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.integers(0, len(SMALL)), st.integers(0, 12), st.text('[]{}"=.,-\n 01ae', max_size=4))
def test_any_slip_gives_a_table_or_a_refusal(load, start, length, typed):
    try:
        rules = load(SMALL[:start] + typed + SMALL[start + length :])
    except RouletteError as error:
        assert str(error).startswith("small.toml: ")
    else:
        assert rules.chance(*rules.pockets) == 1
