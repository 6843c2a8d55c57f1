"""The screen's Python side, fed with what a browser could send."""

import re
import sys

import pytest
from ipywidgets import HTML

from roulette import Rules
from roulette.settings import Settings
from roulette.ui.context import Context
from roulette.ui.fairness.screen import SHAPES, FairnessScreen
from roulette.wheel_tests.reading.files import MAX_FILE_BYTES
from tests.text.pseudo import english_words
from tests.ui.shown import shown_texts


def within(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from within(child)


def shown(screen):
    return " ".join(w.value for w in within(screen) if isinstance(getattr(w, "value", None), str))


def click(screen, text):
    next(w for w in within(screen) if getattr(w, "description", "") == text).click()


def send(screen, data, **piece):
    message = {"id": "1", "name": "", "size": len(data), "offset": 0} | piece
    screen._input._handle_custom_msg(message, [memoryview(data)])


@pytest.fixture
def screen():
    return FairnessScreen(Context(Settings(seed=1)))


@pytest.mark.parametrize(("shape", "count"), list(zip(SHAPES, (8, 2, 21, 3), strict=True)))
def test_the_shapes_that_it_shows_are_read(screen, shape, count):
    send(screen, SHAPES[shape].encode())
    assert f": {count} spins" in shown(screen)


def test_pieces_are_joined(screen):
    send(screen, b"5,1", size=6)
    assert "Pasted spins" not in shown(screen)
    send(screen, b"7,9", size=6, offset=3)
    assert ": 3 spins" in shown(screen)


@pytest.mark.parametrize(
    ("piece", "message"),
    [
        ({"size": MAX_FILE_BYTES + 1}, "the limit is 50 MB"),
        ({"size": 2}, "did not arrive whole"),
        ({"size": -1}, "did not arrive whole"),
        ({"size": 9, "offset": 4}, "did not arrive whole"),
    ],
)
def test_the_kernel_checks_sizes_itself(screen, piece, message):
    send(screen, b"1,2")
    screen._input.limit = 10**12
    send(screen, b"1,2,3", **piece)
    assert message in screen._alert.text
    assert "Chi-square" not in shown(screen)


def test_a_malformed_message_changes_nothing(screen):
    before = shown(screen)
    send(screen, b"1,2", size="many")
    assert (shown(screen), screen._alert.text) == (before, "")


def test_examples_say_what_they_are(screen):
    click(screen, "A fair wheel")
    assert "Simulated with a fair wheel" in shown(screen)
    click(screen, "A biased wheel")
    assert "made 2 times as likely" in shown(screen)


def test_it_starts_on_the_served_table():
    table = Rules.load("outlast", numbers=4)
    screen = FairnessScreen(Context(Settings(table=table.to_json())))
    send(screen, b"1,5")
    assert "which has 1 to 4 and 0, 00" in screen._alert.text


LOG = b"wheel,guess,result\nnorth,4,17\nnorth,30,5\nsouth,11,0\nsouth,8,26\n"


def count(screen, hits, spins):
    form = screen._proportion
    screen._counting.children[1].click()
    form._hits.value, form._spins.value = hits, spins
    form.children[-1].children[0].click()


def test_the_other_columns_are_always_offered(screen):
    send(screen, LOG)
    assert shown(screen).index("First values: 17, 5, 0, 26.") < shown(screen).index("Check the record first")
    click(screen, "guess")
    assert "First values: 4, 30, 11, 8." in shown(screen)
    click(screen, "wheel")
    assert "Line 2: 'north' is not on this wheel" in screen._alert.text
    click(screen, "result")
    assert "First values: 17, 5, 0, 26." in shown(screen)


def test_each_wheel_is_tested(screen):
    send(screen, LOG)
    click(screen, "By wheel")
    assert "First values: 17, 5." in shown(screen)
    click(screen, "south")
    assert "First values: 0, 26." in shown(screen)
    click(screen, "Together")
    assert ": 4 spins" in shown(screen)


def test_a_split_that_is_refused_can_be_taken_back(screen):
    send(screen, LOG + b",3,9\n")
    click(screen, "By wheel")
    assert "Line 6" in screen._alert.text
    click(screen, "Together")
    assert ": 5 spins" in shown(screen)


def test_this_many_of_so_many(screen):
    """31 reds in 50 spins of an American wheel give z = 2.072."""
    count(screen, "31", "50")
    screen._wheel.value = Rules.load("american")
    assert "= 2.072" in shown(screen)
    count(screen, "51", "50")
    assert "at most 50" in screen._alert.text
    assert "Hypotheses" not in shown(screen)


def test_without_scipy_it_says_so(screen, monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.special", None)
    send(screen, LOG)
    assert "needs SciPy" in screen._alert.text


def test_no_text_bypasses_the_catalogue(pseudo_locale):
    screen = FairnessScreen(Context(Settings(seed=1)))

    def english():
        labels = [getattr(w, name, "") for w in within(screen) for name in ("description", "text")]
        labels += [label for w in within(screen) for label in getattr(w, "_options_labels", ())]
        labels += shown_texts(within(screen))
        markup = " ".join(w.value for w in within(screen) if isinstance(w, HTML))
        text = " ".join([re.sub(r"<[^>]*>|&#?\w+;", " ", markup), *labels, *screen._input.labels.values()])
        return english_words(text, "wheel", "guess", "result", "north", "south", "{share}")

    assert english() == []
    for record in (b"1\n99", b"a,b\n5,9\n20,3", b"r,4\nb,9", LOG):
        send(screen, record)
        assert english() == []
    screen._choose("by", 1)
    assert english() == []
    count(screen, "3", "50")
    assert english() == []
