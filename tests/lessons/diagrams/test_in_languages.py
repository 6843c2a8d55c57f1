"""A diagram has the same shape in every language, whoever wrote it."""

import re

import pytest
from bs4 import BeautifulSoup

from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.blocks.diagram import DiagramBlock
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.diagrams.diagram import Diagram
from roulette.text.messages import message
from roulette.text.words import Words
from tests.lessons.driving import document

every_language = pytest.mark.parametrize("language", ["fr", "es", "es-MX"])


def geometry(html):
    return re.findall(r' (?:style|d)="[^"]*"|<i\b[^>]*>|r-\w+-dots', html)


def heights(html):
    return list(map(float, re.findall(r"--height:([\d.]+)", html)))


def view(block, words):
    return block.in_words(words).view(None, BlockContext(words, None, {}))


@pytest.mark.parametrize(
    ("language", "label"), [("fr", "12\u202f500"), ("es", "12.500"), ("es-MX", "12,500")]
)
def test_ours_show_the_readers_numbers_at_the_same_heights(language, label):
    words, rows = Words(language=language), [["x", "y"], ["a", 12_500], ["b", "1.250"], ["c", "2,500"]]
    block = DiagramBlock(
        shape="bars", caption="", rows=message("x | y\na | {n:,}\nb | 1.250\nc | 2,500", n=12_500)
    )
    for html in Diagram.of("bars", "", rows).html(words), view(block.remembering(Words()), words):
        assert heights(html) == [1, 0, 0.2] and label in html


@every_language
def test_a_teachers_stays_as_typed(language):
    words = Words(language=language)
    english, french = (Diagram.read("bars", "", f"x | y\na | 2,500\nb | {low}") for low in ("500", "0,5"))
    assert heights(english.html(words)) == heights(french.html(words)) == [1, 0.2]
    assert ">2,500<" in english.html(words)


@every_language
@pytest.mark.slow
def test_the_lessons_own_diagrams_keep_their_shapes(language):
    blocks = [each for lesson in LESSONS for each in document(lesson.number).blocks if each.kind == "diagram"]
    assert len(blocks) > 20
    for block in blocks:
        english, translated = view(block, Words()), view(block, Words(language=language))
        assert geometry(translated) == geometry(english) and translated != english, block.caption
        assert "₍" not in translated and "¦" not in translated


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_dots_take_a_colours_name_in_any_language(language):
    html = Diagram.read("dots", "", "a | 1 | Rouge\nb | 1 | negro\nc | 1 | green").html(
        Words(language=language)
    )
    assert re.findall(r"r-(\w+)-dots", html) == ["red", "black", "green"]


def test_a_cell_has_subscripts_and_bars():
    html = Diagram.read("tree", "", "A̅ | P₍A̅₎(B)\nA | 0,5").html(Words())
    assert BeautifulSoup(html, "html.parser").select_one(".r-branch sub").text == "A̅"
