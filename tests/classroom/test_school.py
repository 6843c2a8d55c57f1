import time
from contextlib import suppress
from itertools import count

import pytest

from roulette import RouletteError, Rules
from roulette.classroom import nicknames
from roulette.classroom import room as room_module
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.demo import move_demo_students
from roulette.classroom.phone import attendance
from roulette.classroom.school import SCHOOL_DAY
from tests.classroom.pupils import Handset, class_of, in_play, launch, school_in


@pytest.fixture
def clock(monkeypatch):
    """Call it to move the time on."""
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


def test_a_code_is_taken_however_a_phone_types_it(tmp_path):
    school = school_in(tmp_path)
    code = school.open_class().code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code.lower(), f" {code} ", f"{code[:2]}-{code[2:]}.", " ".join(code), wide):
        assert school.unlock(typed, "phone", "address").id == school.room().id


def test_wrong_codes_lock_a_device_across_reloads_and_then_lapse(tmp_path, clock):
    code = school_in(tmp_path).open_class().code
    for _ in range(4):
        with pytest.raises(RouletteError, match="not the class code"):
            school_in(tmp_path).unlock("AAAAA", "phone", "address")
    for typed in ("AAAAA", code):
        with pytest.raises(RouletteError, match="Too many wrong codes"):
            school_in(tmp_path).unlock(typed, "phone", "address")
    clock(61)
    assert school_in(tmp_path).unlock(code, "phone", "address")


def test_one_students_errors_never_shut_out_others_at_the_same_address(tmp_path, clock):
    school = school_in(tmp_path)
    for _ in range(600):
        with pytest.raises(RouletteError):
            school.unlock("AAAAA", "clumsy", "school")
        assert school.unlock(school.open_class().code, "careful", "school")
        clock(3)


def test_a_lecture_hall_behind_one_address_is_not_shut_out_by_its_typing(tmp_path):
    school = school_in(tmp_path)
    with school.database.writing():
        for number in range(300):
            with pytest.raises(RouletteError, match="not the class code"):
                school.unlock("AAAAA", f"phone {number}", "hall")
            assert school.unlock(school.open_class().code, f"phone {number}", "hall")


def test_dropping_the_cookie_does_not_escape_the_limit(tmp_path):
    school = school_in(tmp_path)
    for number in range(100):
        with pytest.raises(RouletteError):
            school.unlock("AAAAA", f"fresh {number}", "guesser")
    with pytest.raises(RouletteError, match="Too many"):
        school.unlock(school.open_class().code, "fresh again", "guesser")
    assert school.unlock(school.open_class().code, "phone", "elsewhere")


def guess_until_told_to_wait(guess, names):
    """How many wrong guesses were answered, each from a new browser."""
    for answered in count(1):
        with pytest.raises(RouletteError) as refusal:
            guess(f"browser {next(names)}")
        if "Too many" in str(refusal.value):
            return answered


@pytest.mark.parametrize(("way", "typed"), [("unlock", "BBBBA"), ("take_seat", "BBBB-BBBA")])
def test_an_address_has_100_guesses_and_then_one_after_each_longer_wait(tmp_path, clock, way, typed):
    room, (seat,) = class_of(tmp_path, 1)
    school, names = school_in(tmp_path), count()
    right = {"unlock": room.record.code, "take_seat": room.personal_codes()[seat]}[way]

    def guess(device, typed=typed):
        getattr(school, way)(typed, device, "guesser")

    with school.database.writing():
        assert guess_until_told_to_wait(guess, names) == 100
        for seconds in (30, 60, 120, 240, *[300] * 1100):  # four days
            clock(seconds - 1)
            with pytest.raises(RouletteError, match="Try again in 1 minute"):
                guess("a student", right)
            clock(1)
            assert guess_until_told_to_wait(guess, names) == 1
        clock(300)
        guess("a student", right)


def test_a_guesser_who_rests_starts_afresh_only_after_twelve_hours(tmp_path, clock):
    school, names = school_in(tmp_path), count()
    with school.database.writing():
        for rest, guesses in ((0, 100), (12 * 3600 - 1, 1), (12 * 3600, 100)):
            clock(rest)
            assert guess_until_told_to_wait(lambda name: school.unlock("A", name, "here"), names) == guesses


def test_a_right_class_code_gives_a_guesser_at_that_address_only_five_more(tmp_path, clock):
    school, names = school_in(tmp_path), count()
    with school.database.writing():
        for guesses in (100, 5, 5):
            assert guess_until_told_to_wait(lambda name: school.unlock("A", name, "school"), names) == guesses
            clock(30)
            school.unlock(school.open_class().code, "a student", "school")


def test_one_browser_guessing_through_a_whole_school_day_never_makes_its_address_wait(tmp_path, clock):
    school = school_in(tmp_path)
    with school.database.writing():
        for _ in range(7 * 60):
            with pytest.raises(RouletteError):
                school.unlock("AAAAA", "bored", "school")
            clock(60)
        with pytest.raises(RouletteError, match="not the class code"):
            school.unlock("AAAAA", "another", "school")


def test_knowing_ones_own_personal_code_earns_no_more_guesses_at_the_others(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    school, own = school_in(tmp_path), room.personal_codes()[seat]
    with school.database.writing():
        for _ in range(100):
            school.take_seat(own, "sly", "school")
            with suppress(RouletteError):
                school.take_seat("BBBB-BBBA", "sly", "school")
        with pytest.raises(RouletteError, match="Too many"):
            school.take_seat(own, "sly", "school")
        assert school.unlock(room.record.code, "newcomer", "school")


def test_a_hall_has_one_wrong_personal_code_for_each_seat(tmp_path):
    school = school_in(tmp_path)
    with school.database.writing():
        school.room().seat_demo_students(150)
        assert guess_until_told_to_wait(lambda name: school.take_seat("A" * 8, name, "hall"), count()) == 150


def test_a_device_keeps_its_seat_even_in_a_locked_room(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    room.lock(True)
    assert room.join("device 0", "Another name").id == seat
    with pytest.raises(RouletteError, match="locked"):
        room.join("latecomer")
    room.lock(False)
    assert len(room.join("latecomer").nickname.split()) == 2


@pytest.mark.parametrize(
    "nickname", ["student 0", " STUDENT  0", "Demo 3", "Teacher", "x" * 21, "\u200b", "a\0b"]
)
def test_a_nickname_that_is_unfit_or_would_pass_for_another_is_refused(tmp_path, nickname):
    room, seats = class_of(tmp_path, 2)
    with pytest.raises(RouletteError):
        room.join("new", nickname)
    with pytest.raises(RouletteError):
        room.rename(seats[1], nickname)
    assert [seat.nickname for seat in room.seats()] == ["Student 0", "Student 1"]


def test_a_nickname_may_have_twenty_characters(tmp_path):
    assert school_in(tmp_path).room().join("new", "é" * 20).nickname == "é" * 20


def test_a_removed_student_loses_their_name_their_open_bet_and_their_moves(tmp_path):
    room, seats = class_of(tmp_path, 2)
    wheel = in_play(launch(OneWheel, room, Rules.load("american")), seats)
    wheel.place(seats[0], 1, {"red": 5})
    room.remove(seats[0])
    with pytest.raises(RouletteError, match="no longer in the class"):
        wheel.place(seats[0], 1, {"red": 5})
    assert wheel.slips(1) == []
    assert room.seat_of("device 0").nickname == "Removed 1"
    assert room.join("device 0").id not in seats


def test_presence_is_written_only_when_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(attendance, "RETURN_SECONDS", 0)
    room, _ = class_of(tmp_path, 2)
    phone = Handset(tmp_path, "device 1")
    revision = room.record.revision
    phone.look()
    assert [seat.present for seat in room.seats()] == [False, True]
    assert room.record.revision == revision


def test_a_rehearsal_that_a_phone_joined_is_still_not_a_real_class(tmp_path):
    school = school_in(tmp_path)
    rehearsal = school.begin(rehearsal=True)
    rehearsal.seat_demo_students(25)
    rehearsal.join("the teacher's own phone")
    real = school.begin()
    assert (real.seats(), real.record.code == rehearsal.record.code) == ([], False)


@pytest.mark.parametrize("students", [0, 1])
def test_deleting_a_reopened_class_goes_back_to_the_one_that_it_interrupted(tmp_path, students):
    first, _ = class_of(tmp_path, 1)
    school = school_in(tmp_path)
    second = school.new_class()
    class_of(tmp_path, students)
    school.reopen(first.id)
    school.delete(first.id)
    assert [listing.record for listing in school.listings()] == [second.record]
    assert second.record.open


def test_a_crowd_does_not_run_out_of_nicknames():
    taken = set()
    for _ in range(room_module.MAX_SEATS):
        taken.add(nicknames.suggest(taken))
    assert len(taken) == room_module.MAX_SEATS
    assert max(map(len, taken)) <= nicknames.MAX_LENGTH


def test_a_real_class_carries_on_after_the_holidays(tmp_path, clock):
    room, _ = class_of(tmp_path, 1)
    clock(60 * 24 * 3600)
    assert school_in(tmp_path).begin().seat_of("device 0") == room.seats()[0]


def test_of_several_classes_the_last_that_was_open_carries_on(tmp_path, clock):
    first, _ = class_of(tmp_path, 1)
    school = school_in(tmp_path)
    school.new_class().join("another")
    clock(60)
    school.reopen(first.id)
    clock(60)
    school.begin(rehearsal=True).seat_demo_students(1)
    assert school.begin().id == first.id


def test_a_rehearsal_lasts_a_day_and_never_takes_a_real_classs_place(tmp_path, clock):
    real, _ = class_of(tmp_path, 1)
    school = school_in(tmp_path)
    rehearsal = school.begin(rehearsal=True)
    rehearsal.seat_demo_students(3)
    assert rehearsal.id != real.id
    assert school.begin(rehearsal=True).id == rehearsal.id
    assert school.begin().id == real.id
    clock(SCHOOL_DAY + 1)
    assert school.begin(rehearsal=True).id not in (real.id, rehearsal.id)


def test_a_rehearsal_grows_to_the_number_asked_for_even_in_the_middle_of_an_activity(tmp_path):
    school = school_in(tmp_path)
    move_demo_students(small := school.begin(rehearsal=True, demo_students=25), 25)
    wheel = launch(OneWheel, small, Rules.load("american"))
    large = school.begin(rehearsal=True, demo_students=1500)
    for _ in range(2):
        move_demo_students(large, 1500)
    assert (large.id, large.head_count(), len(wheel.entries())) == (small.id, 1500, 1500)


def test_a_smaller_rehearsal_is_a_new_one(tmp_path):
    school = school_in(tmp_path)
    for asked in (30, 25):
        move_demo_students(school.begin(rehearsal=True, demo_students=asked), asked)
    assert [listing.contents.students for listing in school.listings()] == [25, 30]


@pytest.mark.parametrize(("students", "name"), [(1, ""), (0, "Period 3")])
def test_no_demo_student_joins_a_real_class_that_is_reopened_in_a_rehearsal(tmp_path, students, name):
    real, seats = class_of(tmp_path, students)
    school = school_in(tmp_path)
    school.rename(real.id, name)
    move_demo_students(school.begin(rehearsal=True), 5)
    assert school.room().head_count() == 5
    move_demo_students(school.reopen(real.id), 5)
    assert [seat.id for seat in real.seats()] == seats


def test_deleting_a_real_class_never_opens_a_rehearsal(tmp_path):
    class_of(tmp_path, 1)
    school = school_in(tmp_path)
    school.begin(rehearsal=True).seat_demo_students(3)
    school.delete(school.begin().id)
    assert school.room().is_blank


def test_classes_are_told_apart_by_name_and_kept_before_anyone_joins(tmp_path):
    school = school_in(tmp_path)
    for name in ("Period 10", " Period  4 ", "Łódź"):
        school.rename(school.new_class().id, name)
    with pytest.raises(RouletteError, match="Another class has that name"):
        school.rename(school.new_class().id, "period 4")
    assert [listing.record.name for listing in school.listings()] == ["Łódź", "Period 4", "Period 10", ""]


def test_an_ended_class_takes_no_moves_until_it_is_reopened(tmp_path):
    room, seats = class_of(tmp_path, 1)
    wheel = in_play(launch(OneWheel, room, Rules.load("american")), seats)
    school = school_in(tmp_path)
    school.new_class()
    with pytest.raises(RouletteError, match="has ended"):
        wheel.place(seats[0], 1, {"red": 1})
    with pytest.raises(RouletteError, match="not the class code"):
        school.unlock(room.record.code, "phone", "address")
    school.reopen(room.id)
    wheel.place(seats[0], 1, {"red": 1})
    assert [listing.contents[:2] for listing in school.listings()] == [(1, 1)]


def test_a_deleted_class_leaves_no_trace_in_the_folder(tmp_path):
    room, seats = class_of(tmp_path, 1)
    in_play(launch(OneWheel, room, Rules.load("american")), seats).spin(1)
    school = school_in(tmp_path)
    school.delete(room.id)
    assert not any(b"Student 0" in file.read_bytes() for file in tmp_path.iterdir())
    assert school.room().id != room.id
    with pytest.raises(RouletteError, match="deleted"):
        school.reopen(room.id)


def test_a_teachers_cookie_outlives_a_restart_but_not_the_day(tmp_path, clock):
    token = school_in(tmp_path).enrol_teacher()
    assert school_in(tmp_path).is_teacher(token)
    assert not school_in(tmp_path).is_teacher(token[:-1])
    assert not any(token.encode() in file.read_bytes() for file in tmp_path.iterdir())
    clock(SCHOOL_DAY + 1)
    assert not school_in(tmp_path).is_teacher(token)
