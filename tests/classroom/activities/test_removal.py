"""The projector and the results file count the same students, whenever one is removed."""

import re

import pytest

from roulette import Rules
from roulette.classroom.activities import current_activity
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.classroom.activities.catch_the_truth.model import CatchTheTruth, Sampling
from roulette.classroom.activities.hundred_spins.model import CONTESTS, HundredSpins
from roulette.classroom.activities.mystery_wheel.model import MysteryWheel
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.activity import PLAY
from roulette.classroom.demo import move_demo_students
from roulette.classroom.export import result_rows
from roulette.text.words import Words
from tests.classroom.pupils import class_of, csv_rows, launch, work_off
from tests.classroom.screens import open_page, wording

# Each activity's settings, and where its reveal counts the students.
ACTIVITIES = {
    OneWheel: ((), r"\d of (\d) ahead"),
    HundredSpins: ((CONTESTS["Red against 17"], 10), r"(\d) of \d have finished"),
    MysteryWheel: ((190,), r"You voted (\d) fair, (\d) biased"),
    CatchTheTruth: (("red", Sampling(95, 50)), r"\d of (\d) caught"),
    BeatTheWheel: ((110, 5), None),
}


@pytest.mark.parametrize("when", ["in play", "at the reveal"])
@pytest.mark.parametrize("model", ACTIVITIES, ids=lambda model: model.kind)
def test_a_removed_student_is_finished_on_no_screen_and_in_no_file(tmp_path, model, when):
    settings, counted = ACTIVITIES[model]
    room, _ = class_of(tmp_path, 0)
    room.seat_demo_students(4)
    activity = launch(model, room, Rules.load("american"), *settings)
    activity.advance(PLAY)
    for _ in range(10):
        move_demo_students(room, 0)
    if model is OneWheel:
        activity.spin(1)
    work_off(activity)
    removed = room.seats()[1].id
    if when == "in play":
        room.remove(removed)
        assert csv_rows(result_rows(room, Words()))[1]["state"] == "removed"
    for phase in model.phases[model.phases.index(PLAY) + 1 :]:
        activity.advance(phase)
    projector = open_page(tmp_path, "projector")
    if when == "at the reveal":
        room.remove(removed)

    if counted:
        assert sum(map(int, re.search(counted, wording(projector)).groups())) == 3
    else:
        assert len(current_activity(room).solved()) == 3
    states = [row["state"] for row in csv_rows(result_rows(room, Words()))]
    assert states == ["finished", "removed", "finished", "finished"]
