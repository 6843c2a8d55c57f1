"""A seat belongs to whoever knows its personal code, in whichever browser."""

import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roulette import RouletteError, Rules
from roulette.classroom import codes
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.export import result_rows, spin_rows
from roulette.classroom.phone.seating import JOIN, LEAVE_SEAT, PERSONAL_CODE, TAKE_SEAT
from roulette.store.database import FILE_NAME
from roulette.text.words import Words
from tests.classroom.pupils import Handset, class_of, in_play, launch, school_in
from tests.classroom.screens import contents, control, open_page, wording
from tests.store.make_fixture import FIXTURES


def take_seat(phone, code):
    return phone.send(TAKE_SEAT, **{PERSONAL_CODE: code})


def test_a_student_is_shown_their_own_code_and_nobody_elses(tmp_path):
    room, seats = class_of(tmp_path, 2)
    own, other = map(room.personal_codes().get, seats)
    phone = Handset(tmp_path)
    assert re.fullmatch("[B-Z]{4}-[B-Z]{4}", own)
    assert re.search(rf"Personal code\s+{own}", phone.wording)
    in_play(launch(OneWheel, room, Rules.load("american")), seats)
    assert own in contents(phone) and other not in contents(phone)
    assert own not in contents(Handset(tmp_path, "a stranger"))


def test_the_code_brings_the_seat_and_its_chips_to_another_browser_even_in_a_locked_room(tmp_path):
    room, seats = class_of(tmp_path, 1)
    in_play(launch(OneWheel, room, Rules.load("american")), seats)
    earlier, later = Handset(tmp_path), Handset(tmp_path, "another Chromebook")
    earlier.send("bet", spot="red", amount=5)
    code, late_tap = earlier.shown["code"], earlier.move("bet", spot="17", amount=1)
    room.lock(True)
    assert "I already have a seat" in later.send(JOIN, code=room.record.code)
    for _ in range(2):  # as when the answer is lost
        assert take_seat(later, code) == ""
    assert "no longer in the class" in earlier.look(late_tap).refusal
    assert "opened in another browser" in earlier.wording and code not in contents(earlier)
    assert (later.shown["nickname"], later.chips, room.head_count()) == ("Student 0", {"red": 5}, 1)


def test_a_nickname_that_is_taken_leads_to_the_code(tmp_path):
    room, _ = class_of(tmp_path, 1)
    phone = Handset(tmp_path, "at a new address")
    refusal = phone.send(JOIN, code=room.record.code, nickname="student 0")
    assert "has that nickname" in refusal and "I already have a seat" in refusal
    assert "I already have a seat" in phone.wording


def test_a_code_is_taken_however_it_is_typed_and_one_in_the_wrong_box_is_explained(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    code = room.personal_codes()[seat]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code.lower(), code.replace("-", ""), code.replace("-", " – "), f" {code}.\u200b", wide):
        assert take_seat(Handset(tmp_path, typed), typed) == ""
        assert room.seat_of(typed).id == seat
    phone = Handset(tmp_path, "muddled")
    for typed in ("", room.record.code, code[:-1], code + "B", "' OR 1=1 --", "B" * 8000):
        assert "has 8 letters" in take_seat(phone, typed)
    assert "I already have a seat" in phone.send(JOIN, code=code)
    assert take_seat(phone, code) == ""  # none of those was counted as a guess


def test_five_wrong_codes_make_a_browser_wait(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    phone = Handset(tmp_path, "guesser")
    for _ in range(4):
        assert "No seat in this class" in take_seat(phone, "BBBB-BBBA")
    for typed in ("BBBB-BBBA", room.personal_codes()[seat]):
        assert "Try again in 1 minute" in take_seat(phone, typed)
    assert room.seat_of("device 0").id == seat


def test_a_code_opens_no_seat_that_was_removed_or_is_in_another_class(tmp_path):
    room, seats = class_of(tmp_path, 2)
    removed, kept = map(room.personal_codes().get, seats)
    room.remove(seats[0])
    assert "No seat" in take_seat(Handset(tmp_path, "new"), removed)
    school_in(tmp_path).new_class()
    assert "No seat" in take_seat(Handset(tmp_path, "new"), kept)


def test_two_students_take_turns_at_one_computer(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    shared = Handset(tmp_path)
    code = shared.shown["code"]
    assert shared.send(LEAVE_SEAT) == ""
    assert code not in contents(shared) and "ended" not in shared.wording
    assert not room.seat(seat).present
    assert shared.send(JOIN, code=room.record.code, nickname="Grace") == ""
    room.remove(room.seat_of("device 0").id)
    assert take_seat(shared, code) == ""
    assert shared.shown["nickname"] == "Student 0" and room.seat(seat).present
    shared.send(LEAVE_SEAT)
    assert "removed you" not in shared.wording


def test_a_reset_shuts_out_whoever_came_in_by_the_old_code(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    owner, thief = Handset(tmp_path), Handset(tmp_path, "thief")
    first = owner.shown["code"]
    room.reset_personal_code(seat)
    second = owner.look().shown["code"]
    assert second not in ("", first) and "No seat" in take_seat(thief, first)
    assert take_seat(thief, second) == ""
    room.reset_personal_code(seat)
    third = room.personal_codes()[seat]
    assert third not in contents(thief) and not thief.shown["nickname"]
    assert "No seat" in take_seat(thief, second)
    assert take_seat(owner, third) == ""


def test_no_two_seats_get_one_code(tmp_path, monkeypatch):
    room, drawn = school_in(tmp_path).room(), iter(["B" * 8, "B" * 8, "C" * 8])
    monkeypatch.setattr(codes, "new_code", lambda _: next(drawn))
    seats = [room.join(device).id for device in ("one", "two")]
    assert room.personal_codes() == dict(zip(seats, ("BBBB-BBBB", "CCCC-CCCC"), strict=True))


@pytest.mark.parametrize("version", [1, 2])
def test_seats_from_an_earlier_format_get_codes_that_last(tmp_path, version):
    shutil.copyfile(FIXTURES / f"version-{version}.db", tmp_path / FILE_NAME)
    school = school_in(tmp_path)
    assert school.begin().personal_codes()
    for listing in school.listings():
        room = school.reopen(listing.record.id)
        issued = room.personal_codes()
        assert school.reopen(room.id).personal_codes() == issued
        for seat in (seat for seat in room.seats() if not seat.demo):
            phone = Handset(tmp_path, f"new browser {seat.id}")
            assert take_seat(phone, issued[seat.id]) == ""
            assert phone.shown["nickname"] == seat.nickname


def test_the_console_has_the_codes_only_while_asked_and_the_projector_and_files_never(tmp_path):
    room, seats = class_of(tmp_path, 2)
    console, projector = open_page(tmp_path, "teacher"), open_page(tmp_path, "projector")
    in_play(launch(OneWheel, room, Rules.load("american")), seats).spin(1)

    def codes_in(text):
        return [
            code for code in room.personal_codes().values() if code in text or code[:4] + code[5:] in text
        ]

    console.turn_to("Students")
    assert codes_in(contents(console)) == []
    control(console, "Show personal codes").value = True
    assert len(codes_in(wording(console))) == 2
    control(console, "Search").value = "student 1"
    assert codes_in(contents(console)) == [room.personal_codes()[seats[1]]]
    assert codes_in(contents(projector) + str([result_rows(room, Words()), spin_rows(room, Words())])) == []
    console.turn_to("Live")
    console.turn_to("Students")
    assert codes_in(contents(console)) == []


def test_the_teacher_resets_one_code_after_a_question(tmp_path):
    room, seats = class_of(tmp_path, 2)
    console, before = open_page(tmp_path, "teacher"), room.personal_codes()
    console.turn_to("Students")
    control(console, "Student").value = seats[1]
    control(console, "Reset code").click()
    assert "Give Student 1 a new" in wording(console) and room.personal_codes() == before
    control(console, "Yes, make a new code").click()
    assert [room.personal_codes()[seat] == before[seat] for seat in seats] == [True, False]
    assert "Student 1 has a new personal code" in wording(console)


def test_a_demo_student_has_no_code(tmp_path):
    room = school_in(tmp_path).room()
    room.seat_demo_students(1)
    assert school_in(tmp_path).reopen(room.id).personal_codes() == {}
    with pytest.raises(RouletteError, match="no personal code"):
        room.reset_personal_code(room.seats()[0].id)


BROWSERS = st.sampled_from(["device 0", "device 1", "device 2", "device 3"])


@given(st.lists(st.tuples(BROWSERS, st.none() | st.integers(0, 2)), max_size=12))
def test_however_seats_move_each_is_in_one_browser_and_each_browser_has_one(tmp_path_factory, moves):
    school = school_in(tmp_path_factory.getbasetemp() / "moving seats")
    with school.database.writing():
        room = school.new_class()
        expected = {f"device {number}": room.join(f"device {number}").id for number in range(3)}
        seats, issued = list(expected.values()), room.personal_codes()
        for browser, place in moves:
            expected.pop(browser, None)
            if place is None:
                room.leave(browser)
            else:
                school.take_seat(issued[seats[place]], browser, "address")
                expected = {key: seat for key, seat in expected.items() if seat != seats[place]}
                expected[browser] = seats[place]
        browsers = (f"device {number}" for number in range(4))
        assert {browser: seat.id for browser in browsers if (seat := room.seat_of(browser))} == expected
        assert [seat.id for seat in room.seats()] == seats
        assert {seat.id for seat in room.attending()} == set(expected.values())
