"""What only a class's teacher sees: real names, and homework. `classroom.marks` gives them meaning."""

from typing import NamedTuple

from roulette.store.queries import Queries


class HomeworkRecord(NamedTuple):
    """What one Hand in file held."""

    id: int
    file: str
    name: str
    answers: str  # JSON, by question id
    other_numbers: int  # whether it had answers to another name's numbers too
    seat_id: int | None  # of the student whose file the teacher said it is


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
        columns = "id, file, name, work, other_numbers, seat_id"
        query = f"SELECT {columns} FROM class_homework WHERE lesson_id = ? ORDER BY id"
        return list(map(HomeworkRecord._make, self._read(query, lesson_id)))

    def add_homework(
        self, lesson_id: int, file: str, name: str, answers: str, other_numbers: bool = False
    ) -> None:
        insert = (
            "INSERT INTO class_homework (lesson_id, file, name, work, other_numbers) VALUES (?, ?, ?, ?, ?)"
        )
        self._write(insert, lesson_id, file, name, answers, other_numbers)

    def give_homework(self, homework_id: int, seat_id: int | None) -> None:
        self._write("UPDATE class_homework SET seat_id = ? WHERE id = ?", seat_id, homework_id)

    def delete_homework(self, homework_id: int) -> None:
        self._write("DELETE FROM class_homework WHERE id = ?", homework_id)

    def has_homework(self, lesson_id: int) -> bool:
        return bool(self._read("SELECT 1 FROM class_homework WHERE lesson_id = ? LIMIT 1", lesson_id))
