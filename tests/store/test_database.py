import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from roulette import RouletteError, Rules
from roulette.store import migrations
from roulette.store.accounts import Accounts
from roulette.store.database import LOG_BYTES, Database, StorageError
from roulette.store.games import Games
from tests.store.people import PASSWORD

pytest_plugins = ["tests.store.people"]

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def played(folder):
    with Database(folder) as database:
        game = Games(Accounts(database).create("Ada", PASSWORD)).start(
            Rules.load("european", bankroll=9999), 2, 1
        )
        game.bet("red", 1)
        game.repeat(2000)
    return database.path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def assert_refused_and_untouched(path, message):
    before = path.read_bytes()
    with pytest.raises(StorageError, match=message) as refusal, Database(path.parent) as database:
        database.check()
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


@posix
def test_the_files_are_private(database, login):
    assert database.path.parent.stat().st_mode & 0o777 == 0o700
    assert {path.stat().st_mode & 0o777 for path in database.path.parent.iterdir()} == {0o600}


@posix
def test_a_restored_copy_is_made_private(tmp_path):
    path = played(tmp_path)
    path.chmod(0o644)
    Database(tmp_path).close()
    assert path.stat().st_mode & 0o777 == 0o600


def test_one_file_is_left_when_nothing_is_running(tmp_path):
    assert [played(tmp_path)] == list(tmp_path.iterdir())


def test_the_default_is_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / name)
    with Database(None) as database:
        assert database.path == tmp_path / "roulette" / "roulette.db"


def test_an_exception_undoes_the_whole_transaction(database, accounts):
    with pytest.raises(KeyError), database.writing():
        accounts.create("Ada", PASSWORD)
        raise KeyError
    assert accounts.users() == []


def test_a_read_is_consistent(database, accounts):
    with Database(database.path.parent) as other, database.reading():
        Accounts(other).create("Ada", PASSWORD)
        assert accounts.users() == []
    assert len(accounts.users()) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"a shopping list\n",
        lambda content: b"x",
        lambda content: content[: len(content) // 2],
        lambda content: bytes(100) + content[100:],
        lambda content: content[:-8192] + b"\xff" * 8192,
    ],
    ids=["text", "one byte", "cut short", "header", "last pages"],
)
def test_a_corrupt_file_is_left_alone(tmp_path, damage):
    path = played(tmp_path)
    path.write_bytes(damage(path.read_bytes()))
    assert_refused_and_untouched(path, "is damaged")


def test_another_programs_database_is_left_alone(tmp_path):
    run_sql(tmp_path / "roulette.db", "CREATE TABLE recipes (name)")
    assert_refused_and_untouched(tmp_path / "roulette.db", "not a Roulette database")


def test_a_newer_file_is_left_alone(tmp_path):
    path = played(tmp_path)
    run_sql(path, "PRAGMA user_version = 99")
    assert_refused_and_untouched(path, "newer version of Roulette")


def test_an_upgrade_by_a_newer_version_stops_open_pages(database, accounts):
    run_sql(database.path, "PRAGMA user_version = 99")
    with pytest.raises(StorageError, match="newer version"):
        accounts.create("Ada", PASSWORD)


@posix
def test_a_deleted_file_does_not_swallow_spins(database, login):
    game = Games(login).start(Rules.load("european"), 0, 1)
    shutil.rmtree(database.path.parent)
    with pytest.raises(StorageError, match="moved or deleted"):
        game.spin()
    assert not game.spins


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="Cannot write to the folder"):
        Database(tmp_path / "file" / "data")


@contextmanager
def unprivileged():
    """Permissions do not bind root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@posix
@pytest.mark.parametrize("existing", [False, True])
def test_an_unwritable_folder(tmp_path, existing):
    source = played(tmp_path).read_bytes()
    with unprivileged(), tempfile.TemporaryDirectory() as name:
        if existing:
            (Path(name) / "roulette.db").write_bytes(source)
        Path(name).chmod(0o500)
        with pytest.raises(StorageError, match=r"Permission denied|Check the permissions"):
            Database(Path(name)).check()


def test_on_a_full_disk_the_game_waits_for_the_store(database, login):
    game = Games(login).start(Rules.load("european", bankroll=9999), 2, 1)
    game.bet("red", 1)
    with database.reading() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk that is full"):
        game.repeat(500)
    assert (game.spins, game.balance, game.bets) == ((), 9999, {"red": 1})
    assert Games(login).resume().spins == ()

    connection.execute("PRAGMA max_page_count = 100000")
    game.repeat(500)
    assert Games(login).resume().log == game.log


def test_a_file_held_by_another_program(tmp_path, monkeypatch):
    monkeypatch.setattr("roulette.store.database.BUSY_SECONDS", 0.05)
    with Database(tmp_path) as database, closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="held by another program"):
            Accounts(database).create("Ada", PASSWORD)


def test_the_log_stays_short_and_nobody_can_write_while_it_is_copied(database, monkeypatch):
    connect, attempts = sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint(" in statement:
            with closing(connect(database.path, timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    attempts.append("could write")
                except sqlite3.OperationalError:
                    attempts.append("locked out")

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    run_sql(database.path, "CREATE TABLE large (content)")
    for _ in range(14):
        with database.writing() as connection:
            connection.execute("INSERT INTO large VALUES (zeroblob(1000000))")
        assert database.path.with_name("roulette.db-wal").stat().st_size < LOG_BYTES + 1_100_000
    assert attempts == ["locked out"] * 3
    assert connection.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
    assert connection.execute("SELECT sum(length(content)) FROM large").fetchone() == (14_000_000,)


def test_a_repeat_of_a_thousand_spins_is_one_transaction_and_a_backup_has_them(database, login, tmp_path):
    game = Games(login).start(Rules.load("european", bankroll=9999), 2, 1)
    game.bet("red", 1)
    statements = []
    with database.reading() as connection:
        connection.set_trace_callback(statements.append)
    game.repeat(1000)
    assert statements.count("BEGIN IMMEDIATE") == 1
    with (
        closing(sqlite3.connect(database.path)) as live,
        closing(sqlite3.connect(tmp_path / "copy.db")) as copy,
    ):
        live.backup(copy)
        assert copy.execute("SELECT count(*) FROM spins").fetchone() == (1000,)


def test_a_number_too_large_to_store(database):
    with pytest.raises(RouletteError, match="too large"), database.writing() as connection:
        connection.execute("SELECT ?", (2**63,))


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    def release(script):
        version = migrations.VERSION + 1
        (tmp_path / "schema" / str(version)).mkdir(parents=True)
        (tmp_path / "schema" / str(version) / "change.sql").write_text(script)
        monkeypatch.setattr(migrations, "SCHEMA", tmp_path / "schema")
        monkeypatch.setattr(migrations, "VERSION", version)

    return release


def test_an_upgrade_runs_once_and_keeps_the_data(tmp_path, next_version):
    played(tmp_path)
    next_version("ALTER TABLE users ADD COLUMN motto TEXT DEFAULT 'a;b';\n-- the end\n")
    Database(tmp_path).close()
    with Database(tmp_path) as database, database.reading() as connection:
        assert connection.execute("SELECT name, motto FROM users").fetchall() == [("Ada", "a;b")]


def test_a_failed_upgrade_changes_nothing(tmp_path, next_version):
    path = played(tmp_path)
    next_version("DROP TABLE spins;\nDROP TABLE missing;\n")
    assert_refused_and_untouched(path, "cannot be used")
