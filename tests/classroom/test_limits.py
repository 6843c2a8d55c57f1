"""The limits in docs/teachers/classes.md, each at its edge. Seats, codes and moves are tested apart."""

import asyncio
import time

import pytest
from click.testing import CliRunner

from roulette import Rules
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.classroom.activities.catch_the_truth.model import CatchTheTruth, Sampling
from roulette.classroom.activities.hundred_spins.model import CONTESTS, HundredSpins
from roulette.classroom.activities.mystery_wheel.model import MysteryWheel
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.activity import REVEAL, VERDICT
from roulette.classroom.charts import predictions_chart
from roulette.cli import main
from roulette.play.recipe import Reaction, Recipe
from roulette.server import launcher
from roulette.text.words import Words
from tests.classroom.pupils import Handset, class_of, in_play, launch, school_in, work_off
from tests.classroom.screens import open_page, wording
from tests.scripted_page import ScriptedPage

AMERICAN = Rules.load("american")


@pytest.mark.parametrize(("count", "taken"), [(1500, True), (1501, False)])
def test_up_to_1500_demo_students_may_be_asked_for(tmp_path, monkeypatch, count, taken):
    monkeypatch.setattr(launcher, "serve", lambda *_: None)
    flags = ["--host", "127.0.0.1", "--data", tmp_path, "--demo-students", count]
    result = CliRunner().invoke(main, ["class", *flags])
    assert (result.exit_code == 0, "1500" in result.output) == (taken, not taken)


def test_everyone_can_play_500_spins(tmp_path):
    room, seats = class_of(tmp_path, 2)
    rich = Rules.load("american", bankroll=1000)
    activity = in_play(launch(HundredSpins, room, rich, CONTESTS["Red against 17"], 500), seats)
    activity.advance(REVEAL)
    assert [entry.spins for entry in activity.entries()] == [500, 500]


@pytest.mark.parametrize("spins", [5 * 38, 10_000])
def test_a_mystery_wheel_reaches_its_verdict_with_the_fewest_and_the_most_spins(tmp_path, spins):
    room, seats = class_of(tmp_path, 1)
    wheel = in_play(launch(MysteryWheel, room, AMERICAN, spins), seats)
    wheel.spin_the_rest()
    wheel.advance(VERDICT)
    assert wheel.spun() == spins and 0 <= wheel.findings.p_value <= 1


@pytest.mark.parametrize(("level", "size"), [(50, 10), (99, 500)])
def test_the_truth_is_caught_at_the_least_and_the_greatest_level_and_size(tmp_path, level, size):
    room, seats = class_of(tmp_path, 1)
    activity = in_play(launch(CatchTheTruth, room, AMERICAN, "red", Sampling(level, size)), seats)
    activity.advance(REVEAL)
    assert len(list(activity.spin_rows())) == size
    assert f"{level}%" in Handset(tmp_path).wording


def test_a_system_is_worked_out_for_ten_times_the_cash_in_500_spins(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    activity = launch(BeatTheWheel, room, Rules.load("american", bankroll=10), 100, 500)
    activity.submit(seat, Recipe({"red": 1}, 1, Reaction("keep"), Reaction("keep")), 1)
    (solved,) = work_off(activity).solved()
    assert solved.outcome.mean_loss == pytest.approx(solved.outcome.mean_staked / 19)


@pytest.mark.parametrize(("count", "crowd"), [(60, False), (61, True)])
def test_a_crowd_is_more_than_60(tmp_path, count, crowd):
    school = school_in(tmp_path)
    with school.database.writing():
        school.room().seat_demo_students(count)
    assert ("and 1 more" in wording(open_page(tmp_path, "projector"))) == crowd
    with school.database.writing():
        wheel = in_play(
            launch(OneWheel, school.room(), AMERICAN), [seat.id for seat in school.room().seats()]
        )
    assert (predictions_chart(wheel, [5], Words())["data"][0].get("type") == "bar") == crowd


@pytest.mark.parametrize(("count", "cut"), [(100, False), (101, True)])
def test_100_students_are_listed_at_a_time(tmp_path, count, cut):
    school_in(tmp_path).room().seat_demo_students(count)
    console = open_page(tmp_path, "teacher")
    console.turn_to("Students")
    listed = wording(console).count("demo student")
    assert listed == 100
    assert ("r-hidden" not in console._built["Students"]._left_out._dom_classes) == cut


def test_a_phone_has_12_seconds_to_return_after_a_restart_and_may_then_sleep_for_5_minutes(
    tmp_path, monkeypatch
):
    room, _ = class_of(tmp_path, 2)
    noon, passed = time.mktime((2026, 3, 2, 12, 0, 0, 0, 0, -1)), 0
    monkeypatch.setattr(time, "time", lambda: noon + passed)
    monkeypatch.setattr(time, "monotonic", lambda: passed)
    board, here = Handset(tmp_path).sync, {}
    for passed in (11.9, 12, 299, 300):
        for _ in range(2):  # one round forgets a phone, and the next records that
            board.step([])
        here[passed] = len(room.attending())
    assert here == {11.9: 2, 12: 1, 299: 1, 300: 0}


@pytest.mark.slow
def test_four_other_computers_can_show_the_projector(serve):
    server = serve("class")
    path = "?view=projector&code=" + server.printed(r"class code (\w+)")[1]

    async def scenario():
        shown = [await ScriptedPage(server.url).open(path) for _ in range(4)]
        assert all(page.shows("Class code") for page in shown)
        assert (await ScriptedPage(server.url).fetch(path)).code == 503

    asyncio.run(scenario())
