import re

from playwright.sync_api import expect

from roulette.lessons.paper.unit_test import unit_test_pages
from roulette.rules.table import Rules
from roulette.text.words import Words
from tests.browser.checks import button, serious_axe_findings
from tests.harness import PHONE


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_cut_off_moves_by_mouse_finger_keys_and_typing(serve, visit):
    page = visit(serve("lessons", 9, "--seed", 1).url, PHONE)
    explorer = page.locator(".r-explorer-block", has_text="Build a sampling distribution")
    handle, field = explorer.get_by_role("slider"), explorer.get_by_label("Cut-off", exact=True)
    for name, dots in (("Draw 1", 1), ("Draw 10", 11)):
        button(explorer, name).click()
        expect(explorer.locator("circle")).to_have_count(dots)
    button(explorer, "Draw 1,000").click()
    expect(explorer).to_contain_text("of 1,011 so far")

    def tick(label):
        handle.scroll_into_view_if_needed()
        return middle(explorer.locator("svg").get_by_text(label, exact=True))[0], middle(handle)[1]

    target = tick("0.4")
    page.mouse.move(*middle(handle))
    page.mouse.down()
    page.mouse.move(*target, steps=8)
    page.mouse.up()
    expect(explorer).to_contain_text(re.compile(r"At least 0.4: \d+ of 1,011"))

    page.keyboard.press("ArrowRight")
    expect(handle).to_have_attribute("aria-valuetext", "0.44")

    session, (end, y) = page.context.new_cdp_session(page), tick("0.6")
    start = middle(handle)[0]
    for kind, points in (("Start", [start]), ("Move", [(start + end) / 2]), ("Move", [end]), ("End", [])):
        touch = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y} for x in points]}
        session.send("Input.dispatchTouchEvent", touch)
    expect(field).to_have_value("0.6")
    expect(explorer).to_contain_text("The exact chance is 14.36%")

    button(explorer, "Left tail").click()
    field.fill("5/25")
    field.press("Enter")
    expect(handle).to_have_attribute("aria-valuetext", "0.2")
    expect(explorer).to_contain_text("At most 0.2:")
    assert serious_axe_findings(page) == []

    explorer.get_by_label("Sample size").fill("100")
    button(explorer, "Draw 10").click()
    expect(explorer).to_contain_text("of 10 so far")

    explorer.get_by_label("Sample size").fill("0")
    button(explorer, "Draw 10").click()
    expect(explorer.locator("[data-pending]")).to_have_count(0)
    expect(explorer.get_by_role("alert").filter(has_text="at least 1")).to_be_visible()


def test_the_unit_test_prints_on_four_or_five_sides_and_its_key_on_three(visit):
    page = visit("about:blank")
    for table, neutral in (("american", False), ("en-prison", True)):
        for markup, sides in zip(
            unit_test_pages(Rules.load(table), 0, Words(neutral)).values(), ((4, 5), (3,)), strict=True
        ):
            page.set_content(markup)
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) in sides, (table, paper)
