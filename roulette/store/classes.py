"""Classes, their seats and their teachers. The rules about them are in `roulette.classroom`."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from roulette.errors import refused
from roulette.play.streams import fresh_seed
from roulette.store.database import Database
from roulette.store.queries import Queries
from roulette.store.throttle import digest

# Where a seat leaves its trace, by table. Merely being in the room gets it a team, and may show it an answer.
SIGNS_OF_USE = {
    "class_entries": "prediction IS NOT NULL OR vote IS NOT NULL OR spins OR notes != '{}'",
    "class_work": "entry IS NOT NULL",
    "class_spins": "TRUE",
    "class_bets": "TRUE",
    "class_replies": "TRUE",
    "class_quiz_sittings": "TRUE",
    "class_quiz_answers": "TRUE",
    "class_receipts": "TRUE",
    "class_homework": "TRUE",
    "class_real_names": "TRUE",
    "class_roster_seats": "TRUE",
}
# The tables that say whose a seat is, and nothing of what was done in it.
NAMES_AND_CODES = ("class_real_names", "class_roster_seats", "class_personal_codes")


class ClassRecord(NamedTuple):
    id: int
    code: str
    created: float
    opened: float
    open: bool
    locked: bool
    revision: int
    name: str  # the teacher's, such as "Period 3", or empty
    roster_only: bool  # whether only a personal code lets anybody in


class Seat(NamedTuple):
    id: int
    number: int
    nickname: str
    demo: bool
    present: bool
    removed: bool


class Contents(NamedTuple):
    students: int
    activities: int
    homework: int  # files
    rehearsal: bool  # whether it has ever had a demo student


def is_busy(error: Exception) -> bool:
    """Whether a refusal came only of another connection's lock."""
    return getattr(error.__context__, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


@contextmanager
def sole_class_server(database: Database) -> Iterator[None]:
    """Holds a lock beside the database. The system drops it when this process ends, however that is."""
    with closing(sqlite3.connect(database.path.with_name("class.lock"), timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise refused(
                "A class is already running from {folder}. Use its console, or stop it first, "
                "or choose another folder with --data.",
                folder=database.path.parent,
            ) from None
        yield


class ClassStore(Queries):
    @contextmanager
    def undone_on_failure(self) -> Iterator[None]:
        """A part of a transaction. An exception undoes this part alone."""
        self._write("SAVEPOINT part")
        try:
            yield
        except BaseException:
            self._write("ROLLBACK TO part")
            raise
        finally:
            self._write("RELEASE part")

    def wait_for_locks(self, seconds: float) -> None:
        self._read(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def others_version(self) -> int:
        """Changes whenever another connection has written."""
        return int(self._read("PRAGMA data_version")[0][0])

    def classes(self) -> list[ClassRecord]:
        """Every class: the open one first, and then by when each was last opened."""
        return self._all(ClassRecord, "classes ORDER BY open DESC, opened DESC, id DESC")

    def find(self, class_id: int) -> ClassRecord | None:
        return self._first(ClassRecord, "classes WHERE id = ?", class_id)

    def open_class(self) -> ClassRecord | None:
        return self._first(ClassRecord, "classes WHERE open")

    def add_class(self, code: str) -> int:
        insert = "INSERT INTO classes (code, created, opened, seed) VALUES (?, ?, 0, ?)"
        return self._write(insert, code, time.time(), fresh_seed())

    def seed(self, class_id: int) -> str:
        """It is no field of `ClassRecord`, so that nothing which shows a class can come by it."""
        return "".join(seed for (seed,) in self._read("SELECT seed FROM classes WHERE id = ?", class_id))

    def open(self, class_id: int) -> None:
        """Closes whichever class was open."""
        with self.database.writing():
            self._write("UPDATE classes SET open = 0, revision = revision + 1 WHERE open")
            self._write("UPDATE classes SET open = 1, opened = ? WHERE id = ?", time.time(), class_id)

    def touch(self, class_id: int) -> None:
        self._write("UPDATE classes SET revision = revision + 1 WHERE id = ?", class_id)

    def lock(self, class_id: int, locked: bool) -> None:
        self._write("UPDATE classes SET locked = ? WHERE id = ?", locked, class_id)

    def admit_only_roster(self, class_id: int, only: bool) -> None:
        self._write("UPDATE classes SET roster_only = ? WHERE id = ?", only, class_id)

    def rename(self, class_id: int, name: str) -> None:
        with self.database.writing():
            self._write("UPDATE classes SET name = ? WHERE id = ?", name, class_id)
            self._write("UPDATE classes SET revision = revision + 1 WHERE open")  # its console lists them all

    def delete(self, class_id: int) -> None:
        self._write("DELETE FROM classes WHERE id = ?", class_id)

    def contents(self, class_id: int) -> Contents:
        (row,) = self._read(
            "SELECT (SELECT count(*) FROM class_seats WHERE class_id = given AND NOT removed),"
            " (SELECT count(*) FROM class_activities WHERE class_id = given),"
            " (SELECT count(*) FROM class_homework JOIN class_lessons ON class_lessons.id = lesson_id"
            "  WHERE class_id = given),"
            " EXISTS (SELECT 1 FROM class_seats WHERE class_id = given AND demo) FROM (SELECT ? AS given)",
            class_id,
        )
        return Contents(*row)

    def seats(self, class_id: int) -> list[Seat]:
        """A class's seats in order of joining, the removed ones too."""
        return self._all(Seat, "class_seats WHERE class_id = ? ORDER BY number", class_id)

    def unused_seats(self, class_id: int) -> list[Seat]:
        """Students' seats that show none of the SIGNS_OF_USE, in order of joining."""
        no_sign = " AND ".join(
            f"NOT EXISTS (SELECT 1 FROM {table} WHERE seat_id = class_seats.id AND ({sign}))"
            for table, sign in SIGNS_OF_USE.items()
        )
        students = "class_seats WHERE class_id = ? AND NOT removed AND NOT demo"
        return self._all(Seat, f"{students} AND {no_sign} ORDER BY number", class_id)

    def names_on_homework(self, class_id: int) -> list[str]:
        source = "class_homework JOIN class_lessons ON class_lessons.id = lesson_id WHERE class_id = ?"
        return [
            name for (name,) in self._read(f"SELECT DISTINCT class_homework.name FROM {source}", class_id)
        ]

    def head_count(self, class_id: int) -> int:
        query = "SELECT count(*) FROM class_seats WHERE class_id = ? AND NOT removed"
        return int(self._read(query, class_id)[0][0])

    def seat(self, class_id: int, seat_id: int) -> Seat | None:
        return self._first(Seat, "class_seats WHERE class_id = ? AND id = ?", class_id, seat_id)

    def seat_of(self, class_id: int, device: str) -> Seat | None:
        """The device's latest seat, which may be a removed one."""
        mine, values = "class_seats WHERE class_id = ? AND device = ?", (class_id, digest(device))
        # An index serves the first question, which every move asks.
        seated = self._first(Seat, f"{mine} AND NOT removed", *values)
        return seated or self._first(Seat, f"{mine} ORDER BY id DESC", *values)

    def holder(self, seat_id: int) -> bytes | None:
        """The digest of the device that has the seat, if one has."""
        rows = self._read("SELECT device FROM class_seats WHERE id = ?", seat_id)
        return rows[0][0] if rows else None

    def give_seat(self, seat_id: int, device: str) -> None:
        self._write("UPDATE class_seats SET device = ?, present = 1 WHERE id = ?", digest(device), seat_id)

    def unseat(self, class_id: int, holder: bytes | None) -> None:
        """Parts a device from its seat, and from any that it was removed from."""
        statement = "UPDATE class_seats SET device = NULL, present = 0 WHERE class_id = ? AND device = ?"
        self._write(statement, class_id, holder)

    def sat_elsewhere(self, class_id: int) -> set[bytes]:
        """The digests of the devices that have a seat in another class."""
        query = "SELECT device FROM class_seats WHERE class_id != ? AND NOT removed AND device IS NOT NULL"
        return {device for (device,) in self._read(query, class_id)}

    def is_new_move(self, seat_id: int, page: str, number: int) -> bool:
        """Notes a seat's move, unless it or a later one from the same page has been noted."""
        query = "SELECT 1 FROM class_receipts WHERE seat_id = ? AND page = ? AND number >= ?"
        if self._read(query, seat_id, page, number):
            return False
        self._write("INSERT OR REPLACE INTO class_receipts VALUES (?, ?, ?)", seat_id, page, number)
        return True

    def add_seat(self, class_id: int, nickname: str, device: str | None, demo: bool = False) -> Seat:
        """Adds a seat. A student's that has no device yet is away."""
        query = "SELECT coalesce(max(number), 0) + 1 FROM class_seats WHERE class_id = ?"
        ((number,),) = self._read(query, class_id)
        present = demo or device is not None
        seat_id = self._write(
            "INSERT INTO class_seats (class_id, number, nickname, device, demo, present)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            *(class_id, number, nickname, device and digest(device), demo, present),
        )
        return Seat(seat_id, number, nickname, demo, present, False)

    def save_seat(self, seat: Seat) -> None:
        self._write(
            "UPDATE class_seats SET nickname = ?, present = ?, removed = ? WHERE id = ?",
            *(seat.nickname, seat.present, seat.removed, seat.id),
        )
        if seat.removed:
            self._write("DELETE FROM class_bets WHERE seat_id = ? AND net IS NULL", seat.id)
            for table in NAMES_AND_CODES:
                self._write(f"DELETE FROM {table} WHERE seat_id = ?", seat.id)

    def delete_seats(self, seats: Iterable[Seat]) -> None:
        self._write_each("DELETE FROM class_seats WHERE id = ?", ((seat.id,) for seat in seats))

    def seats_by_device(self, class_id: int) -> dict[bytes, Seat]:
        """Each device's seat, or else the one that it was removed from, by the device's digest."""
        rows = self._read(
            f"SELECT device, {', '.join(Seat._fields)} FROM class_seats"
            " WHERE class_id = ? AND device IS NOT NULL ORDER BY removed DESC, number",
            class_id,
        )
        return {device: Seat(*row) for device, *row in rows}

    def add_teacher(self, token: str, seconds: float) -> None:
        with self.database.writing():
            self._write("DELETE FROM class_teachers WHERE expires <= ?", time.time())
            self._write("INSERT INTO class_teachers VALUES (?, ?)", digest(token), time.time() + seconds)

    def is_teacher(self, token: str) -> bool:
        query = "SELECT 1 FROM class_teachers WHERE token = ? AND expires > ?"
        return bool(self._read(query, digest(token), time.time()))
