"""Exporting and erasing one student."""

import json

import pytest
from bs4 import BeautifulSoup

from roulette import RouletteError, Rules
from roulette.classroom.activities import all_activities
from roulette.classroom.activities.hundred_spins.model import CONTESTS, HundredSpins
from roulette.classroom.activities.mystery_wheel.model import MysteryWheel
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.coursework import Coursework
from roulette.classroom.export import result_rows, spin_rows
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.sitting import Sitting
from roulette.classroom.roster import ClassRoster
from roulette.classroom.roster.one_student import OneStudent, students_without_seats
from roulette.classroom.roster.stored_names import HEADINGS, TITLES
from roulette.classroom.roster.student_file import student_file
from roulette.lessons.bank.generator import find_generator
from roulette.lessons.blocks.block import Action
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.store.student_records import StudentRecordStore
from roulette.text.words import Words
from tests.classroom.marks.lesson import KEY, handed_in, take, worked
from tests.classroom.own_pace.test_own_numbers import OPEN, begun, page_of
from tests.classroom.pupils import Handset, in_play, launch
from tests.roster.samples import names, roster_of

# Ada's, in the roster and in each place where she or the teacher can write.
TRACES = (
    "Lovelace",
    "007123",
    "Student 0",
    "Student 1",
    "her reason",
    "her second",
    "her homework",
    "her quiz",
    "my comment",
)


@pytest.fixture
def term(tmp_path):
    """The room, and the seats of Ada (two) and of Bo. Ada has a row in every table about a seat."""
    book, seats = worked(
        tmp_path, {"why": ("<b>her reason</b>",)}, {"why": ("her second",)}, {"why": ("his reason",)}
    )
    room, rules, (ada, again, bo) = book.room, Rules.load("american"), seats
    for seat, name in ((ada, "Ada Lovelace"), (again, "Ada Lovelace"), (bo, "Bo Li")):
        book.give_real_name(seat, name)
    ClassRoster(room).take(roster_of("Name,ID\nAda Lovelace,007123\nBo Li,104400"))
    take(book, handed_in("007123", why=("her homework",)), handed_in("Li, Bo", why=("his homework",)))
    wheel = in_play(launch(OneWheel, room, rules), seats)
    wheel.place(ada, 1, {"red": 5})
    wheel.place(bo, 1, {"17": 2})
    wheel.spin(1)
    in_play(launch(MysteryWheel, room, rules, 380), seats).spin(ada, 4)
    FrontOfClass(room).ask_quickly(QuickQuestion(ReplyForm.NUMBER, "How many?"), Words())
    assert not Handset(tmp_path).send("reply", answer="41")
    quiz = Quizzes(room).add(
        "Friday’s quiz", [QuizQuestion.from_bank(find_generator("long-run/expected-count"), Words())]
    )
    quiz.open()
    sitting, (part, *_) = Sitting(quiz, ada), quiz.parts.values()
    sitting.start("digest of her browser")
    sitting.save(part, Action("answer", {"answer": "her quiz"}))
    quiz.close()
    sitting.comment(part, "her quiz", "my comment")
    return book, seats


def exported(one):
    return BeautifulSoup(student_file(one, Words())[1], "html.parser")


def test_the_export_has_every_table_about_a_seat_and_nothing_of_another_student(term):
    book, (_, again, _) = term
    room = book.room
    page = exported(OneStudent.with_seat(room, again))
    assert set(StudentRecordStore(room.database).tables()) == set(TITLES)
    assert [heading.text for heading in page("h2")] == list(TITLES.values())
    assert {heading.text for heading in page.select("thead th")} - set(HEADINGS.values()) == {
        "“Name”",
        "“ID”",
    }
    said = page.body.get_text(" ")
    assert [
        text
        for text in (*TRACES, "<b>her reason</b>", "W1: Γιατί;", "red: 5", "Friday’s quiz")
        if text not in said
    ] == []
    asked = Sitting(Quizzes(room).all()[0], term[1][0]).problem(0).questions[0]
    assert asked.setting and f"{asked.setting}\n{asked.text}" in said
    secrets = (room.seeds().room, room.holder(again).hex(), "\\x", "digest of her browser")
    assert [
        text
        for text in ("Bo Li", "104400", "Student 2", "his ", *secrets)
        if text in said.replace("This ", "").replace("this ", "")
    ] == []


def test_erasing_leaves_no_trace_and_the_totals_are_the_others(term, tmp_path):
    book, (ada, _, bo) = term
    room = book.room
    in_play(launch(HundredSpins, room, Rules.load("american"), CONTESTS["Red against 17"]), [ada]).play(
        ada, 10
    )
    his, pooled = OneStudent.with_seat(room, bo).rows(), all_activities(room)[1].counts()
    code = room.personal_codes()[ada].replace("-", "")
    OneStudent.with_seat(room, ada).erase()

    stored = b"".join(path.read_bytes() for path in tmp_path.glob("roulette.db*"))
    assert b"his reason" in stored
    assert [text for text in (*TRACES, code) if text.encode() in stored] == []
    after = OneStudent.with_seat(room, bo).rows()
    assert after == his and names(ClassRoster(room).roster()) == ["Bo Li"]
    wheel, mystery, hundred = all_activities(room)
    assert wheel.ledger().staked == 2 and wheel.ledger().take[-1] in (2, -70)
    assert mystery.counts() == pooled and mystery.spun() == pooled.total() == 4
    assert not hundred.store.spins(hundred.id)
    assert len(result_rows(room, Words())) == 3 and len(spin_rows(room, Words())) == 6
    assert "Join the class" in Handset(tmp_path).wording


@pytest.mark.usefixtures("toy_bank")
def test_the_export_has_a_students_own_numbers_but_not_their_seed(tmp_path):
    scene = begun(tmp_path, way=OPEN)
    page_of(scene).questions[0].answer("0.05")
    coursework, one = Coursework(scene.room), OneStudent.with_seat(scene.room, scene.seats[0])
    (step,) = one.rows()["class_work"]
    asked = coursework.lesson("title: Dice").key.question(step["question"]).version_of(step["entry"])
    said = exported(one).text
    assert asked.text in said and "0.05 (wrong)" in said
    assert json.loads(step["entry"])["seed"] not in said


def test_a_student_who_only_handed_homework_in(tmp_path):
    book, _ = worked(tmp_path, {})
    take(book, handed_in("Grace Hopper", why=("her homework",)), handed_in("Bo Li", why=("his",)))
    grace, bo = students_without_seats(book.room)
    assert "her homework" in exported(OneStudent(book.room, grace)).text
    OneStudent(book.room, grace).erase()
    assert students_without_seats(book.room) == [bo]
    assert b"Hopper" not in b"".join(path.read_bytes() for path in tmp_path.glob("roulette.db*"))


def test_homework_that_could_be_a_namesakes_must_be_settled_first(tmp_path):
    book, _ = worked(tmp_path)
    ClassRoster(book.room).take(roster_of("Name,ID\nJo Li,001\nJo Li,002"))
    take(book, handed_in("Jo Li", half=("2",)))
    first, second = book.room.seats()
    with pytest.raises(RouletteError, match="First say whose it is"):
        OneStudent.with_seat(book.room, first.id).erase()
    lesson = Coursework(book.room).lesson(KEY.lesson)
    book.homework.give(lesson.id, *students_without_seats(book.room), first.id)
    OneStudent.with_seat(book.room, first.id).erase()
    assert book.room.seats() == [second] and not book.homework.owners()
