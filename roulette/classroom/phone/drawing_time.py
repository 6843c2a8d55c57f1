"""`DrawingTime`: what one step may still spend on drawing whole lessons and quizzes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS_A_STEP = 0.1


class DrawingTime:
    """A hall's own versions take seconds to draw, so each step draws some, and answers go in between."""

    def __init__(self) -> None:
        self._seconds_left = SECONDS_A_STEP

    @property
    def is_spent(self) -> bool:
        return self._seconds_left <= 0

    def renew(self) -> None:
        self._seconds_left = SECONDS_A_STEP

    @contextmanager
    def spending(self) -> Iterator[None]:
        started = time.monotonic()
        yield
        self._seconds_left -= time.monotonic() - started
