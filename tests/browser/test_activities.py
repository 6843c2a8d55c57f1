"""A teacher and two phones go through Catch the truth and Beat the wheel."""

import csv

from playwright.sync_api import expect

from tests.browser.checks import button
from tests.browser.classes import (
    NO_ARMING,
    SMALL_PHONE,
    answer,
    begin,
    check,
    choose,
    join,
    shows,
    teacher_link,
)


def test_both_activities_with_a_refresh_and_a_restart(serve, visit):
    server = serve("class", "--seed", 1, constants=NO_ARMING)
    code = server.printed(r"class code (\w+)")[1]
    teacher = visit(teacher_link(server))
    ann, bob = phones = [visit(server.url, SMALL_PHONE) for _ in range(2)]
    for phone, name in zip(phones, ("Ann", "Bob"), strict=True):
        join(phone, code, name)

    choose(teacher, "Catch the truth")
    begin(teacher, ann, bob)
    button(ann, "Spin my sample").click()
    interval = ann.get_by_role("heading", name="% to ").inner_text()
    ann.reload()
    shows(ann, interval)
    shows(teacher, "of 1 caught the truth")
    teacher.get_by_label("Sample size").select_option(label="200 spins")
    shows(ann, "In your 200 spins")
    shows(bob, "Spin 200 times")
    check(teacher, ann)
    button(teacher, "Finish and reveal").click()
    shows(teacher, "Of all 95% intervals from 50 spins, 93.4% catch the truth.")
    shows(bob, "In your 200 spins")

    choose(teacher, "Beat the wheel")
    button(teacher, "Start the activity").click()
    ann.get_by_label("Your bets").fill("top line")
    ann.get_by_label("After a loss", exact=True).select_option("add")
    ann.locator("[name=after_loss_by]").fill("3")
    shows(ann, "add $3")
    system = ann.locator("#read-back").inner_text()
    ann.reload()
    expect(ann.locator("#read-back")).to_have_text(system)
    expect(ann.locator("[name=after_loss_by]")).to_have_value("3")
    shows(ann, "Bet $1 on top line.")
    check(ann)
    answer(ann)
    bob.get_by_label("First stake").fill("100")
    shows(teacher, "Systems in: 1 of 2")

    teacher.evaluate("window.beforeTheCrash = true")
    server.kill()
    expect(bob.get_by_text("The connection is lost")).to_be_visible()
    serve("class", "--seed", 1, port=server.port, constants=NO_ARMING)
    teacher.wait_for_function("!window.beforeTheCrash")
    shows(bob, "Bet $100 on red.")
    answer(bob)
    for phone in phones:
        shows(phone, "Find your dot")
    button(teacher, "Draw the line").click()
    shows(teacher, "1 system falls off the line")
    shows(ann, "Its mean loss is 7.89% of what it stakes.")
    shows(bob, "Its mean loss is 5.26% of what it stakes.")
    button(teacher, "Finish and reveal").click()
    shows(teacher, "None of your systems gets above the ceiling")
    shows(bob, "47.4%")
    check(teacher, bob)

    button(teacher, "Classes").click()
    with teacher.expect_download() as download:
        button(teacher, "Download results").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [(row["name"], row["nickname"], float(row["answer"])) for row in rows] == [
        (name, nickname, 45) for name in ("Catch the truth", "Beat the wheel") for nickname in ("Ann", "Bob")
    ]
    assert [float(rows[-1][column]) for column in ("truth", "mean staked", "mean loss")] == [47.37, 100, 5.26]
