import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from roulette.store import health
from roulette.store.classes import ClassStore
from roulette.store.database import StorageError
from roulette.store.health import StorageHealth
from tests.classroom.screens import open_page

pytest_plugins = ["tests.store.people"]


def test_a_lock_is_reported_until_it_is_lifted(database, monkeypatch):
    monkeypatch.setattr(health, "LOCK_SECONDS", 0.01)
    watch = StorageHealth(database)
    with closing(sqlite3.connect(database.path)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert f"another program is holding the database {database.path}" in watch.trouble()
    assert watch.trouble() == ""


def test_the_console_waits_as_long_for_a_lock_as_the_docs_say(database):
    console = open_page(database.path.parent, "teacher")
    for waiting, milliseconds in ((StorageHealth(database)._own, 3000), (console.school.database, 5000)):
        with waiting.reading() as connection:
            assert connection.execute("PRAGMA busy_timeout").fetchone() == (milliseconds,)


def test_looking_changes_nothing_that_a_page_would_notice(database):
    watch, store = StorageHealth(database), ClassStore(database)
    before = store.others_version()
    assert watch.trouble() == ""
    assert store.others_version() == before


@pytest.mark.parametrize(
    ("total", "free", "full"), [(10**9, 999_999, True), (10**9, 10**6, False), (0, 0, False)]
)
def test_a_full_disk_is_reported_before_any_move_fails(database, monkeypatch, total, free, full):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=total, free=free))
    assert ("is full" in StorageHealth(database).trouble()) == full


def test_a_failed_move_is_reported_even_if_other_writes_succeed(database, monkeypatch):
    watch = StorageHealth(database)
    with pytest.raises(StorageError), database.writing() as connection:
        connection.execute("PRAGMA max_page_count = 1")
        connection.execute("CREATE TABLE large AS SELECT zeroblob(1000000)")
    monkeypatch.setattr(health, "FAULT_SECONDS", 3600)
    assert ["disk that is full" in watch.trouble() for _ in range(2)] == [True, True]
    monkeypatch.setattr(health, "FAULT_SECONDS", 0)
    assert watch.trouble() == ""
    with database.reading() as connection:
        assert not connection.execute("SELECT * FROM sqlite_master WHERE name = 'trial'").fetchall()


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot move an open file")
def test_a_moved_database_is_reported(database):
    watch = StorageHealth(database)
    database.path.rename(database.path.with_name("elsewhere.db"))
    assert "moved or deleted" in watch.trouble()
