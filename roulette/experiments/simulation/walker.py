"""What the simulator needs of a way to move runs forward."""

from typing import NamedTuple, Protocol, TypeVar

from numpy.random import Generator

from roulette.experiments.arrays import Indices, Ints
from roulette.play.work import Work

BLOCK_RUNS = 25_000  # few enough that a block's arrays stay in the processor's cache

Places = TypeVar("Places")  # a walker's own record of where the runs of a block are


class Stretch(NamedTuple):
    """What some spins did to each run."""

    ending: Ints
    spins: Ints
    staked: Ints


class Walker(Protocol[Places]):
    stretch: int  # the most spins to ask for at once
    block: int  # the most runs
    shareable: bool  # between threads

    def start(self, runs: int) -> Places: ...

    def keep(self, places: Places, runs: Indices) -> Places:
        """Drops the other runs."""

    def worth(self, places: Places) -> Ints: ...

    def walk(self, places: Places, spins: int, random: Generator, trace: list[Ints] | None) -> Work[Stretch]:
        """Moves `places` on, and adds to `trace` the worth after each spin. What it yields is ignored."""
