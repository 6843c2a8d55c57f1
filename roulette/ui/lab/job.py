"""Long work in slices on the kernel's event loop, so that the page goes on answering without a thread."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from roulette.errors import RouletteError
from roulette.text.messages import message

MAX_SECONDS = 30  # of work: time in which the kernel does something else is not counted
_SLICE_SECONDS = 0.05
_PAUSE_SECONDS = 0.002  # a click takes the loop several turns to deliver
_REPORT_SECONDS = 0.25


class JobStage(NamedTuple):
    doing: str
    share: float  # of the whole job


class Job:
    """A piece of long work that can be cancelled.

    `steps` yields often. `ended` hears of any refusal, but nothing is heard after `cancel`.
    """

    def __init__(
        self, steps: Iterator[JobStage], report: Callable[[JobStage], None], ended: Callable[[str], None]
    ) -> None:
        self._steps: Iterator[JobStage] | None = steps
        self._report, self._ended = report, ended
        self._spent = self._reported = 0.0

    def start(self) -> None:
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # outside a kernel, where no page waits
            while self._steps:
                self._work()
            return

        def turn() -> None:
            self._work()
            if self._steps:
                loop.call_later(_PAUSE_SECONDS, turn)

        loop.call_later(_PAUSE_SECONDS, turn)

    def cancel(self) -> None:
        self._steps = None

    def _work(self) -> None:
        began = time.monotonic()
        try:
            while (steps := self._steps) and time.monotonic() - began < _SLICE_SECONDS:
                if (stage := next(steps, None)) is None:
                    return self._end("")
                if (spent := self._spent + time.monotonic() - began) > MAX_SECONDS:
                    return self._end(_too_long())
                if spent >= self._reported + _REPORT_SECONDS and self._steps:
                    self._reported = spent
                    self._report(stage)
        except RouletteError as error:
            self._end(error.args[0])
        except Exception:
            logging.getLogger(__name__).exception("The Lab failed")
            self._end(message("The Lab could not answer that question."))
        self._spent += time.monotonic() - began

    def _end(self, problem: str) -> None:
        if self._steps:
            self._steps = None
            self._ended(problem)


def _too_long() -> str:
    return message(
        "The Lab stops after {seconds} seconds. Ask for fewer runs, spins or systems.", seconds=MAX_SECONDS
    )
