"""A script that makes a system from the form, and prints its figures. It is shown, and never run."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from roulette.errors import RouletteError
from roulette.play.own_system import OwnSystem, Reaction
from roulette.rules.table import PRESETS, Rules

_PLAIN = """\
class Mine(systems.System):
    start = {first}

    def stake(self, amount, turn):
        return amount

    def update(self, amount, result):
        if result.net > 0:
            return {win}
        if result.net < 0:
            return {loss}
        return amount
"""
_WAITING = """\
class Mine(systems.System):
    start = ({first}, 0)

    def stake(self, state, turn):
        amount, run = state
        return amount if run == {wait} else 0

    def update(self, state, result):
        amount, run = state
        if result.net > 0:
            amount = {win}
        if result.net < 0:
            amount = {loss}
        run = min(run + 1, {wait}) if {continues} else 0
        return amount, run
"""
_PRINTING = """\
def show(answer):
    print(answer)
    print("Median spins:", answer.duration.quantile(0.5))
    print("Nine in ten are over by spin:", answer.duration.quantile(0.9))

show(trial.simulate({simulation}))
try:
    show(trial.exact())
except RouletteError as refusal:  # some questions are too large
    print(refusal)
"""


class Simulation(NamedTuple):
    """The arguments of `simulate`. The same ones give the same figures."""

    runs: int
    seed: int | None = None


def program(rules: Rules, system: OwnSystem, settings: Mapping[str, object], simulation: Simulation) -> str:
    """`settings` are the other arguments of the experiment."""
    first = system.unit or rules.chip
    win, loss = (
        _expression(reaction, first, rules.chip) for reaction in (system.after_win, system.after_loss)
    )
    if system.wait:
        hits = " or ".join(f"result.hit({_literal(name)})" for name in system.bet_names)
        missed = f"not ({hits})" if len(system.bet_names) > 1 else f"not {hits}"
        continues = missed if system.wait_for is None else f"result.hit({_literal(system.wait_for)})"
        source = _WAITING.format(first=first, win=win, loss=loss, wait=system.wait, continues=continues)
    else:
        source = _PLAIN.format(first=first, win=win, loss=loss)
    defaults = {"when_short": "all-in", "when_over_limit": "cap"}
    unusual = {name: value for name, value in settings.items() if value != defaults.get(name)}
    table = _table(rules)
    names = "RouletteError, Rules" if table.startswith("Rules") else "RouletteError"
    experiment = ", ".join([table, f"Mine({_literal(system.bet)})", *_keywords(unusual)])
    return "\n".join(
        [
            f"from roulette import Experiment, {names}, systems\n",
            source,
            f"trial = Experiment({experiment})\n",
            _PRINTING.format(simulation=", ".join(_keywords(simulation._asdict()))),
        ]
    )


def _keywords(values: Mapping[str, object]) -> list[str]:
    return [f"{name}={_literal(value)}" for name, value in values.items() if value is not None]


def _expression(reaction: Reaction, first: int, least: int) -> str:
    return {
        "keep": "result.stake",
        "reset": f"{first}",
        "add": f"result.stake + {reaction.by}",
        "subtract": f"max(result.stake - {reaction.by}, {least})",
        "multiply": f"result.stake * {reaction.by}",
    }[reaction.action]


def _table(rules: Rules) -> str:
    """A preset by its name. A teacher's own table is written out, since a student has no file of it."""
    if rules.name in PRESETS:
        preset = Rules.load(rules.name)
        pairs: dict[str, tuple[Any, Any]] = {
            "numbers": (rules.numbers if preset.spec.resizable else preset.numbers, preset.numbers),
            "max_bet": (rules.max_bet, preset.max_bet),
            "weights": (dict(rules.spec.weights), {}),
        }
        changes = {name: ours for name, (ours, usual) in pairs.items() if ours != usual}
        with suppress(RouletteError):  # a teacher's table may have a preset's name and little else of it
            if replace(Rules.load(preset, **changes).spec, bankroll=rules.bankroll) == rules.spec:
                name = _literal(rules.name)
                return f"Rules.load({', '.join([name, *_keywords(changes)])})" if changes else name
    return f"Rules.from_json({rules.to_json()!r})"


def _literal(value: object) -> str:
    """JSON's strings, numbers and objects are also Python's, and have the quotes that the docs use."""
    return json.dumps(value, ensure_ascii=False)
