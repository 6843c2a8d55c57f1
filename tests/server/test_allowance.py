"""The guards that docs/contributors/guards.md states, each at its limit."""

from types import SimpleNamespace

import pytest

from roulette.server import allowance
from roulette.server.allowance import Allowance


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(allowance, "time", clock)
    return clock


def allowed(page, count, size=100, kept=0, kernel_busy=False):
    return all(page.spend(size, kept, kernel_busy) for _ in range(count))


@pytest.mark.parametrize("seconds", [0, 3])
def test_5000_messages_at_once_and_then_200_a_second(clock, seconds):
    page = Allowance()
    clock.now = 1000  # a long rest earns no more than that
    assert allowed(page, 5000)
    for _ in range(seconds):
        clock.now += 1
        assert allowed(page, 200)
    assert not allowed(page, 1)


def test_16_mb_may_wait_for_a_busy_kernel():
    page = Allowance()
    assert allowed(page, 20, size=2_000_000)
    assert allowed(page, 7, size=2_000_000, kernel_busy=True)
    assert not allowed(page, 1, size=1, kernel_busy=True)


def test_16_mb_of_long_texts_in_all():
    page = Allowance()
    assert allowed(page, 8, size=2_000_000, kept=2_000_000)
    assert allowed(page, 1)
    assert not allowed(page, 1, kept=1)
