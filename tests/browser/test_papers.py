"""A class set, as a browser prints it."""

import re
from functools import partial

import pytest

from roulette.lessons import Lesson
from roulette.lessons.catalogue import find
from roulette.lessons.paper.class_set import ClassSet, Recipient
from roulette.lessons.paper.handout import handout_paper
from roulette.lessons.paper.unit_test import unit_test_pages
from roulette.lessons.paper.version import PaperVersion
from roulette.lessons.paper.worksheet import worksheet_pages, worksheet_paper
from roulette.rules.table import Rules
from roulette.text.words import Words
from tests.browser.checks import serious_axe_findings

STUDENTS = [Recipient(f"Student {number}", f"00{number}") for number in range(3)]


def sides(page, html, size):
    page.set_content(html)
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))


def test_each_paper_takes_whole_sheets_however_long_it_is(visit):
    page, words, lesson, lengths = visit("about:blank"), Words(), Lesson(title="Long"), set()
    for number in range(24):
        lesson.write(f"Why {number}?")
        if number % 7 == 1:
            class_set = ClassSet(partial(handout_paper, lesson.document.key), PaperVersion(), STUDENTS)
            for size in ("A4", "Letter"):
                alone = sides(page, class_set.paper_of(STUDENTS[0], words).questions_file(words).html, size)
                lengths.add(alone)
                assert sides(page, class_set.questions_file(words).html, size) == 3 * (alone + alone % 2)
    assert lengths >= {1, 2, 3}


@pytest.mark.parametrize("language", ["fr", "es"])
def test_longer_words_take_no_more_sheets(visit, language):
    """On the smaller paper, with the table that has most to be said of it, for the fullest papers."""
    page, words = visit("about:blank"), Words(True, language)
    for number, key_sides in (2, 2), (6, 1), (9, 1):
        sheet, key = worksheet_pages(find(number), Rules.load("en-prison"), 0, words).values()
        assert sides(page, sheet, "Letter") == 2 and sides(page, key, "Letter") <= key_sides, number
    questions, key = unit_test_pages(Rules.load("en-prison"), 0, words).values()
    assert sides(page, questions, "Letter") <= 5 and sides(page, key, "Letter") <= 3


def test_a_class_set_and_its_key_are_accessible(visit):
    page = visit("about:blank")
    for html in ClassSet(partial(worksheet_paper, find(6)), PaperVersion(), STUDENTS).pages(Words()).values():
        page.set_content(html)
        assert serious_axe_findings(page) == []
