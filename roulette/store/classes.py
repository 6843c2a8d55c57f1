"""Classes, their seats and their teachers. The rules about them are in `roulette.classroom`."""

import time
from typing import Any, NamedTuple

from roulette.store.database import Database
from roulette.store.throttle import digest


class ClassRecord(NamedTuple):
    id: int
    code: str
    created: float
    opened: float
    open: bool
    locked: bool
    revision: int


class Seat(NamedTuple):
    id: int
    number: int
    nickname: str
    demo: bool
    present: bool
    removed: bool


_CLASS = f"SELECT {', '.join(ClassRecord._fields)} FROM classes"
_SEAT = f"SELECT {', '.join(Seat._fields)} FROM class_seats"


class Queries:
    """Each statement joins the caller's transaction, if there is one."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def _read(self, query: str, *values: object) -> list[Any]:
        with self.database.reading() as connection:
            return connection.execute(query, values).fetchall()

    def _write(self, statement: str, *values: object) -> int:
        with self.database.writing() as connection:
            return connection.execute(statement, values).lastrowid or 0


class ClassStore(Queries):
    def classes(self) -> list[ClassRecord]:
        """Newest first."""
        return [ClassRecord(*row) for row in self._read(f"{_CLASS} ORDER BY id DESC")]

    def find(self, class_id: int) -> ClassRecord | None:
        return next((ClassRecord(*row) for row in self._read(f"{_CLASS} WHERE id = ?", class_id)), None)

    def open_class(self) -> ClassRecord | None:
        return next((ClassRecord(*row) for row in self._read(f"{_CLASS} WHERE open")), None)

    def add_class(self, code: str) -> int:
        return self._write("INSERT INTO classes (code, created, opened) VALUES (?, ?, 0)", code, time.time())

    def open(self, class_id: int) -> None:
        """Closes whichever class was open."""
        with self.database.writing():
            self._write("UPDATE classes SET open = 0, revision = revision + 1 WHERE open")
            self._write("UPDATE classes SET open = 1, opened = ? WHERE id = ?", time.time(), class_id)

    def touch(self, class_id: int) -> None:
        self._write("UPDATE classes SET revision = revision + 1 WHERE id = ?", class_id)

    def lock(self, class_id: int, locked: bool) -> None:
        self._write("UPDATE classes SET locked = ? WHERE id = ?", locked, class_id)

    def delete(self, class_id: int) -> None:
        self._write("DELETE FROM classes WHERE id = ?", class_id)

    def sizes(self) -> dict[int, tuple[int, int]]:
        """Each class's number of students and of activities."""
        rows = self._read(
            "SELECT id, (SELECT count(*) FROM class_seats WHERE class_id = classes.id AND NOT removed),"
            " (SELECT count(*) FROM class_activities WHERE class_id = classes.id) FROM classes"
        )
        return {class_id: (students, activities) for class_id, students, activities in rows}

    def seats(self, class_id: int) -> list[Seat]:
        """In order of joining, the removed ones too."""
        return [Seat(*row) for row in self._read(f"{_SEAT} WHERE class_id = ? ORDER BY number", class_id)]

    def seat(self, class_id: int, seat_id: int) -> Seat | None:
        rows = self._read(f"{_SEAT} WHERE class_id = ? AND id = ?", class_id, seat_id)
        return Seat(*rows[0]) if rows else None

    def seat_of(self, class_id: int, device: str) -> Seat | None:
        """The device's latest seat, which may be a removed one."""
        rows = self._read(f"{_SEAT} WHERE class_id = ? AND device = ? ORDER BY id", class_id, digest(device))
        return Seat(*rows[-1]) if rows else None

    def add_seat(self, class_id: int, number: int, nickname: str, device: str | None) -> Seat:
        """A seat with no device is a demo student's."""
        seat_id = self._write(
            "INSERT INTO class_seats (class_id, number, nickname, device, demo) VALUES (?, ?, ?, ?, ?)",
            *(class_id, number, nickname, device and digest(device), device is None),
        )
        return Seat(seat_id, number, nickname, device is None, True, False)

    def save_seat(self, seat: Seat) -> None:
        self._write(
            "UPDATE class_seats SET nickname = ?, present = ?, removed = ? WHERE id = ?",
            *(seat.nickname, seat.present, seat.removed, seat.id),
        )
        if seat.removed:
            self._write("DELETE FROM class_bets WHERE seat_id = ? AND net IS NULL", seat.id)

    def seats_by_device(self, class_id: int) -> dict[bytes, Seat]:
        """The real students' seats, by the digest of their device."""
        rows = self._read(
            f"SELECT device, {', '.join(Seat._fields)} FROM class_seats"
            " WHERE class_id = ? AND NOT removed AND NOT demo",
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
