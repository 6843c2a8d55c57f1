"""The class's pages as the server holds them: whatever is in one, a browser can read."""

import json
import re
import time

import ipywidgets
import pytest

from roulette import Rules
from roulette.classroom.activities import current_activity, kinds
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.classroom.activities.catch_the_truth.model import CatchTheTruth
from roulette.classroom.activities.hundred_spins.model import CONTESTS, HundredSpins
from roulette.classroom.activities.mystery_wheel.model import MysteryWheel
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.activity import PLAY, REVEAL, VERDICT
from roulette.classroom.charts import predictions_chart
from roulette.classroom.demo import move_demo_students
from roulette.classroom.export import result_rows, spin_rows
from roulette.classroom.pages import controls
from roulette.classroom.pages.console import Console
from roulette.classroom.ticket import Ticket
from roulette.play.recipe import Recipe
from roulette.rules.table import PRESETS
from roulette.settings import Settings
from roulette.text.words import Words
from roulette.ui.context import Context
from roulette.ui.kit.plot import Plot
from roulette.ui.lab.own_form import spread_example
from tests.classroom.every_activity import every_phase
from tests.classroom.pupils import Handset, always, class_of, csv_rows, in_play, launch, school_in, work_off
from tests.classroom.screens import PAGES, contents, control, open_page, tree, wording
from tests.text.pseudo import english_words
from tests.ui.shown import untold_charts
from tests.wording_check import casino_words

AMERICAN = Rules.load("american")


@pytest.mark.parametrize("role", PAGES)
def test_until_the_reveal_a_page_is_the_same_whatever_the_secret(tmp_path, role):
    room, seats = class_of(tmp_path, 2)
    wheel = launch(MysteryWheel, room, AMERICAN, 380, "17", 3)

    def differs():
        seen = set()
        for plan in ('{"spins":380,"weight":2,"pocket":null}', wheel.record.plan):
            with room.changing(), room.database.writing() as connection:
                connection.execute("UPDATE class_activities SET plan = ?", (plan,))
            seen.add(contents(open_page(tmp_path, role)))
        return len(seen) > 1

    assert not differs()
    in_play(wheel, seats).spin(seats[0], 50)
    assert not differs()
    wheel.spin_the_rest()
    wheel.advance(VERDICT)
    assert not differs()
    wheel.advance(REVEAL)
    assert differs()


def test_a_phone_shows_nothing_of_a_spin_until_the_wheel_stops(tmp_path, monkeypatch):
    room, seats = class_of(tmp_path, 2)
    only_17 = Rules.load(AMERICAN, weights={pocket: int(pocket == "17") for pocket in AMERICAN.pockets})
    wheel = in_play(launch(OneWheel, room, only_17), seats)
    wheel.place(seats[0], 1, {"17": 21})
    pages = [open_page(tmp_path, "student")]
    spin = wheel.spin(1, seconds=60)
    pages.append(open_page(tmp_path, "student"))
    for page in pages:
        assert not re.search(r'\$835|\$735|17 black|winner": "17"', contents(page))
        assert "$100" in page.shown["purse"]
    monkeypatch.setattr(time, "time", lambda: spin.stops)
    later = time.monotonic() + 60
    monkeypatch.setattr(time, "monotonic", lambda: later)
    for page in pages:
        assert "$835" in contents(page)
        assert page.shown["status"] == "17 black. You win $735."


def test_no_page_gives_the_house_edge_before_the_class_has_predicted_it(tmp_path):
    room, _ = class_of(tmp_path, 1)
    launch(OneWheel, room, AMERICAN)
    pages = [open_page(tmp_path, role) for role in PAGES]
    pages[-1].turn_to("New activity")
    for page in pages:
        assert "Two zeros" in wording(page)
        assert "5.26" not in wording(page)


def test_the_reveal_squares_todays_rate_with_the_take_on_the_chart(tmp_path):
    room, seats = class_of(tmp_path, 1)
    wheel = in_play(launch(OneWheel, room, AMERICAN), seats)
    wheel.place(seats[0], 1, dict.fromkeys(AMERICAN.pockets, 1))
    wheel.spin(1)
    wheel.advance(REVEAL)
    shown = wording(open_page(tmp_path, "projector"))
    assert "take: $2, against $2 expected" in shown
    assert "Today the house kept $2 on $38 staked, or $5.26 in every $100." in shown


def test_the_martingales_many_winners_are_never_told_without_its_expected_loss(tmp_path):
    room, seats = class_of(tmp_path, 2)
    hundred = in_play(launch(HundredSpins, room, AMERICAN, CONTESTS["Flat against Martingale"][::-1]), seats)
    hundred.advance(REVEAL)
    for role in PAGES:
        told = r"56\.9 in 100 finish ahead \(in this group, [01] of 1\)\. The expected loss is \$15\.74 each"
        assert re.search(told, wording(open_page(tmp_path, role)))
    assert hundred.truth(1).sentence.endswith("The expected loss is $5.26 each.")  # 100 stakes at 2 in 38


@pytest.mark.parametrize(
    ("p_value", "caution"), [(0.3, "does not show that the wheel is fair"), (0.01, "That is not proof")]
)
def test_a_verdict_comes_with_what_it_does_not_show(tmp_path, p_value, caution):
    room, seats = class_of(tmp_path, 1)
    wheel = in_play(launch(MysteryWheel, room, AMERICAN, 190), seats)
    wheel.spin_the_rest()
    wheel.advance(VERDICT)
    findings = json.loads(wheel.record.findings) | {"p_value": p_value}
    with room.changing():
        wheel.store.save(wheel.record._replace(findings=json.dumps(findings)))
    for role in PAGES:
        assert caution in wording(open_page(tmp_path, role))


def summaries(page):
    page.look()
    return " ".join(widget.summary for widget in tree(page) if isinstance(widget, Plot))


def test_the_charts_of_one_wheel_tell_a_screen_reader_their_figures(tmp_path):
    room, seats = class_of(tmp_path, 2)
    wheel = in_play(launch(OneWheel, room, always("17")), seats)
    wheel.place(seats[0], 1, {"red": 10})
    wheel.spin(1)
    wheel.advance(REVEAL)
    said = summaries(open_page(tmp_path, "projector"))
    assert "from $90 to $100, and average $95" in said
    assert "By spin 1 it goes from $0 to $10" in said
    assert "2 answers from 10.0 to 10.0" in said


def test_a_summary_keeps_back_the_line_and_the_ceiling_as_its_chart_does(tmp_path):
    room, seats = class_of(tmp_path, 1)
    beat, page = launch(BeatTheWheel, room, AMERICAN, 200, 20), open_page(tmp_path, "projector")
    beat.submit(seats[0], Recipe({"red": 1}, 1), 50)
    work_off(beat)
    assert summaries(page) == "1 system: on average it stakes $20 in all, and loses $1.05."  # 20 × 2/38
    beat.advance(VERDICT)
    assert "5.26%" in summaries(page) and "ceiling" not in summaries(page)
    beat.advance(REVEAL)
    assert "too hopeful: 1 of 1" in summaries(page)


def test_nicknames_stay_text(tmp_path):
    room, seats = class_of(tmp_path, 1)
    room.rename(seats[0], "<i>{bet} $5")
    pages = [open_page(tmp_path, role, neutral=True) for role in PAGES]
    pages[-1].turn_to("Students")
    for page in pages:
        if isinstance(page, Handset):  # phone.js shows this part as text
            assert page.shown["nickname"] == "<i>{bet} $5"
            continue
        markup = "".join(widget.value for widget in tree(page) if isinstance(widget, ipywidgets.HTML))
        assert "&lt;i&gt;{bet} $5" in markup
        assert "<i>{" not in markup


def test_a_projector_opened_by_one_code_never_shows_the_next(tmp_path):
    room, _ = class_of(tmp_path, 1)
    by_code, teachers = open_page(tmp_path, "projector", class_id=room.id), open_page(tmp_path, "projector")
    code = school_in(tmp_path).new_class().record.code
    assert code not in contents(by_code)
    assert code in contents(teachers)


def test_a_seed_does_not_fix_the_mystery_wheel(tmp_path):
    def pockets(folder):
        console = Console(Context(Settings(data=str(folder), seed=1)), Ticket(role="teacher", join_url=""))
        console.turn_to("New activity")
        control(console, "Mystery wheel").click()
        control(console, "Choose the secret myself (keep this screen from the class)").value = True
        for name in ("Start the activity", "Start play", "Spin the rest"):
            control(console, name).click()
        return current_activity(console.school.room()).counts()

    first, second = pockets(tmp_path / "a"), pockets(tmp_path / "b")
    assert first.total() == 1500
    assert first != second


def test_the_planner_offers_only_tables_with_the_groups_bets(tmp_path):
    console = open_page(tmp_path, "teacher")
    console.turn_to("New activity")
    control(console, HundredSpins.title).click()
    table, groups = control(console, "Table"), control(console, "Groups")
    assert (table.value, "chance" in dict(table.options).values()) == ("american", False)
    groups.value = "Even against 17"
    assert table.value == "american"
    table.value = "chance"
    assert control(console, "Stake").value == "10"
    groups.value = "Red against 17"
    assert (table.value, control(console, "Stake").value) == ("american", "1")


@pytest.mark.parametrize(
    "table", [pytest.param(name, marks=[pytest.mark.slow] * (name != "en-prison")) for name in PRESETS]
)
def test_every_screen_of_every_table_draws_and_is_neutral(tmp_path, table):
    room, seats = class_of(tmp_path, 3)
    pages = [open_page(tmp_path, role, neutral=True) for role in PAGES]
    for tab in ("Students", "Classes", "New activity"):
        pages[-1].turn_to(tab)
    for form in (
        "One spinner",
        HundredSpins.title,
        "Mystery spinner",
        CatchTheTruth.title,
        "Beat the spinner",
    ):
        control(pages[-1], form).click()
        assert casino_words(wording(pages[-1])) == []
    for _ in every_phase(room, seats, Rules.load(table)):
        assert [casino_words(wording(page)) for page in pages] == [[], [], []]
        assert untold_charts(tree(pages[1])) == []
    assert "Sector 1 was 2 times as likely" in wording(pages[0])
    for write in (result_rows, spin_rows):
        assert casino_words(str(write(room, Words(neutral=True)))) == []


def test_an_empty_class_can_go_through_every_activity(tmp_path):
    room, _ = class_of(tmp_path, 0)
    projector = open_page(tmp_path, "projector")
    for start in (
        lambda: launch(OneWheel, room, AMERICAN),
        lambda: launch(HundredSpins, room, AMERICAN, CONTESTS["Red against 17"], 1),
    ):
        activity = start()
        for phase in (PLAY, REVEAL):
            activity.advance(phase)
            projector.look()
        assert activity.asked in contents(projector)


@pytest.mark.slow
def test_no_text_of_a_class_bypasses_the_catalogue(tmp_path, pseudo_locale):
    room, seats = class_of(tmp_path, 3)
    pages = [*(open_page(tmp_path, role) for role in PAGES), Handset(tmp_path, "a stranger")]
    ours = ("Student", "http", "host", room.record.code, pages[-1].session.offer)
    ours += (spread_example(AMERICAN),)  # something to type
    ours += tuple(room.personal_codes().values())
    for tab in list(pages[2]._pages)[::-1]:
        pages[2].turn_to(tab)
    for kind in kinds().values():
        control(pages[2], Words().of(kind.model.title)).click()
        assert english_words(wording(pages[2]), *ours) == []
    for _ in every_phase(room, seats, Rules.load("en-prison"), list(CONTESTS)[-1:]):
        assert [english_words(wording(page), *ours) for page in pages] == [[]] * 4
    for rows in (result_rows, spin_rows):
        assert csv_rows(rows(room, Words())) == csv_rows(rows(room, Words(language="en")))


def test_a_second_click_cannot_take_the_next_phases_step(tmp_path, monkeypatch):
    monkeypatch.setattr(controls, "ARMING_SECONDS", 2)
    now = [time.monotonic()]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    room, _ = class_of(tmp_path, 0)
    launch(MysteryWheel, room, AMERICAN, 190)
    console = open_page(tmp_path, "teacher")
    for name in ("Start play", "Give the verdict", "Reveal the secret"):
        if name == "Give the verdict":
            current_activity(room).spin_the_rest()
        before = current_activity(room).phase
        now[0] += 0.9
        control(console, name).click()
        assert control(console, name).disabled
        assert current_activity(room).phase == before
        now[0] += 1.2
        console.look()
        assert not control(console, name).disabled
        control(console, name).click()
        assert current_activity(room).phase != before


def test_remove_asks_first(tmp_path):
    room, seats = class_of(tmp_path, 2)
    console = open_page(tmp_path, "teacher")
    console.turn_to("Students")
    control(console, "Student").value = seats[1]
    for _ in range(2):
        control(console, "Remove").click()
    assert room.head_count() == 2
    assert "Take Student 1 out" in wording(console)
    control(console, "Yes, take them out").click()
    assert [seat.id for seat in room.seats()] == seats[:1]


def test_a_locked_room_invites_nobody(tmp_path):
    room, _ = class_of(tmp_path, 1)
    projector = open_page(tmp_path, "projector")
    assert "Scan" in wording(projector)
    room.lock(True)
    assert not re.search("Scan|QR code|Join at", wording(projector))
    launch(OneWheel, room, AMERICAN)
    assert "QR code" not in wording(projector)


def test_a_prediction_is_drawn_at_its_own_value(tmp_path):
    room, seats = class_of(tmp_path, 4)
    wheel = launch(OneWheel, room, AMERICAN)
    for seat, answer in zip(seats, (5, 5, 5.26, 100), strict=True):
        wheel.predict(seat, answer)
    (dots,) = predictions_chart(wheel, [100 / 19], Words())["data"]
    assert dots["x"] == [5, 5, 5.26, 100]
    assert len(set(dots["y"][:3])) == 3


def test_a_crowd_is_searched_and_drawn_as_bands_and_bars(tmp_path):
    room, _ = class_of(tmp_path, 0)
    room.seat_demo_students(150)
    console = open_page(tmp_path, "teacher")
    assert "and 90 more" in wording(console)
    console.turn_to("Students")
    assert "first 100 of 150" in wording(console)
    control(console, "Search").value = "demo 14"
    assert len(control(console, "Student").options) == 1 + 11

    def traces(activity):
        activity.advance(PLAY)
        for _ in range(2):
            move_demo_students(room, 0)
        if isinstance(activity, OneWheel):
            activity.spin(1)
        activity.advance(REVEAL)
        console.look()
        return [trace for widget in tree(console) for trace in getattr(widget, "figure", {}).get("data", ())]

    wheel = launch(OneWheel, room, AMERICAN)
    answers, wide, *_ = traces(wheel)
    cash = sorted(entry.cash for entry in wheel.entries())
    assert (answers["type"], sum(answers["y"])) == ("bar", 150)
    assert wide["y"] == [100, cash[7], cash[-8], 100]
    drawn = traces(launch(HundredSpins, room, AMERICAN, CONTESTS["Red against 17"], 10))
    students = [sum(trace["y"]) for trace in drawn if trace["name"] == "Students"]
    assert students == pytest.approx([1, 1], abs=1e-4)
