"""The dashboard in French and Spanish: its numbers, and room for the longer texts."""

import re

import pytest
from playwright.sync_api import expect

from roulette import Rules
from roulette.store.games import Games
from roulette.text.words import Words
from tests.browser.checks import button, overflow
from tests.browser.test_class_languages import CLIPPED
from tests.harness import DESKTOP, PHONE, wait_until
from tests.store.people import PASSWORD

pytest_plugins = ["tests.store.people"]

# What a menu shows of its choice, and any text that ends in an ellipsis.
CUT_SHORT = """() => [...document.querySelectorAll(".r-app *")].flatMap((node) => {
  const style = getComputedStyle(node), range = new Range();
  if (!node.clientWidth) return [];
  const room = node.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  if (node.tagName === "SELECT" && style.opacity !== "0") {
    const pen = document.createElement("canvas").getContext("2d"), text = node.selectedOptions[0]?.text ?? "";
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const arrow = style.appearance === "none" ? 0 : 20;
    return pen.measureText(text).width > room - arrow ? [text] : [];
  }
  range.selectNodeContents(node);
  const isCut = style.textOverflow === "ellipsis" && range.getBoundingClientRect().width > room + 1;
  return isCut ? [node.textContent] : [];
})"""


def screens(page, words):
    """Goes through the dashboard, and names each screen once it is drawn."""

    def press(*names):
        for name in names:
            button(page, words(name)).click()

    def drawn(selector):
        page.locator(f"{selector} >> visible=true").first.wait_for()

    page.get_by_label(words("Name"), exact=True).fill("Ada")
    yield "login"
    page.get_by_label(words("Password")).fill(PASSWORD)
    page.keyboard.press("Enter")
    drawn(".r-truth table")
    yield "warning"
    press("I understand and accept")
    drawn(".r-menu")
    yield "menu"
    press("Previous games")
    drawn(".r-chart .trace")
    yield "history"
    page.locator(".r-opens button").click()
    drawn(".r-bets")
    yield "past game"
    press("Table", "Rebet")
    drawn(".r-mine")
    yield "table"
    press("New game")
    drawn(".r-setup table")
    yield "set-up"
    press("Lab")
    page.get_by_text(words("Done.")).wait_for()
    yield "systems"
    for name, part in (
        ("Markov chain", ".r-flow-now"),
        ("Every bet", ".r-lab-bets"),
        ("Running average", ".r-lab .r-chart .trace"),
    ):
        press(name)
        drawn(part)
        yield name
    press("Fairness")
    drawn(".r-shapes")
    yield "fairness"
    press("A biased wheel")
    drawn(".r-evidence .trace")
    yield "report"


def store_a_game(login):
    game = Games(login).start(Rules.load("french", bankroll=25_000, max_bet=5000), 2, 1)
    game.bet("red", 1500)
    game.spin("1")


@pytest.mark.parametrize(("language", "cash"), [("fr", "26\u202f500\xa0€"), ("es", "26.500\xa0€")])
def test_no_text_is_clipped_and_numbers_are_the_readers(serve, visit, login, language, cash):
    store_a_game(login)
    page = visit(serve("--language", language, "--seed", 1).url, PHONE, locale=language)
    clipped = {}
    for screen in screens(page, Words(language=language)):
        clipped |= dict.fromkeys(page.evaluate(CLIPPED) + page.evaluate(CUT_SHORT), screen)
        assert overflow(page)[0] == 0, screen
        if screen == "table":
            assert page.locator(".r-seat-cash").first.text_content() == cash
            expect(page.locator(".r-mine")).to_have_text("1,5K")
            page.set_viewport_size(DESKTOP)
            wait_until(lambda: overflow(page) == (0, 0))
            page.set_viewport_size(PHONE)
        if screen == "systems":
            ticks = page.locator(".r-lab .r-chart").nth(1).locator(".ytick")
            expect(ticks.last).to_have_text(re.compile(r"^\d+\s%$"))
        if screen == "Markov chain":
            expect(page.locator(".r-flow-in-play .r-flow-now")).to_have_text("100,00 %")
    assert clipped == {}


def test_a_text_that_is_cut_short_would_be_found(visit):
    page = visit("about:blank")
    box = 'style="width: 90px; padding: 0 20px; overflow: hidden; text-overflow: ellipsis"'
    controls = (
        f"<button {box}>{text}</button><select {box}><option>{text}</select>" for text in ("Ir", "Reproducir")
    )
    page.set_content(f'<main class="r-app">{"".join(controls)}</main>')
    assert page.evaluate(CUT_SHORT) == ["Reproducir", "Reproducir"]
