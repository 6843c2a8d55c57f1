"""Who counts, in a class that carries on from day to day."""

import time

import pytest

from roulette import Rules
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.classroom.activities.catch_the_truth.model import CatchTheTruth, Sampling
from roulette.classroom.activities.hundred_spins.model import CONTESTS, HundredSpins
from roulette.classroom.activities.mystery_wheel.model import MysteryWheel
from roulette.classroom.activity import REVEAL
from roulette.classroom.phone import attendance
from tests.classroom.dice import LedClass, dice_lesson
from tests.classroom.pupils import Handset, class_of, in_play, launch, school_in
from tests.classroom.screens import open_page, wording

AMERICAN = Rules.load("american")
DAY = 24 * 3600


@pytest.fixture
def clock(monkeypatch):
    """Call it to move the time on from noon."""
    now = [time.mktime((2026, 3, 2, 12, 0, 0, 0, 0, -1))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    monkeypatch.setattr(attendance, "RETURN_SECONDS", 0)
    return lambda seconds: now.append(now.pop() + seconds)


def do_chores(board, *lines):
    for _ in range(2):  # one round forgets a phone, and the next records that
        board._chores_due = 0
        board.step(lines)


def test_a_sleeping_phone_counts_and_an_abandoned_one_does_not(tmp_path, clock):
    room, _ = class_of(tmp_path, 3)
    awake = Handset(tmp_path)
    Handset(tmp_path, "device 1", sync=awake.sync)
    clock(60)
    do_chores(awake.sync, awake.session)
    assert len(room.attending()) == 2
    clock(attendance.AWAY_SECONDS)
    do_chores(awake.sync, awake.session)
    teacher = wording(open_page(tmp_path, "teacher"))
    assert "1 of 3 here" in teacher and "Student 0" in teacher and "Student 1" not in teacher


def test_a_question_waits_for_those_here_and_keeps_those_who_answered(tmp_path):
    scene = LedClass(tmp_path, dice_lesson(tmp_path))
    scene.press("Next", "Next", "Ask the class")
    scene.answer("1/3")
    scene.room.mark_present(scene.seats[:2], False)
    assert "1 of 2 have answered" in wording(scene.projector)


def test_a_lesson_at_their_own_pace_counts_those_here(tmp_path):
    scene = LedClass(tmp_path, dice_lesson(tmp_path))
    scene.press("Lessons", "Open at their own pace")
    scene.room.mark_present(scene.seats[:1], False)
    assert "0 of 2 have started" in wording(scene.projector)


@pytest.mark.parametrize(
    ("model", "settings"),
    [(HundredSpins, [CONTESTS["Red against 17"]]), (CatchTheTruth, ["red", Sampling(95, 50)])],
)
def test_an_activity_neither_waits_nor_spins_for_the_absent(tmp_path, model, settings):
    room, (left, absent, here, silent) = class_of(tmp_path, 4)
    activity = launch(model, room, AMERICAN, *settings)
    activity.predict(left, 10)
    room.mark_present([left, absent], False)
    assert "1 of 3 have answered" in wording(open_page(tmp_path, "teacher"))
    in_play(activity, [here]).advance(REVEAL)
    assert {row.seat_id for row in activity.spin_rows()} == {left, here}
    assert silent not in [seat.id for seat in activity.attending()]


def test_those_here_share_all_of_the_mystery_wheels_spins(tmp_path):
    room, seats = class_of(tmp_path, 6)
    room.mark_present(seats[1::2], False)
    activity = in_play(launch(MysteryWheel, room, AMERICAN, 200), seats[::2])
    for seat in seats[::2]:
        activity.spin(seat, 200)
    assert [entry.spins for entry in activity.entries()] == [67, 67, 66]


def test_beat_the_wheel_does_not_wait_for_a_student_who_left(tmp_path):
    room, seats = class_of(tmp_path, 3)
    launch(BeatTheWheel, room, AMERICAN, 120, 50)
    room.mark_present(seats[:1], False)
    assert "Systems in: 0 of 2" in wording(open_page(tmp_path, "teacher"))


def test_a_lock_outlives_a_restart_but_not_the_day(tmp_path, clock):
    room, _ = class_of(tmp_path, 2)
    room.lock(True)
    clock(3600)
    assert school_in(tmp_path).begin().record.locked and len(room.attending()) == 2
    clock(DAY)
    assert not school_in(tmp_path).begin().record.locked and not room.attending()


def test_a_server_left_on_overnight_unlocks_once_the_room_is_empty(tmp_path, clock):
    room, _ = class_of(tmp_path, 1)
    room.lock(True)
    phone = Handset(tmp_path)
    clock(DAY)
    do_chores(phone.sync, phone.session)
    assert room.record.locked
    clock(3600)
    do_chores(phone.sync)
    assert not room.record.locked
