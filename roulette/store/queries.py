"""`Queries`: what every store reads and writes with."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from roulette.store.database import Database

Record = TypeVar("Record", bound=NamedTuple)


class Queries:
    """The base of a class that holds SQL. Each statement joins the caller's transaction, if there is one."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def _read(self, query: str, *values: object) -> list[Any]:
        with self.database.reading() as connection:
            return connection.execute(query, values).fetchall()

    def _all(self, kind: type[Record], source: str, *values: object) -> list[Record]:
        """The rows of a query.

        The fields of `kind` name the columns, and `source` is all that follows FROM.
        """
        return list(map(kind._make, self._read(f"SELECT {', '.join(kind._fields)} FROM {source}", *values)))

    def _first(self, kind: type[Record], source: str, *values: object) -> Record | None:
        return next(iter(self._all(kind, source, *values)), None)

    def _write(self, statement: str, *values: object) -> int:
        with self.database.writing() as connection:
            return connection.execute(statement, values).lastrowid or 0

    def _write_each(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self.database.writing() as connection:
            connection.executemany(statement, rows)


def matching(**columns: int | str | None) -> tuple[str, list[int | str]]:
    """Conditions for the columns that are given a value."""
    given = {column: value for column, value in columns.items() if value is not None}
    return " AND ".join(f"{column} = ?" for column in given), list(given.values())
