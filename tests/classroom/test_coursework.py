from msgspec.structs import replace

from roulette.classroom.coursework import Coursework
from roulette.lessons.questions.attempts import Attempts
from tests.classroom.marks.lesson import HALF, KEY, answer, worked
from tests.classroom.pupils import school_in


def test_attempts_are_read_back_by_seat_and_question_without_removed_students(tmp_path):
    solved, shown = {"half": Attempts(("2", "0.5"))}, {"half": Attempts(("3",), shown=True)}
    book, (ann, bob) = worked(tmp_path, {}, shown)
    answer(book.room, ann, led=False, **solved)

    again = Coursework(school_in(tmp_path).room())
    (lesson,) = again.lessons()
    assert lesson.key == KEY and again.attempts(lesson) == {ann: solved, bob: shown}
    assert again.attempts_of(lesson, ann, "why") == {}
    book.room.remove(bob)
    assert list(again.attempts(lesson)) == [ann] and again.attempts_of(lesson, bob) == {}


def test_an_edited_lesson_keeps_only_the_deleted_questions_that_were_answered(tmp_path):
    book, _ = worked(tmp_path, {"half": ("0.5",)})
    coursework, third = Coursework(book.room), replace(HALF, id="third", label="E9", text="?", answer=3)
    first, second = coursework.lesson(KEY.lesson), coursework.use(replace(KEY, questions=(third,)))
    assert (second.id, [each.text for each in second.key.questions]) == (first.id, ["?", HALF.text])
    assert coursework.use(second.key) == second


def test_deleting_the_class_leaves_no_answer_in_the_files(tmp_path):
    book, _ = worked(tmp_path, {"why": ("Because of marmalade",)})
    school_in(tmp_path).delete(book.room.id)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"marmalade" not in stored and KEY.title.encode() not in stored
