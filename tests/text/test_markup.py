import html
import re
from itertools import product
from pathlib import Path

import pytest

import roulette
from roulette import Experiment, Game, proportion, systems, wins
from roulette.text.markup import AMOUNT, figures, unbroken
from roulette.text.numbers import money
from roulette.text.words import Words
from tests.text.pseudo import english_words


@pytest.mark.parametrize("neutral", [False, True])
@pytest.mark.parametrize("currency", ["$", "€", "£", "¥", "₹", "CHF ", "kr "])
@pytest.mark.parametrize("amount", [-0.05, 1, 1234567])
@pytest.mark.parametrize("signed", [False, True])
def test_an_amount_is_kept_whole(amount, currency, signed, neutral):
    text = Words(neutral).of(money(amount, currency, signed=signed))
    assert re.findall('nowrap">(.*?)<', unbroken(f"<p>The net is {text}, or so.</p>")) == [text]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "es", "es-MX", "es-AR", "es-CR"])
def test_an_amount_has_nowhere_to_break_in_any_language(language):
    for neutral, currency, amount in product([False, True], ["$", "CHF "], [-0.05, 1, 1234567]):
        text = Words(neutral, language).of(money(amount, currency, signed=True))
        loose = re.sub("<span.*?</span>", "", unbroken(text))
        assert not set(loose) & set(" −+"), text


def test_the_browser_finds_the_same_amounts():
    assert f"/({AMOUNT})/" in (Path(roulette.__file__).parent / "ui/kit/amounts.js").read_text("utf-8")


def test_pictures_and_styles_are_left_alone():
    markup = "<style>a{width:calc(1px +2px)}</style><svg><text>−$5</text></svg>"
    assert unbroken(markup) == markup


def test_figures_stay_text():
    assert "<dt>&lt;b&gt;</dt><dd>&lt;i&gt;</dd>" in figures({"<b>": "<i>"})


@pytest.mark.slow
def test_objects_show_themselves_in_the_catalogue_in_force(pseudo_locale):
    game = Game("french", npcs=0)
    game.bet("red")
    trial = Experiment("european", systems.Flat("red"), spins=3)
    shown = [game, game.rules, trial.exact(), trial.play(seed=1), proportion(31, 50, null=0.5)]
    for each in (*shown, wins("european", "17", 3), wins("european", "17", 30)):
        assert english_words(html.unescape(re.sub("<[^>]*>", " ", each._repr_html_())), "Flat") == []
