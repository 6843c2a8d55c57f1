"""What goes wrong in a beginner's system, and the refusals that show how to mend it."""

from copy import deepcopy
from dataclasses import FrozenInstanceError

from roulette.errors import RouletteError, refused
from roulette.play.system import System, frozen_field
from roulette.text.messages import joined, message

_MENDED_MARTINGALE = """\
class {name}(systems.System):
    start = 1  # the state: here, the units to stake next

    def stake(self, units, turn):
        return units * turn.unit

    def update(self, units, result):
        return 2 * units if result.net < 0 else 1  # return the next state; change nothing"""

_MENDED_LIST = """\
class {name}(systems.System):
    start = ()  # the state: here, the last three colours

    def stake(self, seen, turn):
        return turn.unit if seen == ("black", "black", "black") else 0

    def update(self, seen, result):
        return (*seen, result.colour)[-3:]  # return a new tuple; change nothing"""

_MENDED_CHANCE = """\
class {name}(systems.System):
    start = "red"

    def stake(self, bet, turn):
        return bet, turn.unit

    def update(self, bet, result):
        return "red" if result.hit("even") else "black"  # the last spin is the coin"""

_MENDED_POCKET = """\
class {name}(systems.System):
    start = False  # the state: here, whether to bet next

    def stake(self, due, turn):
        return turn.unit if due else 0

    def update(self, due, result):
        return result.pocket in {{"0", "00"}} or int(result.pocket) > 18  # quotes, or int()"""


def is_built_in(system: System) -> bool:
    return type(system).__module__.startswith("roulette.play.")


def private_copy(system: System) -> System:
    """So that what a system writes on itself in one run never reaches another."""
    if is_built_in(system):
        return system
    try:
        return deepcopy(system)
    except Exception:  # it holds something such as an open file
        return system


def failure(system: System, method: str, error: Exception) -> RouletteError:
    if not callable(getattr(system, method)):
        return memory_on_self(system, method)
    if isinstance(error, TypeError) and "Pocket" in repr(error):
        return pocket_as_number(system)
    if isinstance(error, FrozenInstanceError):
        return memory_on_self(system, frozen_field(error))
    return refused(
        "{system}.{method} failed with {kind}: {error}",
        system=system.name,
        method=method,
        kind=type(error).__name__,
        error=str(error),
    )


def memory_on_self(system: System, attribute: str) -> RouletteError:
    cause = message(
        "{system} keeps memory in `self.{attribute}`, which all the runs of an experiment would share. "
        "Keep it in the state, like this:",
        system=system.name,
        attribute=attribute,
    )
    holds_many = isinstance(getattr(system, attribute, None), list | dict | set)
    return _mended(cause, _MENDED_LIST if holds_many else _MENDED_MARTINGALE, system)


def memory_outside(system: System, variable: str, value: object) -> RouletteError:
    cause = message(
        "{system} keeps memory in the global or shared variable `{variable}`, which all the runs of an "
        "experiment would share. Keep it in the state, like this:",
        system=system.name,
        variable=variable,
    )
    return _mended(cause, _MENDED_MARTINGALE if isinstance(value, int | float) else _MENDED_LIST, system)


def pocket_as_number(system: System) -> RouletteError:
    cause = message(
        "{system} uses a pocket as a number. A pocket is text, because 00 is not 0. "
        "Put the numbers in quotes, or convert the pocket, like this:",
        system=system.name,
    )
    return _mended(cause, _MENDED_POCKET, system)


def changeable_state(system: System) -> RouletteError:
    cause = message(
        "The state of {system} must be hashable and never changed in place, like a number or a tuple. "
        "Return a new state, like this:",
        system=system.name,
    )
    return _mended(cause, _MENDED_LIST, system)


def uses_chance(system: System) -> RouletteError:
    cause = message(
        "{system} draws random numbers of its own, so it has no one answer to each question. "
        "Let the spins make its choices, like this:",
        system=system.name,
    )
    return _mended(cause, _MENDED_CHANCE, system)


def inconsistent(system: System) -> RouletteError:
    cause = message(
        "{system} gave two answers to the same question: it draws random numbers, or keeps memory in a "
        "global variable. Use no random numbers, and keep all memory in the state, like this:",
        system=system.name,
    )
    return _mended(cause, _MENDED_MARTINGALE, system)


def _mended(cause: str, lines: str, system: System) -> RouletteError:
    return RouletteError(joined([cause, lines.format(name=type(system).__name__)], "\n\n"))
