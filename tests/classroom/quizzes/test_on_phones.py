import asyncio

import msgspec

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.classroom.quizzes import Quizzes
from roulette.lessons.document import Document
from roulette.lessons.student_copy import ActionMessage
from roulette.settings import Settings
from tests.classroom.marks.lesson import HALF, KEY
from tests.classroom.pupils import Handset
from tests.classroom.quizzes.sitting_class import QUESTIONS, SECRETS, type_in


def hand_in(student):
    student.block("ending").press("Hand in")
    student.block("ending").press("Yes, hand in")


def simulated(student, label):
    action = ActionMessage(f"simulation {label}", "simulate")
    move = msgspec.structs.replace(student.move("act slowly"), action=action)
    return asyncio.run(
        student.sync.explorers.simulate(student.look().session.quiz, move, student.session.words)
    )


def test_before_the_release_a_phone_is_sent_the_same_for_a_right_answer_as_for_a_wrong_one(scene):
    student, tickets = scene.phone(), scene.tickets()

    def replies(label, entry):
        type_in(student, label, entry)
        reading = student.block(label).soup.select_one("[role=log]").get_text()
        return str(student.reply.views).replace(reading, "").replace(f'"{entry}"', "")

    assert replies("1a", f"7/{tickets}") == replies("1a", f"1/{tickets}") == replies("1a", "0.9")
    assert replies("1b", f"700/{tickets}") == replies("1b", "5%") == replies("1b", "-3")
    type_in(student, "2a", scene.right()["2a"])
    assert simulated(student, "1a").refusal
    scene.sitting().comment(scene.quiz.parts["1a"], "0.9", "SLIP of the pen")
    hand_in(student)
    scene.quiz.close()
    assert "You have handed in" in student.wording
    assert [secret for secret in (*SECRETS, scene.sitting().seed(0)) if secret in student.received] == []


def test_answers_can_be_changed_and_cleared_and_are_there_on_another_device_after_a_restart(scene):
    student = scene.phone()
    assert "Saved. Read as 0.25." in type_in(student, "1a", "1/4")
    assert "would earn no mark as it is" in type_in(student, "1b", "about <b>12</b>ish?")
    type_in(student, "2a", "1")
    assert "Saved." in type_in(student, "2b", "Perhaps.")
    type_in(student, "2b", "")
    scene.room.move_seat(scene.seats[0], "tablet")
    tablet = Handset(scene.folder, "tablet").press("Continue the quiz")
    assert f"7 of {scene.tickets()} tickets" in tablet.shown["lesson"]["html"]
    kept = [tablet.block(label)._fields()["answer"] for label in scene.quiz.parts]
    assert kept == ["1/4", "about <b>12</b>ish?", "1", ""]
    asked = tablet.block("ending").press("Hand in")
    assert "You have not answered question 2b. Your answer to question 1b cannot be read." in asked
    assert "Yes" not in tablet.block("ending").press("Keep working")
    assert scene.quiz.count("working") == 1


def test_the_feedback_has_marks_slips_workings_comments_and_a_simulation(scene):
    student, tickets = scene.phone(), scene.tickets()
    for label, entry in {"1a": f"1/{tickets}", "1b": f"100/{tickets}", "2b": "<i>No memory"}.items():
        type_in(student, label, entry)
    scene.quiz.close()
    assert "count as they stood" in student.wording
    scene.quiz.release()
    page = student.look().shown["lesson"]["html"]
    assert "Your mark so far" in page and "2 out of 7" in page
    assert "✗ Wrong · 0 out of 1 SLIP: you hold seven. METHOD." in student.block("1a").text
    assert "2 out of 2 That follows from your own earlier answer" in student.block("1b").text
    assert "Not answered" in student.block("2a").text
    scene.sitting().score(scene.quiz.parts["2b"], "<i>No memory", 1.5)
    scene.sitting().comment(scene.quiz.parts["2b"], "<i>No memory", "<b>Say more.")
    assert "3.5 out of 7" in student.look().shown["lesson"]["html"]
    for said in ("<i>No memory", "Your teacher gave 1.5 out of 3", "says: <b>Say more.", "MODEL"):
        assert said in student.block("2b").text
    assert f"You said 1/{tickets}; in 10,000 tries" in simulated(student, "1a").views["simulation 1a"]


def test_an_absentee_who_sits_a_released_quiz_waits_for_a_release_of_their_own(scene):
    scene.answer(1, {})
    scene.quiz.close()
    scene.quiz.release()
    assert "If you missed it" in Handset(scene.folder).wording
    scene.quiz.open()
    absentee = scene.phone()
    hand_in(absentee)
    assert "METHOD" not in absentee.look().received
    assert "METHOD" in scene.phone(1, "See your feedback").received
    scene.quiz.close()
    scene.quiz.release()
    assert "METHOD" in absentee.look().received


def test_lessons_and_earlier_feedback_are_closed_to_a_student_in_the_middle_of_a_quiz(scene):
    scene.answer(0, {})
    scene.quiz.close()
    scene.quiz.release()
    LessonLibrary(scene.room.database, Settings()).keep(Document(KEY.lesson, KEY.title, KEY.questions))
    FrontOfClass(scene.room).open_for_catching_up(KEY)
    student = Handset(scene.folder).open_lesson()
    exercise, lesson = student.block(HALF.id), student.shown["chosen"]
    Quizzes(scene.room).add("Monday", QUESTIONS).open_at_front()
    assert "Your class has a quiz" in student.wording
    student.press("Start the quiz")
    assert "Hand in your quiz first" in exercise.answer("7")
    for elsewhere in (lesson, f"quiz {scene.id}"):
        student.send("choose", what=elsewhere)
        assert not student.shown["lesson"] and "Hand in your quiz first" in student.shown["notice"]
    hand_in(student.press("Continue the quiz"))
    assert "METHOD" in student.press("See your feedback").block("1a").text


def test_a_new_quiz_reaches_the_phones_that_were_left_in_an_earlier_one(scene):
    reader = scene.phone()
    scene.quiz.close()
    scene.quiz.release()
    scene.quiz.open()
    absentee = scene.phone(1)
    hand_in(absentee)
    assert "Your class has a quiz" not in reader.wording and "You have handed in" in absentee.wording
    Quizzes(scene.room).add("Monday", QUESTIONS).open_at_front()
    assert "Your class has a quiz" in reader.wording
    assert "Monday" in absentee.wording and "handed in" not in absentee.wording


def test_a_student_who_is_let_back_in_has_their_page_again_until_the_quiz_is_deleted(scene):
    student = scene.phone()
    type_in(student, "1a", "0.5")
    part = student.block("1a")
    hand_in(student)
    assert "handed this quiz in" in part.send("answer", answer="0.6")
    scene.quiz.close()
    scene.sitting().let_back_in()
    assert student.look().block("1a")._fields() == {"answer": "0.5"}
    scene.quiz.delete()
    assert "That quiz has been deleted" in part.send("answer", answer="0.6")
    assert not student.shown["lesson"]


def test_a_crowd_is_drawn_a_few_at_a_step_and_moves_that_make_no_sense_are_refused(scene, monkeypatch):
    monkeypatch.setattr("roulette.classroom.phone.drawing_time.SECONDS_A_STEP", 1e-9)
    first = Handset(scene.folder)
    students = [first, *(Handset(scene.folder, f"device {at}", sync=first.sync) for at in (1, 2))]
    sessions = [each.session for each in students]
    first.sync.step(sessions, [(each.session, each.move("start quiz", quiz=scene.id)) for each in students])
    assert [each.quiz.part["html"].count("Question ") for each in sessions] == [2, 1, 1]
    first.sync.step(sessions)
    assert [each.quiz.part["html"].count("Question ") for each in sessions] == [2, 2, 1]
    part = first.session.quiz.part
    for block, name in (("9z", "answer"), ("1a", "hand in"), ("1a", "show"), ("ending", "answer")):
        assert "could not be read" in first.act({"block": block, "name": name}, part).refusal
    assert "deleted" in first.send("start quiz", quiz="²")
