"""The one SQLite file: opening it, its transactions, and what to say when it fails."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from roulette.errors import RouletteError, refused
from roulette.store import migrations
from roulette.text.messages import message

FILE_NAME = "roulette.db"
BUSY_SECONDS = 30
PAGE_BUSY_SECONDS = 5  # somebody is looking at the page, and must be told sooner
LOG_BYTES = 4_000_000  # a longer write-ahead log is copied into the file, much as SQLite would do itself
_SETTINGS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    "synchronous = FULL",
    "fullfsync = ON",
    "wal_autocheckpoint = 0",  # see `_checkpoint_if_due`
    f"journal_size_limit = {LOG_BYTES}",
)


class StorageError(RouletteError):
    """A refusal for which the file or its disk is at fault, not the request."""

    code = 0  # SQLite's, if it gave one


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("roulette", appauthor=False)


class Database:
    """The SQLite file in `folder` (None for the user's data folder). It is created or upgraded as needed.

    Rows are tuples. A transaction begun inside another joins it. Each waits `busy_seconds` for a lock,
    so a server must call from a thread.
    """

    def __init__(self, folder: Path | str | None = None, *, busy_seconds: float | None = None) -> None:
        self.path = Path(folder or data_folder()).expanduser().absolute() / FILE_NAME
        self._busy_seconds = busy_seconds or BUSY_SECONDS
        self._lock = threading.RLock()
        self.last_fault: StorageError | None = None  # other than a wait for a lock
        self._file = self._private_file()
        with self._faults():
            self._connection = sqlite3.connect(
                self.path, timeout=self._busy_seconds, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """One transaction, on disk when the block ends. An exception undoes all of it."""
        return self._transaction(writes=True)

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """One consistent view, whatever others write meanwhile."""
        return self._transaction(writes=False)

    @contextmanager
    def erasing(self) -> Iterator[sqlite3.Connection]:
        """A transaction like `writing`, for deleting people's data: no trace stays in the file or its log."""
        with self.writing() as connection:
            yield connection
        try:
            with self._lock:
                connection.execute("VACUUM")
                held, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.OperationalError:
            held = True
        if held:
            raise StorageError(
                message(
                    "The data is deleted, but traces may stay in {path}: it is in use, or the disk is full.",
                    path=self.path,
                )
            )

    def check(self) -> None:
        """Reads every page and tries a write, so that a fault shows at start-up and not mid-game."""
        with self.reading() as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.damaged()
        with self.writing() as connection:
            connection.execute(f"PRAGMA application_id = {migrations.APPLICATION_ID}")

    def damaged(self) -> StorageError:
        return self._fault(sqlite3.SQLITE_CORRUPT)

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _private_file(self) -> os.stat_result:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Never open a file that exists: closing it would drop this process's SQLite locks.
            with suppress(FileExistsError):
                self.path.touch(mode=0o600, exist_ok=False)
            file = self.path.stat()
        except OSError as error:
            raise StorageError(
                message(
                    "Cannot write to the folder {folder}: {cause}. Choose another folder with --data.",
                    folder=self.path.parent,
                    cause=error.strerror,
                )
            ) from None
        if file.st_mode & 0o077:
            with suppress(OSError):  # some file systems have no permissions
                self.path.chmod(file.st_mode & 0o700)
        return file

    def _prepare(self) -> None:
        _configure(self._connection)
        with self.reading() as connection:
            version = migrations.version_of(connection)
        if version is None or self._file.st_size == 1:  # SQLite takes a single byte for an empty file
            raise self.damaged()
        if version < migrations.VERSION:
            self._use_write_ahead_log()
            with self.writing() as connection:
                migrations.upgrade(connection)

    def _use_write_ahead_log(self) -> None:
        """Turns on the write-ahead log.

        SQLite does not wait for the lock that this takes, so first openers must take turns.
        """
        deadline = time.monotonic() + self._busy_seconds
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    @contextmanager
    def _transaction(self, writes: bool) -> Iterator[sqlite3.Connection]:
        connection = self._connection
        with self._turn(), self._faults():
            if connection.in_transaction:
                yield connection
                return
            if writes:
                self._checkpoint_if_due()
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            try:
                self._require_usable()
                yield connection
                connection.commit()
            finally:
                connection.rollback()

    def _checkpoint_if_due(self) -> None:
        """Copies a long log into the file, while no other connection can write.

        SQLite's own checkpoints let others write meanwhile, and up to version 3.51.2 that can lose a
        transaction: see "the WAL-reset bug" in sqlite.org/wal.html.
        """
        log = self.path.with_name(f"{FILE_NAME}-wal")
        if not log.exists() or log.stat().st_size <= LOG_BYTES:
            return
        self._connection.execute("BEGIN IMMEDIATE")
        try:
            self._require_usable()
            # A connection cannot do this inside its own transaction. If it fails, the log still has it all.
            with suppress(sqlite3.OperationalError), closing(sqlite3.connect(self.path)) as copier:
                _configure(copier)
                copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
        finally:
            self._connection.rollback()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """One thread's turn at the connection.

        Threads that queue for a locked database must not each add their own wait to the others'.
        """
        if not self._lock.acquire(timeout=self._busy_seconds):
            raise self._fault(sqlite3.SQLITE_BUSY)
        try:
            yield
        finally:
            self._lock.release()

    def _require_usable(self) -> None:
        """Refuses a file that has been moved, or upgraded by a newer release.

        Either can happen while a page is open, and SQLite would carry on regardless.
        """
        if not (self.path.exists() and os.path.samestat(self._file, self.path.stat())):
            raise StorageError(
                message(
                    "The database {path} was moved or deleted while in use, so nothing was saved. "
                    "Start again.",
                    path=self.path,
                )
            )
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        if version > migrations.VERSION:
            raise StorageError(
                message(
                    "The database {path} comes from a newer version of Roulette (format {found}; "
                    "this one reads up to {known}). It has been left as it is: "
                    "upgrade, or choose another folder with --data.",
                    path=self.path,
                    found=version,
                    known=migrations.VERSION,
                )
            )

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError:
            raise  # the caller knows what its own constraints mean
        except sqlite3.DatabaseError as error:
            raise self._fault(getattr(error, "sqlite_errorcode", 0) & 0xFF, error) from None
        except OSError as error:
            raise self._fault(0, error.strerror) from None
        except OverflowError:
            raise refused("That number is too large to store, so nothing was saved.") from None

    def _fault(self, code: int, cause: object = None) -> StorageError:
        fault = StorageError(_explanation(code, self.path, cause))
        fault.code = code
        if code != sqlite3.SQLITE_BUSY:
            self.last_fault = fault
        return fault


def _configure(connection: sqlite3.Connection) -> None:
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")


def _explanation(code: int, path: Path, cause: object) -> str:
    match code:
        case sqlite3.SQLITE_BUSY:
            return message(
                "The database {path} is being held by another program, so nothing was saved. Try again.",
                path=path,
            )
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM | sqlite3.SQLITE_READONLY:
            return message(
                "The database {path} cannot be written. Check the permissions of the file and its folder, "
                "or choose another folder with --data.",
                path=path,
            )
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return message(
                "The database {path} is damaged, or is not a Roulette database. It has been left as it is: "
                "restore a copy, or choose another folder with --data.",
                path=path,
            )
        case sqlite3.SQLITE_FULL:
            return message(
                "The database {path} is on a disk that is full, so nothing was saved. "
                "Free some space and try again.",
                path=path,
            )
        case sqlite3.SQLITE_IOERR:
            return message(
                "The database {path} is on a disk that is full or failing, so nothing was saved. "
                "Check the disk.",
                path=path,
            )
    return message("The database {path} cannot be used: {cause}.", path=path, cause=cause)
