"""Every row about a seat, found by following the schema's foreign keys, so that no new table is missed."""

from collections.abc import Container, Iterable
from typing import Any

from roulette.store.queries import Queries

SEATS = "class_seats"
# They choose a student's numbers or stand for a browser, and say nothing that a person could read.
SECRET_COLUMNS = frozenset({"seed", "device", "browser", "page"})

StoredRow = dict[str, Any]  # by column


class StudentRecordStore(Queries):
    """The queries that reach across all the tables about a seat."""

    def tables(self) -> dict[str, str]:
        """Each table about a seat, with the column that says whose a row is."""
        query = """
            SELECT tables.name, keys."from"
            FROM sqlite_master AS tables, pragma_foreign_key_list(tables.name) AS keys
            WHERE tables.type = 'table' AND keys."table" = ? ORDER BY tables.name"""
        return {SEATS: "id", **dict(self._read(query, SEATS))}

    def rows(self, table: str, column: str, values: Iterable[int]) -> list[StoredRow]:
        """The rows that have one of `values` in `column`, without the SECRET_COLUMNS."""
        columns = self._read("SELECT name FROM pragma_table_info(?)", table)
        names = [name for (name,) in columns if name not in SECRET_COLUMNS]
        query = f"SELECT {', '.join(names)} FROM {table} WHERE {column} = ?"
        return [dict(zip(names, row, strict=True)) for value in values for row in self._read(query, value)]

    def has_rows(self, seat_id: int, but_in: Container[str]) -> bool:
        """Whether anything hangs from a seat, leaving out the tables `but_in`."""
        return any(
            self._read(f"SELECT 1 FROM {table} WHERE {column} = ? LIMIT 1", seat_id)
            for table, column in self.tables().items()
            if table != SEATS and table not in but_in
        )

    def disown_spins(self, activity_id: int, seat_id: int) -> None:
        """Keeps the pockets of a seat's spins, but not whose they were or when they were made."""
        statement = (
            "UPDATE class_spins SET seat_id = NULL, spun = 0, stops = 0 WHERE activity_id = ? AND seat_id = ?"
        )
        self._write(statement, activity_id, seat_id)
