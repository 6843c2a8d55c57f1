"""Short ways through a live class, for a teacher's page and students' pages."""

import re

from playwright.sync_api import expect

from tests.browser.checks import button, overflow, serious_axe_findings

SMALL_PHONE = {"width": 390, "height": 660}
NARROW_PHONE = {"width": 320, "height": 568}
NO_ARMING = {"roulette.classroom.pages.controls.ARMING_SECONDS": 0}
# Keeps all that the page is ever sent, shown or not.
OVERHEAR = """
window.overheard = "";
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      window.overheard += typeof data === "string" ? data : new TextDecoder().decode(data);
    });
  }
};
"""
RED = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}


def shows(page, text):
    expect(page.locator(".r-app")).to_contain_text(text)


def check(*pages):
    for page in pages:
        assert serious_axe_findings(page) == []
        assert overflow(page)[0] == 0


def press(page, *names):
    for name in names:
        button(page, name).click()


def turn_to(page, slide):
    menu = page.get_by_label("Slide", exact=True)
    menu.wait_for()
    names = [" ".join(name.split()) for name in menu.locator("option").all_inner_texts()]
    menu.select_option(index=next(place for place, name in enumerate(names) if slide in name))


def lock_in(phone, typed):
    phone.get_by_label("Your answer").fill(typed)
    press(phone, "Lock in my answer")
    shows(phone, "Your answer is in")


def teacher_link(server):
    return server.printed(r"http\S+key=\S+")[0]


def join(page, code, nickname=None):
    page.get_by_label("Class code").fill(code)
    if nickname:
        page.get_by_label("Nickname").fill(nickname)
    button(page, "Join").click()


def choose(teacher, title):
    button(teacher, "Choose an activity").click()
    button(teacher, title).click()


def begin(teacher, *students):
    button(teacher, "Start the activity").click()
    for student in students:
        answer(student)
    button(teacher, "Start play").click()


def answer(student):
    student.get_by_label("Your answer").fill("45")
    button(student, "Lock in my answer").click()
    expect(student.get_by_label("Your answer")).to_have_count(0)


def result(page):
    status = page.get_by_role("status")
    expect(status).to_have_text(re.compile(r"^\d+ (red|black|green)\."))
    return status.inner_text()
