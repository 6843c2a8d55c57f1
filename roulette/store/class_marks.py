"""What only a class's teacher sees: real names, and homework. `classroom.marks` gives them meaning."""

from typing import NamedTuple

from roulette.store.queries import Queries


class HomeworkRecord(NamedTuple):
    """What one Hand in file held."""

    id: int
    file: str
    name: str
    answers: str  # JSON, by question id


class MarksStore(Queries):
    """The queries of class_real_names and class_homework."""

    def real_names(self, class_id: int) -> dict[int, str]:
        """A class's real names, by seat."""
        query = "SELECT id, name FROM class_real_names JOIN class_seats ON id = seat_id WHERE class_id = ?"
        return dict(self._read(query, class_id))

    def save_real_name(self, seat_id: int, name: str) -> None:
        if name:
            self._write("INSERT OR REPLACE INTO class_real_names VALUES (?, ?)", seat_id, name)
        else:
            self._write("DELETE FROM class_real_names WHERE seat_id = ?", seat_id)

    def homework(self, lesson_id: int) -> list[HomeworkRecord]:
        """A lesson's homework, in order of arrival."""
        query = "SELECT id, file, name, work FROM class_homework WHERE lesson_id = ? ORDER BY id"
        return list(map(HomeworkRecord._make, self._read(query, lesson_id)))

    def add_homework(self, lesson_id: int, file: str, name: str, answers: str) -> None:
        self._write("INSERT INTO class_homework VALUES (NULL, ?, ?, ?, ?)", lesson_id, file, name, answers)

    def delete_homework(self, homework_id: int) -> None:
        self._write("DELETE FROM class_homework WHERE id = ?", homework_id)

    def has_homework(self, lesson_id: int) -> bool:
        return bool(self._read("SELECT 1 FROM class_homework WHERE lesson_id = ? LIMIT 1", lesson_id))
