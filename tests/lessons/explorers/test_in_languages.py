"""Every explorer writes, and reads, as its page's language does."""

import json
import re
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from roulette import RouletteError
from roulette.lessons.blocks.block import Action
from roulette.lessons.catalogue import find_explorer
from roulette.lessons.units.sampling.tickets import HOW_TO_TYPE, typed_tickets
from roulette.lessons.units.streaks import sequences
from roulette.text.words import Words
from tests.lessons.bank.test_in_languages import ENGLISH_NUMBER
from tests.lessons.driving import text_of
from tests.lessons.explorers.test_every_explorer import NAMES, findings_in, played
from tests.text.pseudo import english_words

FRENCH, SPANISH = Words(language="fr"), Words(language="es")


def all_that_is_said(view):
    """With every position of each slider, and the labels that a chart is sent."""
    soup = BeautifulSoup(view, "html.parser")
    texts = [
        text_of(view),
        *findings_in(view),
        *(each["data-readings"] for each in soup("input", type="range")),
    ]
    for data in (json.loads(each["data-json"]) for each in soup.select("r-plot, r-dot-plot")):
        axes = (axis for axis in data.get("layout", {}).values() if isinstance(axis, dict))
        texts += (text for axis in axes for text in axis.get("ticktext", ()))
        texts += data.get("label", ""), *(label for _, label in data.get("ticks", ()))
    return re.sub(r"<[^>]*>|\\u\w{4}", " ", " ".join(texts))


@pytest.mark.parametrize("name", NAMES)
def test_no_english_number_survives_in_french(name):
    view = find_explorer(name).view(played(name)[-1][0], FRENCH)
    assert not ENGLISH_NUMBER.search(said := all_that_is_said(view)), said
    for chart in BeautifulSoup(view, "html.parser").select("r-plot"):
        assert json.loads(chart["data-json"])["layout"]["separators"] == ",\N{NARROW NO-BREAK SPACE}"


@pytest.mark.slow
def test_no_text_bypasses_the_catalogue(pseudo_catalogue):
    words = Words(language=str(pseudo_catalogue))
    for name in NAMES:
        for state in {state for state, _, _ in played(name)}:
            said = all_that_is_said(find_explorer(name).view(state, words))
            assert english_words(said, "'0.5'", "'1 2 2.5'") == [], (name, said)


@pytest.mark.parametrize(
    ("words", "text", "tickets"),
    [
        (FRENCH, "1 2 2,5", {1: 1, 2: 1, 2.5: 1}),
        (FRENCH, "18 fois 1 ; 20 sur −0,5", {1: 18, -0.5: 20}),
        (FRENCH, "1,2,3", {1: 1, 2: 1, 3: 1}),
        (FRENCH, "1,5, 2.5", {1.5: 1, 2.5: 1}),
        (SPANISH, "18 de 1, 20 de 1,125", {1: 18, 1.125: 20}),
        (Words(language="es-MX"), "18 de 1, 20 de 1.125", {1: 18, 1.125: 20}),
    ],
)
def test_tickets_are_read_as_the_page_writes_them(words, text, tickets):
    assert typed_tickets(text, words.number_format) == tickets


@pytest.mark.parametrize(("words", "text"), [(FRENCH, "5 1 000"), (SPANISH, "5 1.000"), (FRENCH, "1 2,5,5")])
def test_unclear_tickets_are_refused(words, text):
    with pytest.raises(RouletteError, match=r"two things|not a ticket"):
        typed_tickets(text, words.number_format)


@pytest.mark.parametrize("language", ["fr", "es", "es-MX"])
def test_the_examples_of_tickets_can_be_typed_as_they_are_shown(language):
    words = Words(language=language)
    plain, copies = re.findall(r"\d.*?\d(?=\.(?: |$))", words.of(HOW_TO_TYPE))
    assert typed_tickets(plain, words.number_format) == {1: 1, 2: 1, 2.5: 1}
    assert typed_tickets(copies, words.number_format) == {1: 18, 0: 20}


def test_the_sampler_takes_back_what_its_fields_show():
    explorer = find_explorer("samples")
    state = explorer.update(explorer.start(""), Action("draw", {"value": "1"}, seed="1", words=FRENCH))
    soup = BeautifulSoup(explorer.view(state, FRENCH), "html.parser")
    fields = {each["name"]: each["value"] for each in soup("input")} | {"statistic": "0"}
    assert fields["bet"] == "rouge" and re.fullmatch(r"0,\d+", fields["cut"])
    for name in ("settings", "type cut"):
        assert explorer.update(state, Action(name, fields, words=FRENCH)) == state
    larger = explorer.update(state, Action("settings", fields | {"size": "1 000"}, words=FRENCH))
    cut = explorer.update(larger, Action("type cut", {"cut": "0,500"}, words=FRENCH)).cut
    assert Fraction(cut, 1000) == 0.5


def test_the_detective_takes_and_shows_the_readers_letters():
    assert (
        sequences.read("r n, Rouge noir B black", FRENCH)
        == sequences.read("RN rojo negro nn", SPANISH)
        == "RBRBBB"
    )
    explorer = find_explorer("detective")
    state = explorer.update(explorer.start(""), Action("add", {"value": "1"}, words=FRENCH))
    soup = BeautifulSoup(explorer.view(state, FRENCH), "html.parser")
    assert (soup.input["value"], soup.input["placeholder"], soup.select_one(".r-beads").text) == (
        "N",
        "RNNR…",
        "N",
    )
