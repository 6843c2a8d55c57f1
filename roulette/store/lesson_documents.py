"""Each lesson's document, as last read from its notebook. `classroom.library` gives them meaning."""

from typing import NamedTuple

from roulette.store.queries import Queries


class ReadingRecord(NamedTuple):
    edition: str = ""  # a random name, new with each document that is stored
    tried: str = ""  # names the latest save that was run
    problem: str = ""  # why that one failed


class DocumentStore(Queries):
    def reading(self, name: str) -> ReadingRecord:
        return self._first(ReadingRecord, "lesson_documents WHERE name = ?", name) or ReadingRecord()

    def document(self, name: str) -> str:
        ((document,),) = self._read("SELECT document FROM lesson_documents WHERE name = ?", name)
        return str(document)

    def save_document(self, name: str, edition: str, tried: str, document: str) -> None:
        values = name, edition, tried, document
        self._write("INSERT OR REPLACE INTO lesson_documents VALUES (?, ?, ?, '', ?)", *values)

    def save_problem(self, name: str, tried: str, problem: str) -> None:
        """Any earlier document stays."""
        self._write(
            "INSERT INTO lesson_documents VALUES (?, '', ?, ?, '')"
            " ON CONFLICT (name) DO UPDATE SET tried = excluded.tried, problem = excluded.problem",
            *(name, tried, problem),
        )

    def delete_all(self) -> None:
        self._write("DELETE FROM lesson_documents")
