"""The simulator: blocks of runs, each with its own random stream, added up in a fixed order."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, field

import numpy as np

from roulette.experiments.arrays import Floats, Indices, Ints
from roulette.experiments.simulation.walker import Places, Walker
from roulette.experiments.step_cache import ENDINGS
from roulette.play.work import T, Work, finish

SAMPLE_RUNS = 1000
MAX_PATH_POINTS = 2001
_REPORT_SECONDS = 0.05


@dataclass
class Tally:
    """Sums over runs. Money is summed as floats, which cannot overflow."""

    finals: Counter[int] = field(default_factory=Counter)
    endings: Ints = field(default_factory=lambda: np.zeros(len(ENDINGS), np.int64))
    sums: Floats = field(default_factory=lambda: np.zeros(2, np.float64))  # of spins, and of money staked
    squares: Floats = field(default_factory=lambda: np.zeros(2, np.float64))
    durations: Ints = field(default_factory=lambda: np.zeros(0, np.int64))  # runs of 0, 1, 2... spins

    def add(self, other: "Tally") -> None:
        self.finals.update(other.finals)
        self.endings += other.endings
        self.sums += other.sums
        self.squares += other.squares
        shorter, self.durations = sorted((self.durations, other.durations), key=len)
        self.durations[: len(shorter)] += shorter


class Sample:
    """The paths of the first runs. Long paths keep every second spin, then every fourth, and so on.

    Early spins are thinned less, since most runs may be over long before the last one is.
    """

    def __init__(self, runs: int, cash: int) -> None:
        self._now = np.full(runs, cash, np.int64)
        self._peak = self._now.copy()
        self._rows = {0: self._now.copy()}  # by spin
        self._stride, self._spin = 1, 0
        self.drawdown = np.zeros(runs, np.int64)
        self.longest = 0  # the most spins that one of these runs made

    def record(self, runs: Indices, trace: list[Ints]) -> None:
        if len(runs) == len(self._now):
            rows = np.stack(trace)
        else:
            rows = np.tile(self._now, (len(trace), 1))
            rows[:, runs] = trace
        peaks = np.empty_like(rows)
        for row, peak in zip(rows, peaks, strict=True):
            self._peak = np.maximum(self._peak, row, out=peak)
        np.maximum(self.drawdown, (peaks - rows).max(axis=0), out=self.drawdown)
        for spin, row in enumerate(rows, self._spin + 1):
            if self._keeps(spin):
                self._rows[spin] = row.copy()
        self._now, self._spin = rows[-1], self._spin + len(rows)
        if len(self._rows) > MAX_PATH_POINTS:
            self._stride *= 2
            self._rows = {spin: row for spin, row in self._rows.items() if self._keeps(spin)}

    def paths(self, last: int) -> tuple[list[int], Ints]:
        """The spins kept, and each run's worth at them. Runs that have stopped stay level until `last`."""
        spins = list(range(last))
        while len(spins := list(filter(self._keeps, spins))) >= MAX_PATH_POINTS:
            self._stride *= 2
        rows = [self._rows.get(spin, self._now) for spin in spins]
        return [*spins, last], np.array([*rows, self._now], np.int64).T

    def _keeps(self, spin: int) -> bool:
        return spin % min(self._stride, 1 << (spin * 16 // MAX_PATH_POINTS).bit_length()) == 0


def simulate(
    walker: Walker[Places], cash: int, spins: int, runs: int, seed: int, threads: int
) -> Work[tuple[Tally, Sample]]:
    sample = Sample(min(runs, SAMPLE_RUNS), cash)
    starts = [0, *range(SAMPLE_RUNS, runs, walker.block), runs]
    lock, done = threading.Lock(), 0

    def advance(run_spins: int) -> None:
        nonlocal done
        with lock:
            done += run_spins

    def block(number: int) -> Work[Tally]:
        random = np.random.Generator(np.random.SFC64([number, seed]))
        size = starts[number + 1] - starts[number]
        return _run_block(walker, size, spins, random, None if number else sample, advance)

    total, blocks = Tally(), map(block, range(len(starts) - 1))
    parallel = threads > 1 and walker.shareable
    with closing(
        _on_threads(blocks, total.add, threads) if parallel else _in_turn(blocks, total.add)
    ) as work:
        for _ in work:
            yield done / (runs * max(spins, 1))
    yield 1.0
    return total, sample


def _in_turn(works: Iterator[Work[T]], collect: Callable[[T], None]) -> Work[None]:
    for work in works:
        collect((yield from work))


def _on_threads(works: Iterator[Work[T]], collect: Callable[[T], None], threads: int) -> Work[None]:
    """Collects the results in order. Closing it stops every thread at its next step."""
    stopped = threading.Event()
    waiting: deque[Future[T]] = deque()

    def check(_: float) -> None:
        if stopped.is_set():
            raise InterruptedError

    def collect_until(left: int) -> Work[None]:
        while len(waiting) > left:
            if wait([waiting[0]], _REPORT_SECONDS).done:
                collect(waiting.popleft().result())
            yield 0.0

    pool = ThreadPoolExecutor(threads)
    try:
        for work in works:
            waiting.append(pool.submit(finish, work, check))
            yield from collect_until(4 * threads)
        yield from collect_until(0)
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)


def _run_block(
    walker: Walker[Places],
    size: int,
    spins: int,
    random: np.random.Generator,
    sample: Sample | None,
    advance: Callable[[int], None],
) -> Work[Tally]:
    places = walker.start(size)
    runs: Indices = np.arange(size, dtype=np.intp)
    made, staked = np.zeros(size, np.float64), np.zeros(size, np.float64)
    results = []
    left = spins
    while len(runs):
        count = min(left, walker.stretch)
        left -= count
        trace: list[Ints] | None = [] if sample else None
        stretch = yield from walker.walk(places, count, random, trace)
        if sample and trace:
            sample.record(runs, trace)
        made += stretch.spins
        staked += stretch.staked
        progress = count * len(runs)
        over = stretch.ending > 0 if left else np.ones(len(runs), bool)
        if np.count_nonzero(over) * 8 >= len(runs):  # dropping a few would cost more than carrying them
            gone, kept = over.nonzero()[0], (~over).nonzero()[0]
            results.append((walker.worth(places)[gone], stretch.ending[gone], made[gone], staked[gone]))
            places, runs, made, staked = walker.keep(places, kept), runs[kept], made[kept], staked[kept]
            progress += left * len(gone)
        advance(progress)
        yield 0.0

    worth, ending, *totals = map(np.concatenate, zip(*results, strict=True))
    if sample:
        sample.longest = int(totals[0].max())
    amounts, counts = np.unique(worth, return_counts=True)
    return Tally(
        Counter(dict(zip(amounts.tolist(), counts.tolist(), strict=True))),
        np.bincount(ending.astype(np.intp), minlength=len(ENDINGS)).astype(np.int64),
        np.sum(totals, axis=1),
        np.square(totals).sum(axis=1),
        np.bincount(totals[0].astype(np.intp)).astype(np.int64),
    )
