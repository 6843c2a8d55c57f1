"""The marks, the views and Hand in files, where each student has their own numbers."""

import json
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from roulette import RouletteError
from roulette.classroom.coursework import Coursework
from roulette.classroom.marks import homework, terminal, views
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.marks.one_mark import mark_of
from roulette.classroom.marks.reteach import weaknesses
from roulette.lessons.bank.generator import generators_of
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.questions.attempts import MOST_DRAWS, Step
from roulette.text.words import Words
from tests.classroom.marks.drawn import answer_in_class, homework_file, right, urn_key
from tests.classroom.marks.lesson import HALF, column, sheets, take
from tests.classroom.pupils import class_of, school_in
from tests.lessons.bank.toy import blue_in, draws_in
from tests.lessons.driving import text_of

pytestmark = pytest.mark.usefixtures("toy_bank")
CHANCE, COUNT, _, LARGEST = range(4)


def begun(folder, students):
    room, seats = class_of(folder, students)
    return Markbook(room), Coursework(room).use(urn_key()), seats


def following_from_a_twentieth(version):
    return str(draws_in(version.text) / 20)


def wrong_option(version):
    return str((version.answer + 1) % 3)


def test_an_answer_is_shown_beside_its_own_question_and_key(tmp_path):
    book, lesson, (ada, bo) = begun(tmp_path, 2)
    answer_in_class(book.room, lesson, ada, CHANCE, "0.05")
    Coursework(book.room).record(lesson, ada, Step(lesson.key.questions[CHANCE].id, None, draw=5))
    for seat in (ada, bo):
        answer_in_class(book.room, lesson, seat, CHANCE, lambda version: f"{blue_in(version.setting)}%")
    (sheet,) = sheets(book)
    students = list(sheet.rows)
    by_question = views.question_answers(sheet, CHANCE, students, Words())
    by_student = "".join(views.student_answers(sheet, student, Words()) for student in students)
    for html in (by_question, by_student):
        versions = BeautifulSoup(html, "html.parser").select(".r-own-version")
        blues = [blue_in(each.get_text()) for each in versions]
        assert [each.b.get_text() for each in versions] == ["0.05", f"{blues[1]}%", f"{blues[2]}%"]
        for blue, each in zip(blues, versions, strict=True):
            assert str(blue / 100) in each.get_text().partition("Key:")[2]


def test_numbers_that_the_room_shared_are_shown_once_with_their_working(tmp_path):
    book, lesson, seats = begun(tmp_path, 3)
    for seat in seats:
        answer_in_class(book.room, lesson, seat, CHANCE, "0.05", led=True)
    (sheet,) = sheets(book)
    shown = text_of(views.question_answers(sheet, CHANCE, list(sheet.rows), Words()))
    assert shown.count("are blue") == 1 and f"Working {blue_in(shown)}/100" in shown
    assert weaknesses(sheet)[0].slips == ["3 answered “0.05”."]


def test_one_wrong_number_for_different_versions_is_no_pattern_but_a_slip_is(tmp_path):
    book, lesson, seats = begun(tmp_path, 5)
    for seat in seats[:3]:
        answer_in_class(book.room, lesson, seat, CHANCE, "0.05")
    for seat in seats[3:]:
        answer_in_class(book.room, lesson, seat, CHANCE, lambda version: f"{-version.value}")
    (slip,) = weaknesses(sheets(book)[0])[0].slips
    assert slip.startswith("2 made this slip, with their own numbers: ") and "sign" in slip


def test_a_mark_that_follows_through_is_shown_as_such_everywhere(tmp_path):
    book, key = Markbook(school_in(tmp_path).room()), urn_key()
    ada = homework_file(key, "Ada", {CHANCE: "0.05", COUNT: following_from_a_twentieth})
    assert take(book, ada, homework_file(key, "Bo", {CHANCE: right, COUNT: right}), key=key) == (2, [])
    (sheet,) = sheets(book)
    assert "  ✗  ↳  ·  ·  1 of 4  Ada\n  ✓  ✓  ·  ·  2 of 4  Bo" in terminal.report(sheet, Words())
    assert "↳ right first time, followed through" in text_of(views.grid(sheet, list(sheet.rows), Words()))
    assert "follows from their own answer" in views.student_answers(sheet, next(iter(sheet.rows)), Words())
    assert list(column(book, "Urn (homework): Exercise 2").values()) == [
        *("right first time, followed through", "right first time")
    ]
    assert take(book, ada, key=key) == (0, ["Ada-Urn.json was given before, and counts once."])


def test_a_copy_under_another_name_earns_nothing_and_stays_flagged(tmp_path):
    book, key = Markbook(school_in(tmp_path).room()), urn_key()
    own = homework_file(key, "Ada Lovelace", dict.fromkeys(range(4), right))
    copy = "copy.json", own[1].replace(b"Ada Lovelace", b"Bo")
    assert take(book, own, copy, key=key)[1] == [
        "copy.json has the name “Bo”, but answers the numbers of another name. Those answers earn nothing."
    ]
    assert column(book, "Urn (homework): right") == {"Ada Lovelace": "4", "Bo": "0"}
    assert "0 of 4  Bo  [answered another name’s numbers]" in terminal.report(sheets(book)[0], Words())


def edited(file, **fields):
    """The file with these fields in its only entry."""
    content = json.loads(file[1])
    (saved,) = content["work"].values()
    saved["entries"] = [json.dumps(json.loads(saved["entries"][0]) | fields)]
    return file[0], json.dumps(content).encode()


@pytest.mark.parametrize(
    "fields",
    [
        {"verdict": [True, "0.05", "", False]},
        {"draw": 0},
        {"draw": MOST_DRAWS + 1},
        {"given": "9" * 100_000},
        {"given": "1e999999999"},
        {"given": "\ud800"},
        {"given": None},
        {"earlier": ["1"] * 20_000},
        {"earlier": ["9" * 100_000]},
        {"earlier": ["1/0", "x"]},
        {"earlier": ["1e99"]},
        {"tally": 10**40},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_no_edit_of_an_entry_earns_a_mark_or_stops_the_marking(tmp_path, fields):
    book, key = Markbook(school_in(tmp_path).room()), urn_key()
    take(book, edited(homework_file(key, "Ada", {COUNT: "0.05"}), **fields), key=key)
    assert column(book, "Urn (homework): right") == {"Ada": "0"}


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_no_earlier_answer_however_wild_stops_the_marking_of_a_later_part(lesson):
    """A part that raised a number to such a power would never finish."""
    wild = ("0", "1", "-1", "0.5", "1e99", "1e-99", "999999999", "9" * 60, "1/" + "7" * 58)
    verdicts = []
    for generator, earlier in product(generators_of(lesson).values(), wild):
        for place, part in enumerate(generator.sample.parts):
            for given in ("0", "1") if part.follows else ():
                with suppress(RouletteError):  # such as a number in place of a choice
                    verdicts.append(generator.sample.judge(place, given, [earlier] * place))
    assert any(verdict.right is False for verdict in verdicts)


@pytest.mark.parametrize("tally", [1, None])
def test_a_file_cannot_claim_that_its_right_choices_outnumber_its_wrong_ones(tmp_path, tally):
    book, key = Markbook(school_in(tmp_path).room()), urn_key()
    wrong = json.loads(homework_file(key, "Ada", {LARGEST: wrong_option})[1])
    then_right = json.loads(edited(homework_file(key, "Ada", {LARGEST: right}), tally=tally)[1])
    for first, second in zip(wrong["work"].values(), then_right["work"].values(), strict=True):
        first["entries"] += second["entries"]
    take(book, ("a.json", json.dumps(wrong).encode()), key=key)
    assert column(book, "Urn (homework): Exercise 4") == {"Ada": "right, but no mark"}


def test_marking_holds_up_no_phone_and_stores_nothing_if_the_lesson_changes_meanwhile(tmp_path, monkeypatch):
    book, lesson, _ = begun(tmp_path, 0)
    mark_pile = homework.mark_pile

    def edit_and_mark(*given):
        Coursework(school_in(tmp_path).room()).use(replace(lesson.key, questions=(HALF,)))
        return mark_pile(*given)

    monkeypatch.setattr(homework, "mark_pile", edit_and_mark)
    with pytest.raises(RouletteError, match="Drop them again"):
        take(book, homework_file(lesson.key, "Ada", {CHANCE: right}), key=lesson.key)
    assert not sheets(book)[0].homework


def test_a_mark_from_a_fixed_exercise_outlasts_a_wrong_try_at_the_drawn_one_that_replaced_it(tmp_path):
    room, (ada, bo) = class_of(tmp_path, 2)
    key, coursework = urn_key(), Coursework(room)
    fixed = coursework.use(replace(key, questions=(replace(HALF, id=key.questions[0].id, wording="fixed"),)))
    for seat, entry in ((ada, "0.5"), (bo, "2")):
        coursework.record(fixed, seat, Step(key.questions[0].id, entry, led=True))
    lesson = coursework.use(replace(key, questions=key.questions[:1]))
    for seat, entry in ((ada, "0.05"), (bo, right)):
        answer_in_class(room, lesson, seat, CHANCE, entry)
    assert [mark_of(room, lesson, seat) for seat in (ada, bo)] == [(1, 1), (1, 1)]


@pytest.mark.parametrize("seed", range(4))
def test_a_students_own_mark_is_the_one_on_the_teachers_sheet(tmp_path, seed):
    luck, (book, lesson, seats) = Random(seed), begun(tmp_path, 4)
    with book.room.database.writing():
        for turn in range(25):
            seat, place, led = luck.choice(seats), luck.randrange(4), turn < 2 * seed or luck.random() < 0.2
            id_ = lesson.key.questions[place].id
            if luck.random() < 0.3:
                Coursework(book.room).record(lesson, seat, Step(id_, None, led))
            else:
                if not led:
                    Coursework(book.room).record(lesson, seat, Step(id_, None, draw=turn + 1))
                answer_in_class(book.room, lesson, seat, place, luck.choice([right, "1"]), led)
            book.give_real_name(luck.choice(seats), luck.choice(["", "", "Ada"]))
            (sheet,) = sheets(book)
            for student in sheet.rows:
                expected = sheet.right(student), len(sheet.counted)
                assert mark_of(book.room, lesson, student.seat_ids[-1]) == expected
