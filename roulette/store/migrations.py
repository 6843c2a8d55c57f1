"""The schema's versions. Version N is reached by running every file in `schema/N`, in name order."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"RLTT")
SCHEMA = Path(__file__).with_name("schema")
VERSION = 3


def version_of(connection: sqlite3.Connection) -> int | None:
    """A file's format: 0 for an empty file, and None for one that belongs to another program."""
    application, version, objects = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    return int(version) if application == APPLICATION_ID or not (application or version or objects) else None


def upgrade(connection: sqlite3.Connection) -> None:
    """Runs inside the caller's transaction, so an upgrade happens once, and wholly or not at all."""
    for version in range((version_of(connection) or 0) + 1, VERSION + 1):
        for script in sorted((SCHEMA / str(version)).glob("*.sql")):
            for statement in _statements(script):
                connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def _statements(script: Path) -> Iterator[str]:
    """A script's statements, to run one by one. `executescript` would commit the transaction first."""
    statement = ""
    for line in script.read_text(encoding="utf-8").splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
