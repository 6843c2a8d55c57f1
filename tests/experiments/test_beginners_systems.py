"""Systems as beginners write them get the right answer, or a refusal with lines that work."""

import logging
from collections import Counter, deque
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from roulette import Experiment, Game, RouletteError, systems

LOSS = 19 / 37


def refusal_of(ask):
    """The cause. The mended lines after it must run."""
    with pytest.raises(RouletteError) as refusal:
        ask()
    cause, lines = str(refusal.value).split("\n\n", 1)
    names = {"systems": systems}
    exec(lines, names)
    mended = names[lines.split()[1].partition("(")[0]]
    assert Experiment("american", mended(), 100, spins=5).exact().mean_staked > 0
    return cause


@dataclass(frozen=True)
class WithAField(systems.System):
    spare: int = 0


@pytest.mark.parametrize("base", [systems.System, systems.Proportional, WithAField])
def test_a_cache_tells_apart_systems_whose_settings_differ(base):
    class Multiplier(base):
        start = 0

        def __init__(self, factor):
            super().__init__()
            self.factor = factor

        @cache  # noqa: B019
        def units(self, losses):
            return self.factor**losses

        def stake(self, losses, turn):
            return self.units(losses)

        def update(self, losses, result):
            return losses + 1 if result.net < 0 else 0

    staked = [Experiment("european", Multiplier(n), 100, spins=30).exact().mean_staked for n in (2, 3)]
    assert staked == pytest.approx([94.95, 163.44], abs=0.005)
    assert Multiplier(2) == Multiplier(2) != Multiplier(3)
    assert len({Multiplier(2), Multiplier(2), Multiplier([2]), Multiplier(np.array([2, 3]))}) == 3


class QuitsOnAWin(systems.Flat):
    def update(self, state, result):
        return systems.QUIT if result.net > 0 else state


def test_update_may_quit():
    trial = Experiment("european", QuitsOnAWin(), 100, spins=3)
    assert (trial.exact().p_quit, trial.exact().mean_spins) == pytest.approx(
        (1 - LOSS**3, 1 + LOSS + LOSS**2)
    )
    assert trial.simulate(20_000, seed=1).p_quit == pytest.approx(1 - LOSS**3, abs=0.01)
    assert (trial.play([2, 1, 1]).stakes, trial.play([2, 1, 1]).ending) == ([1, 1], "quit")
    assert Experiment("european", QuitsOnAWin(), 100, 101).play([1]).ending == "goal"
    game = Game("european", npcs=[QuitsOnAWin()])
    for pocket in (2, 1, 1, 1):
        game.spin(pocket)
    assert game.balances["Ada"][-1] == 100


PATTERN = ["red", "black", "red", "black"]
SEEN, RECENT, NOTES = [], deque(maxlen=4), SimpleNamespace(seen=[])
LOG, CALLS, STAKES = [], 0, list(range(1, 100_000))


class Memory:
    seen = ()


def remember(colour, seen=[]):  # noqa: B006
    seen.append(colour)
    return seen[-4:]


def in_a_class(colour):
    Memory.seen = [*Memory.seen, colour][-4:]
    return Memory.seen


def in_a_closure():
    seen = []
    return lambda colour: seen.append(colour) or seen[-4:]


class GlobalList(systems.System):
    def stake(self, state, turn):
        return turn.unit if SEEN[-4:] == PATTERN else 0

    def update(self, state, result):
        SEEN.append(result.colour)


class Through(systems.System):
    def __init__(self, last_four):
        self.last_four = last_four

    def stake(self, due, turn):
        return turn.unit if due else 0

    def update(self, due, result):
        return self.last_four(result.colour) == PATTERN


@pytest.mark.parametrize(
    ("system", "variable"),
    [
        (GlobalList(), "SEEN"),
        (Through(lambda colour: RECENT.append(colour) or list(RECENT)), "RECENT"),
        (Through(lambda colour: NOTES.seen.append(colour) or NOTES.seen[-4:]), "NOTES"),
        (Through(remember), "seen"),
        (Through(in_a_class), "Memory"),
        (Through(in_a_closure()), "seen"),
    ],
)
def test_memory_outside_the_system_is_named_though_it_never_changes_a_stake(system, variable):
    trial = Experiment("european", system, spins=100)
    for answering in (trial.exact, trial.simulate, trial.exact):
        assert f"`{variable}`" in refusal_of(answering)


def test_a_log_a_count_of_calls_and_a_table_are_no_memory():
    logger = logging.getLogger("a student's")

    class Chatty(systems.System):
        def stake(self, state, turn):
            global CALLS
            CALLS += 1
            LOG.append(turn.unit)
            logger.debug("staking")
            return STAKES[1]

    assert Experiment("european", Chatty(), spins=10).exact().mean_staked == pytest.approx(20)


def after(test, in_stake=False):
    """Bets once after each pocket that passes the test."""

    class After(systems.System):
        def stake(self, last, turn):
            return int(bool(last and (test(last) if in_stake else last)))

        def update(self, last, result):
            return result.pocket if in_stake else test(result.pocket)

    return Experiment("american", After(), spins=2)


@pytest.mark.parametrize("in_stake", [False, True])
@pytest.mark.parametrize(
    ("test", "pockets"),
    [
        (lambda pocket: pocket == 0, "0"),
        (lambda pocket: not pocket != 17, "17"),  # noqa: SIM202
        (lambda pocket: np.int64(17) == int(pocket), "17"),
        (lambda pocket: pocket in (0, "00", 5), "0 00 5"),
        (lambda pocket: pocket in range(1, 4), "1 2 3"),
        (lambda pocket: pocket in {"00", "5"} or pocket == 5 or pocket == 0, "0 00 5"),
        (lambda pocket: int(pocket) in {5, 6}, "5 6"),
        (lambda pocket: Counter(["7"])[pocket], "7"),
    ],
)
def test_a_pocket_equals_its_number_and_its_text(test, pockets, in_stake):
    trial = after(test, in_stake)
    assert trial.exact().mean_staked == pytest.approx(len(pockets.split()) / 38)
    assert {p for p in trial.rules.pockets if trial.play([p, 1]).stakes[1]} == set(pockets.split())


@pytest.mark.parametrize("in_stake", [False, True])
@pytest.mark.parametrize(
    "test",
    [
        lambda pocket: pocket in {0, 17},
        lambda pocket: {32: True}.get(pocket),
        lambda pocket: pocket > 18,
        lambda pocket: pocket % 2 == 0,
    ],
)
def test_other_uses_of_a_pocket_as_a_number_are_refused(test, in_stake):
    trial = after(test, in_stake)
    for answering in (trial.exact, trial.simulate):
        assert "pocket is text" in refusal_of(answering)


@pytest.mark.parametrize("base", [systems.System, systems.Martingale, systems.Labouchere])
@pytest.mark.parametrize("field", ["bet", "unit"])
def test_assigning_the_bet_is_refused_with_the_way_to_do_it(base, field):
    class Mine(base):
        def __init__(self, value):
            setattr(self, field, value)

    assert f"`self.{field}`" in refusal_of(lambda: Mine(17))


def test_a_pocket_names_a_bet_alone_or_in_a_dict():
    class Repeats(systems.System):
        start = 17

        def stake(self, last, turn):
            return {last: 1, "red": 1} if last == 17 else (last, 1)

        def update(self, last, result):
            return 17 if result.hit(17) or result.hit(last) else result.pocket

    answer = Experiment("european", Repeats(), spins=3).exact()
    assert answer.mean_loss == pytest.approx(answer.mean_staked / 37)
