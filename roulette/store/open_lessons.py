"""The lessons that a class has open at its students' own pace, and how far the students have got."""

from collections import defaultdict

from roulette.store.queries import Queries


class OpenLessonStore(Queries):
    def names(self, class_id: int) -> list[str]:
        """In order of first use."""
        source = "class_lessons JOIN class_open_lessons ON lesson_id = id WHERE class_id = ?"
        return [name for (name,) in self._read(f"SELECT name FROM {source} ORDER BY id", class_id)]

    def is_open(self, lesson_id: int) -> bool:
        return bool(self._read("SELECT 1 FROM class_open_lessons WHERE lesson_id = ?", lesson_id))

    def open(self, lesson_id: int) -> None:
        self._write("INSERT OR IGNORE INTO class_open_lessons VALUES (?)", lesson_id)

    def close(self, lesson_id: int) -> None:
        self._write("DELETE FROM class_open_lessons WHERE lesson_id = ?", lesson_id)

    def seats_that_tried(self, lesson_id: int) -> dict[str, set[int]]:
        """By question. It judges no entry, and so is quick for a whole hall."""
        rows = self._read(
            "SELECT question, seat_id FROM class_work JOIN class_seats ON class_seats.id = seat_id"
            " WHERE lesson_id = ? AND entry IS NOT NULL AND NOT removed",
            lesson_id,
        )
        seats: dict[str, set[int]] = defaultdict(set)
        for question, seat_id in rows:
            seats[question].add(seat_id)
        return seats
