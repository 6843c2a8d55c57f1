import re
from functools import cache

import msgspec
import pytest

from roulette import Rules
from roulette.classroom.activities import begin
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.classroom.activity import REVEAL, VERDICT
from roulette.classroom.demo import move_demo_students
from roulette.classroom.export import result_rows
from roulette.classroom.phone.slow_work import SlowWork
from roulette.errors import RouletteError
from roulette.play.recipe import Reaction, Recipe
from roulette.text.words import Words
from tests.classroom.pupils import Handset, class_of, csv_rows, work_off
from tests.classroom.screens import open_page, tree, wording

AMERICAN = Rules.load("american")
TANGLED = Recipe(
    {"red": 2, "17": 1, "dozen 1": 1}, 1, Reaction("subtract", 1), Reaction("add", 2), 2, "black"
)


@pytest.fixture(autouse=True)
def _no_other_process(monkeypatch):
    monkeypatch.setattr(SlowWork, "attend", lambda *_: None)


@cache
def plan(rules, goal):
    return BeatTheWheel.planned(rules, goal, 500, seed=1)


def solved_class(folder, *recipes, rules=AMERICAN, goal=120):
    room, seats = class_of(folder, max(len(recipes), 1))
    activity = begin(room, plan(rules, goal))
    for seat, recipe in zip(seats, recipes, strict=False):
        activity.submit(seat, recipe, 60)
    return work_off(activity)


def revealed(activity, folder):
    for phase in (VERDICT, REVEAL):
        activity.advance(phase)
    return open_page(folder, "projector")


def traces(page):
    """Those of the first chart, by name."""
    first = next(widget.figure for widget in tree(page) if getattr(widget, "figure", None))
    return {trace["name"]: trace for trace in first["data"]}


@pytest.mark.parametrize(
    ("table", "edge", "other", "why"),
    [
        ("american", 2 / 38, 3 / 38, "pays 6 to 1, where 6.2 to 1 would match"),
        ("french", 1 / 37, 1 / 74, "half of an even-money stake comes back"),
        ("en-prison", 1 / 37, 1 / 74, "stake is held"),
    ],
)
@pytest.mark.slow
def test_every_system_loses_its_bets_edge_and_stays_under_the_ceiling(tmp_path, table, edge, other, why):
    room, _ = class_of(tmp_path, 0)
    room.seat_demo_students(30)
    activity = begin(room, plan(Rules.load(table), 120))
    move_demo_students(room, 0)
    assert len(work_off(activity).solved()) == 30
    assert all(each.outcome.p_goal <= activity.ceiling for each in activity.solved())
    drawn = traces(projector := revealed(activity, tmp_path))
    for name, slope in (("", edge), ("Exact", edge), ("Another edge", other)):
        assert drawn[name]["y"] == pytest.approx([slope * staked for staked in drawn[name]["x"]], abs=1e-8)
    assert re.search(rf"with another edge: \S+ \({other:.2%}\)", wording(projector))
    assert why in wording(projector)
    assert "None of your systems gets above the ceiling" in wording(projector)
    assert "Demo" not in wording(projector)


def test_the_export_has_the_gamblers_ruin(tmp_path):
    activity = solved_class(tmp_path, Recipe({"red": 1}, 20))
    ratio = 20 / 18
    chance = (ratio**5 - 1) / (ratio**6 - 1)
    loss = 100 - 120 * chance
    (row,) = csv_rows(result_rows(activity.room, Words()))
    figures = [float(row[column]) for column in ("answer", "truth", "mean loss", "mean staked")]
    assert figures == pytest.approx([60, 100 * chance, loss, 19 * loss], abs=0.006)
    assert (row["method"], row["state"], row["system"][:15]) == ("Exact", "finished", "Bet $20 on red.")


def test_a_system_with_too_many_states_is_simulated_and_marked_so_everywhere(tmp_path):
    activity = solved_class(tmp_path, TANGLED, goal=200)
    dot = traces(revealed(activity, tmp_path))["Simulated"]
    assert abs(dot["y"][0] - dot["x"][0] / 19) < 2 * dot["error_y"]["array"][0]
    assert "Simulated with 800 players" in Handset(tmp_path).wording
    assert "The truth" not in Handset(tmp_path).wording
    assert csv_rows(result_rows(activity.room, Words()))[0]["method"] == "Simulated"


def test_a_spread_that_passes_the_ceiling_is_owned_up_to(tmp_path):
    around_17 = Recipe(dict.fromkeys(("17", "14/17", "16/17", "17/18", "17/20", "16/17/18"), 1))
    activity = solved_class(
        tmp_path, around_17, Recipe({"17": 1}), rules=Rules.load(AMERICAN, max_bet=1), goal=300
    )
    said = wording(revealed(activity, tmp_path))
    assert "Above the ceiling: 1 of 2" in said
    assert all("several spots at once can pass it" in text for text in (said, Handset(tmp_path).wording))


def test_a_simulated_chance_above_the_ceiling_is_put_down_to_luck(tmp_path):
    activity = solved_class(tmp_path)
    activity.submit(activity.room.seats()[0].id, Recipe({"17": 1}), 60)
    ((key, work),) = activity.slow_work().items()
    activity.slow_work_done(key, msgspec.structs.replace(work(), runs=30, p_goal=0.9))
    assert "can land above it by luck" in wording(revealed(activity, tmp_path))


def test_nothing_gives_the_line_or_the_chance_away_early(tmp_path):
    activity = solved_class(tmp_path, Recipe({"top line": 1}, 5))
    pages = open_page(tmp_path, "projector"), Handset(tmp_path)
    assert not any("%" in wording(page) or "edge" in wording(page) for page in pages)
    activity.advance(VERDICT)
    assert all("7.89%" in wording(page) and "ceiling" not in wording(page) for page in pages)


def test_the_form_reads_a_system_back_and_takes_it_once(tmp_path):
    activity = solved_class(tmp_path)
    phone = Handset(tmp_path)
    phone.send("draft", bets="2 on odd, 1 on 0", after_loss="add", after_loss_by=3)
    assert "After a loss, add $3 to the stake." in phone.wording
    phone.send("draft", bets='"><b>')
    assert "<b>" not in phone.shown["html"]
    for refusal, fields in {
        "First say how many": {},
        "from 0 to 100": {"answer": 101},
        "the first takes $101": {"answer": 5, "first_stake": 101},
        "Choose something under": {"answer": 5, "after_win": "cheat"},
    }.items():
        assert refusal in phone.send("submit", **fields)
    assert [phone.send("submit", answer="40%", goal=101) for _ in range(2)] == ["", ""]
    assert "already in" in phone.send("submit", answer=40, bets="black")
    (invention,) = activity.inventions()
    assert (invention.recipe.bets, invention.recipe.goal, invention.guess) == ({"red": 1}, None, 40)
    activity.advance(VERDICT)
    assert "Too late" in phone.send("submit", answer=40)
    assert "1 still being worked out" in wording(open_page(tmp_path, "projector"))


def test_a_system_that_cannot_be_worked_out_is_handed_back(tmp_path):
    activity = solved_class(tmp_path)
    phone = Handset(tmp_path)
    phone.send("submit", answer=40)
    activity.slow_work_done(*activity.slow_work(), MemoryError())
    assert not activity.slow_work()
    assert "Try a simpler one" in Handset(tmp_path).wording
    assert phone.send("submit", answer=40, bets="black") == ""


@pytest.mark.parametrize(
    ("table", "goal", "spins"),
    [("american", 100, 10), ("american", 1001, 10), ("american", 200, 501), ("zcasino", 2000, 10)],
)
def test_a_bad_plan_is_refused(table, goal, spins):
    with pytest.raises(RouletteError):
        BeatTheWheel.planned(Rules.load(table), goal, spins)
