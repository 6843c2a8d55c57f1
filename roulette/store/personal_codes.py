"""Each seat's personal code. The rules about them are in `roulette.classroom.room`."""

from roulette.store.queries import Queries

_OF_A_CLASS = "class_personal_codes JOIN class_seats ON id = seat_id WHERE class_id = ?"


class PersonalCodeStore(Queries):
    def codes(self, class_id: int) -> dict[int, str]:
        """A class's personal codes, by seat."""
        return dict(self._read(f"SELECT seat_id, code FROM {_OF_A_CLASS}", class_id))

    def seat_with(self, class_id: int, code: str) -> int | None:
        rows = self._read(f"SELECT seat_id FROM {_OF_A_CLASS} AND code = ?", class_id, code)
        return rows[0][0] if rows else None

    def is_taken(self, code: str) -> bool:
        """Whether a seat in any class has this code, so that it never opens a stranger's seat in another."""
        return bool(self._read("SELECT 1 FROM class_personal_codes WHERE code = ?", code))

    def save(self, seat_id: int, code: str) -> None:
        self._write("INSERT OR REPLACE INTO class_personal_codes VALUES (?, ?, 0)", seat_id, code)

    def hand_on(self, seat_id: int, heir_id: int) -> None:
        """Moves a seat's code to another seat, in place of its own."""
        self._write(
            "UPDATE OR REPLACE class_personal_codes SET seat_id = ?, used = 0 WHERE seat_id = ?",
            heir_id,
            seat_id,
        )

    def note_use(self, seat_id: int) -> None:
        self._write("UPDATE class_personal_codes SET used = 1 WHERE seat_id = ?", seat_id)

    def was_used(self, seat_id: int) -> bool:
        return bool(self._read("SELECT 1 FROM class_personal_codes WHERE seat_id = ? AND used", seat_id))
