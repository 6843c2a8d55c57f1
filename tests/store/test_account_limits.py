"""The limits on accounts, each at its edge."""

import pytest

from roulette import Rules
from roulette.store.games import Games
from roulette.store.history import History
from roulette.store.logins import login_of, redeem

pytest_plugins = ["tests.store.people"]


def test_the_longest_name_and_the_shortest_and_longest_passwords_are_taken(accounts):
    for name, password in (("李" * 40, "x" * 6), ("x" * 40, "é" * 200)):
        created = accounts.create(name, password)
        assert accounts.log_in(name, password).user == created.user


def test_a_login_lasts_twelve_hours(database, login, wait):
    token = redeem(database, login.new_ticket())
    wait(12 * 3600 - 60)
    assert login_of(database, token)
    wait(60)
    assert login_of(database, token) is None


@pytest.mark.parametrize("count", [1000, 1001])
def test_a_games_chart_has_up_to_1000_spins(database, login, count):
    game = Games(login).start(Rules.load("european", bankroll=10**6), 0, 1)
    game.bet("red", 1)
    game.repeat(count)
    history = History(database, login.user)
    spins, _, _ = history.balances(history.game(1))
    assert (len(set(spins[1:])), spins[-1]) == (1000, count)


@pytest.mark.parametrize("count", [100, 101])
def test_the_lifetime_chart_has_up_to_100_games(database, login, count):
    with database.writing():
        for _ in range(count):
            game = Games(login).start(Rules.load("european"), 0, 1)
            game.bet("red", 1)
            game.spin()
    games, _, _ = History(database, login.user).lifetime()
    assert (len(set(games[1:])), games[-1]) == (100, count)
