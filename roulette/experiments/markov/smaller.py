"""For a chain with too many states: a smaller question, which has been tried and fits."""

import math
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from roulette.errors import RouletteError, refused
from roulette.experiments.markov.states import transitions
from roulette.experiments.scenario import Scenario
from roulette.play.step import Wager

Changes: TypeAlias = dict[str, int | None]  # to the arguments of `Experiment`

_FIRST_STAKES = (1, 2, 3, 5, 10)  # the starting cash to try, in first stakes
_SPINS = (1, 2, 3, 5)
_FURTHEST_GOAL = 4  # times the starting cash


class Smaller(NamedTuple):
    changes: Changes
    trial: Scenario
    states: int


def smaller_question(trial: Scenario, most: int) -> Smaller | None:
    """The largest that fits, of the first kind of change that helps."""
    without_last_spin: list[Changes] = [{"spins": None}] if trial.spins is not None and trial.goal else []
    less_cash = list(_with_less_cash(trial))
    fewer_spins: list[Changes] = [{"spins": n} for n in _SPINS if trial.spins is None or n < trial.spins]
    about_spins = trial.spins is not None and trial.goal is None
    for growing in [fewer_spins, less_cash] if about_spins else [without_last_spin, less_cash, fewer_spins]:
        best = None
        for changes in growing:
            try:
                changed = _changed(trial, changes)
                found = transitions(changed, most)
            except RouletteError:  # a user's system may not take every question
                continue
            if found is None:
                break
            if len(found.states) > 1:
                best = Smaller(changes, changed, len(found.states))
        if best:
            return best
    return None


def no_smaller_question(most: int) -> RouletteError:
    """The refusal of a chain past `most` states, when nothing smaller was found to fit."""
    return refused(
        "This chain has more than {most} states: too many to read. Try a system that remembers less.",
        most=most,
    )


def _with_less_cash(trial: Scenario) -> Iterator[Changes]:
    """The goal and the stop-loss keep their proportions to the cash, as far as they can."""
    strategy = trial._strategy()
    first = strategy.decide(strategy.start(trial.bankroll))
    amounts = list(first.stakes.values()) if isinstance(first, Wager) else []
    units = sum(amounts) // math.gcd(*amounts) if amounts else 1
    stake = min(strategy.unit * units, trial.bankroll)
    ratio = min(trial.goal / trial.bankroll, _FURTHEST_GOAL) if trial.goal else 2
    for count in _FIRST_STAKES:
        if count * stake <= trial.bankroll:
            changes: Changes = {
                "bankroll": count * stake,
                "goal": max(round(count * ratio), count + 1) * stake,
            }
            if trial.stop_loss is not None:
                changes["stop_loss"] = max(count * trial.stop_loss // trial.bankroll, 1) * stake
            yield changes if trial.spins is None else changes | {"spins": None}


def _changed(trial: Scenario, changes: Changes) -> Scenario:
    asked = {name: getattr(trial, name) for name in ("bankroll", "goal", "spins", "stop_loss")} | changes
    when_short, when_over_limit = trial._too_big
    return Scenario(
        trial.rules, trial.system, when_short=when_short, when_over_limit=when_over_limit, **asked
    )
