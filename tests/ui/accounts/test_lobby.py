"""The lobby as a browser could drive it: by messages, to any widget that is open."""

import asyncio
import json
import sqlite3
from contextlib import closing

import ipywidgets as widgets
import pytest
from ipywidgets.widgets.widget import _instances

from roulette import Rules
from roulette.settings import Settings
from roulette.store.arrival import ARRIVAL_VARIABLE, Arrival
from roulette.store.games import Games
from roulette.store.history import History
from roulette.store.logins import Login
from roulette.ui.accounts import Lobby
from roulette.ui.accounts.listing import RowsView
from roulette.ui.accounts.login import LoginForm
from roulette.ui.context import Context
from roulette.ui.kit.plot import Plot
from roulette.ui.table.table import Table
from tests.store.people import PASSWORD
from tests.text.pseudo import english_words, in_greek
from tests.ui.shown import shown_texts, untold_charts
from tests.wording_check import casino_words

pytest_plugins = ["tests.store.people"]


@pytest.fixture
def page(database, monkeypatch):
    """Opens the page as a new kernel would, with no other widget in it."""

    def load(neutral=False, **arrival):
        widgets.Widget.close_all()
        monkeypatch.setenv(ARRIVAL_VARIABLE, Arrival(**arrival).to_environment()[ARRIVAL_VARIABLE])
        return Lobby(Context(Settings(login=True, data=str(database.path.parent), neutral=neutral)))

    yield load
    widgets.Widget.close_all()


@pytest.fixture
def game(login):
    login.accept_disclaimer()
    return Games(login).start(Rules.load("european", bankroll=5000), 2, "hidden seed")


def every(kind):
    return [widget for widget in _instances.values() if isinstance(widget, kind)]


def received():
    """All that a browser can ask for."""
    states = [widget.get_state() for widget in every(widgets.Widget)]
    public = [{key: value for key, value in state.items() if key[0] != "_"} for state in states]
    return json.dumps(public, ensure_ascii=False)


def press(text):
    [button for button in every(widgets.Button) if button.description == text][-1].click()


def submit(action, name="Ada", password=PASSWORD, **more):
    (form,) = every(LoginForm)
    form._handle_custom_msg({"action": action, "name": name, "password": password, **more}, [])
    form._handle_custom_msg({"action": "enter"}, [])


def bet_and_spin():
    (table,) = every(Table)
    table.game.bet("17", 5)
    press("Spin")
    return table


def stop(table):
    table.wheel._handle_custom_msg({"stopped": table.wheel._turn}, [])


def test_screens_exist_only_in_their_turn(page, database):
    page()
    assert not every(widgets.Button)
    submit("create")
    assert {button.description for button in every(widgets.Button)} == {"I understand and accept", "Log out"}
    assert not every(LoginForm)
    press("I understand and accept")
    press("Play")
    press("Start game")
    stop(bet_and_spin())
    press("History")
    with database.reading() as connection:
        secrets = connection.execute("SELECT password_hash, seed FROM users, setups").fetchone()
    assert not [secret for secret in (PASSWORD, *secrets) if secret in received()]
    press("Menu")
    press("Log out")
    assert not every(widgets.Button | Table | Plot | RowsView)
    assert "Ada" not in received()


def test_logging_out_closes_a_table_that_was_never_shown(page, login):
    login.accept_disclaimer()
    page(login=login.id)
    press("Log out")
    assert not every(widgets.Button)


@pytest.mark.parametrize(
    "forged",
    [None, [], "enter", {"action": "enter", "name": "Ada"}, {"action": "log in", "name": 1}, {"login": 1}],
)
def test_a_forged_message_before_login_does_nothing(page, game, forged):
    page()
    before = received()
    for widget in every(widgets.Widget):
        widget._handle_custom_msg(forged, [])
    assert received() == before


def test_a_refresh_does_not_skip_the_disclaimer(page, login):
    Games(login).start(Rules.load("european"), 0, 1)
    page(login=login.id)
    assert "more than likely to lose your money, and the odds are against you" in received()
    assert not every(Table)


def test_the_disclaimers_table_is_the_one_set_up(page, database, login):
    page(login=login.id)
    every(widgets.IntSlider)[0].value = 10
    assert "the odds favour you" in received()
    press("I understand and accept")
    press("Play")
    press("Start game")
    assert History(database, login.user).game(1).rules.numbers == 10


def test_the_invite_is_checked_in_the_kernel(page, accounts):
    page(invite="ACDE-FGHJ", address="a phone")
    assert "ACDE" not in received()
    every(LoginForm)[0].needs_invite = False
    submit("create")
    submit("create", invite="ACDE-0000")
    assert "9 tries left" in received()
    assert accounts.users() == []
    submit("create", invite="acde fghj")
    press("Log out")
    submit("log in")
    assert "Before you play" in received()


@pytest.mark.parametrize("button", ["Spin", "Leave table", "History", "Lab", "Play", "Download CSV"])
def test_no_handler_acts_after_a_logout_elsewhere(page, database, login, game, button):
    page(login=login.id)
    press("History")
    login.end()
    press(button)
    if button == "Leave table":
        press("Yes, leave")
    assert "You have been logged out" in received()
    assert not every(Table | RowsView)
    past = History(database, login.user).game(1)
    assert (past.spins, past.ending) == (0, None)


def test_an_idle_page_clears_after_a_logout_elsewhere(page, login, game, monkeypatch):
    monkeypatch.setattr("roulette.ui.accounts.lobby.WATCH_SECONDS", 0)

    async def idle():
        page(login=login.id)
        login.end()
        await asyncio.sleep(0.01)

    asyncio.run(idle())
    assert every(LoginForm)


def test_a_second_tab_catches_up_instead_of_spending(page, login, game):
    page(login=login.id)
    game.bet("red", 500)
    game.spin("2")
    bet_and_spin()
    assert "moved on in another tab" in received()
    assert [table.game.log for table in every(Table)] == [game.log]
    bet_and_spin()
    assert len(Games(login).resume().spins) == 2


def test_a_store_that_fails_stops_the_wheel(page, login, game):
    lobby = page(login=login.id)
    with lobby._database.reading() as connection:
        connection.execute("PRAGMA query_only = ON")
    table = bet_and_spin()
    assert "cannot be written" in received()
    assert (table.wheel.spinning, table.game.spins) == (False, ())


def test_a_damaged_file_is_a_message_on_the_page(tmp_path):
    (tmp_path / "roulette.db").write_text("not a database")
    lobby = Lobby(Context(Settings(login=True, data=str(tmp_path))))
    assert "is damaged" in lobby._alert.text


@pytest.mark.parametrize("tab", ["Menu", "History"])
def test_a_spin_is_not_given_away(page, login, game, tab):
    async def look():
        page(login=login.id)
        table = bet_and_spin()
        press(tab)
        await asyncio.sleep(0.3)
        during = received()
        stop(table)
        await asyncio.sleep(0.3)
        return during, f"${table.game.balance:,}"

    during, cash = asyncio.run(look())
    assert "still turning" in during
    assert cash not in during
    assert "still turning" not in received()
    assert cash in received()


def test_a_refresh_shows_a_final_spin_but_not_for_long(page, login, wait):
    login.accept_disclaimer()
    game = Games(login).start(Rules.load("european"), 0, 1)
    game.bet("17", 100)
    game.spin("0")
    page(login=login.id)
    assert "Game over" in received()
    wait(60)
    page(login=login.id)
    assert not every(Table)


def test_a_long_game_is_shown_a_page_at_a_time(page, login, game):
    game.bet("red", 1)
    game.repeat(3000)
    game.leave()
    page(login=login.id)
    press("Previous games")
    for forged in (2, -1, 10**30, "1", 1):
        every(RowsView)[0]._handle_custom_msg({"open": forged}, [])
    assert [len(rows.rows) for rows in every(RowsView)] == [13]
    assert max(len(line["x"]) for line in every(Plot)[0].figure["data"]) <= 200
    assert max(every(Plot)[0].figure["data"][0]["x"]) == 3000
    (wanted,) = [field for field in every(widgets.Text) if field.description == "Go to spin"]
    wanted.value = "2,500"
    press("Go")
    press("Later")
    first = every(RowsView)[0].rows[1]
    assert (first[0], first[1][0]) == (2512, game.spins[2511].pocket)


def test_the_neutral_wording(page, database, login):
    for table in ("zcasino", "en-prison", "chance"):
        game = Games(login).start(Rules.load(table, bankroll=10), 0, 1)
        game.bet("even" if "even" in game.rules.spots else "2", 10)
        game.spin("1" if table == "chance" else "0")
    game.top_up(10)
    game.bet("even")
    game.spin()
    game.leave()

    def shown():
        assert untold_charts(every(widgets.Widget)) == []
        texts = [widget.value for widget in every(widgets.HTML)] + [plot.summary for plot in every(Plot)]
        texts += [
            str(cell[0] if isinstance(cell, tuple) else cell)
            for r in every(RowsView)
            for row in r.rows
            for cell in row
        ]
        return " ".join(texts + [button.description for button in every(widgets.Button)])

    page(neutral=True)
    for _ in range(3):
        submit("log in", "Bob")
    assert "contact the organiser" in received()
    seen = shown()
    page(neutral=True, login=Login.begin(database, login.user).id)
    for size in (10, 34):
        every(widgets.IntSlider)[0].value = size
        seen += shown()
    for index in range(7):
        every(widgets.Dropdown)[0].index = index
        seen += shown()
    press("I understand and accept")
    for number in (1, 2, 3):
        press("History")
        seen += shown()
        every(RowsView)[0]._handle_custom_msg({"open": number}, [])
        seen += shown()
    assert "after a refill" in seen
    assert casino_words(seen) == []


def test_the_disclaimers_table_is_set_up_though_a_game_is_open(page, database, login):
    Games(login).start(Rules.load("european"), 0, 1)
    page(login=login.id)
    every(widgets.Dropdown)[0].value = "french"
    for name in ("I understand and accept", "Play", "Start game"):
        press(name)
    assert History(database, login.user).game(2).rules.name == "french"


def test_a_past_game_tells_prisons_story_to_its_end(page, login):
    login.accept_disclaimer()
    game = Games(login).start(Rules.load("en-prison"), 0, 1)
    for stake, pocket in ((10, "0"), (0, "1"), (10, "0"), (0, "2"), (10, "0")):
        if stake:
            game.bet("red", stake)
        game.spin(pocket)
    game.leave()
    page(login=login.id)
    press("History")
    every(RowsView)[0]._handle_custom_msg({"open": 1}, [])
    assert [(story[0], net[0], cash) for _, _, story, net, cash in every(RowsView)[0].rows[1:]] == [
        ("€10 on red. €10 is in prison.", "−€10", "€90"),
        ("None. €10 comes back from prison.", "+€10", "€100"),
        ("€10 on red. €10 is in prison.", "−€10", "€90"),
        ("None. The €10 in prison is lost.", "€0", "€90"),
        ("€10 on red. €10 is in prison.", "−€10", "€80"),
        ("Half of the €10 in prison comes back: €5.", "+€5", "€85"),
    ]


def test_no_text_bypasses_the_catalogue(page, login, pseudo_locale):
    game = Games(login).start(Rules.load("en-prison"), 1, 1)
    game.bet("red", 10)
    game.spin("0")
    page(invite="ACDE-FGHJ")
    seen = []
    steps = [
        lambda: submit("create", "Bob", invite="wrong"),
        lambda: submit("log in", password="wrong"),
        lambda: submit("log in"),
        lambda: press(in_greek("I understand and accept")),
        lambda: press(in_greek("History")),
        lambda: every(RowsView)[0]._handle_custom_msg({"open": 7}, []),
        lambda: every(RowsView)[0]._handle_custom_msg({"open": 1}, []),
    ]
    for step in steps:
        step()
        seen += shown_texts(every(widgets.Widget))
    assert english_words(" ".join(seen), "Ada") == []


@pytest.mark.slow
def test_a_login_waits_five_seconds_for_a_locked_database_and_then_says_so(page, database, login):
    lobby = page()
    with lobby._database.reading() as connection:
        assert connection.execute("PRAGMA busy_timeout").fetchone() == (5000,)
    with closing(sqlite3.connect(database.path)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        submit("log in")
    assert "held by another program" in received()
    submit("log in")
    assert not every(LoginForm)
