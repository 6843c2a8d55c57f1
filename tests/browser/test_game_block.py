"""A lesson's game in a browser. The test carries its actions, so it decides when each reply arrives."""

import msgspec
from playwright.sync_api import expect

from roulette.lessons import Lesson
from roulette.lessons.carriers import scripts
from roulette.lessons.student_copy import StudentCopy
from roulette.text.markup import tag
from roulette.ui.kit.assets import stylesheet
from tests.browser.checks import button, serious_axe_findings
from tests.browser.test_game import READ_WHEEL
from tests.harness import PHONE

CARRY_BY_HAND = """
window.waiting = [];
runBlocks(document.querySelector("main"), {
  send: (action) => new Promise((answer) => waiting.push({ action, answer })),
  drafts: { all: () => ({}) },
  loadPlotly: () => new Promise(() => {}),
});
"""


def test_no_tap_is_lost_while_replies_are_late_and_the_wheel_needs_no_plotly(visit):
    lesson = Lesson(title="Test")
    block = lesson.play("american", npcs=1).block
    copy = StudentCopy(lesson.document, lambda: "seed")
    page = visit("about:blank", PHONE, has_touch=True)
    main = tag("main", block.framed(copy.view(block)), classes="r-app")
    page.set_content(str(tag("html", tag("title", "Game"), main, lang="en")))
    page.add_style_tag(content=stylesheet())
    page.add_script_tag(
        content=scripts.with_blocks(scripts.__file__, "blocks") + CARRY_BY_HAND, type="module"
    )

    def answer(count):
        for _ in range(count):
            action = page.wait_for_function("waiting[0]?.action").json_value()
            page.evaluate("reply => waiting.shift().answer(reply)", msgspec.to_builtins(copy.act(action)))

    mine, status = page.locator(".r-mine"), page.get_by_role("status")
    for name in ("5", "Bet on 17", "10", "Bet on 17", "Bet on red"):
        button(page, name).tap()
    expect(page.locator(".r-mine.r-pending")).to_have_text(["15", "10"])
    answer(2)
    expect(mine).to_have_text(["15", "10"])
    expect(page.get_by_label("Amount")).to_have_value("10")
    answer(3)
    expect(page.locator(".r-mine:not(.r-pending)")).to_have_text(["15", "10"])

    button(page, "Spin").tap()
    answer(1)
    page.wait_for_function("waiting[0]?.action.name === 'stopped'")
    expect(status).to_have_text("")
    button(page, "Zoom").tap()
    button(page, "Bet on 35/36").tap()
    answer(2)
    expect(mine).to_have_text(["10"])
    pocket = status.inner_text().split()[0]
    assert page.evaluate(READ_WHEEL.replace(".textpoint ", "")) == [pocket, pocket]
    assert min(button(page, "Bet on 35/36").evaluate("spot => [spot.offsetWidth, spot.offsetHeight]")) >= 32
    assert serious_axe_findings(page) == []
