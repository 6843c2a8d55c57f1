"""The teacher's own lessons, with their steps and pictures. `classroom.editor` gives them meaning."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from roulette.store.queries import Queries


class OwnLessonRecord(NamedTuple):
    name: str
    title: str
    number: int | None = None
    step: int = 0
    digest: str = ""
    published_digest: str = ""
    set_aside: bool = False

    @property
    def has_unpublished_changes(self) -> bool:
        return self.digest != self.published_digest


class EditStep(NamedTuple):
    number: int
    part: str
    field: str
    began: float
    draft: bytes


class OwnLessonStore(Queries):
    def lessons(self) -> list[OwnLessonRecord]:
        """From the oldest."""
        return self._all(OwnLessonRecord, "own_lessons ORDER BY rowid")

    def lesson(self, name: str) -> OwnLessonRecord | None:
        return self._first(OwnLessonRecord, "own_lessons WHERE name = ?", name)

    def save(self, record: OwnLessonRecord) -> None:
        columns = ", ".join(record._fields)
        self._write(
            f"INSERT INTO own_lessons ({columns}, published) VALUES (?, ?, ?, ?, ?, ?, ?, x'')"
            f" ON CONFLICT (name) DO UPDATE SET ({columns}) = (?, ?, ?, ?, ?, ?, ?)",
            *record,
            *record,
        )

    def delete(self, name: str) -> None:
        self._write("DELETE FROM own_lessons WHERE name = ?", name)

    def published(self, name: str) -> bytes:
        ((draft,),) = self._read("SELECT published FROM own_lessons WHERE name = ?", name)
        return bytes(draft)

    def save_published(self, name: str, draft: bytes, digest: str) -> None:
        self._write(
            "UPDATE own_lessons SET published = ?, published_digest = ? WHERE name = ?", draft, digest, name
        )

    def step(self, name: str, number: int) -> EditStep | None:
        return self._first(EditStep, "own_lesson_steps WHERE lesson = ? AND number = ?", name, number)

    def steps(self, name: str) -> list[EditStep]:
        return self._all(EditStep, "own_lesson_steps WHERE lesson = ? ORDER BY number", name)

    def save_last_step(self, name: str, step: EditStep, most_before: int) -> None:
        """Any later steps go, and so do all but `most_before` of the earlier ones."""
        self._write(
            "DELETE FROM own_lesson_steps WHERE lesson = ? AND number NOT BETWEEN ? AND ?",
            *(name, step.number - most_before, step.number - 1),
        )
        self._write("INSERT INTO own_lesson_steps VALUES (?, ?, ?, ?, ?, ?)", name, *step)

    def pictures(self, name: str, digests: Iterable[str]) -> dict[str, str]:
        query = "SELECT content FROM own_lesson_pictures WHERE lesson = ? AND digest = ?"
        return {digest: self._read(query, name, digest)[0][0] for digest in digests}

    def picture_digests(self, name: str) -> set[str]:
        return {row[0] for row in self._read("SELECT digest FROM own_lesson_pictures WHERE lesson = ?", name)}

    def add_pictures(self, name: str, by_digest: Mapping[str, str]) -> None:
        rows = ((name, *picture) for picture in by_digest.items())
        self._write_each("INSERT INTO own_lesson_pictures VALUES (?, ?, ?)", rows)

    def delete_pictures(self, name: str, digests: Iterable[str]) -> None:
        rows = ((name, digest) for digest in digests)
        self._write_each("DELETE FROM own_lesson_pictures WHERE lesson = ? AND digest = ?", rows)
