"""Whatever a public function, class or method is given, it answers or raises `RouletteError`.

No refusal shows a number as Python's code for it.
Each callable is found by looking, so a new one is covered as soon as it is public. It is called with good
arguments, of which one at a time, and then several at random, are replaced by odd values.
"""

import inspect
import operator
import re
from decimal import Decimal
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

import roulette
from roulette import Distribution, Experiment, Game, RouletteError, Rules, systems
from roulette.errors import as_text, quoted

ODD = [
    *(None, True, 0, -1, 3, 2.5, 1e-320, 1e300, float("nan"), float("inf"), 2**63, -(10**5000), 1j),
    *(Fraction(1, 3), Fraction(10**400, 3), Decimal("2"), np.int32(2), np.float32(0.5), np.bool_(True)),
    *(Fraction(25), Fraction(-25), np.float64(-2.5), [Fraction(1, 3)], {"red": Fraction(1, 3)}),
    *(
        "",
        " ",
        "abc",
        "17",
        "red",
        "3/4",
        "²",
        "9" * 5000,
        "{x}",
        "a\0.toml",
        "\ud800.toml",
        "~nobody-so/x.toml",
    ),
    *(b"17", Path(), object(), str, [], ["red"], [1, 2], [[1]], [None], (None, None), {1}, range(3)),
    *({}, {"red": None}, {None: 1}, {"red": -1}, {"17": 2.5}, {1: "a"}, {(1,): [1]}, {"red": 10**5000}),
    *(np.array([1, 2]), np.array(2), np.zeros((2, 2)), Distribution({0: 1.0, 1: 2.0})),
]
SPINS = [str(number) for number in range(37)] * 2
# By a parameter's name, or by "callable.parameter". Optional ones are here to keep a call quick or telling.
GOOD = {
    **{"table": "european", "rules": "european", "event": "red", "bet": "red", "bets": {"red": 1}},
    **{"spins": 3, "n": 3, "runs": 5, "times": 2, "length": 2, "chance": 0.5, "level": 0.5, "value": 1},
    **{"successes": 3, "trials": 10, "null": 0.5, "amount": 1, "what": "It", "label": "17", "uniform": 0.5},
    **{"stakes": {"red": 1}, "words": str.upper, "move": "spin", "figure": "p_ahead", "weight": 1.5},
    **{"system": systems.Flat("red"), "bankroll": 6, "goal": 9, "progress": False, "pockets": ["1", "2"]},
    **{"npcs": 1, "seed": 1, "log": [], "operand": 2},
    **{
        "Distribution.weights": {1: 1},
        "probability.event": bool,
        "given.event": bool,
        "chance.pockets": "17",
    },
    **{"Rules.spec": Rules.load().spec, "snapshot": Rules.load().to_json(), "restore.rules": Rules.load()},
    **{"fairness.spins": SPINS, "fairness.words": None, "path": "spins.txt"},
}
# What the engines call on a system, with arguments that they alone make.
HOOKS = {"stake", "update"}
SLOW = {"app", "dashboard", "lab", "fairness"}


def game():
    made = Game("european", npcs=1, seed=1)
    made.bet("red", 1)
    return made


def trial(system=GOOD["system"]):
    return Experiment("european", system, bankroll=6, goal=9, spins=3)


SUBJECTS = {
    "Rules": lambda: Rules.load("european"),
    "Distribution": lambda: Distribution({-1: 2, 1: 1}),
    "Game": game,
    "Experiment": trial,
    "Answer": lambda: trial().exact(progress=False),
    "Run": lambda: trial().play(seed=1),
    "Fairness": lambda: roulette.fairness(SPINS, "european"),
    "Proportion": lambda: roulette.proportion(3, 10, 0.5),
    "Martingale": lambda: systems.Martingale("red"),
}


def public_callables():
    """Each one's name, and how to get it afresh, since a game's methods change the game."""
    for module in (roulette, systems):
        for name in module.__all__:
            if callable(found := getattr(module, name)) and name not in ("RouletteError", "Turn", "Result"):
                yield pytest.param(lambda f=found: f, id=name, marks=[pytest.mark.slow] * (name in SLOW))
    for owner, make in SUBJECTS.items():
        for name, _ in inspect.getmembers(type(make()), callable):
            if not name.startswith("_") and name not in HOOKS:
                yield pytest.param(lambda m=make, n=name: getattr(m(), n), id=f"{owner}.{name}")
    for operation in (operator.add, operator.sub, operator.mul, operator.truediv, operator.getitem):
        yield pytest.param(partial(with_a_distribution, operation), id=f"Distribution.{operation.__name__}")


def with_a_distribution(operation):
    return lambda operand: operation(SUBJECTS["Distribution"](), operand)


def good_arguments(function):
    arguments = {}
    for name, parameter in inspect.signature(function).parameters.items():
        key = next((key for key in (f"{function.__name__}.{name}", name) if key in GOOD), None)
        if key and GOOD[key] is not None:
            arguments[name] = GOOD[key]
        else:
            assert parameter.default is not parameter.empty, f"GOOD needs a value for `{name}`"
    return arguments


def is_switch(function, name):
    """Python reads a switch for its truth, which an array refuses to have, in words of its own."""
    return isinstance(inspect.signature(function).parameters[name].default, bool)


def call(function, arguments):
    """Uses the answer too, so that a bad value cannot wait inside it."""
    parameters = inspect.signature(function).parameters
    starred = [arguments[name] for name in arguments if parameters[name].kind.name == "VAR_POSITIONAL"]
    answer = function(*starred) if starred else function(**arguments)
    if isinstance(answer, systems.System):
        answer = trial(answer)
    if isinstance(answer, Experiment):
        answer.play(seed=1)
        answer.exact(progress=False)
    if isinstance(answer, Game):
        answer.bet("17")
        answer.spin()
    if type(answer).__module__.startswith("roulette.") and not hasattr(answer, "comm"):
        repr(answer), str(answer), getattr(answer, "_repr_html_", str)()


@pytest.mark.parametrize("fresh", list(public_callables()))
@pytest.mark.slow
def test_it_answers_or_refuses(fresh, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("spins.txt").write_text("\n".join(SPINS))
    good, names, random = good_arguments(fresh()), list(inspect.signature(fresh()).parameters), Random(1)
    changes = [{}, *({name: value} for name in names for value in ODD)]
    if len(names) > 1:
        changes += [{name: random.choice(ODD) for name in random.sample(names, 2)} for _ in range(40)]
    escaped = {}
    for change in changes:
        if any(isinstance(change[name], np.ndarray) and is_switch(fresh(), name) for name in change):
            continue
        try:
            call(fresh(), good | change)
        except RouletteError as refusal:
            if re.search(r"Fraction\(-?\d|Decimal\(|np\.\w+", str(refusal)):
                escaped[*list(change)[:1], RouletteError] = f"A number is shown as code: {refusal}"
        except Exception as error:
            shown = {name: quoted(value) for name, value in change.items()}
            escaped.setdefault(
                (*list(change)[:1], type(error)), f"{shown}: {type(error).__name__} {as_text(error):.100}"
            )
    assert not escaped, "\n".join(escaped.values())
