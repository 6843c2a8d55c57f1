"""Each limit in docs/python/tables.md: the limit itself is taken, and one more is refused."""

import pytest

from roulette import Game, RouletteError, Rules


def table_text(numbers=2, more=""):
    pockets = list(range(1, numbers + 1))
    return f"pockets = {pockets}\ncolours.red = {pockets}\npayouts.number = 1\n{more}\n"


@pytest.mark.parametrize(
    ("text", "limit", "cause"),
    [
        (table_text, 100, "2 to 100 numbers"),
        (lambda size: table_text().ljust(size, "#"), 100_000, "at most 100,000 bytes"),
        (lambda dots: table_text(more=f'description = "{"." * dots}"'), 128, "more than 128 dots"),
        (lambda letters: table_text(more=f'currency = "{"€" * letters}"'), 4, "`currency`"),
        (lambda cash: table_text(more=f"bankroll = {cash}"), 10**12, "`bankroll`"),
    ],
)
def test_a_table_file(text, limit, cause, tmp_path):
    path = tmp_path / "table.toml"
    path.write_bytes(text(limit).encode())
    assert Game(path, npcs=0).spin(1).pocket == "1"
    path.write_bytes(text(limit + 1).encode())
    with pytest.raises(RouletteError, match=cause):
        Rules.load(path)


@pytest.mark.parametrize(("numbers", "past"), [(2, 1), (100, 101)])
def test_the_size_of_a_wheel(numbers, past):
    assert len(Rules.load("outlast", numbers=numbers).pockets) == numbers + 2
    with pytest.raises(RouletteError, match=f" {numbers}"):
        Rules.load("outlast", numbers=past)


@pytest.mark.parametrize(("npcs", "past"), [(0, -1), (5, 6)])
def test_computer_players(npcs, past):
    assert len(Game("european", npcs=npcs).balances) == npcs + 1
    with pytest.raises(RouletteError, match="computer players"):
        Game("european", npcs=past)


@pytest.mark.parametrize(("table", "limit"), [("outlast", 10**12), ("european", 500), ("chance", 10)])
def test_the_most_on_a_spot(table, limit):
    game = Game(Rules.load(table, bankroll=10**12), seed=1)
    with pytest.raises(RouletteError, match=r"at most|limit"):
        game.bet(17, limit + game.rules.chip)
    game.bet(17, limit)
    assert game.spin(17).net == 35 * limit
