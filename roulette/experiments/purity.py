"""The engines remember a system's answers, so one that has any memory but its state would be answered
wrongly. Users' systems are therefore watched for it, in two ways: nothing that they hold or read may change,
and they must answer a question alike each time, also in a rehearsal of real play.
"""

import pickle
import random
from collections.abc import Callable, Hashable
from typing import TypeVar

import numpy as np

from roulette.play import mistakes
from roulette.play.holdings import Outside, image, on_itself
from roulette.play.pocket import sought_among_numbers
from roulette.play.step import Position, Stop, Strategy, Wager
from roulette.rules.table import Rules

T = TypeVar("T")

_ALWAYS_WATCHED, _THEN_EVERY = 1000, 61  # calls
_REHEARSED_SPINS, _LONGEST_STREAK = 250, 12


class WatchedStep:
    """`decide` and `resolve`, refusing a system that shows hidden memory."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy, self._system = strategy, strategy.system
        self._held = on_itself(self._system)
        self._outside = Outside(self._system)
        self._calls, self._heard_a_pocket = 0, False

    def decide(self, position: Position, asked: set[str]) -> Wager | Stop:
        return self._watched(position, lambda: self._strategy.decide(position, asked), asked)

    def resolve(self, position: Position, wager: Wager, pocket: str, asked: set[str]) -> Position:
        return self._watched(position, lambda: self._strategy.resolve(position, wager, pocket, asked), asked)

    def _watched(self, position: Position, ask: Callable[[], T], asked: set[str]) -> T:
        self._calls += 1
        if self._calls > _ALWAYS_WATCHED and self._calls % _THEN_EVERY:
            return ask()
        state = image(position.state)
        answer = ask()
        self._check_unchanged(position, state)
        if (again := ask()) != answer and image(again) != image(answer):
            raise mistakes.inconsistent(self._system)
        self._heard_a_pocket |= "pocket" in asked
        if self._heard_a_pocket and sought_among_numbers(ask):
            raise mistakes.pocket_as_number(self._system)
        return answer

    def _check_unchanged(self, position: Position, state: object) -> None:
        if image(position.state) != state:
            raise mistakes.changeable_state(self._system)
        if (held := on_itself(self._system)) != self._held:
            name = min(name for name in held | self._held if held.get(name, ...) != self._held.get(name, ...))
            if isinstance(getattr(self._system, name, None), random.Random | np.random.Generator):
                raise mistakes.uses_chance(self._system)
            raise mistakes.memory_on_self(self._system, name)
        if changed := self._outside.changed():
            raise mistakes.memory_outside(self._system, *changed)

    def rehearse(self, cash: int, spins: int | None) -> None:
        """Plays runs in order, so that memory kept anywhere else can show."""
        strategy, generators = self._strategy, _shared_generators()
        wheel = _StreakyWheel(strategy.rules)
        answers: dict[Hashable, object] = {}
        position, made = strategy.start(cash), 0
        for spin in range(_REHEARSED_SPINS):
            before, state, asked = position, image(position.state), set[str]()
            wager = strategy.decide(position, asked)
            question = _key(position.state), position.held, position.cash if "cash" in asked else None
            said: dict[Hashable, object] = {question: wager if isinstance(wager, str) else dict(wager.stakes)}
            if isinstance(wager, Wager) and made != spins:
                pocket = wheel.spin(wager)
                position, made = strategy.resolve(position, wager, pocket, asked), made + 1
                said[question, pocket, before.cash if "cash" in asked else None] = image(position.state)
            else:
                position, made = strategy.start(cash), 0
            consistent = all(answers.setdefault(key, answer) == answer for key, answer in said.items())
            if spin < 2 * _LONGEST_STREAK or not consistent:
                self._check_unchanged(before, state)
            if not consistent:
                break
        self._check_unchanged(before, state)
        if _shared_generators() != generators:
            raise mistakes.uses_chance(self._system)
        if not consistent:
            raise mistakes.inconsistent(self._system)


class _StreakyWheel:
    """Long streaks of wins and of losses, which real spins would seldom reach in a short rehearsal."""

    def __init__(self, rules: Rules) -> None:
        self._spots, self._random = rules.spots, random.Random(0)
        self._pockets = [pocket for pocket, weight in rules.weights.items() if weight]
        self._streak: list[str] = []

    def spin(self, wager: Wager) -> str:
        if not self._streak:
            covered = {pocket for spot in wager.stakes for pocket in self._spots[spot].pockets}
            winners = [pocket for pocket in self._pockets if pocket in covered]
            pocket = self._random.choice(
                winners if winners and self._random.random() < 0.3 else self._pockets
            )
            self._streak = [pocket] * self._random.choice([1, 1, 2, 3, 5, _LONGEST_STREAK])
        return self._streak.pop()


def _key(state: Hashable) -> Hashable:
    """The state itself, as the engines tell states apart. They refuse an unhashable one."""
    try:
        hash(state)
    except TypeError:
        return object()
    return state


def _shared_generators() -> tuple[object, bytes]:
    return random.getstate(), pickle.dumps(np.random.get_state())
