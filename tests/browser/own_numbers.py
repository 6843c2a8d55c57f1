"""Answers a drawn question on a lesson's own page, by finding which of the student's versions it shows."""

import re
from random import Random

from playwright.sync_api import expect

from roulette.lessons.questions.fill_in import BETWEEN_BOXES
from roulette.text.words import Words
from tests.browser.checks import button
from tests.lessons.driving import text_of

LOADING_MS = 240_000
WRONG = "0.000123"


def give_name(page, name):
    page.get_by_label("Name or id").first.fill(name)
    button(page, "Get my numbers").first.click()
    expect(page.get_by_text(f"These numbers are for {name}.")).to_be_visible(timeout=LOADING_MS)


def first_number_exercise(document, simulated=False):
    """With `simulated`, one that offers Simulate it."""
    for each in document.key.questions:
        is_number = each.has_own_numbers and not each.version("any").guessable
        if is_number and (not simulated or each.problem("any").parts[each.part].simulation):
            return each
    raise LookupError(document.title)


class Card:
    """It fails unless the page shows the numbers that `seeds` choose."""

    def __init__(self, page, question, seeds, words=None):
        self.block = page.locator(f'[data-block="{question.id}"]')
        self._question, self._seeds, self._words = question, seeds, words or Words()

    @property
    def version(self):
        asked = self.block.locator('[data-key="asked"]')
        expect(asked).to_be_visible(timeout=LOADING_MS)
        shown = _letters(asked.inner_html())
        versions = (self._question.version(self._question.seed_for(self._seeds, n)) for n in range(1, 40))
        return next(each for each in versions if _letters(each.asked(self._words)) == shown)

    def answer(self, typed):
        """A diagram to fill in has several boxes, and takes a part of `typed` in each."""
        boxes = self.block.get_by_role("textbox", name=re.compile("^(?!Name or id)"))
        for place, part in enumerate(typed.split(BETWEEN_BOXES)):
            boxes.nth(place).fill(part)
        boxes.first.press("Enter")

    def press(self, label):
        button(self.block, label).click()

    def try_another(self):
        before = self.block.locator("[data-version]").get_attribute("data-version")
        self.press("Try another")
        expect(self.block.locator("[data-version]")).not_to_have_attribute("data-version", before)

    def solve(self):
        version = self.version
        if version.guessable:
            self.block.locator(".r-options button").nth(version.answer).click()
        else:
            self.answer(version.demo_entry(True, Random(0), self._words))
        expect(self.block).to_contain_text("Correct.", timeout=LOADING_MS)


def _letters(html):
    return "".join(filter(str.isalnum, text_of(html)))
