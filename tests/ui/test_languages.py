"""`language=` in a notebook, where the process itself stays English."""

import json
import re

import pytest

from roulette import Experiment, Rules, app, fairness, odds, systems
from roulette.store.games import Games
from roulette.store.history import History
from roulette.store.history_files import game_rows, spin_rows
from roulette.text.words import LANGUAGE_VARIABLE, Words
from roulette.ui.kit.download import Download
from tests.text.pseudo import english_words, in_greek
from tests.ui.lab.page import Page
from tests.ui.shown import chart_texts, shown_texts

pytest_plugins = ["tests.store.people"]
pytestmark = pytest.mark.slow


def within(widget):
    return [widget, *(inner for child in getattr(widget, "children", ()) for inner in within(child))]


def test_the_table_follows_its_own_language(pseudo_catalogue):
    table = app("european", npcs=0, seed=1, language=str(pseudo_catalogue))
    screen = table.body.children[0].table
    screen._bet("red")
    screen._repeat(10)
    assert english_words(" ".join(shown_texts(within(table)))) == []
    assert "r-lang-el" in table._dom_classes


def test_the_lab_follows_its_own_language(pseudo_catalogue):
    page = Page(language=str(pseudo_catalogue))
    for view in ("Betting systems", "Markov chain", "Every bet", "Running average"):
        page.press(view)
        assert english_words(page.prose) == []
    assert "r-lang-el" in page.root._dom_classes


def test_the_labs_files_are_the_same_in_every_language(monkeypatch):
    monkeypatch.setattr("roulette.ui.context.fresh_seed", lambda: "1")

    def files(language):
        page, words = Page(language=language), Words(language=language)
        for view in ("Betting systems", "Every bet", "Running average"):
            page.click(words(view))
            yield page.shown(Download)[0]._make()

    assert list(files("fr")) == list(files("en"))


def test_the_lab_reads_numbers_as_its_reader_types_them():
    page, words = Page(language="es"), Words(language="es")
    page.control(words("Starting cash")).value = "1.000"
    page.control(words("Goal")).value = "1.001"
    page.click(words("Run"))
    assert {(row["starting cash"], row["goal"]) for row in page.download()} == {("1000", "1001")}


def test_a_report_shows_itself_in_its_own_language(pseudo_catalogue):
    for counts in ({"red": 44_000, "black": 49_000, "green": 2500}, dict.fromkeys(range(37), 1500)):
        test = fairness(counts, language=str(pseudo_catalogue))
        shown = [
            re.sub("<[^>]*>|&lt;", " ", test._repr_html_()),
            *chart_texts(json.loads(test.plot().to_json())),
        ]
        assert english_words(" ".join([str(test), *shown])) == []
        assert 'lang="el"' in test._repr_html_()
        assert repr(test) == repr(fairness(counts))


def test_plots_follow_the_language_in_force_and_values_do_not(pseudo_catalogue, monkeypatch):
    trial = Experiment("european", systems.Flat("red", 1000), bankroll=3000, goal=6000, spins=None)
    answer = trial.exact()
    english = repr(answer), repr(trial.chain()), answer.to_frame().to_csv()
    monkeypatch.setenv(LANGUAGE_VARIABLE, str(pseudo_catalogue))
    net = odds("european", {"red": 1000})
    for plot in (answer.plot(), answer.plot("fan"), answer.duration.plot(), trial.chain().plot(), net.plot()):
        texts = " ".join(chart_texts(json.loads(plot.to_json())))
        assert english_words(texts) == [] and set(in_greek("aeiou")) & set(texts)
    assert (repr(answer), repr(trial.chain()), answer.to_frame().to_csv()) == english


def test_the_historys_files_are_the_same_in_every_language(login):
    game = Games(login).start(Rules.load("en-prison", bankroll=5000, max_bet=5000), 1, 1)
    game.bet("red", 1500)
    game.spin("0")
    history = History(login.database, login.user)
    french, english = (
        [*game_rows(history, "Ada", words), *spin_rows(history, history.game(1), words)]
        for words in (Words(language="fr"), Words())
    )
    assert french == english and len(english) == 4
