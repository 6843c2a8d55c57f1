"""With no Python, a teacher shortens lesson 2, adds two questions, leads it and gives it to a colleague."""

import csv
import re
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import button, overflow, serious_axe_findings
from tests.browser.classes import (
    NO_ARMING,
    OVERHEAR,
    SMALL_PHONE,
    join,
    lock_in,
    press,
    shows,
    teacher_link,
    turn_to,
)
from tests.browser.test_marks import DROP

NUMBER, CHOICE = "What is the chance of at least one 17 in ten spins?", "Which coin is fair?"


def field(page, label):
    return page.locator(".r-part-form").get_by_label(label, exact=True)


def rows(page):
    return page.locator(".r-outline ol > li")


def fits(page):
    assert (serious_axe_findings(page), overflow(page)) == ([], (0, 0))


def is_saved(page):
    expect(page.locator(".r-saved")).to_have_text("Saved")


def minutes(page):
    return sum(map(int, re.findall(r"about (\d+)", page.locator(".r-timing").inner_text())))


def downloaded(page, label):
    with page.expect_download() as download:
        press(page, label)
    return Path(download.value.path()).read_text(encoding="utf-8-sig")


def test_a_teacher_changes_lesson_2_leads_it_and_passes_it_on(serve, visit, tmp_path):
    server = serve("class", "--lesson", 2, constants=NO_ARMING)
    teacher, code = visit(teacher_link(server)), server.printed(r"class code (\w+)")[1]
    phones = [visit(server.url, SMALL_PHONE, init_script=OVERHEAR) for _ in range(2)]
    for phone, name in zip(phones, ("Ann", "Bob"), strict=True):
        join(phone, code, name)

    hidden = shortens_it_by_keyboard(teacher)
    types_half_a_question(teacher)
    # The last words are typed when nothing can be saved, and the page reloads by itself afterwards.
    teacher.evaluate("window.beforeTheCrash = true")
    server.kill()
    teacher.keyboard.type(NUMBER[30:])
    expect(teacher.locator(".r-saved")).to_have_text("Saving…")
    server = serve("class", "--lesson", 2, port=server.port, constants=NO_ARMING)
    server.printed("Your own copy of")
    teacher.wait_for_function("!window.beforeTheCrash")
    labels = finishes_both_questions(teacher)
    adds_a_photograph(teacher)
    press(teacher, "Done")
    expect(button(teacher, "Edit")).to_be_focused()
    assert not any(NUMBER[:20] in phone.evaluate("overheard") for phone in phones)

    marks = leads_them(teacher, phones, labels)
    (number,), (choice,) = ([name for name in marks["Ann"] if name.endswith(f": {each}")] for each in labels)
    right = "right first time"
    assert [marks[name][column] for name in ("Ann", "Bob") for column in (number, choice)] == [
        right,
        right,
        "wrong",
        right,
    ]

    press(teacher, "Lessons")
    shows(teacher, "Lead a sitting from its start")
    fits(teacher)
    press(teacher, "Sitting 2: Totals and fair games")
    shows(phones[0], "Sitting 2")
    press(teacher, "Lessons")
    lesson = downloaded(teacher, "Download")
    teacher.close()
    a_colleague_takes(visit(teacher_link(serve("class", data=tmp_path / "colleague"))), lesson, hidden)


def shortens_it_by_keyboard(teacher):
    """Returns how many parts are hidden."""
    shows(teacher, "Lead a sitting from its start")
    button(teacher, "Edit").press("Enter")
    expect(rows(teacher).first.get_by_role("button").first).to_be_focused()
    before, exercises = minutes(teacher), rows(teacher).filter(has_text=re.compile(r"^Exercise \d"))
    for count in (1, 2, 3):
        exercises.first.get_by_role("button").first.press("Enter")
        expect(exercises.first.locator("[aria-current]")).to_be_focused()
        teacher.keyboard.press("Tab")
        teacher.keyboard.press("Enter")
        expect(teacher.locator(".r-is-hidden")).to_have_count(count)
    teacher.keyboard.press("Control+z")
    expect(teacher.locator(".r-is-hidden")).to_have_count(2)
    assert minutes(teacher) < before
    teacher.keyboard.press("Home")
    expect(rows(teacher).first.locator("[aria-current]")).to_be_focused()
    return 2


def types_half_a_question(teacher):
    press(teacher, "Add a part")
    button(teacher, "Number question").dblclick()
    expect(field(teacher, "Question")).to_be_focused()
    teacher.keyboard.type(NUMBER[:20])
    teacher.reload()
    expect(field(teacher, "Question")).to_have_value(NUMBER[:20])
    expect(teacher.locator(".r-unfinished")).to_have_count(1)
    expect(rows(teacher).locator("[aria-current]")).to_be_focused()
    field(teacher, "Question").press("Control+End")
    teacher.keyboard.type(NUMBER[20:30], delay=60)
    is_saved(teacher)


def finishes_both_questions(teacher):
    """Returns their labels."""
    expect(field(teacher, "Question")).to_have_value(NUMBER)
    field(teacher, "Answer").press_sequentially("1-(37/38)^10", delay=60)
    expect(teacher.locator(".r-key-reading")).to_contain_text(f"It comes to {1 - (37 / 38) ** 10:.4f}")
    for preview in (".r-preview-slide", ".r-preview-phone"):
        expect(teacher.locator(preview)).to_contain_text(NUMBER)
    fits(teacher)
    labels = [teacher.locator(".r-part-form h2").inner_text()]
    press(teacher, "Add a part", "Choice question")
    field(teacher, "Options").fill("The bent one\n* The flat one")
    field(teacher, "Question").fill(CHOICE)
    expect(teacher.locator(".r-preview-phone")).to_contain_text("The flat one")
    return [*labels, teacher.locator(".r-part-form h2").inner_text()]


def adds_a_photograph(teacher):
    """It is larger than one message to a kernel may be."""
    Image.frombytes("RGB", (1000, 800), Random(0).randbytes(2_400_000)).save(photograph := BytesIO(), "PNG")
    press(teacher, "Add a part", "Text")
    field(teacher, "Text").fill("Half is $\\frac{1}{2}$.")
    with teacher.expect_file_chooser() as chooser:
        press(teacher, "Add a picture")
    chooser.value.set_files({"name": "IMG_1.png", "mimeType": "image/png", "buffer": photograph.getvalue()})
    expect(field(teacher, "Text")).to_have_value(re.compile("IMG_1.jpeg"))
    teacher.keyboard.type("Some noise")
    expect(teacher.locator(".r-preview-slide").get_by_alt_text("Some noise")).to_be_visible()
    expect(teacher.locator(".r-preview-phone mfrac")).to_be_attached()


def leads_them(teacher, phones, labels):
    """Returns the gradebook's rows, by nickname."""
    press(teacher, "Lead from the front")
    turn_to(teacher, labels[0])
    shows(teacher, NUMBER)
    press(teacher, "Ask the class")
    for phone, typed in zip(phones, ("23.4%", "10/38"), strict=True):
        lock_in(phone, typed)
    press(teacher, "Close the question", "Next")
    shows(teacher, CHOICE)
    press(teacher, "Ask the class")
    for phone in phones:
        phone.get_by_label("The flat one").check()
        press(phone, "Lock in my answer")
        shows(phone, "Your answer is in")
    press(teacher, "Close the question", "Next")
    expect(phones[0].get_by_alt_text("Some noise")).to_be_visible()
    press(teacher, "Marks")
    return {
        row["nickname"]: row for row in csv.DictReader(downloaded(teacher, "Download marks").splitlines())
    }


def a_colleague_takes(colleague, lesson, hidden):
    button(colleague, "Choose a lesson").wait_for()
    line = lesson.splitlines().index("Answer: 1-(37/38)^10") + 1
    colleague.evaluate(DROP, [["lesson.txt", lesson.replace("1-(37/38)^10", "1-(37/38"), 0]])
    shows(colleague, f"Line {line} of lesson.txt")
    colleague.evaluate(DROP, [["lesson.txt", lesson, 0]])
    shows(colleague, "in the place of our lesson 2")
    fits(colleague)
    press(colleague, "Edit")
    expect(colleague.locator(".r-is-hidden")).to_have_count(hidden)
    rows(colleague).filter(has_text=NUMBER).get_by_role("button").first.click()
    expect(field(colleague, "Answer")).to_have_value("1-(37/38)^10")
