"""A teacher and two students, one on a phone, through each activity."""

import csv
import time

import pytest
from playwright.sync_api import expect

from roulette import Rules
from roulette.classroom.activities.mystery_wheel.model import MysteryWheel
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.activity import REVEAL, VERDICT
from tests.browser.checks import button, casino_words_on, overflow, serious_axe_findings
from tests.browser.classes import (
    NO_ARMING,
    RED,
    answer,
    begin,
    check,
    choose,
    join,
    result,
    shows,
    teacher_link,
)
from tests.classroom.pupils import in_play, launch, school_in
from tests.harness import DESKTOP, PHONE

NICKNAME = "<i>=Ada</i>"


@pytest.fixture
def server(shared_server):
    """With a new, empty class."""
    server = shared_server("class", "--seed", 1, constants=NO_ARMING)
    server.room = school_in(server.data).new_class()
    server.code = server.room.record.code
    return server


@pytest.fixture
def seated(server, visit):
    """The teacher's page, and two students' pages that have joined."""
    teacher, phone, laptop = visit(teacher_link(server)), visit(server.url, PHONE), visit(server.url)
    for student, name in ((phone, NICKNAME), (laptop, None)):
        join(student, server.code, name)
        shows(student, "You are in")
    return teacher, phone, laptop


def download(teacher, name):
    with teacher.expect_download() as saving:
        button(teacher, name).click()
    return saving.value.path()


def results(teacher):
    button(teacher, "Classes").click()
    return list(
        csv.DictReader(download(teacher, "Download results").read_text(encoding="utf-8-sig").splitlines())
    )


def test_joining(server, visit):
    link, code = teacher_link(server), server.code
    teacher, phone, laptop = visit(link), visit(f"{server.url}?code={code}", PHONE), visit(server.url)
    expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
    assert teacher.url == f"{server.url}?view=teacher"
    expect(phone.get_by_label("Class code")).to_have_value(code)
    join(laptop, "AAAAA")
    expect(laptop.get_by_role("alert")).to_contain_text("not the class code")
    check(teacher, laptop)
    join(phone, code, NICKNAME)
    shows(teacher, NICKNAME)


def test_one_wheel_with_a_latecomer_a_refresh_and_a_crash(serve, visit):
    server = serve("class", "--seed", 1)
    code = server.printed(r"class code (\w+)")[1]
    teacher, phone, laptop = visit(teacher_link(server)), visit(server.url, PHONE), visit(server.url)
    join(phone, code, NICKNAME)
    choose(teacher, "One wheel")
    begin(teacher, phone)
    join(laptop, code.lower())
    answer(laptop)
    button(phone, "5").click()
    button(phone, "Bet on red").click()
    for name in ("Bet on black", "Bet on black", "Bet on 17", "Undo"):
        button(laptop, name).click()
    shows(teacher, "2 of 2 are in, with $7")
    phone.reload()
    shows(phone, "Your bets are in: $5 on 1 spot")
    teacher.evaluate("window.beforeTheCrash = true")
    server.kill()
    expect(phone.get_by_text("The connection is lost")).to_be_visible()
    server = serve("class", "--seed", 1, port=server.port)
    teacher.wait_for_function("!window.beforeTheCrash")
    expect(phone.get_by_text("The connection is lost")).to_have_count(0)
    for page, text in (
        (teacher, "2 of 2 are in, with $7"),
        (phone, "$5 on 1 spot"),
        (laptop, "$2 on 1 spot"),
    ):
        shows(page, text)
    button(teacher, "Close bets and spin").click()
    expect(phone.get_by_role("status")).to_contain_text("turning")
    button(phone, "Bet on red").click()
    expect(phone.get_by_role("alert")).to_contain_text("Too late")
    pocket = result(phone).split()[0]
    assert teacher.locator(".r-hub b").inner_text() == pocket
    assert result(teacher).split()[0] == result(laptop).split()[0] == pocket
    net = 5 if int(pocket) in RED else -5
    assert result(phone).endswith("You win $5." if net > 0 else "You lose $5.")
    expect(phone.get_by_role("alert")).to_have_count(0)
    check(teacher, phone)
    button(teacher, "Finish and reveal").click()
    shows(phone, f"You finished with ${100 + net}")
    shows(teacher, "keeps $5.26 of every $100")
    assert int(results(teacher)[0]["net"]) == net


def test_everyones_hundred_spins_with_a_refresh_of_the_teachers_page(seated):
    teacher, phone, laptop = seated
    choose(teacher, "Everyone’s hundred spins")
    teacher.get_by_label("Groups").select_option(label="Flat against Martingale")
    begin(teacher, phone, laptop)
    shows(laptop, "Your group: Martingale")
    for name, progress in (("Spin", "1 of 100"), ("Play 10 spins", "11 of 100")):
        button(phone, name).click()
        shows(phone, progress)
    check(phone)
    for student in (phone, laptop):
        button(student, "Auto-play the rest").click()
    teacher.reload()
    shows(teacher, "2 of 2 have finished")
    button(teacher, "Add 10,000 simulated students").click()
    expect(teacher.locator(".r-chart")).to_contain_text("10,000 simulated")
    button(teacher, "Finish and reveal").click()
    shows(phone, "On average 26.5 in 100 finish ahead")


def test_mystery_wheel_on_the_projector(seated):
    teacher, phone, laptop = seated
    with teacher.expect_popup() as popup:
        teacher.get_by_role("link", name="Open the projector").click()
    projector = popup.value
    choose(teacher, "Mystery wheel")
    teacher.get_by_label("Choose the secret myself").check()
    teacher.get_by_label("The secret", exact=True).select_option(label="Bias pocket 23")
    teacher.get_by_label("A biased pocket is").select_option(label="5 times as likely")
    shows(teacher, "power is over 99%")
    check(teacher)
    begin(teacher, phone)
    laptop.get_by_label("Your answer").fill("1400")  # a wild answer makes the axis title long
    button(laptop, "Lock in my answer").click()
    for student, vote in ((phone, "Biased"), (laptop, "Fair")):
        student.get_by_role("button", name="Make").click()
        button(student, vote).click()
    shows(projector, "300 of 1,500 spins")
    shows(projector, "Biased: 1 vote")
    button(teacher, "Spin the rest").click()
    button(teacher, "Give the verdict").click()
    for page in (projector, phone):
        shows(page, "finds evidence of bias")
        assert "as likely" not in page.content()
    assert projector.locator(".r-panel").bounding_box()["width"] > 0.9 * DESKTOP["width"]
    button(teacher, "Reveal the secret").click()
    for page in (projector, phone, laptop):
        shows(page, "Pocket 23 was 5 times as likely")
    check(projector, phone)
    assert overflow(projector) == (0, 0)
    shows(projector, "at the end")
    projector.set_viewport_size({"width": 1280, "height": 720})
    projector.wait_for_function(
        """() => [...document.querySelectorAll(".xtitle")].every((title) => {
            const text = title.getBoundingClientRect();
            const chart = title.closest(".r-chart").getBoundingClientRect();
            return text.left >= chart.left && text.right <= chart.right && text.bottom < chart.bottom + 1;
        })"""
    )


def test_the_room_and_its_results(server, seated):
    (teacher, phone, laptop), code, room = seated, server.code, server.room
    seats = [seat.id for seat in room.seats()]
    in_play(launch(OneWheel, room, Rules.load("american")), seats)
    mystery = in_play(launch(MysteryWheel, room, Rules.load("american"), 190, "23"), seats)
    mystery.spin_the_rest()
    for phase in (VERDICT, REVEAL):
        mystery.advance(phase)
    button(teacher, "Students").click()
    teacher.get_by_label("Student", exact=True).select_option(index=2)
    teacher.get_by_label("New nickname").fill("Grace")
    button(teacher, "Rename").click()
    shows(laptop, "Grace")
    button(teacher, "Remove").click()
    expect(teacher.get_by_role("alertdialog")).to_be_visible()
    room.join("a latecomer", "Late")
    expect(teacher.get_by_role("rowheader", name="Late")).to_be_visible()
    button(teacher, "Yes, take them out").click()
    teacher.get_by_label("Lock the room").check()
    shows(teacher, "The room is locked")
    shows(laptop, "removed you")
    join(laptop, code)
    expect(laptop.get_by_role("alert")).to_contain_text("locked")
    check(teacher)
    assert [row["nickname"] for row in results(teacher)] == [NICKNAME, "Removed 2"] * 2
    assert download(teacher, "Results for Excel").read_bytes().startswith(b"PK")
    button(teacher, "Start a new class").click()
    shows(phone, "Join the class")
    shows(phone, "Your earlier class has ended")
    expect(phone.get_by_label("Class code")).to_have_value("")
    teacher.get_by_label("Class", exact=True).select_option(index=1)
    button(teacher, "Reopen").click()
    shows(phone, "Pocket 23 was")
    button(teacher, "Delete…").click()
    button(teacher, "Delete for good").click()
    shows(phone, "Join the class")


def test_a_neutral_rehearsal_on_a_projector_opened_by_its_code(serve, visit):
    server = serve("class", "--neutral", "--demo-students", 25)
    projector = visit(f"{server.url}projector", DESKTOP)
    assert serious_axe_findings(projector) == []
    projector.get_by_label("Class code").fill(server.printed(r"class code (\w+)")[1])
    button(projector, "Show the class").click()
    shows(projector, "25 students (25 demo)")
    teacher = visit(teacher_link(server), PHONE)
    choose(teacher, "One spinner")
    begin(teacher)
    shows(projector, "25 of 25 are in")
    teacher.get_by_label("Instant results").check()
    teacher.get_by_role("button", name="and spin").click()
    assert result(projector) == result(teacher)
    assert overflow(projector) == (0, 0)
    check(teacher)
    assert casino_words_on(projector) == casino_words_on(teacher) == []


def test_with_reduced_motion_the_projector_keeps_the_pocket_until_the_phones_have_it(server, visit):
    wheel = in_play(launch(OneWheel, server.room, Rules.load("american")), [])
    teacher = visit(teacher_link(server), reduced_motion="reduce")
    expect(teacher.locator(".r-bowl")).to_be_visible()
    spin = wheel.spin(1, seconds=15)
    expect(teacher.locator(".r-bowl")).to_have_attribute("data-state", "stopped")
    teacher.wait_for_timeout(500)
    assert not any(teacher.locator(part).is_visible() for part in (".r-hub", ".r-ball", ".r-spotlight"))
    assert teacher.locator(".r-rotor").evaluate("node => getComputedStyle(node).transform") == "none"
    assert "turning" in teacher.get_by_role("status").inner_text()
    assert result(teacher).split()[0] == spin.pocket
    assert time.time() >= spin.stops
    expect(teacher.locator(".r-hub b")).to_be_visible()


def test_the_start_button_stays_put_when_leaving_a_field_rewrites_the_power(server, visit):
    teacher = visit(teacher_link(server))
    choose(teacher, "Mystery wheel")
    shows(teacher, "power is 88%")
    before = button(teacher, "Start the activity").bounding_box()
    for spins, text in (("400", "needs 1,236 spins"), ("5", "must be")):
        teacher.get_by_label("Spins in all").fill(spins)
        teacher.get_by_label("Spins in all").blur()
        expect(teacher.locator(".r-app")).not_to_contain_text("power is 88%")
        shows(teacher, text)
        assert button(teacher, "Start the activity").bounding_box() == before
