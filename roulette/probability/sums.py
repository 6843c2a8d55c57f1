"""Sums of many independent draws, in floats, with no normal approximation.

Steps are int64 by name, and indices intp, because NumPy's default integer has 32 bits in a browser.
"""

import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roulette.errors import RouletteError, refused
from roulette.probability.outcomes import Outcome
from roulette.probability.tails import UNDERFLOW

MAX_TOTALS = 2_000_000
_NEGLIGIBLE = 1e-100
_FFT_NOISE = 1e-15  # beside the largest chance
_RAREST_WAIT = 1e-200
_MOST_TRIMMED = 1e10  # times the floor: more than all the chances that lie under it


class _Sum(NamedTuple):
    steps: NDArray[np.int64]  # in order
    chances: NDArray[np.float64]
    missing: float = UNDERFLOW


class Totals(NamedTuple):
    chances: dict[Outcome, float]
    missing: float  # the most chance that was cut off or lost in rounding


def sum_of(one: Mapping[Outcome, float], count: int) -> Totals:
    """The chance of each total of `count` draws. The outcomes come in order, with their chances."""
    step = _common_step(one)
    if len(one) == 2:
        total = _Sum(*binomial(count, *reversed(list(one.values()))))
    else:
        total = _power(_in_steps(one, step, count), count)
    return _outcomes(total, count * min(one), step)


def sum_of_two(a: Mapping[Outcome, float], b: Mapping[Outcome, float]) -> Totals:
    step = _common_step(a, b)
    return _outcomes(_add(_in_steps(a, step, 2), _in_steps(b, step, 2)), min(a) + min(b), step)


def binomial(count: int, hit: float, miss: float) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Works outwards from the likeliest number of hits, so that only the far tails underflow."""
    mode = min(count, int((count + 1) * hit))
    reach = 20 * math.isqrt(count) + 200  # 40 standard deviations or more
    above = np.arange(mode + 1, min(count, mode + reach) + 1, dtype=np.int64)
    below = np.arange(mode - 1, max(0, mode - reach) - 1, -1, dtype=np.int64)
    rising = np.cumprod((below + 1) / (count - below) * miss / hit)[::-1]
    falling = np.cumprod((count - above + 1) / above * hit / miss)
    hits = _trimmed(np.r_[below[::-1], mode, above], np.r_[rising, 1.0, falling], 1e-300)
    return hits.steps, hits.chances


def waiting_times(chance: Fraction, wins: int) -> Totals:
    """The negative binomial distribution, outwards from the likeliest number of misses."""
    miss = float(1 - chance)
    mode = int((wins - 1) * (1 - chance) / chance)
    reach = int((22 * math.sqrt(wins * miss) + 230) / chance)  # past which the chances are negligible
    if reach + min(mode, reach) > MAX_TOTALS:
        raise refused(
            "That wait has more than {most:,} likely lengths. Ask for fewer wins, or a likelier event.",
            most=MAX_TOTALS,
        )
    reach *= 2  # so that a long wait can still be conditioned on
    above = np.arange(mode + 1, mode + reach, dtype=np.int64)
    below = np.arange(mode - 1, max(0, mode - reach) - 1, -1, dtype=np.int64)
    rising = np.cumprod((below + 1) / (below + wins) / miss)[::-1]
    falling = np.cumprod((above + wins - 1) / above * miss)
    misses = _trimmed(np.r_[below[::-1], mode, above], np.r_[rising, 1.0, falling], _RAREST_WAIT)
    if len(misses.steps) > MAX_TOTALS:
        misses = _trimmed(misses.steps, misses.chances, _NEGLIGIBLE)
    return _outcomes(misses, wins, 1)


def _common_step(*parts: Mapping[Outcome, float]) -> Outcome:
    """The largest number that divides every gap between outcomes."""
    gaps = [after - before for part in parts for before, after in pairwise(part)]
    scale = math.lcm(*{gap.denominator for gap in gaps})
    step = math.gcd(*(int(gap * scale) for gap in gaps)) or 1
    return step if scale == 1 else Fraction(step, scale)


def _in_steps(part: Mapping[Outcome, float], step: Outcome, count: int) -> _Sum:
    least = min(part)
    steps = [(value - least) // step for value in part]
    if steps[-1] * max(count, 1) >= 2**62:
        raise _too_many()
    return _trimmed(np.array(steps, np.int64), np.array(list(part.values())), _NEGLIGIBLE)


def _outcomes(total: _Sum, least: Outcome, step: Outcome) -> Totals:
    values = (least + step * steps for steps in total.steps.tolist())
    return Totals(dict(zip(values, total.chances.tolist(), strict=True)), total.missing)


def _power(base: _Sum, count: int) -> _Sum:
    total = _Sum(np.zeros(1, np.int64), np.ones(1))
    for bit in f"{count:b}":
        total = _add(total, total)
        if bit == "1":
            total = _add(total, base)
    return total


def _add(a: _Sum, b: _Sum) -> _Sum:
    total = _convolved(a, b)
    return total._replace(missing=max(a.missing, b.missing, total.missing))


def _convolved(a: _Sum, b: _Sum) -> _Sum:
    """Convolves term by term while that is cheap, because the FFT loses the far tails."""
    first = a.steps[0] + b.steps[0]
    width = int(a.steps[-1] + b.steps[-1] - first) + 1
    pairs = len(a.steps) * len(b.steps)
    if width <= 20_000:
        return _trimmed(
            first + np.arange(width, dtype=np.int64), np.convolve(_dense(a), _dense(b)), _NEGLIGIBLE
        )
    if pairs <= MAX_TOTALS:
        steps, where = np.unique(np.add.outer(a.steps, b.steps).ravel(), return_inverse=True)
        return _trimmed(steps, np.bincount(where, np.outer(a.chances, b.chances).ravel()), _NEGLIGIBLE)
    if width > MAX_TOTALS:
        raise _too_many()
    size = 1 << width.bit_length()
    chances = np.fft.irfft(np.fft.rfft(_dense(a), size) * np.fft.rfft(_dense(b), size), size)[:width]
    total = _trimmed(first + np.arange(width, dtype=np.int64), chances, _FFT_NOISE)
    return total._replace(missing=_FFT_NOISE)


def _dense(part: _Sum) -> NDArray[np.floating]:
    return np.bincount((part.steps - part.steps[0]).astype(np.intp), part.chances).astype(float)


def _trimmed(steps: NDArray[np.int64], chances: NDArray[np.number], floor: float) -> _Sum:
    kept = chances > floor * chances.max()
    return _Sum(steps[kept], (chances[kept] / chances[kept].sum()).astype(float), _MOST_TRIMMED * floor)


def _too_many() -> RouletteError:
    return refused(
        "There are more than {most:,} likely totals. Use fewer spins, or rounder amounts.", most=MAX_TOTALS
    )
