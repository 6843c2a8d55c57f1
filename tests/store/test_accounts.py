import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roulette import RouletteError, Rules
from roulette.names import name_key, tidy_name
from roulette.store import accounts as accounts_module
from roulette.store.accounts import Accounts
from roulette.store.database import Database
from roulette.store.games import Games
from roulette.store.logins import LOGIN_SECONDS, TICKET_SECONDS, LoggedOut, login_of, redeem
from tests.store.ledger import audit
from tests.store.people import PASSWORD, stored_bytes

pytest_plugins = ["tests.store.people"]


def refusal(action, *arguments):
    with pytest.raises(RouletteError) as caught:
        action(*arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Ada", "  aDA\u00a0"),
        ("Ada Lovelace", "ada \t lovelace"),
        ("Zoë", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("I\u015f\u0131k", "\u0131\u015f\u0131k"),
        ("İpek", "ipek"),
        ("Ada", "\uff21\uff44\uff41"),
        ("Ada", "\u202aA\u200bda\ufeff"),
        ("김민준", unicodedata.normalize("NFD", "김민준")),
        ("李明", "李明\u3000"),
        ("مريم", "مريم\u200f"),
        ("O’Neil", "o'neil"),
        ("O'Neil", "O\u00b4Neil"),
        ("Anne\u2011Marie", "Anne-Marie"),
        ("\u0218tefan", "\u015ftefan"),
        ("عل\u06cc", "عل\u064a"),
        ("Robert'); DROP TABLE users;--", "robert'); drop table users;--"),
    ],
)
def test_one_name_however_it_is_typed(accounts, name, typed):
    accounts.create(name, PASSWORD)
    assert accounts.log_in(typed, PASSWORD).name == name
    assert "taken" in refusal(accounts.create, typed, PASSWORD)


def test_two_old_accounts_that_would_now_be_one_name_both_log_in(accounts):
    for name in ("Straight", "Curly"):
        accounts.create(name, f"{name} password")
    with accounts._database.writing() as connection:
        rows = [("O'Neil", "o'neil", "Straight"), ("O’Neil", "o’neil", "Curly")]
        connection.executemany("UPDATE users SET name = ?, name_key = ? WHERE name = ?", rows)
    assert accounts.log_in("O'NEIL", "Straight password").name == "O'Neil"
    for _ in range(3):
        refusal(accounts.log_in, "O'Neil", "Curly password")
        assert accounts.log_in("O’NEIL", "Curly password").name == "O’Neil"
    assert "locked" in refusal(accounts.log_in, "O'Neil", "Straight password")
    accounts.delete("O’Neil")
    assert [user.name for user in accounts.users()] == ["O'Neil"]


@pytest.mark.parametrize("known", [True, False])
def test_another_apostrophe_gives_no_more_guesses(accounts, known):
    if known:
        accounts.create("O’Neil", PASSWORD)
    said = [refusal(accounts.log_in, name, "a guess") for name in ("O'Neil", "O’Neil", "O`Neil")]
    assert ["locked" in each for each in said] == [False, False, True]


def test_users_are_listed_alphabetically(accounts):
    for name in ("Zoe", "Łucja", "Émile"):
        accounts.create(name, PASSWORD)
    assert [user.name for user in accounts.users()] == ["Émile", "Łucja", "Zoe"]


def test_accents_make_another_name():
    assert name_key("Zoe") != name_key("Zoë")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters(exclude_categories=["C"]), max_size=8), st.sampled_from(["NFC", "NFD", "NFKC"]))
def test_a_names_key_ignores_form_and_padding(name, form):
    assert name_key(f" {unicodedata.normalize(form, name)} ") == name_key(name)
    if name_key(name):
        assert name_key(tidy_name(name)) == name_key(name)


@pytest.mark.parametrize(
    ("name", "password", "message"),
    [
        (" \u200b\u200d", PASSWORD, "Type a name"),
        ("x" * 41, PASSWORD, "at most 40"),
        ("x" * 10**6, PASSWORD, "at most 40"),
        ("a\x1b[2J", PASSWORD, "control characters"),
        ("a\ud800", PASSWORD, "control characters"),
        ("Ada", "", "Type a password"),
        ("Ada", "short", "at least 6"),
        ("Ada", "x" * 201, "at most 200"),
    ],
    ids=range(8),
)
def test_bad_details_make_no_account(accounts, name, password, message):
    assert message in refusal(accounts.create, name, password)
    assert accounts.users() == []


def test_a_password_is_exact_but_for_unicode_form(accounts):
    accounts.create("Ada", "crème brûlée")
    assert accounts.log_in("Ada", unicodedata.normalize("NFD", "crème brûlée"))
    assert "Wrong" in refusal(accounts.log_in, "Ada", "Crème brûlée")


def test_no_secret_is_stored(database, accounts, login):
    ticket = login.new_ticket()
    token = redeem(database, ticket)
    refusal(accounts.log_in, "typed my password here", "wrong guess")
    stored = stored_bytes(database)
    assert b"$argon2id$" in stored
    for secret in (PASSWORD, ticket, token, "typed my password here", "wrong guess"):
        assert secret.encode() not in stored


def test_three_wrong_passwords_lock_a_name_known_or_not(accounts, login):
    known, unknown = ([refusal(accounts.log_in, name, "wrong") for _ in range(4)] for name in ("Ada", "Bob"))
    assert known == unknown
    assert "2 tries left" in known[0]
    assert "1 try left" in known[1]
    assert "contact the casino" in known[2]
    assert refusal(accounts.log_in, "ADA", PASSWORD) == known[2]


def test_an_unknown_name_costs_one_hash_too(accounts, login, monkeypatch):
    work = []

    class Counting(type(accounts_module._HASHER)):
        def hash(self, *arguments):
            work.append("hash")

        def verify(self, *arguments):
            work.append("verify")

    monkeypatch.setattr(accounts_module, "_HASHER", Counting())
    for name in ("Ada", "Bob"):
        refusal(accounts.log_in, name, "wrong")
    assert work == ["verify", "hash"]


def test_the_count_survives_a_restart_and_a_login_resets_it(database, accounts, login):
    refusal(accounts.log_in, "Ada", "wrong")
    with Database(database.path.parent) as restarted:
        assert "1 try left" in refusal(Accounts(restarted).log_in, "ada", "wrong")
    accounts.log_in("Ada", PASSWORD)
    assert "2 tries left" in refusal(accounts.log_in, "Ada", "wrong")


def test_parallel_tries_get_three_answers(database, login):
    def guess(number):
        with Database(database.path.parent) as own:
            return refusal(Accounts(own).log_in, "Ada", f"guess {number}")

    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(guess, range(12)))
    assert [sum(text in answer for answer in answers) for text in ("2 tries", "1 try", "locked")] == [
        1,
        1,
        10,
    ]


@pytest.mark.parametrize("meanwhile", ["lock", "reset"])
def test_a_right_guess_that_is_overtaken_fails(accounts, login, monkeypatch, meanwhile):
    def slow_check(hashed, secret):
        monkeypatch.undo()
        if meanwhile == "reset":
            accounts.reset_password("Ada", "a new password")
        for _ in range(3 * (meanwhile == "lock")):
            refusal(accounts.log_in, "Ada", "wrong")
        return True

    monkeypatch.setattr(accounts_module, "_matches", slow_check)
    assert ("locked" if meanwhile == "lock" else "Wrong") in refusal(accounts.log_in, "Ada", PASSWORD)


def test_the_lock_lifts_after_fifteen_minutes_however_often_it_is_tried(accounts, login, wait):
    for _ in range(3):
        refusal(accounts.log_in, "Ada", "wrong")
    wait(14 * 60 + 1)
    assert "try again in 1 minute." in refusal(accounts.log_in, "Ada", "wrong")
    assert accounts.user("Ada").locked
    wait(60)
    assert "2 tries left" in refusal(accounts.log_in, "Ada", "wrong")
    assert accounts.log_in("Ada", PASSWORD)


def test_a_ticket_works_once_and_is_no_token(database, login):
    ticket = login.new_ticket()
    assert login_of(database, ticket) is None
    token = redeem(database, ticket)
    assert login_of(database, token) == login.id
    for used in (ticket, token, ""):
        with pytest.raises(LoggedOut):
            redeem(database, used)


def test_a_ticket_expires(database, login, wait):
    ticket = login.new_ticket()
    wait(TICKET_SECONDS)
    with pytest.raises(LoggedOut):
        redeem(database, ticket)


@pytest.mark.parametrize("ending", ["logout", "reset", "delete", "expiry", "next login"])
def test_a_login_ends(database, accounts, login, wait, ending):
    token = redeem(database, login.new_ticket())
    game = Games(login).start(Rules.load("european"), 0, 1)
    {
        "logout": login.end,
        "reset": lambda: accounts.reset_password("Ada", "a new password"),
        "delete": lambda: accounts.delete("Ada"),
        "expiry": lambda: wait(LOGIN_SECONDS),
        "next login": lambda: redeem(database, accounts.log_in("Ada", PASSWORD).new_ticket(), token),
    }[ending]()
    accounts.create("Someone else", PASSWORD)
    assert login_of(database, token) is None
    for action in (game.spin, game.leave, Games(login).resume, login.accept_disclaimer, login.new_ticket):
        with pytest.raises(LoggedOut):
            action()


def test_deleting_a_user_leaves_no_trace_and_spares_the_rest(database, accounts, login):
    doomed = accounts.create("Zebedee Quux", PASSWORD)
    for who, seed in ((doomed, "doomed seed"), (login, "kept seed")):
        game = Games(who).start(Rules.load("european", bankroll=5000), 1, seed)
        game.bet("red", 1)
        game.repeat(500)
    accounts.delete("zebedee quux")
    assert len(audit(database.path)) == 500
    stored = stored_bytes(database).lower()
    assert b"zebedee" not in stored
    assert b"doomed seed" not in stored
    assert b"kept seed" in stored
    assert Games(accounts.create("Zebedee Quux", PASSWORD)).resume() is None
