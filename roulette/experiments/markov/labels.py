"""A chain's states in words. A label says no more than it takes to tell the states apart."""

import dataclasses
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from roulette.experiments.markov.states import State
from roulette.experiments.scenario import Scenario
from roulette.play import mistakes
from roulette.play.own_system import OwnSystem
from roulette.play.systems import Fibonacci, Labouchere, OscarsGrind, Paroli
from roulette.rules.names import shown
from roulette.text.messages import joined, message, message_in, plural

ENDING_NAMES = {
    "ruin": message_in("ending", "ruin"),
    "quit": message_in("ending", "quits"),
    "playing": message_in("ending", "no spins left"),
    "goal": message_in("ending", "goal"),
}
_LONGEST_MEMORY = 40  # characters


class Wording(NamedTuple):
    """The parts of a label that follow the cash. Any that is not needed is empty."""

    spin: str = ""
    move: str = ""  # the next stake, or the ending
    bets: str = ""
    memory: str = ""


def wordings(trial: Scenario, states: Sequence[State]) -> list[Wording]:
    playing = [state for state in states if not state.absorbing]
    bets_vary = len({tuple(state.stakes) for state in playing if state.stakes}) > 1
    plain = [_without_memory(trial, state, bets_vary) for state in states]
    alike = Counter((state.cash, said) for state, said in zip(states, plain, strict=True))
    unclear = {said for (_, said), count in alike.items() if count > 1}
    # Whoever wrote a system will look for the states that they gave it.
    if not mistakes.is_built_in(trial.system) and len({state.memory for state in playing}) > 1:
        unclear = set(plain)
    return [
        said._replace(memory=_memory(trial, state.memory))
        if said in unclear and not state.absorbing
        else said
        for state, said in zip(states, plain, strict=True)
    ]


def labelled(trial: Scenario, states: Sequence[State]) -> list[State]:
    """The states, each with a label of its own. Where every stake is the same, the cash is enough."""
    said = wordings(trial, states)
    stakes_vary = (
        len({each.move for state, each in zip(states, said, strict=True) if not state.absorbing}) > 1
    )
    seen, named = Counter[str](), []
    for state, parts in zip(states, said, strict=True):
        needed = parts if stakes_vary or state.absorbing else parts._replace(move="")
        label = joined([trial.rules.money(state.cash), *needed], ", ")
        seen[label] += 1
        if seen[label] > 1:
            label = joined([label, f"({seen[label]})"])
        named.append(dataclasses.replace(state, label=label))
    return named


def _without_memory(trial: Scenario, state: State, bets_vary: bool) -> Wording:
    if state.ending:
        return Wording(move=ENDING_NAMES[state.ending])
    money, bets = trial.rules.money, ""
    if state.held:
        move = message("{amount} in prison", amount=money(state.held))
    elif state.stakes:
        move = message("stakes {amount}", amount=money(sum(state.stakes.values())))
        if bets_vary:
            bets = message("on {bets}", bets=joined(map(shown, state.stakes), " + "))
    else:
        move = message("sits out")
    spin = "" if state.spin is None else message("spin {number:,}", number=state.spin + 1)
    return Wording(spin, move, bets)


def _memory(trial: Scenario, memory: Any) -> str:
    system, money = trial.system, trial.rules.money
    kind = type(system)  # a subclass may keep another state
    if kind is Paroli:
        return plural("after {count} win", "after {count} wins", memory[0])
    if kind is Fibonacci:
        return message("step {number}", number=memory + 1)
    if kind is OscarsGrind:
        return message("series at {net}", net=money(memory[0], signed=True))
    if kind is Labouchere:
        line = _shortened("-".join(map(str, memory)))
        return message("line {line}", line=line) if memory else message("a new line")
    if isinstance(system, OwnSystem):
        stake, run = memory
        due = message("{amount} is due", amount=money(stake or trial._strategy().unit))
        return joined([message("run of {length}", length=run) if system.wait else "", due], ", ")
    if dataclasses.is_dataclass(memory) or hasattr(memory, "_fields"):
        names = getattr(memory, "_fields", None) or [each.name for each in dataclasses.fields(memory)]
        return _shortened(", ".join(f"{name}={getattr(memory, name)}" for name in names))
    nameless = str(memory) == object.__repr__(memory)  # only an address
    return message("memory {value}", value=type(memory).__name__ if nameless else _shortened(str(memory)))


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_MEMORY else text[: _LONGEST_MEMORY - 1] + "…"
