import numpy as np
import pytest
from scipy import stats

from roulette import Rules
from roulette.classroom.activities import current_activity
from roulette.classroom.activities.catch_the_truth.model import (
    LEVELS,
    SIZES,
    CatchTheTruth,
    Interval,
    Sampling,
)
from roulette.classroom.activities.catch_the_truth.scene import stack_chart
from roulette.classroom.activity import PLAY, REVEAL
from roulette.classroom.demo import move_demo_students
from roulette.classroom.export import result_rows, spin_rows
from roulette.errors import RouletteError
from roulette.text.words import Words
from tests.classroom.pupils import Handset, always, class_of, csv_rows, in_play, launch
from tests.classroom.screens import control, open_page, wording

AMERICAN = Rules.load("american")
USUAL = Sampling(95, 50)


def textbook(hits, size, level):
    share = hits / size
    margin = stats.norm.ppf(0.5 + level / 200) * np.sqrt(share * (1 - share) / size)
    return share - margin, share + margin


def wilson(hits, size, level):
    found = [stats.binomtest(k, size).proportion_ci(level / 100, "wilson") for k in hits]
    return np.transpose(found)


@pytest.mark.parametrize(("bet", "chance"), [("red", 18 / 38), ("17", 1 / 38)])
@pytest.mark.parametrize(("method", "sizes"), [(textbook, SIZES), (wilson, [20])])
def test_the_exact_coverage_is_scipys(tmp_path, bet, chance, method, sizes):
    activity = launch(CatchTheTruth, class_of(tmp_path, 0)[0], AMERICAN, bet, USUAL, method.__name__)
    for size in sizes:
        hits = np.arange(size + 1)
        for level in LEVELS:
            low, high = method(hits, size, level)
            expected = stats.binom.pmf(hits, size, chance)[(low <= chance) & (chance <= high)].sum()
            assert activity.coverage(Sampling(level, size)) == pytest.approx(expected, abs=1e-12)


def test_the_export_has_each_students_spins_and_the_interval_that_they_give(tmp_path):
    room, seats = class_of(tmp_path, 3)
    activity = in_play(launch(CatchTheTruth, room, AMERICAN, "red", USUAL, seed=1), seats)
    activity.spin_sample(seats[0])
    assert [row["state"] for row in csv_rows(result_rows(room, Words()))] == ["finished", *["unfinished"] * 2]
    smaller = [row["pocket"] for row in csv_rows(spin_rows(room, Words()))]
    activity.change(Sampling(80, 200))
    launch(CatchTheTruth, room, AMERICAN, "red", USUAL)  # which settles the first

    spins = csv_rows(spin_rows(room, Words()))
    assert (len(smaller), [row["pocket"] for row in spins[:50]]) == (50, smaller)
    results = csv_rows(result_rows(room, Words()))
    assert len(results) == 3
    for row in results:
        colours = [spin["colour"] for spin in spins if spin["nickname"] == row["nickname"]]
        low, high = textbook(colours.count("red"), len(colours), 80)
        assert (row["spins"], row["level"], row["hits"]) == ("200", "0.8", str(colours.count("red")))
        assert [float(row["interval from"]), float(row["interval to"])] == pytest.approx(
            [low, high], abs=1e-4
        )
        assert row["caught"] == ("yes" if low <= 18 / 38 <= high else "no")


def test_a_student_cannot_spin_for_a_better_sample(tmp_path):
    room, seats = class_of(tmp_path, 1)
    activity = launch(CatchTheTruth, room, AMERICAN, "red", USUAL)
    phone = Handset(tmp_path)
    assert "too early" in phone.send("spin")
    in_play(activity, seats)
    assert phone.send("spin") == ""
    first = phone.wording
    assert "Your 95% interval" in first
    assert (phone.send("spin"), phone.wording) == ("", first)


def test_the_reveal_follows_the_teachers_menus_and_says_why_coverage_falls_short(tmp_path):
    room, seats = class_of(tmp_path, 2)
    activity = in_play(launch(CatchTheTruth, room, AMERICAN, "17", USUAL), seats)
    console = open_page(tmp_path, "teacher")
    assert "coverage" not in wording(console)
    activity.advance(REVEAL)
    assert "Exact coverage: 73.4%" in wording(console)
    assert "That falls short of 95%" in wording(console)
    control(console, "Sample size").value = 500
    control(console, "Confidence level").value = 90
    assert current_activity(room).plan.now == Sampling(90, 500)
    assert "from 50 spins, 73.4% catch the truth" in wording(console)
    assert "falls short" not in wording(console)
    assert "Your 90% interval" in Handset(tmp_path).wording


def test_a_crowd_is_drawn_whole_and_catches_the_truth_as_often_as_it_should(tmp_path):
    room, _ = class_of(tmp_path, 0)
    room.seat_demo_students(300)
    activity = launch(CatchTheTruth, room, AMERICAN, "red", Sampling(80, 20), seed=1)
    activity.advance(PLAY)
    for _ in range(2):
        move_demo_students(room, 0)
    intervals = activity.intervals()
    caught = sum(interval.caught for interval in intervals)
    assert stats.binomtest(caught, 300, activity.coverage(activity.plan.now)).pvalue > 0.001
    hits, misses = stack_chart(intervals, activity.chance, Words())["data"][:2]
    assert (sum(hits["width"]), sum(misses["width"])) == (caught, 300 - caught)
    assert all(low <= 18 / 38 <= low + span for low, span in zip(hits["base"], hits["x"], strict=True))


@pytest.mark.parametrize("students", [1, 30, 60, 61, 1000, 2000])
def test_every_student_has_the_same_room_in_the_strip_however_narrow_their_interval(students):
    counts = stats.binom.rvs(50, 1 / 38, size=students, random_state=students).tolist()
    spans = [textbook(count, 50, 95) for count in counts]
    intervals = [
        Interval(count, count / 50, max(low, 0), high, bool(low <= 1 / 38 <= high))
        for count, (low, high) in zip(counts, spans, strict=True)
    ]
    chart = stack_chart(intervals, 1 / 38, Words())
    caught, missed = (sum(strip["width"]) for strip in chart["data"][2:])
    assert {width for strip in chart["data"][2:] for width in strip["x"]} <= {1, None}
    misses = sum(not interval.caught for interval in intervals)
    assert missed / (caught + missed) == pytest.approx(misses / students)
    assert chart["data"][1]["name"] == f"Missed: {misses:,}"
    if students > 60:
        none = counts.count(0)
        assert f"{none} ({none / students:.1%}) had no hits" in chart["layout"]["annotations"][1]["text"]


@pytest.mark.parametrize(
    "settings",
    [
        (AMERICAN, "37", USUAL),
        (always("17"), "17", USUAL),
        (AMERICAN, "red", Sampling(100, 50)),
        (AMERICAN, "red", Sampling(95, 10**9)),
        (AMERICAN, "red", USUAL, "bootstrap"),
    ],
)
def test_a_bad_plan_is_refused(settings):
    with pytest.raises(RouletteError):
        CatchTheTruth.planned(*settings)
