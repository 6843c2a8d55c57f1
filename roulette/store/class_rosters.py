"""Each class's roster. `roulette.classroom.roster` has the rules about it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from roulette.roster.students import Enrolled, Role, Roster
from roulette.store.queries import Queries

_OF_A_CLASS = "class_roster_seats JOIN class_seats ON id = seat_id WHERE class_id = ?"


class RosterStore(Queries):
    """The queries of class_rosters and class_roster_seats."""

    def seats(self, class_id: int) -> dict[Enrolled, list[int]]:
        """Each student's seats, in the roster's order."""
        seats = defaultdict(list)
        query = f"SELECT seat_id, name, ids, cells FROM {_OF_A_CLASS} ORDER BY place, seat_id"
        for seat_id, name, ids, cells in self._read(query, class_id):
            seats[Enrolled(name, tuple(json.loads(ids)), tuple(json.loads(cells)))].append(seat_id)
        return dict(seats)

    def roster(self, class_id: int) -> Roster | None:
        with self.database.reading():
            columns = self._read("SELECT headings, roles FROM class_rosters WHERE class_id = ?", class_id)
            if not (students := tuple(self.seats(class_id))):
                return None
        headings, roles = map(json.loads, columns[0])
        return Roster(tuple(headings), students, tuple(map(Role, roles)))

    def places(self, class_id: int) -> dict[int, int]:
        """Each rostered seat's place in the roster, which one student's seats share."""
        return dict(self._read(f"SELECT seat_id, place FROM {_OF_A_CLASS}", class_id))

    def save(self, class_id: int, roster: Roster, seats: Mapping[Enrolled, Iterable[int]]) -> None:
        """Replaces a class's roster. `seats` has each student's, and they get the student's real name."""
        rows = [
            (seat_id, place, student.name, _json(student.ids), _json(student.cells))
            for place, student in enumerate(roster.students)
            for seat_id in seats[student]
        ]
        with self.database.writing():
            self._write(
                "INSERT INTO class_rosters (class_id, headings, roles) VALUES (?, ?, ?)"
                " ON CONFLICT (class_id) DO UPDATE SET headings = excluded.headings, roles = excluded.roles",
                *(class_id, _json(roster.headings), _json(roster.roles)),
            )
            self._write(
                f"DELETE FROM class_roster_seats WHERE seat_id IN (SELECT id FROM {_OF_A_CLASS})", class_id
            )
            self._write_each("INSERT INTO class_roster_seats VALUES (?, ?, ?, ?, ?)", rows)
            self._write(
                f"INSERT OR REPLACE INTO class_real_names SELECT id, name FROM {_OF_A_CLASS}", class_id
            )

    def slips_address(self, class_id: int) -> str:
        """The address on the slips that were last printed, or nothing if none were."""
        rows = self._read("SELECT slips_address FROM class_rosters WHERE class_id = ?", class_id)
        return str(rows[0][0]) if rows else ""

    def save_slips_address(self, class_id: int, address: str) -> None:
        self._write("UPDATE class_rosters SET slips_address = ? WHERE class_id = ?", address, class_id)


def _json(texts: Sequence[str]) -> str:
    return json.dumps(texts, ensure_ascii=False)
