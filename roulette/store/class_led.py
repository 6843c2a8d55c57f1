"""A lesson that is led from the front: its place, the questions put to the class, and the replies."""

from typing import NamedTuple

from roulette.store.queries import Queries, matching


class FrontRecord(NamedTuple):
    activity_id: int = 0
    lesson: str = ""
    quick_question: str = ""
    own_pace: bool = False


class Bookmark(NamedTuple):
    slide: int = 0
    question: str = ""
    slides: str = "[]"  # JSON: every slide's id and digest, by which this one is found after an edit
    playing: bool = False  # whether its game or explorer is on every phone


class AskingRecord(NamedTuple):
    lesson_id: int
    question: str
    round: int
    phase: str
    slips_labelled: bool = True
    seed: str = ""


class Reply(NamedTuple):
    id: int
    round: int
    seat_id: int
    entry: str
    featured: bool


class LedStore(Queries):
    def front(self, class_id: int) -> FrontRecord | None:
        return self._first(FrontRecord, "class_fronts WHERE class_id = ?", class_id)

    def save_front(self, class_id: int, record: FrontRecord) -> None:
        self._write("INSERT OR REPLACE INTO class_fronts VALUES (?, ?, ?, ?, ?)", class_id, *record)

    def bookmark(self, lesson_id: int) -> Bookmark:
        return self._first(Bookmark, "class_bookmarks WHERE lesson_id = ?", lesson_id) or Bookmark()

    def save_bookmark(self, lesson_id: int, bookmark: Bookmark) -> None:
        self._write("INSERT OR REPLACE INTO class_bookmarks VALUES (?, ?, ?, ?, ?)", lesson_id, *bookmark)

    def asking(self, lesson_id: int, question: str) -> AskingRecord | None:
        source = "class_askings WHERE lesson_id = ? AND question = ?"
        return self._first(AskingRecord, source, lesson_id, question)

    def asking_in(self, lesson_id: int, phase: str) -> AskingRecord | None:
        return self._first(AskingRecord, "class_askings WHERE lesson_id = ? AND phase = ?", lesson_id, phase)

    def save_asking(self, record: AskingRecord) -> None:
        """Never by REPLACE, which would delete the replies."""
        self._write(
            "INSERT INTO class_askings VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT (lesson_id, question)"
            " DO UPDATE SET round = excluded.round, phase = excluded.phase,"
            " slips_labelled = excluded.slips_labelled, seed = excluded.seed",
            *record,
        )

    def move_askings(
        self, class_id: int, from_phase: str, to_phase: str, lesson_name: str | None = None
    ) -> None:
        """In one of the class's lessons, or else in them all."""
        where, values = matching(class_id=class_id, name=lesson_name)
        self._write(
            "UPDATE class_askings SET phase = ?"
            f" WHERE phase = ? AND lesson_id IN (SELECT id FROM class_lessons WHERE {where})",
            *(to_phase, from_phase, *values),
        )

    def replies(self, lesson_id: int, question: str, seat_id: int | None = None) -> list[Reply]:
        """In order of arrival, without those of removed students."""
        where, values = matching(lesson_id=lesson_id, question=question, seat_id=seat_id)
        rows = self._read(
            "SELECT reply.id, round, seat_id, entry, featured"
            " FROM class_replies AS reply JOIN class_seats AS seat ON seat.id = seat_id"
            f" WHERE {where} AND NOT removed ORDER BY reply.id",
            *values,
        )
        return [Reply(*row) for row in rows]

    def add_reply(self, asking: AskingRecord, seat_id: int, entry: str) -> None:
        self._write(
            "INSERT INTO class_replies (lesson_id, question, round, seat_id, entry) VALUES (?, ?, ?, ?, ?)",
            *(asking.lesson_id, asking.question, asking.round, seat_id, entry),
        )

    def feature(self, reply_id: int, featured: bool) -> None:
        self._write("UPDATE class_replies SET featured = ? WHERE id = ?", featured, reply_id)
