"""Limits on wrong guesses. They are kept in the database, so a reload or a restart does not reset them."""

import hashlib
import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from roulette.store.database import Database
from roulette.text.messages import plural

LONGEST_WAIT = 5 * 60
REMEMBERED_SECONDS = 12 * 3600  # or a guesser would only rest, and start afresh
FORGIVEN_GUESSES = 5


class GuessVerdict(NamedTuple):
    accepted: bool
    tries_left: int
    wait: float  # seconds until the lock lifts, or 0 if there is no lock

    @property
    def tries_text(self) -> str:
        return plural("{count} try left.", "{count} tries left.", self.tries_left)

    @property
    def wait_text(self) -> str:
        return plural("{count} minute", "{count} minutes", math.ceil(self.wait / 60))


def digest(text: str) -> bytes:
    """What is stored in place of a key or a random token."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).digest()


@dataclass(frozen=True)
class Throttle:
    """A limit on wrong guesses.

    `tries` wrong guesses lock a key. The count lapses `seconds` after the last of them.
    """

    database: Database
    purpose: str
    tries: int
    seconds: float

    def judge(self, key: str, right: bool) -> GuessVerdict:
        """Counts a guess that the caller has checked. While the key is locked, a right one fails too.

        Guesses take turns here, so parallel ones gain nothing. Raise any refusal outside your own
        transaction, which would undo the count.
        """
        with self.database.writing() as connection:
            now = time.time()
            connection.execute("DELETE FROM wrong_guesses WHERE expires <= ?", (now,))
            before = self.standing(key)
            if before.wait or right:
                return before._replace(accepted=not before.wait)
            connection.execute(
                "INSERT OR REPLACE INTO wrong_guesses VALUES (?, ?, ?)",
                (self._stored(key), self._count(key)[0] + 1, now + self.seconds),
            )
            return self.standing(key)

    def standing(self, key: str) -> GuessVerdict:
        """Where a key stands, without a guess."""
        count, since_last = self._count(key)
        if count < self.tries:
            return GuessVerdict(False, self.tries - count, 0)
        return GuessVerdict(False, 0, max(self._lock_seconds(count) - since_last, 0))

    def clear(self, key: str) -> None:
        with self.database.writing() as connection:
            connection.execute("DELETE FROM wrong_guesses WHERE key = ?", (self._stored(key),))

    def _lock_seconds(self, count: int) -> float:
        return self.seconds

    def _count(self, key: str) -> tuple[int, float]:
        """The wrong guesses, and the seconds since the last."""
        now = time.time()
        with self.database.reading() as connection:
            count, expires = connection.execute(
                "SELECT count, expires FROM wrong_guesses WHERE key = ? AND expires > ?",
                (self._stored(key), now),
            ).fetchone() or (0, now)
        return count, now + self.seconds - expires

    def _stored(self, key: str) -> bytes:
        return digest(f"{self.purpose}:{key}")


@dataclass(frozen=True)
class Backoff(Throttle):
    """A limit on guesses for a key that honest people may share with a guesser, such as a school's address.

    After `tries` wrong guesses it waits `first_wait`, and each further one doubles that, up to LONGEST_WAIT.
    """

    seconds: float = REMEMBERED_SECONDS
    first_wait: float = 30

    def forgive(self, key: str) -> None:
        """Takes back one person's worth of mistyping. Clearing the count would give a guesser a new start."""
        with self.database.writing() as connection:
            connection.execute(
                "UPDATE wrong_guesses SET count = max(min(count, ?) - ?, 0) WHERE key = ?",
                (self.tries, FORGIVEN_GUESSES, self._stored(key)),
            )

    def _lock_seconds(self, count: int) -> float:
        doublings = min(count - self.tries, 20)  # the count has no limit, and a float has
        return min(self.first_wait * 2.0**doublings, LONGEST_WAIT)
