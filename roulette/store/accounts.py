"""Accounts: creating one, proving a password, the lock, and what an organiser may do to one."""

import time
import unicodedata
from datetime import datetime
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from roulette.errors import RouletteError, refused
from roulette.names import name_key, spelling_key, tidy_name
from roulette.store.alphabetical import alphabetical
from roulette.store.database import Database
from roulette.store.logins import Login
from roulette.store.throttle import GuessVerdict, Throttle
from roulette.text.messages import joined, message

MIN_PASSWORD, MAX_PASSWORD = 6, 200
TRIES, LOCK_SECONDS = 3, 15 * 60

# Argon2id in 19 MiB, not the library's 64: a whole class may log in at once on one laptop.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class User(NamedTuple):
    id: int
    name: str
    created: datetime
    games: int
    locked: bool


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._guesses = Throttle(database, "password", TRIES, LOCK_SECONDS)

    def create(self, name: str, password: str) -> Login:
        name, hashed = tidy_name(name), _hash_new(password)
        with self._database.writing() as connection:
            if self._credentials(name):
                raise refused("That name is taken. Log in, or choose another.")
            row = connection.execute(
                "INSERT INTO users (name, name_key, password_hash, created) VALUES (?, ?, ?, ?)",
                (name, spelling_key(name), hashed, time.time()),
            )
            self._guesses.clear(spelling_key(name))
            return Login.begin(self._database, row.lastrowid or 0)

    def log_in(self, name: str, password: str) -> Login:
        """Proves a password, and starts a login.

        An unknown name gets the same answers as a known one, after the same work.
        """
        key, secret = self._key(tidy_name(name)), _secret(password)
        verdict = self._guesses.standing(key)
        if not verdict.wait:
            known = self._credentials(name)
            right = _matches(known[1] if known else None, secret)  # slow, so outside the transaction
            with self._database.writing():
                verdict = self._guesses.judge(key, right and known == self._credentials(name))
                if known and verdict.accepted:
                    self._guesses.clear(key)
                    return Login.begin(self._database, known[0])
        raise RouletteError(_refusal(verdict))

    def users(self) -> list[User]:
        with self._database.reading() as connection:
            users = [self._user(*row) for row in connection.execute(_USERS).fetchall()]
        return sorted(users, key=lambda user: alphabetical(user.name))

    def user(self, name: str) -> User:
        name = tidy_name(name)
        with self._database.reading() as connection:
            row = connection.execute(f"{_USERS} WHERE name_key = ?", (self._key(name),)).fetchone()
        if row is None:
            raise refused(
                "There is no user called {name}. `{command}` lists them.", name=name, command="roulette users"
            )
        return self._user(*row)

    def unlock(self, name: str) -> None:
        self._guesses.clear(spelling_key(self.user(name).name))

    def reset_password(self, name: str, password: str) -> None:
        """Sets a new password, lifts the lock, and ends every login."""
        hashed = _hash_new(password)
        with self._database.writing() as connection:
            user = self.user(name)
            connection.execute("UPDATE users SET password_hash = ? WHERE id = ?", (hashed, user.id))
            connection.execute("DELETE FROM logins WHERE user = ?", (user.id,))
            self.unlock(name)

    def delete(self, name: str) -> None:
        """Takes the user's logins, games and spins too."""
        with self._database.erasing() as connection:
            self.unlock(name)
            connection.execute("DELETE FROM users WHERE id = ?", (self.user(name).id,))

    def _key(self, name: str) -> str:
        """The stored key of the account that `name` means, or else a key that all its spellings share.

        Earlier releases let O'Neil and O’Neil be two accounts, so the very spelling is looked for first.
        """
        with self._database.reading() as connection:
            names: dict[str, str] = dict(connection.execute("SELECT name_key, name FROM users ORDER BY id"))
        spelt, folded = spelling_key(name), name_key(name)
        alike = [key for key, known in names.items() if name_key(known) == folded]
        return spelt if spelt in names else next(iter(alike), folded)

    def _credentials(self, name: str) -> tuple[int, str] | None:
        with self._database.reading() as connection:
            row: tuple[int, str] | None = connection.execute(
                "SELECT id, password_hash FROM users WHERE name_key = ?", (self._key(name),)
            ).fetchone()
        return row

    def _user(self, user_id: int, name: str, created: float, games: int) -> User:
        locked = bool(self._guesses.standing(spelling_key(name)).wait)
        return User(user_id, name, datetime.fromtimestamp(created), games, locked)


_USERS = "SELECT id, name, created, (SELECT count(*) FROM games WHERE user = users.id) FROM users"


def _secret(password: str) -> bytes:
    """Keyboards differ in how they compose an accent, and that must not change a password."""
    if not password:
        raise refused("Type a password.")
    if len(password) > MAX_PASSWORD:
        raise refused("A password may have at most {most} characters.", most=MAX_PASSWORD)
    return unicodedata.normalize("NFKC", password).encode(errors="backslashreplace")


def _hash_new(password: str) -> str:
    if 0 < len(password) < MIN_PASSWORD:
        raise refused("A password needs at least {least} characters.", least=MIN_PASSWORD)
    return _HASHER.hash(_secret(password))


def _matches(hashed: str | None, secret: bytes) -> bool:
    if hashed is None:
        _HASHER.hash(secret)
        return False
    try:
        return _HASHER.verify(hashed, secret)
    except (VerificationError, InvalidHashError):
        return False


def _refusal(verdict: GuessVerdict) -> str:
    if verdict.wait:
        return message(
            "This name is locked after {tries} wrong passwords. "
            "Please contact the casino, or try again in {wait}.",
            tries=TRIES,
            wait=verdict.wait_text,
        )
    return joined([message("Wrong name or password."), verdict.tries_text])
