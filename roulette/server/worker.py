"""`Worker`: a second process, at a low priority, for work that would keep the server's pages waiting."""

import asyncio
import heapq
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import count
from typing import Any, NamedTuple, TypeVar

import psutil

Result = TypeVar("Result")

LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)  # only Windows has the first
PATIENCE = 50  # a job lets quicker ones go first for this many times its own length
LONGEST_COUNTED_SECONDS = 0.1  # the first job of a kind includes its imports
BATCH_SECONDS, MOST_IN_A_BATCH = 0.04, 50


class _Waiting(NamedTuple):
    due: float
    arrival: int
    kind: Hashable
    job: Callable[[], Any]
    result: asyncio.Future[Any]


class _Outcome(NamedTuple):
    value: Any
    error: Exception | None
    seconds: float  # of processor time


class Worker:
    """Runs one job at a time, in order of arrival, except that a quick kind of job overtakes a slow one.

    Give it one job at a time for each person, and everybody gets their turn. It starts with its first job.
    """

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: list[_Waiting] = []  # a heap
        self._arrivals = count()
        self._seconds: dict[Hashable, float] = {}  # that the last job of each kind took
        self._running: asyncio.Task[None] | None = None

    def run(self, job: Callable[[], Result], kind: Hashable = None) -> "asyncio.Future[Result]":
        """The job and its result must pickle. Jobs of one `kind` take about as long as each other."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        due = time.monotonic() + PATIENCE * self._seconds.get(kind, 0)
        heapq.heappush(self._waiting, _Waiting(due, next(self._arrivals), kind, job, result))
        if not self._running or self._running.done():
            self._running = asyncio.create_task(self._run_waiting_jobs())
        return result

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    async def _run_waiting_jobs(self) -> None:
        while self._waiting:
            batch = self._next_batch()
            self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up)
            try:
                outcomes = await asyncio.wrap_future(
                    self._pool.submit(_run_all, [each.job for each in batch])
                )
            except Exception as error:
                if isinstance(error, BrokenProcessPool):  # the next jobs get a new process
                    self.close()
                outcomes = [_Outcome(None, error, LONGEST_COUNTED_SECONDS)] * len(batch)
            for waiting, outcome in zip(batch, outcomes, strict=True):
                self._seconds[waiting.kind] = outcome.seconds
                if waiting.result.done():  # it was cancelled
                    continue
                if outcome.error:
                    waiting.result.set_exception(outcome.error)
                else:
                    waiting.result.set_result(outcome.value)

    def _next_batch(self) -> list[_Waiting]:
        """On a busy server, the way to the process and back takes longer than a quick job does."""
        batch: list[_Waiting] = []
        seconds = 0.0
        while self._waiting and seconds < BATCH_SECONDS and len(batch) < MOST_IN_A_BATCH:
            batch.append(heapq.heappop(self._waiting))
            seconds += self._seconds.get(batch[-1].kind, BATCH_SECONDS)
        return batch


def _run_all(jobs: Sequence[Callable[[], Any]]) -> list[_Outcome]:
    return list(map(_outcome_of, jobs))


def _outcome_of(job: Callable[[], Any]) -> _Outcome:
    started, value, fault = time.process_time(), None, None
    try:
        value = job()
    except Exception as error:
        fault = error
        fault.add_note(traceback.format_exc())  # a traceback does not pickle
    return _Outcome(value, fault, min(time.process_time() - started, LONGEST_COUNTED_SECONDS))


def _set_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    process = psutil.Process()
    process.nice(LOW_PRIORITY if psutil.WINDOWS else max(LOW_PRIORITY, process.nice()))
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed cannot end it."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
