"""`Worker`: a second process, at a low priority, for work that would keep the server's pages waiting."""

import asyncio
import heapq
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import count
from typing import Any, TypeVar

import psutil

Result = TypeVar("Result")

LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)  # only Windows has the first
PATIENCE = 50  # a job lets quicker ones go first for this many times its own length
LONGEST_COUNTED_SECONDS = 0.1  # the first job of a kind includes its imports


class Worker:
    """Runs one job at a time, in order of arrival, except that a quick kind of job overtakes a slow one.

    Give it one job at a time for each person, and everybody gets their turn. It starts with its first job.
    """

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: list[
            tuple[float, int, Hashable, Callable[[], Any], asyncio.Future[Any]]
        ] = []  # a heap
        self._arrivals = count()
        self._seconds: dict[Hashable, float] = {}  # that the last job of each kind took
        self._running: asyncio.Task[None] | None = None

    def run(self, job: Callable[[], Result], kind: Hashable = None) -> "asyncio.Future[Result]":
        """The job and its result must pickle. Jobs of one `kind` take about as long as each other."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        due = time.monotonic() + PATIENCE * self._seconds.get(kind, 0)
        heapq.heappush(self._waiting, (due, next(self._arrivals), kind, job, result))
        if not self._running or self._running.done():
            self._running = asyncio.create_task(self._run_waiting_jobs())
        return result

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    async def _run_waiting_jobs(self) -> None:
        while self._waiting:
            _, _, kind, job, result = heapq.heappop(self._waiting)
            self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up)
            try:
                value, self._seconds[kind] = await asyncio.wrap_future(self._pool.submit(_timed, job))
            except Exception as error:
                if isinstance(error, BrokenProcessPool):  # the next job gets a new process
                    self.close()
                if not result.done():
                    result.set_exception(error)
            else:
                if not result.done():
                    result.set_result(value)


def _timed(job: Callable[[], Result]) -> tuple[Result, float]:
    started = time.process_time()
    return job(), min(time.process_time() - started, LONGEST_COUNTED_SECONDS)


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
