"""`StorageHealth`: whether moves can be saved now, and if not, why."""

import shutil
import sqlite3
import time

from roulette.store.database import Database, StorageError
from roulette.text.messages import message

LOCK_SECONDS = 3  # a shorter wait may be for a large move of our own
LEAST_FREE_BYTES = 1_000_000
TRIAL_BYTES = 250_000  # more than most moves write, or a disk with a few pages left would seem mended
FAULT_SECONDS = 3  # a fault counts for at least this long, so that it is seen


class StorageHealth:
    """A check on whether moves can still be saved.

    `watched` is the connection that saves the moves. `trouble` may wait, so call it from a thread.
    """

    def __init__(self, watched: Database) -> None:
        self._watched = watched
        self._own = Database(watched.path.parent, busy_seconds=LOCK_SECONDS)
        self._fault: StorageError | None = None
        self._fault_seen = 0.0

    def trouble(self) -> str:
        """What is wrong with the storage, or nothing if all is well."""
        path = self._own.path
        try:
            with self._own.writing():
                pass  # takes the lock but changes nothing, so no page is drawn again
            if self._disk_is_full():
                return message(
                    "The disk that holds {path} is full, so students’ moves may not be saved. "
                    "Free some space.",
                    path=path,
                )
            self._raise_unmended_fault()
        except StorageError as fault:
            if fault.code != sqlite3.SQLITE_BUSY:
                return message("Students’ moves are not being saved. {cause}", cause=fault.args[0])
            return message(
                "Students’ moves are not being saved: another program is holding the database {path}. "
                "Close that program.",
                path=path,
            )
        return ""

    def _disk_is_full(self) -> bool:
        try:
            disk = shutil.disk_usage(self._own.path.parent)
        except OSError:
            return False
        return disk.total > 0 and disk.free < LEAST_FREE_BYTES  # some file systems give no figures

    def _raise_unmended_fault(self) -> None:
        """Raises the last fault in writing, while it lasts.

        A quota or a failing disk shows only when something is written. It lasts until a trial succeeds.
        """
        if fault := self._watched.last_fault:
            self._fault, self._fault_seen, self._watched.last_fault = fault, time.monotonic(), None
        if not self._fault:
            return
        if time.monotonic() - self._fault_seen < FAULT_SECONDS:
            raise self._fault.with_traceback(None)
        with self._own.writing() as connection:
            connection.execute("CREATE TABLE trial AS SELECT zeroblob(?)", (TRIAL_BYTES,))
            connection.execute("DROP TABLE trial")
        self._fault = None
