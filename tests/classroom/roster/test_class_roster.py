"""A roster's seats, and how its students come in."""

import re

import pytest
import segno
from bs4 import BeautifulSoup

from roulette import RouletteError
from roulette.classroom.demo import move_demo_students
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.pages.stage import head_count
from roulette.classroom.room import MAX_SEATS
from roulette.classroom.roster import ClassRoster
from roulette.classroom.roster.opening import begin_with_roster
from roulette.classroom.roster.slips import slips_file
from roulette.roster import read_roster
from roulette.text.words import Words
from tests.classroom.marks.lesson import answer, sheets, worked
from tests.classroom.pupils import Handset, class_of, school_in
from tests.classroom.screens import contents, open_page, wording
from tests.roster.samples import CANVAS, MOODLE, crowd, names, roster_of


def seats_by_name(room):
    """Each student's seats, under the name that tells them apart."""
    roster, found = ClassRoster(room).roster(), {}
    for seat_id, student in ClassRoster(room).by_seat().items():
        found.setdefault(roster.label(student), []).append(seat_id)
    return found


def test_each_student_gets_a_seat_that_waits_for_its_code(tmp_path):
    room, (walk_in,) = class_of(tmp_path, 1)
    ClassRoster(room).take(canvas := read_roster(CANVAS))
    assert ClassRoster(room).roster() == canvas
    assert head_count(room, Words()) == "1 of 5 here"
    assert len(Markbook(room).students()) == len(set(room.personal_codes().values())) == 5
    room.clear_unused_seats()
    assert [seat.id for seat in room.seats()] == sorted(ClassRoster(room).by_seat())
    assert walk_in not in room.personal_codes() and not room.is_rehearsal

    (ada,) = seats_by_name(room)["Lovelace, Ada"]
    phone = Handset(tmp_path, "her phone")
    assert "If you were given a slip" in phone.wording
    assert not phone.send("take seat", **{"personal-code": room.personal_codes()[ada]})
    assert phone.shown["nickname"] == room.seat(ada).nickname
    assert head_count(room, Words()) == "1 of 4 here"


def test_loading_again_adds_newcomers_and_loses_no_marks(tmp_path):
    book, (first, second) = worked(tmp_path, {"half": ("1/2",)}, {})
    room = book.room
    for seat in (first, second):
        book.give_real_name(seat, "lovelace, ada")
    ClassRoster(room).take(roster_of("Name,ID\nAda Lovelace,001\nAl Roy,002\nBo Li,003"))
    before, codes = seats_by_name(room), room.personal_codes()
    assert before["Ada Lovelace"] == [first, second]
    answer(room, before["Bo Li"][0], half=("2",))

    change = ClassRoster(room).take(roster_of("Name,ID\nAda King,001\nCy Wu,004\nAl Roy,002"))
    assert change.sentences() == [
        "1 is new: 'Cy Wu'.",
        "2 are already here, and keep their seats and marks.",
        "Under a new name: 'Ada Lovelace' is now 'Ada King'.",
        "1 is missing from this list, and is kept: 'Bo Li'.",
    ]
    assert codes.items() < room.personal_codes().items()
    (sheet,) = sheets(book)
    answers = {student.name: cells[1].answers for student, cells in sheet.rows.items()}
    assert answers == {"Ada King": ("1/2",), "Al Roy": (), "Bo Li": ("2",), "Cy Wu": ()}


def test_a_seat_whose_real_name_fits_two_students_is_neither_ones(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    Markbook(room).give_real_name(seat, "John Smith")
    ClassRoster(room).take(read_roster(CANVAS))
    assert seat not in ClassRoster(room).by_seat()
    assert [len(seats) for seats in ClassRoster(room).seats_by_student()] == [1] * 5


def test_tying_a_nickname_to_the_roster_keeps_its_work_and_the_slip(tmp_path):
    book, (otter, wren) = worked(tmp_path, {"half": ("1/2",)}, {})
    room, class_roster = book.room, ClassRoster(book.room)
    class_roster.take(roster_of("Al Roy\nBo Li"))
    al, bo = class_roster.roster().students
    slip = room.personal_codes()[seats_by_name(room)["Bo Li"][0]]

    class_roster.tie(otter, al)  # by mistake
    class_roster.tie(otter, bo)
    assert names(class_roster.roster()) == ["Al Roy", "Bo Li"]
    assert seats_by_name(room)["Bo Li"] == [otter]
    assert (room.personal_codes()[otter], room.head_count()) == (slip, 3)
    class_roster.tie(wren, bo)
    assert seats_by_name(room)["Bo Li"] == [otter, wren]
    room.remove(otter)
    assert seats_by_name(room)["Bo Li"] == [wren]


def test_admitting_only_the_roster(tmp_path):
    room, _ = class_of(tmp_path, 1)
    ClassRoster(room).take(roster_of("Al Roy"))
    room.admit_only_roster(True)
    room.start_the_day()
    phone = Handset(tmp_path, "newcomer")
    assert "Personal code" in phone.wording and "Nickname" not in phone.wording
    assert "Only students on the roster" in phone.send("join", code=room.record.code, nickname="Eve")
    assert "No seat in this class" in phone.send("take seat", **{"personal-code": "BBBB-BBBB"})
    assert room.head_count() == 2
    projector = wording(open_page(tmp_path, "projector"))
    assert "Scan your slip" in projector and room.record.code not in projector
    assert not phone.send("take seat", **{"personal-code": room.personal_codes()[room.seats()[1].id]})
    assert Handset(tmp_path).shown["nickname"] == "Student 0"


def test_no_name_or_id_reaches_the_projector_or_a_phone(tmp_path):
    room, _ = class_of(tmp_path, 0)
    ClassRoster(room).take(roster := read_roster(MOODLE))
    phone, codes = Handset(tmp_path), list(room.personal_codes().values())
    phone.send("take seat", **{"personal-code": codes[0]})
    projector, console = open_page(tmp_path, "projector"), open_page(tmp_path, "teacher")
    sent = contents(projector) + phone.received + Handset(tmp_path, "stranger").received + contents(console)
    assert phone.shown["nickname"] in contents(projector)
    secrets = [*codes[1:], *(text for each in roster.students for text in (each.cells[1], *each.ids))]
    assert [secret for secret in secrets if secret in sent] == []


def test_a_slip_has_its_own_students_codes(tmp_path):
    room, _ = class_of(tmp_path, 0)
    ClassRoster(room).take(roster_of("Name,ID\n<b>Jo</b> Li,001\nAl Roy,002\nAl Roy,003"))
    slips = BeautifulSoup(slips_file(room, "http://192.0.2.7:8866/", Words())[1], "html.parser")("article")
    assert [slip.bdi.text for slip in slips] == ["<b>Jo</b> Li", "Al Roy (002)", "Al Roy (003)"]
    for slip in slips:
        (seat,) = seats_by_name(room)[slip.bdi.text]
        code, address = room.personal_codes()[seat], "http://192.0.2.7:8866"
        assert [each.text for each in slip("dd")] == [
            code,
            room.seat(seat).nickname,
            room.record.code,
            address,
        ]
        drawn = segno.make_qr(f"{address}/#seat={code}", error="m", mask=2).svg_inline()
        assert slip.path["d"] == re.search(r' d="(.*?)"', drawn)[1]


@pytest.mark.slow
def test_a_full_roster_and_one_more(tmp_path):
    room, _ = class_of(tmp_path, 0)
    ClassRoster(room).take(roster_of(crowd(MAX_SEATS)))
    seats, owners = room.seats(), ClassRoster(room).by_seat()
    assert len({seat.nickname for seat in seats}) == len(room.personal_codes()) == MAX_SEATS
    assert list(owners) != sorted(owners), "the order of the seats would tell whose each nickname is"
    with pytest.raises(RouletteError, match="2,001 seats, and a class has at most 2,000"):
        ClassRoster(room).take(roster_of("Name,ID\nRenamed,000001\nAda Lovelace,x"))
    with pytest.raises(RouletteError, match="class is full"):
        room.join("walk-in")
    assert ClassRoster(room).by_seat() == owners


def test_the_command_opens_the_class_that_a_roster_belongs_to(tmp_path):
    school, monday, friday = school_in(tmp_path), roster_of("Al Roy\nBo Li"), roster_of("Cy Wu\nDi Fox")
    first, said = begin_with_roster(school, monday, 0)
    assert "Print slips" in said[-1]
    second, said = begin_with_roster(school, friday, 0)
    assert second.id != first.id and "this is a new class" in said[0]
    again, said = begin_with_roster(school, roster_of("Al Roy\nBo Li\nEd Ng"), 0)
    assert (again.id, again.head_count(), second.head_count()) == (first.id, 3, 2)
    assert "1 is new: 'Ed Ng'." in said


def test_a_roster_with_demo_students_is_a_rehearsal(tmp_path):
    school, roster = school_in(tmp_path), roster_of("Al Roy\nBo Li")
    real, _ = begin_with_roster(school, roster, 0)
    rehearsal, said = begin_with_roster(school, roster, 3)
    move_demo_students(rehearsal, 3)
    assert "rehearsal" in said[-1] and head_count(rehearsal, Words()) == "3 of 5 here (3 demo)"
    assert b"For a rehearsal only" in slips_file(rehearsal, "http://host/", Words())[1]
    assert begin_with_roster(school, roster, 0)[0].id == real.id
    assert real.head_count() == 2
