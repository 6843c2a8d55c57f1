"""No menu shows a code name, or two entries that differ only in case."""

import ipywidgets as widgets
import pytest
from bs4 import BeautifulSoup

from roulette import Rules, lab, systems
from roulette.classroom.activities import kinds
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.drafts.parts import PART_KINDS
from roulette.play.npcs import TEMPERAMENTS
from roulette.rules.table import PRESETS
from roulette.settings import Settings
from roulette.store.arrival import ARRIVAL_VARIABLE, Arrival
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.accounts import Lobby
from roulette.ui.context import Context
from roulette.ui.fairness.screen import FairnessScreen
from roulette.ui.table.setup import SetupScreen
from tests.classroom.pupils import class_of, launch
from tests.classroom.screens import control, open_page, tree
from tests.lessons.driving import explorer

pytest_plugins = ["tests.store.people"]

CODE_NAMES = {*PRESETS, *TEMPERAMENTS, "DAlembert", "OscarsGrind", "Labouchere", "Bold"}
NEUTRAL_CODE_NAMES = {"fifty", "second-try"}
in_both_wordings = pytest.mark.parametrize("neutral", [False, pytest.param(True, marks=pytest.mark.slow)])


def menus_of(screen):
    """The entries of each menu, and of each row of buttons to choose among."""
    for widget in tree(screen):
        if isinstance(widget, widgets.Dropdown):
            yield list(widget._options_labels)
        elif "r-segments" in widget._dom_classes:
            yield [button.description for button in widget.children]


def menus_in(soup):
    for menu in soup.select("select, .r-segments, .r-row"):
        yield [entry.get_text() for entry in menu.find_all(["option", "button"], recursive=False)]


def check(menus, expected):
    """`expected` is an entry that shows that the menus were found."""
    menus = list(menus)
    assert any(entry.startswith(expected) for menu in menus for entry in menu)
    for menu in menus:
        assert not {entry.partition(":")[0] for entry in menu} & (CODE_NAMES | NEUTRAL_CODE_NAMES)
        assert len({entry.casefold() for entry in menu}) == len(menu), menu


@in_both_wordings
def test_the_set_up_and_the_test_of_fairness(neutral):
    context = Context(Settings(neutral=neutral))
    check(menus_of(SetupScreen(context, Rules.load("european"), print)), "Oscar’s Grind")
    check(menus_of(FairnessScreen(context)), "American")


def test_a_teachers_table_is_told_from_the_preset_of_the_same_title():
    own = Rules.from_json(Rules.load("french").to_json().replace("french", "FRENCH"))
    check(menus_of(SetupScreen(Context.for_notebook(own), own, print)), "FRENCH (your own)")


@in_both_wordings
def test_the_disclaimer(database, login, monkeypatch, neutral):
    monkeypatch.setenv(ARRIVAL_VARIABLE, Arrival(login=login.id).to_environment()[ARRIVAL_VARIABLE])
    lobby = Lobby(Context(Settings(login=True, data=str(database.path.parent), neutral=neutral)))
    check(menus_of(lobby), "European")
    kit.close_tree(lobby)


@pytest.mark.slow
@pytest.mark.parametrize("neutral", [False, True])
def test_the_lab(neutral):
    class martingale(systems.Flat):
        pass

    screen = lab("fair", neutral=neutral, systems=[systems.DAlembert("even"), martingale("even")])
    check(menus_of(screen), "d’Alembert 2")


@pytest.mark.slow
@pytest.mark.parametrize("neutral", [False, True])
def test_the_console_and_a_phone(tmp_path, neutral):
    room, _ = class_of(tmp_path, 1)
    console = open_page(tmp_path, "teacher", neutral)
    for tab in console._pages:
        console.turn_to(tab)
    console.turn_to("New activity")
    for kind in kinds().values():
        control(console, console.words.of(kind.model.title)).click()
        check(menus_of(console), "American")
    launch(BeatTheWheel, room, Rules.load("american"), 200, 10)
    phone = open_page(tmp_path, "student", neutral)
    check(menus_in(BeautifulSoup(" ".join(map(str, phone.shown.values())), "html.parser")), "Multiply")


@pytest.mark.slow
def test_the_lessons_editor_and_explorers():
    fields = [field for kind in PART_KINDS.values() for field in kind.fields]
    for words in (Words(), Words(neutral=True)):
        check((list(map(words.of, field.choices().values())) for field in fields), "American")
    pages = [explorer(name).soup for lesson in LESSONS for name in lesson.explorers]
    check((menu for page in pages for menu in menus_in(page)), "Martingale")
