import pytest

from roulette import RouletteError
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.quizzes import Quizzes, sitting
from roulette.classroom.quizzes.demo import take_quizzes_as_demo_students
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.quizzes import MAX_TITLE, MOST_QUESTIONS
from roulette.classroom.quizzes.sitting import MAX_COMMENT, Sitting
from roulette.classroom.room import Room
from roulette.lessons.questions.written import MAX_WRITING
from roulette.text.words import Words
from tests.classroom.pupils import school_in
from tests.classroom.quizzes.sitting_class import QUESTIONS


def test_each_seat_and_each_quiz_has_its_own_version_which_never_changes(scene, monkeypatch):
    other = Quizzes(scene.room).add("Monday", QUESTIONS)
    seeds = {Sitting(q, seat).seed(at) for q in (scene.quiz, other) for seat in scene.seats for at in (0, 1)}
    assert len(seeds) == 12
    monkeypatch.setattr("roulette.store.classes.ClassStore.seed", lambda *_: "fixed")
    assert scene.sitting().seed(0) == "9f0c015161"  # stored answers are to the version that this gives


def test_parts_earn_their_marks_and_only_a_finished_sitting_has_a_score(scene):
    scene.answer(0, scene.right(0)).hand_in()
    scene.answer(1, {"1b": scene.right(1)["1b"]})
    assert scene.scores == [4, None, None]
    scene.quiz.close()
    assert scene.scores == [4, 2, None]
    assert Quizzes(scene.room).scores()[0][:2] == ("Friday", 7)


@pytest.mark.parametrize(
    ("changes", "score"),
    [
        ([("1a", "0.3"), ("1b", "30")], 2),
        ([("1b", "30"), ("1a", "0.3")], 2),
        ([("1a", "0.3"), ("1b", "30"), ("1a", "0.4")], 0),
        ([("1a", "0.3"), ("1b", "30"), ("1a", "")], 0),
        ([("1a", "0.3"), ("1b", "30"), ("1a", "0.3/")], 0),
    ],
)
def test_a_part_follows_through_from_the_final_answer_before_it(scene, changes, score):
    for label, entry in changes:
        scene.answer(0, {label: entry})
    scene.quiz.close()
    assert scene.scores[0] == score


def test_writing_leaves_no_score_until_it_is_scored_and_any_mark_can_be_overruled(scene):
    own, parts = scene.answer(0, {**scene.right(), "2b": "No memory."}), scene.quiz.parts
    own.hand_in()
    assert scene.scores[0] is None
    own.comment(parts["2b"], "No memory.", "Good.")
    assert scene.scores[0] is None
    own.score(parts["2b"], "No memory.", 2.5)
    own.score(parts["1b"], scene.right()["1b"], 0)
    assert scene.scores[0] == 4.5
    own.score(parts["1b"], scene.right()["1b"], None)
    assert scene.scores[0] == 6.5
    for score in (-0.5, 3.5, 0.3, float("nan")):
        with pytest.raises(RouletteError, match="from 0 to 3"):
            own.score(parts["2b"], "No memory.", score)


def test_a_score_is_about_the_answer_that_the_teacher_read(scene):
    own, writing = scene.answer(0, {"2b": "First."}), scene.quiz.parts["2b"]
    own.hand_in()
    own.score(writing, "First.", 3)
    own.let_back_in()
    scene.answer(0, {"2b": "Second."}).hand_in()
    assert scene.scores[0] is None
    with pytest.raises(RouletteError, match="just changed"):
        own.score(writing, "First.", 3)
    own.comment(writing, "Second.", "A comment must not bring the old score back.")
    assert scene.scores[0] is None


def test_closing_takes_what_was_being_typed_and_nothing_later(scene, monkeypatch):
    scene.answer(0, {})
    scene.answer(1, {}).hand_in()
    scene.quiz.close()
    scene.answer(0, {"1a": scene.right()["1a"]})
    with pytest.raises(RouletteError, match="handed this quiz in"):
        scene.answer(1, scene.right(1))
    with pytest.raises(RouletteError, match="has closed"):
        scene.answer(2, {})
    with monkeypatch.context() as later:
        later.setattr(sitting, "GRACE_SECONDS", -1)
        with pytest.raises(RouletteError, match="not saved"):
            scene.answer(0, scene.right())
    scene.quiz.release()
    with pytest.raises(RouletteError, match="not saved"):
        scene.answer(0, scene.right())
    assert scene.scores == [1, 0, None]


def test_reopening_is_for_absentees_and_more_time_for_those_who_had_not_handed_in(scene):
    def states():
        return [each.state for each in scene.quiz.sittings.values()]

    scene.answer(0, {})
    scene.answer(1, {}).hand_in()
    scene.quiz.close()
    scene.quiz.open()
    assert states() == ["collected", "handed in"]
    scene.quiz.give_more_time()
    assert states() == ["working", "handed in"]
    with pytest.raises(RouletteError, match="Close the quiz first"):
        scene.quiz.release()
    scene.quiz.close()
    scene.quiz.release()
    scene.quiz.give_more_time()
    assert states() == ["collected", "handed in"]
    with pytest.raises(RouletteError, match="given the answers"):
        scene.sitting().let_back_in()


def test_two_seats_of_one_student_have_one_score_which_feedback_cannot_raise(scene):
    for seat in scene.seats:
        Markbook(scene.room).give_real_name(seat, "Ada Lovelace")
    scene.answer(0, {"1b": scene.right(0)["1b"]})
    scene.answer(1, {"1a": scene.right(1)["1a"], "1b": "12345"})
    scene.quiz.close()
    scene.quiz.release()
    scene.quiz.open()
    scene.answer(2, scene.right(2)).hand_in()
    assert scene.scores == [1, 1, 1]


def test_marks_are_added_up_without_drawing_a_question(scene, monkeypatch):
    scene.answer(0, scene.right())
    monkeypatch.delattr(QuizQuestion, "problem")
    scene.sitting().hand_in()
    scene.quiz.close()
    assert scene.scores[0] == 4


def test_limits_hold_exactly(scene):
    quizzes, own, writing = Quizzes(scene.room), scene.answer(0, {}), scene.quiz.parts["2b"]
    quizzes.add("t" * MAX_TITLE, QUESTIONS[:1] * MOST_QUESTIONS)
    scene.answer(0, {"2b": (longest := "w" * MAX_WRITING)})
    own.comment(writing, longest, "c" * MAX_COMMENT)
    for refusal, move in {
        "at most 60": lambda: quizzes.add("t" * (MAX_TITLE + 1), QUESTIONS),
        "at most 40": lambda: quizzes.add("Long", QUESTIONS[:1] * (MOST_QUESTIONS + 1)),
        "at least one": lambda: quizzes.add("Empty", []),
        "Another quiz": lambda: quizzes.add(" FRIDAY ", QUESTIONS),
        "Keep to 2,000": lambda: scene.answer(0, {"2b": longest + "w"}),
        "Keep to 500": lambda: own.comment(writing, longest, "c" * (MAX_COMMENT + 1)),
    }.items():
        with pytest.raises(RouletteError, match=refusal):
            move()
    assert len(quizzes.all()) == 2


def test_deleting_a_quiz_leaves_no_trace_of_its_answers(scene):
    scene.answer(0, {"2b": "A private thought."})
    scene.quiz.delete()
    assert Quizzes(scene.room).scores() == []
    assert not any(b"private thought" in file.read_bytes() for file in scene.folder.glob("roulette.db*"))


def test_demo_students_answer_with_slips_and_writing_and_hand_in(scene, monkeypatch):
    monkeypatch.setattr("roulette.classroom.demo.READINESS", 2)
    monkeypatch.setattr("roulette.store.classes.ClassStore.seed", lambda *_: "fixed")
    scene.room.seat_demo_students(20)
    for _ in range(6):  # to start, for each of four parts, and to hand in
        take_quizzes_as_demo_students(Room(school_in(scene.folder).database, scene.room.id), Words())
    assert [each.state for each in scene.quiz.sittings.values()] == ["handed in"] * 20
    assert {"right", "wrong", "written"} <= {each.outcome for each in scene.quiz.store.answers(scene.id)}
