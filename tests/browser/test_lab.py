import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import button, casino_words_on, hidden_sideways, overflow, serious_axe_findings
from tests.harness import PHONE


def open_lab(shared_server, visit, *flags, **options):
    page = visit(shared_server("--no-login", "--seed", 1, *flags).url, **options)
    button(page, "Lab").click()
    expect(page.get_by_text("You end ahead 45% of the time")).to_be_visible()
    return page


def fill(page, fields):
    for name, text in fields.items():
        page.get_by_label(name, exact=True).fill(text)


def expect_charts(page, count):
    expect(page.locator(".r-lab .r-chart:visible:has(.trace)")).to_have_count(count)


def test_ask_cancel_and_download(shared_server, visit):
    page = open_lab(shared_server, visit)
    expect_charts(page, 2)
    expect(page.get_by_text("Done.")).to_be_visible()
    expect(page.get_by_text("The answer is below.")).to_be_hidden()
    assert serious_axe_findings(page) == []

    button(page, "Labouchère").click()
    fill(page, {"Starting cash": "1,000,000", "Goal": "", "Most spins": "10000"})
    page.get_by_label("Bet", exact=True).select_option("17")
    page.get_by_label("Most spins").press("Enter")
    expect(page.get_by_text(re.compile("(Solving|Simulating) .*…"))).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    button(page, "Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_visible()

    button(page, "Labouchère").click()
    fill(page, {"Starting cash": "100", "Goal": "200", "Most spins": ""})
    page.get_by_label("Bet", exact=True).select_option("red")
    page.locator(".r-lab-top select").select_option("American")
    expect(page.get_by_role("row", name="Reaches the goal")).to_contain_text("34.61%")

    with page.expect_download() as figures:
        button(page, "Download figures").click()
    assert "0.34605530" in figures.value.path().read_text(encoding="utf-8-sig")
    with page.expect_download() as chart:
        button(page, "Save chart").first.click()
    assert chart.value.path().read_bytes().startswith(b"\x89PNG")


def test_every_view_on_a_phone_in_neutral_words(shared_server, visit):
    page = open_lab(shared_server, visit, "--neutral", viewport=PHONE)
    expect(page.get_by_text("The answer is below.")).to_be_visible()
    for name in ("Flat", "Bold play", "Run"):
        button(page, name).click()
    expect(page.get_by_role("columnheader", name="Bold play")).to_be_visible()
    figures = page.locator(".r-scroll:has(.r-lab-figures)")
    figures.evaluate("box => { box.scrollIntoView(); box.scrollLeft = box.scrollWidth; }")
    assert figures.evaluate("box => box.scrollLeft") > 50
    expect(page.get_by_role("rowheader", name="Quits")).to_be_in_viewport(ratio=0.99)
    for view, heading, charts in (
        ("Strategies", "Where the runs end", 2),
        ("Markov chain", "from 5 points to 10 points", 0),
        ("Every prediction", "Every prediction", 1),
        ("Running average", "The running average", 1),
    ):
        button(page, view).click()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        expect_charts(page, charts)
        if view == "Every prediction":
            assert hidden_sideways(page.locator(".r-scroll:has(.r-lab-bets)")) == 0
        assert (overflow(page)[0], casino_words_on(page), serious_axe_findings(page)) == (0, [], [])


def test_your_own_system_from_the_form_to_a_workbook(shared_server, visit):
    page = open_lab(shared_server, visit)
    button(page, "Your own").click()
    page.get_by_label("Your bets").fill("14 on high, 5 on 13-18, 1 on 0")
    expect(page.get_by_text("Bet $14 on high, $5 on 13-18, $1 on 0.")).to_be_visible()
    expect(page.get_by_label("Your bets")).to_be_focused()  # the sentence did not wait for it to be left
    page.get_by_label("After a loss").select_option("Keep")
    page.get_by_label("Most spins").fill("1")
    expect(page.get_by_text("class Mine")).to_be_visible()
    expect(button(page, "Run")).to_be_in_viewport()
    button(page, "Run").click()
    expect(page.get_by_role("row", name="Mean loss")).to_contain_text("$0.54")
    expect(page.get_by_text("is at most 48.65%")).to_be_visible()  # 18/37, since there is one spin
    assert serious_axe_findings(page) == []
    with page.expect_download() as figures:
        button(page, "Figures for Excel").click()
    assert figures.value.path().read_bytes().startswith(b"PK")


def test_the_chance_flows_through_a_chain_until_it_has_drained(shared_server, visit):
    page = open_lab(shared_server, visit)
    button(page, "Markov chain").click()
    view = page.locator(".r-chain-view")
    view.get_by_label("System", exact=True).select_option("Flat")
    expect(view.locator(".r-flow-state")).to_have_count(11)
    assert (overflow(page), serious_axe_findings(page)) == ((0, 0), [])

    figures, slider = view.locator(".r-flow-now"), view.get_by_role("slider", name="Spins played")
    ruin, goal = (19 / 37) ** 5, (18 / 37) ** 5
    slider.fill("4")
    button(page, "One spin").click()
    expect(figures).to_have_text([f"{chance:.2%}" for chance in (ruin, 1 - ruin - goal, goal)])

    slider.fill(str(int(slider.get_attribute("max")) - 30))
    button(page, "Play").click()
    expect(view.get_by_text("The picture stops here, with under 0.01% still in play.")).to_be_visible()
    assert float(figures.last.inner_text()[:-1]) == pytest.approx(100 * goal / (goal + ruin), abs=0.015)
    button(page, "Play again").click()
    button(page, "Pause").click()
    assert int(slider.input_value()) < 20

    view.get_by_label("System", exact=True).select_option("Bold play")
    expect(view.locator(".r-flow-state")).to_have_count(3)
    page.emulate_media(reduced_motion="reduce")
    assert (
        button(page, "One spin").evaluate(  # no frame is drawn between the click and its result
            "step => (step.click(), document.querySelector('.r-flow-remainder').textContent)"
        )
        == "All the chance has drained."
    )
