"""A lesson's game, used through its HTML and held against `Game`."""

import json
import math
import pickle
import random
from fractions import Fraction

import pytest
from msgspec.structs import replace

from roulette import Game, Rules, systems
from roulette.errors import RouletteError
from roulette.lessons import Lesson
from roulette.lessons.blocks.block import Action, BlockContext
from roulette.lessons.blocks.game import GameBlock
from roulette.lessons.blocks.game.state import MOST_UNDONE, ResumedGame
from roulette.lessons.document import AnswerKey, Document
from roulette.lessons.student_copy import StudentCopy
from roulette.play.npcs import NAMES
from roulette.play.systems import CLASSIC
from roulette.rules.table import PRESETS
from roulette.text.words import Words
from roulette.ui.table.screen import GameScreen
from tests.lessons.driving import Shown
from tests.text.pseudo import english_words, in_greek
from tests.wording_check import casino_words

SEED = "a secret seed"
CONTEXT = BlockContext(Words(), AnswerKey("", "", ()), {})


class Player(Shown):
    """Every action has the same seed, so the game is that of `Game(seed=SEED)`."""

    def __init__(self, table, npcs=0, *, pocket=None, neutral=False, **changes):
        rules = Rules.load(table, **changes)
        if pocket:
            rules = Rules.load(rules, weights={other: int(other == pocket) for other in rules.pockets})
        block = replace(GameBlock.like(Game(rules, npcs)), id="game")
        self.copy = StudentCopy(Document("", "", (block,), neutral=neutral), lambda: SEED)
        super().__init__(block.id, lambda: self.copy.view(block), self.copy.act)

    def data(self, element):
        return json.loads(self.soup.select_one(element)["data-json"])

    def bet(self, *spots):
        for spot in spots:
            self.send("bet", spot=spot)

    def stop_wheel(self):
        self.send("stopped", turn=str(self.data("r-wheel")["turn"]))

    def spin(self):
        self.send("spin")
        self.stop_wheel()

    @property
    def status(self):
        (line,) = self.soup.select("[role=status]")
        return line.get_text()

    @property
    def chips(self):
        return {spot: amount for spot, seat, amount, *_ in self.data("r-felt")["chips"] if not seat}

    @property
    def all_words(self):
        """With those that the scripts draw."""
        soup = self.soup
        texts = [self.text, *(each["aria-label"] for each in soup.select("[aria-label]"))]
        data = {each.name: json.loads(each["data-json"]) for each in soup.select("[data-json]")}
        texts += [data["r-wheel"]["name"], data["r-wheel"]["result"].get("caption", "")]
        texts += [
            seat[key] for seat in data["r-seats"]["seats"] for key in ("style", "cash", "doing", "mood")
        ]
        if felt := data.get("r-felt"):
            texts += [*felt["hints"], felt["board"]["idle"], felt["board"]["label"].replace("{spot}", "")]
        return " ".join(texts)


def after(block, state, name, seed=SEED, **fields):
    return block.update(state, Action(name, fields, seed), CONTEXT).state


@pytest.mark.parametrize(
    ("table", "npcs"),
    [*((table, 2) for table in PRESETS), ("european", [systems.Labouchere("red"), systems.Bold("odd")])],
)
def test_any_actions_leave_it_as_they_leave_a_game(table, npcs):
    draws, twin = random.Random(table), Game(table, npcs, SEED)
    block, rules = GameBlock.like(twin), twin.rules
    state = block.start(SEED)
    junk = ["", "-1", "1.5", "<b>", "9" * 5000, "\0", "17", "2"]
    for _ in range(120):
        name = draws.choice([*["bet"] * 4, "spin", "spin", "undo", "clear", "rebet", "repeat", "top up", "?"])
        spot = draws.choice([*draws.choices([*rules.spots, *rules.calls], k=5), "odd", draws.choice(junk)])
        amount = draws.choice([str(rules.chip)] * 6 + [draws.choice(junk)])
        moves = {
            "bet": lambda: twin.bet(spot[:60], int(amount)),  # noqa: B023
            "top up": lambda: twin.top_up(int(amount)),  # noqa: B023
            "repeat": lambda: twin.repeat(10),
            "?": lambda: int("?"),
        }
        fields = {"spot": spot, "amount": amount, "top-up": amount, "value": "0"}
        try:
            (moves.get(name) or getattr(twin, name))()
        except (RouletteError, ValueError):
            with pytest.raises(RouletteError):
                after(block, state, name, **fields)
            continue
        sent = pickle.dumps(state)
        moved = after(block, state, name, **fields)
        assert state == pickle.loads(sent) and hash(moved) == hash(
            after(block, pickle.loads(sent), name, **fields)
        )
        state = after(block, moved, "stopped", turn=str(twin.state.spins))
        game = ResumedGame(rules, block.styles, state.shown.game)
        assert (game.state.seats, game.bets, game.ending) == (twin.state.seats, twin.bets, twin.ending)
        assert (game.nets, game.state.expected_net) == (twin.nets, twin.state.expected_net)
    own, *_ = state.shown.game.history.balances
    assert twin.spins and [twin.balances["You"][spin] for spin in own.positions] == list(own.values)
    assert SEED not in block.view(state, CONTEXT)


def test_students_with_the_same_first_state_get_their_own_spins():
    block = GameBlock.like(Game("american", 0))
    state = after(block, block.start(SEED), "bet", spot="red", amount="1")
    one, other = (after(block, state, "repeat", seed, value="0").shown.game.history.recent for seed in "ab")
    assert one != other


def test_nothing_but_the_wheel_has_the_result_until_it_stops():
    player = Player("european", 2, pocket="17")
    player.bet("17")

    def told():
        return player.figures, player.charts, player.data("r-seats"), player.chips, player.soup.ol

    before = told()
    player.press("Spin")
    player.bet("red")
    assert "Bets are closed" in player.refusal
    for label in ("Spin", "Rebet", "10 times", "Leave table", "New game"):
        player.press(label)
    player.send("stopped", turn="0")
    assert (told(), player.status, player.data("r-felt")["winner"]) == (before, "", "")
    player.stop_wheel()
    player.stop_wheel()
    assert (player.status, player.figures["Spins"]) == ("17 black. You win $35.", "1")
    assert next(iter(player.charts)).startswith(
        "Balance after 1 spin: $135, against $135 expected. "
        "Its lowest was $100, and its highest $135. Ada has"
    )


def test_a_grey_button_is_one_that_is_refused():
    player = Player("outlast", 1)
    for step in (lambda: None, lambda: player.bet("17"), player.spin):
        step()
        state = player.copy.states.copy()
        for label in ("Undo", "Rebet", "Spin", "10 times"):
            grey = player.soup.find("button", string=label).has_attr("aria-disabled")
            player.press(label)
            assert bool(player.refusal) == grey
            player.copy.states = state.copy()


def test_the_maths_is_one_click_away_and_follows_the_chips():
    player = Player("american")
    player.press("The maths")
    player.bet("red", "17")
    assert "ahead: 1/38 (2.6%) . Expected net: −$0.11" in player.text and "exactly −2/19" in player.text
    player.fill("Amount", "5")
    assert "chance 1/38 (2.6%), pays 35 to 1. Expected net on $5: −$0.26." in player.data("r-felt")["hints"]


def test_undo_takes_back_a_chip_at_a_time_and_at_last_all_the_rest():
    block = GameBlock.like(Game("american", 0))
    state = block.start(SEED)
    for _ in range(MOST_UNDONE + 5):
        state = after(block, state, "bet", spot="red", amount="1")
    for _ in range(MOST_UNDONE - 1):
        state = after(block, state, "undo")
    assert state.shown.game.placed == ((("red", 6),),)
    assert after(block, state, "undo").shown.game.placed == ()


def test_prison_then_leaving_which_takes_a_yes():
    player = Player("en-prison", pocket="0")
    player.fill("Amount", "10")
    player.bet("red")
    player.spin()
    assert player.status == "0 green. €10 is in prison."
    player.send("yes")
    player.press("Leave table")
    player.press("Cancel")
    assert "Game over" not in player.text
    player.press("Leave table")
    player.press("Yes, leave")
    assert player.status == "Half of the €10 in prison comes back: €5. The game is over."
    player.press("New game")
    assert (player.status, player.figures["Spins"]) == ("Place a bet, then spin.", "0")


def test_chance_offers_a_top_up_and_a_new_game_takes_a_yes():
    player = Player("chance", pocket="2", bankroll=10)
    player.bet("odd")
    player.spin()
    player.fill("Top-up amount", "15")
    assert "multiple of £10" in player.press("Top up")
    player.fill("Top-up amount", "20")
    player.press("Top up")
    assert (player.status, player.figures["Your net"]) == ("You have £20.", "−£10")
    player.press("New game")
    assert player.figures["Spins"] == "1"
    player.press("Start game")
    assert player.figures["Spins"] == "0"


def test_a_long_game_stays_small_and_knows_its_luck():
    block = GameBlock.like(Game(Rules.load("american", bankroll=5000), 2))
    state = after(block, block.start(SEED), "bet", spot="red", amount="1")
    for _ in range(3):
        state = after(block, state, "repeat", value="2")
    assert state.shown.game.spins == 3000
    assert len(pickle.dumps(state)) < 4000 and len(block.view(state, CONTEXT).encode()) < 25_000
    assert math.isclose(state.shown.game.history.variance, 3000 * (1 - (2 / 38) ** 2))


def test_the_classic_systems_are_data():
    npcs = ["bold", systems.Martingale("black", unit=2), systems.Proportional("red", fraction=Fraction(1, 3))]
    lesson = Lesson(title="Test")
    lesson.play("european", npcs)
    (block,) = Document.from_json(lesson.document.to_json()).blocks
    assert block.styles == npcs


def test_a_teachers_own_system_sits_at_the_ordinary_table():
    class Steady(systems.System):
        def stake(self, state, turn):
            return turn.unit

    lesson = Lesson(title="Test")
    (screen,) = lesson.play("european", [Steady("red")]).body.children
    assert isinstance(screen, GameScreen) and screen.game.npcs[0].style.name == "Steady"
    assert lesson.document.blocks == ()


def test_a_table_that_needs_company_is_refused_without_it():
    with pytest.raises(RouletteError, match="computer players"):
        Lesson(title="Test").play("outlast")


def _all_that_is_said(player):
    seen = []
    for name, fields in [
        ("bet", {"spot": "99"}),
        ("bet", {"spot": "1"}),
        ("spin", {}),
        ("bet", {"spot": "1"}),
        ("stopped", {"turn": "1"}),
        ("new game", {}),
        ("ledger", {"value": "1"}),
        ("repeat", {"value": "1"}),
        ("leave", {}),
        ("yes", {}),
    ]:
        player.send(name, **fields)
        seen.append(player.all_words)
    return " ".join(seen)


@pytest.mark.parametrize("table", ["outlast", "chance", "en-prison"])
def test_neutral_has_no_casino_words(table):
    assert casino_words(_all_that_is_said(Player(table, 2, neutral=True))) == []


def test_no_text_bypasses_the_catalogue(pseudo_locale):
    player = Player("chance", 2, pocket="2", bankroll=30)  # no other test's table, whose words are cached
    assert in_greek("Spin") in player.text
    assert english_words(_all_that_is_said(player), "'99'", *NAMES, *CLASSIC) == []
