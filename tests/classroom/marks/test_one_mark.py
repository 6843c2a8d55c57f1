from random import Random

import pytest
from msgspec.structs import replace

from roulette.classroom.coursework import Coursework
from roulette.classroom.marks.markbook import Assignment
from roulette.classroom.marks.one_mark import mark_of
from roulette.lessons.questions.attempts import Step
from roulette.store.class_work import CourseworkStore
from tests.classroom.marks.lesson import HALF, KEY, PICK, answer, handed_in, sheets, take, worked


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_a_students_own_mark_is_the_one_on_the_teachers_sheet(tmp_path, seed):
    luck, (book, seats) = Random(seed), worked(tmp_path, *[{}] * 6)
    room, coursework = book.room, Coursework(book.room)
    more = tuple(replace(HALF, id=f"more {n}", text=f"{n}?") for n in range(3))
    lesson = coursework.use(replace(KEY, questions=(*KEY.questions, *more)))
    with room.database.writing():
        for turn in range(30):
            seat, question = luck.choice(seats), luck.choice(lesson.key.current_questions)
            entry = luck.choice(["0", "1", "0.5", "unreadable", None, None])
            coursework.record(lesson, seat, Step(question.id, entry, led=not entry or turn < 3 * seed))
            book.give_real_name(luck.choice(seats), luck.choice(["", "", "Ada", "ADA", "Bo"]))
            if turn == 15:
                replaced = replace(PICK, wording="new", answer=0), replace(HALF, wording="newer", answer=2)
                lesson = coursework.use(replace(KEY, questions=(*replaced, *more[1:])))
            if turn == 20:
                room.remove(seats.pop(0))
            sheet = book.sheet(Assignment(lesson, homework=False))
            for student in sheet.rows:
                expected = sheet.right(student), len(sheet.counted)
                assert mark_of(room, lesson, student.seat_ids[-1]) == expected


def test_it_reads_only_a_few_students_of_a_crowd(tmp_path, monkeypatch):
    book, (absent, *crowd) = worked(tmp_path, {}, *[{"half": ("2",)}] * 30)
    with book.room.database.writing():
        for seat in crowd:
            answer(book.room, seat, pick=("1",))
    steps, rows = CourseworkStore.steps, []
    monkeypatch.setattr(CourseworkStore, "steps", lambda *given: rows.extend(found := steps(*given)) or found)
    assert mark_of(book.room, book.assignments()[0].lesson, absent) == (0, 2)
    assert len(rows) == 2


def test_more_practice_counts_for_nothing(tmp_path):
    book, (seat,) = worked(tmp_path, {})
    take(book, handed_in("Ada", half=("0.5",)))
    lesson = book.assignments()[0].lesson
    with_practice = lesson._replace(key=replace(KEY, questions=(replace(HALF, id="practice"),)))
    Coursework(book.room).record(with_practice, seat, Step("practice", "0.5"))
    assert [sheet.homework for sheet in sheets(book)] == [True]
    answer(book.room, seat, pick=("1",))
    assert mark_of(book.room, lesson, seat) == (1, 1)
