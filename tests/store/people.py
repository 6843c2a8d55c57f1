"""Fixtures for tests that need a database and someone logged in. PYTEST_DONT_REWRITE"""

import time

import pytest

from roulette.store.accounts import Accounts
from roulette.store.database import Database

PASSWORD = "correct horse"


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path / "data") as database:
        yield database


@pytest.fixture
def accounts(database):
    return Accounts(database)


@pytest.fixture
def login(accounts):
    return accounts.create("Ada", PASSWORD)


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on by some seconds."""

    def move(seconds):
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + seconds)

    return move


def stored_bytes(database):
    return b"".join(path.read_bytes() for path in database.path.parent.iterdir())
