"""Solves a chain's first-step equations, in Fractions or in floats."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

N = TypeVar("N", Fraction, float)


def can_reach(rows: Sequence[Mapping[int, object]], targets: set[int]) -> set[int]:
    """The states from which play can get to one of `targets`, and those themselves."""
    found = set(targets)
    while more := {at for at, row in enumerate(rows) if at not in found and not found.isdisjoint(row)}:
        found |= more
    return found


def solve(rows: Sequence[Mapping[int, N]], constants: Mapping[int, N]) -> dict[int, N]:
    """The x with x[i] = constants[i] + the sum of rows[i][j] x[j], where x is 0 outside `constants`.

    Play must be able to leave those states. Each in turn is substituted into the equations after it.
    """
    terms = {at: {to: chance for to, chance in rows[at].items() if to in constants} for at in constants}
    values, order = dict(constants), list(constants)
    for done, at in enumerate(order, 1):
        leaving = 1 - terms[at].pop(at, 0)
        terms[at] = {to: chance / leaving for to, chance in terms[at].items()}
        values[at] /= leaving
        for other in order[done:]:
            if share := terms[other].pop(at, 0):
                values[other] += share * values[at]
                for to, chance in terms[at].items():
                    terms[other][to] = terms[other].get(to, 0) + share * chance
    for at in reversed(order):
        values[at] += sum(chance * values[to] for to, chance in terms[at].items())
    return values


def chances_of_reaching(rows: Sequence[Mapping[int, N]], targets: set[int]) -> dict[int, N]:
    """From each other state that can reach them."""
    others = sorted(can_reach(rows, targets) - targets)
    in_one_spin = {at: sum(chance * (to in targets) for to, chance in rows[at].items()) for at in others}
    return solve(rows, in_one_spin)  # type: ignore[arg-type]  # no row is empty, so no sum is the int 0
