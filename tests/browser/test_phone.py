"""A student's plain page. The teacher's moves are made in the database."""

import re

import pytest
from playwright.sync_api import expect

from roulette import Rules
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.rules.table import PRESETS
from tests.browser.checks import button, casino_words_on, covered_by_refusal, overflow
from tests.browser.classes import NARROW_PHONE, SMALL_PHONE, check, join, result, shows
from tests.browser.flaky_network import FlakyNetwork
from tests.classroom.pupils import always, in_play, launch, school_in
from tests.harness import DESKTOP, wait_until

OFF_SCREEN = """() => [...document.querySelectorAll("main :is(button, input), .r-banner dd")]
.filter((node) => {
    const box = node.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return box.width && !node.contains(hit);
}).map((node) => node.ariaLabel ?? node.textContent)"""


@pytest.fixture
def server(shared_server):
    server = shared_server("class", "--base-url", "/maths/")
    server.printed("class code")  # it has begun its own class, which the next line ends
    server.room = school_in(server.data).new_class()
    server.code = server.room.record.code
    return server


def play(room, rules="american"):
    seats = wait_until(room.seats)
    return in_play(launch(OneWheel, room, Rules.load(rules)), [seat.id for seat in seats])


def test_the_layout_the_chips_and_the_balance_fit_a_small_phone_at_every_table(server, visit):
    phone = visit(server.url, SMALL_PHONE, has_touch=True)
    join(phone, server.code, "W" * 20)
    for amount, table in enumerate([*PRESETS, "american"], 1):  # the last has splits to zoom in on
        rules = Rules.load(table, bankroll=100 * amount)
        play(server.room, rules)
        expect(phone.locator(".r-banner dd")).to_have_text(rules.money(rules.bankroll))
        button(phone, "Bet on 1").tap()
        shows(phone, "on 1 spot")
        assert (table, overflow(phone), phone.evaluate(OFF_SCREEN)) == (table, (0, 0), [])
    assert phone.locator(".r-bar").bounding_box()["height"] < 36
    button(phone, "Zoom").tap()
    assert button(phone, "Bet on 17/20").bounding_box()["height"] >= 32


def test_a_narrow_phone_shows_a_refusal_beside_the_chips_and_keeps_its_chip(server, visit):
    phone = visit(server.url, NARROW_PHONE, has_touch=True)
    join(phone, server.code)
    play(server.room)
    button(phone, "25").tap()
    button(phone, "Bet on 0").tap()
    shows(phone, "$25 on 1 spot")
    phone.reload()
    expect(button(phone, "25")).to_have_attribute("aria-pressed", "true")
    expect(button(phone, "Bet on 17")).to_have_attribute("aria-description", re.compile(r"on \$25"))
    assert (overflow(phone), phone.evaluate(OFF_SCREEN)) == ((0, 0), [])
    rail = phone.locator(".r-rail button").evaluate_all("all => all.map(b => b.getBoundingClientRect())")
    assert min(min(box["width"], box["height"]) for box in rail) >= 32
    assert rail[-1]["bottom"] <= phone.locator(".r-placed").bounding_box()["y"]
    phone.get_by_label("Amount").fill("a very long way from any number " * 2)
    button(phone, "Bet on 17").tap()
    expect(phone.get_by_role("alert")).to_contain_text("The amount")
    for size in (NARROW_PHONE, SMALL_PHONE, DESKTOP):
        phone.set_viewport_size(size)
        assert covered_by_refusal(phone) == []
    play(server.room, "french")
    expect(phone.get_by_label("Amount")).to_have_value("2")


def test_a_student_plays_by_keyboard_and_a_push_keeps_what_is_typed(server, visit):
    phone = visit(server.url, SMALL_PHONE)
    expect(phone.get_by_label("Class code")).to_be_focused()
    phone.keyboard.type(server.code[:2])
    school_in(server.data).room().lock(False)
    phone.keyboard.type(server.code[2:] + "\n")
    shows(phone, "You are in")
    wheel = launch(OneWheel, server.room, Rules.load("american"))
    expect(phone.get_by_label("Your answer")).to_be_focused()
    phone.keyboard.type("5.")
    server.room.rename(server.room.seats()[0].id, "<b>Ada")
    shows(phone, "<b>Ada")
    phone.keyboard.type("26\n")
    shows(phone, "Your answer is in: 5.26")
    wheel.advance("play")
    expect(button(phone, "Bet on 1")).to_be_focused()
    phone.keyboard.type("17\n")
    shows(phone, "$1 on 1 spot")
    assert wheel.slips(1)[0].stakes == {"17": 1}
    button(phone, "5").press("Enter")
    expect(button(phone, "Bet on 17")).to_have_attribute(
        "aria-description", re.compile(r"You: \$1\..*on \$5")
    )
    check(phone)


@pytest.mark.parametrize("websockets", ["carried", "refused", "hanging"])
def test_a_phone_says_when_its_wifi_is_down_keeps_its_taps_and_catches_up(server, visit, websockets):
    with FlakyNetwork(server.port, websockets) as wifi:
        phone = visit(f"{wifi.url}maths/", SMALL_PHONE)
        lost = phone.get_by_text("The connection is lost")
        join(phone, server.code)
        shows(phone, "You are in")
        wifi.down = True
        wheel = play(server.room)
        expect(lost).to_be_visible()
        wifi.restore()
        expect(button(phone, "Bet on red")).to_be_visible()
        wifi.down = True
        button(phone, "Bet on red").click()
        expect(phone.locator(".r-chip.r-pending")).to_have_text("1")
        wifi.restore()
        shows(phone, "$1 on 1 spot")
        expect(phone.locator(".r-pending")).to_have_count(0)
        wifi.down = True
        pocket = wheel.spin(1).pocket
        button(phone, "Bet on black").click()
        wifi.restore()
        assert result(phone).split()[0] == pocket
        expect(phone.get_by_role("alert")).to_contain_text("Too late")
        expect(lost).to_have_count(0)
        wheel.place(server.room.seats()[0].id, 2, {"17": 3})
        shows(phone, "Round 2. Your bets are in: $3")


def test_a_student_takes_their_seat_to_a_new_address_and_then_leaves_it_for_the_next(server, visit):
    earlier = visit(server.url, SMALL_PHONE)
    expect(earlier.get_by_label("Class code")).to_have_attribute("autocorrect", "off")
    join(earlier, server.code, "Ada")
    code = earlier.locator("main .r-personal-code").inner_text()
    play(server.room)
    button(earlier, "Bet on red").click()
    shows(earlier, "$1 on 1 spot")
    later = earlier.context.new_page()
    later.goto(server.url.replace("127.0.0.1", "localhost"))
    join(later, server.code, "Ada")
    expect(later.get_by_role("alert")).to_contain_text("I already have a seat")
    button(later, "I already have a seat").click()
    later.keyboard.type(code.lower())
    check(later)
    later.keyboard.press("Enter")
    shows(later, "$1 on 1 spot")
    shows(earlier, "opened in another browser")
    assert code not in earlier.content()
    button(later, "Personal code").click()
    expect(later.get_by_text(code)).to_be_visible()
    check(later)
    button(later, "Leave this seat").click()
    shows(later, "Join the class")
    assert code not in later.content()


@pytest.mark.parametrize("script", [None, "delete window.WebSocket"], ids=["websocket", "requests"])
def test_a_second_tab_closes_the_first_which_can_take_the_seat_back(server, visit, script):
    first = visit(server.url, SMALL_PHONE, init_script=script)
    join(first, server.code)
    shows(first, "You are in")
    second = first.context.new_page()
    second.goto(server.url)
    shows(first, "open in another tab")
    first.get_by_role("link", name="Open it again").click()
    shows(first, "You are in")
    shows(second, "open in another tab")


def test_a_neutral_phone(serve, visit):
    server = serve("class", "--neutral")
    phone = visit(server.url, SMALL_PHONE)
    join(phone, server.printed(r"class code (\w+)")[1])
    play(school_in(server.data).room(), always("0", "en-prison")).spin(1)
    button(phone, "Predict red").click()
    shows(phone, "Your prediction is in: 2 points")
    assert casino_words_on(phone) == []
    assert (overflow(phone), phone.evaluate(OFF_SCREEN)) == ((0, 0), [])


def test_a_phone_joins_and_bets_in_another_browser(server, other_browser):
    other_browser.goto(server.url)
    other_browser.fill("Class code", server.code)
    other_browser.click("Join")
    other_browser.wait_for_text("You are in")
    wheel = launch(OneWheel, server.room, always("17"))
    other_browser.fill("Your answer", "5.26")
    other_browser.click("Lock in my answer")
    other_browser.wait_for_text("Your answer is in")
    wheel.advance("play")
    other_browser.control("Bet on 17")
    other_browser.driver.find_element("css selector", "[data-chip='5']").click()  # a spot reads "5" too
    for name in ("Bet on 17", "Bet on red", "Undo"):
        other_browser.click(name)
    other_browser.until("!document.querySelector('[data-pending]')")
    other_browser.wait_for_text("$5 on 1 spot")
    wheel.spin(1)
    other_browser.wait_for_text("17 black. You win $175.", "[role=status]")


def test_another_browser_joins_though_its_websocket_hangs(server, other_browser):
    with FlakyNetwork(server.port, "hanging") as wifi:
        other_browser.goto(f"{wifi.url}maths/")
        other_browser.fill("Class code", server.code)
        other_browser.click("Join")
        other_browser.wait_for_text("You are in")
