"""The table's Python side, driven by the messages that a browser would send."""

import ipywidgets as widgets
import pytest
from msgspec import structs

import roulette
from roulette import Game, Rules, systems
from roulette.play.npcs import NAMES
from roulette.play.systems import CLASSIC
from roulette.rules.table import PRESETS
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.context import Context
from roulette.ui.table.board import board
from roulette.ui.table.screen import GameScreen
from tests.text.pseudo import english_words, in_greek
from tests.ui.shown import shown_texts
from tests.wording_check import casino_words


def walk(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from walk(child)


class Page:
    def __init__(self, table, *, pocket=None, neutral=False, npcs=2, **changes):
        rules = Rules.load(table, **changes)
        if pocket:
            rules = Rules.load(rules, weights={other: int(other == pocket) for other in rules.pockets})
        self.play = GameScreen(Context.for_notebook(neutral=neutral), game=Game(rules, npcs, seed=1))

    def control(self, name):
        return [widget for widget in walk(self.play) if getattr(widget, "description", "") == name][-1]

    def click(self, name):
        self.control(name).click()

    def bet(self, *bets):
        for bet in bets:
            self.play.table.felt._handle_custom_msg({"bet": bet}, [])

    def stop_wheel(self):
        wheel = self.play.table.wheel
        wheel._handle_custom_msg({"stopped": wheel._turn}, [])

    def spin(self):
        self.click("Spin")
        self.stop_wheel()

    def said(self, role):
        return "".join(w.text for w in walk(self.play) if isinstance(w, kit.Announcer) and w.role == role)

    def state(self):
        hidden = {"_dom_classes", "locked", "winner", "_esm", "text"}
        return [{k: v for k, v in w.get_state().items() if k not in hidden} for w in walk(self.play)]

    def text(self):
        shown = []
        for widget in walk(self.play):
            if isinstance(widget, widgets.HTML):
                shown.append(widget.value)
            shown += [
                str(getattr(widget, trait, ""))
                for trait in ("description", "text", "summary", "hints", "name")
            ]
            shown += getattr(widget, "_options_labels", ())
        shown += [str(list(seat.values())) for seat in self.play.table._seats.seats]
        return " ".join(shown)


def test_nothing_shows_the_result_until_the_wheel_stops():
    page = Page("european", pocket="17")
    page.bet("17")
    before = page.state()
    page.click("Spin")
    assert (page.state(), page.said("status")) == (before, "")
    page.stop_wheel()
    assert page.said("status") == "17 black. You win $35."


def test_nothing_is_taken_during_a_spin():
    page = Page("european")
    page.bet("red")
    page.click("Spin")
    page.bet("black")
    for name in ("Spin", "Rebet", "10 times", "Leave table", "New game"):
        page.click(name)
    game = page.play.game
    assert (len(game.log), game.bets, page.play.children) == (1, {}, (page.play.table,))


def test_a_net_loss_is_not_celebrated_though_one_chip_won():
    page = Page("european", pocket="1")
    page.bet("red", "17", "20")
    page.spin()
    assert page.said("status") == "1 red. You lose $1."
    assert page.play.table.wheel.result["outcome"] == "loss"


def test_a_freed_stake_is_not_a_win():
    page = Page("en-prison", pocket="1", npcs=0)
    page.play.game.bet("red", 10)
    page.play.game.spin("0")
    page.spin()
    assert page.said("status") == "1 red. €10 comes back from prison."
    assert page.play.table.wheel.result.get("outcome") != "win"


def test_prison_is_told_as_the_history_counts_it():
    page = Page("en-prison", pocket="0", npcs=0)
    page.play.game.bet("red", 10)
    page.bet("0")
    page.spin()
    assert page.play.game.spins[0].net == 60
    assert page.said("status") == "0 green. €10 is in prison. Your cash is up €60."
    assert page.play.table.wheel.result["caption"] == "+€60"
    page.click("Leave table")
    page.click("Yes, leave")
    assert page.said("status") == "Half of the €10 in prison comes back: €5. The game is over."
    assert "comes back: €5. You left with €165." in page.text()


def test_repeat_does_not_call_a_stake_in_prison_lost():
    page = Page("en-prison", pocket="0", npcs=0)
    page.bet("red")
    page.click("10 times")
    assert page.said("status") == "0 green. Over 10 spins your cash is down €20. €20 is in prison."
    assert page.play.table.wheel.result["outcome"] == "even"


def test_half_a_chip_is_not_called_out_of_cash():
    page = Page("french", pocket="0", npcs=0, bankroll=2)
    page.bet("red")
    page.spin()
    assert "You have €1 left, and the smallest bet is €2." in page.text()


def test_leaving_takes_an_answer_and_a_second_click_is_none():
    page = Page("european")
    page.click("Leave table")
    page.click("Leave table")
    page.click("Cancel")
    assert not page.play.game.over
    assert "Yes, leave" not in page.text()


def test_the_set_up_offers_only_company_that_the_table_takes():
    page = Page("european")
    page.click("New game")
    page.click("European")
    page.control("Computer players").value = 0
    page.click("Outlast")
    menu = page.control("Computer players")
    assert (menu.value, menu._options_labels) == (1, ("1", "2", "3", "4", "5"))


def test_the_charts_last_label_has_its_unit():
    page = Page("european", bankroll=5000)
    page.bet("red")
    page.click("1,000 times")
    assert page.play.table._ledger._chart.figure["layout"]["xaxis"]["ticktext"][-1] == "1,000 spins"


def test_a_teachers_name_for_a_table_stays_as_typed():
    rules = Rules(structs.replace(Rules.load("european").spec, name="my casino bets"))
    screen = GameScreen(Context.for_notebook(rules, neutral=True), game=Game(rules))
    screen.choose()
    markup = " ".join(widget.value for widget in walk(screen) if isinstance(widget, widgets.HTML))
    assert "<b>my casino bets</b>" in markup
    assert "<h3>my casino bets</h3>" in markup
    assert "my casino bets" in [getattr(widget, "description", "") for widget in walk(screen)]


@pytest.mark.parametrize("table", ["outlast", "chance", "en-prison"])
def test_no_text_bypasses_the_catalogue(table, pseudo_locale):
    page = Page(table, pocket="2" if table == "chance" else "0", bankroll=20)
    seen = []
    for bet, name in [
        ("99", "Undo"),
        ("1", "Spin"),
        ("odd", "10 times"),
        ("1", "Leave table"),
        ("1", "New game"),
    ]:
        page.bet(bet)
        page.click(in_greek(name))
        page.stop_wheel()
        seen += shown_texts(walk(page.play))
    assert english_words(" ".join(seen), "'99'", *NAMES, *CLASSIC) == []


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-600", "at least 1"),
        ("0", "at least 1"),
        ("1.5", "whole number"),
        ("", "whole number"),
        ("101", "you have $100"),
    ],
)
def test_a_bad_amount_says_why(typed, cause):
    page = Page("european")
    page.control("Amount").value = typed
    page.bet("red")
    assert cause in page.said("alert")
    assert page.play.game.bets == {}


def test_the_forecast_covers_all_the_chips():
    page = Page("american")
    page.bet("red", "17")
    assert "ahead: <b>1/38 (2.6%)</b>. Expected net: <b>−$0.11</b>" in page.text()
    assert "exactly −2/19" in page.text()


def test_chance_offers_a_top_up_and_then_the_scores():
    page = Page("chance", pocket="2", bankroll=10)
    page.bet("odd")
    page.spin()
    page.control("Top-up amount").value = "10"
    page.click("Top up")
    page.bet("odd")
    page.spin()
    page.click("Leave")
    page.click("Yes, leave")
    assert page.play.game.nets["You"] == -20
    assert "Your top-ups of £10 are not winnings" in page.text()


def test_a_refused_set_up_keeps_the_game_and_an_accepted_one_closes_its_widgets():
    page = Page("outlast")
    old = page.play.table
    page.click("New game")
    page.control("Starting cash").value = "0"
    page.click("Start game")
    assert "at least 1" in page.said("alert")
    assert not old.game.over
    page.control("Starting cash").value = "20"
    page.control("Computer players").value = 3
    page.control("Numbers on the wheel").value = 30
    assert "exactly 1/8" in page.text()
    page.click("Start game")
    assert (page.play.game.rules.numbers, len(page.play.game.npcs)) == (30, 3)
    assert all(widget.comm is None for widget in walk(old))


def test_an_npc_says_which_system_it_follows():
    page = Page("european")
    page.click("New game")
    page.control("Ada plays").value = "Martingale"
    page.click("Start game")
    assert page.play.game.npcs[0].style == systems.Martingale("red")
    assert page.play.table._seats.seats[1]["style"] == "Martingale"


def test_a_seeded_app_replays_the_seeded_game():
    play = next(widget for widget in walk(roulette.app("european", seed=5)) if isinstance(widget, GameScreen))
    game = Game("european", seed=5)
    assert [play.game.spin() for _ in range(5)] == [game.spin() for _ in range(5)]


@pytest.mark.parametrize("table", PRESETS)
def test_neutral_screens_have_no_casino_words(table):
    page = Page(table, neutral=True)
    seen = [page.text()]
    for step in (lambda: page.bet("99"), page.spin, lambda: page.bet("1", "2"), page.spin):
        step()
        seen.append(page.text())
    page.click("1,000 times")
    seen.append(page.text())
    if not page.play.game.over:
        page.click("Leave game")
        seen.append(page.text())
        page.click("Yes, leave")
    page.click("New game")
    assert casino_words(" ".join([*seen, page.text()])) == []


@pytest.mark.parametrize("rules", [*map(Rules.load, PRESETS), Rules.load("docs/triple-zero.toml")], ids=repr)
def test_each_inside_spot_touches_exactly_its_numbers(rules):
    layout = board(rules, Words())
    cells, edges = layout["numbers"], layout["edges"]
    corners = {(cell.along, cell.across) for cell in cells} | {box.area[:2] for box in layout["outside"]}
    assert len(corners) == len(rules.spots) - len(edges)
    assert len({(edge.along, edge.across) for edge in edges}) == len(edges)
    assert {spot.name for spot in (*cells, *edges, *layout["outside"])} == set(rules.spots)
    outer_edge = next(cell.across for cell in cells if cell.name == "1")
    for name, along, across, *_ in edges:
        touching = {
            cell.name
            for cell in cells
            if cell.along <= along <= cell.along + 1 + 1e-6
            and cell.across - 1e-6 <= across <= cell.across + cell.depth + 1e-6
        }
        covers = set(name.split("/"))  # as felt_view.js reads it
        assert covers == rules.spots[name].pockets
        assert touching <= covers if across == outer_edge else touching == covers
