"""Who has a kernel, and the end of kernels whose pages have gone."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from tornado.web import HTTPError

from roulette.settings import VISIT_VARIABLE

# Long enough for a phone to load the page or find the Wi-Fi again.
GRACE_SECONDS = 60


@dataclass(frozen=True)
class Admission:
    environment: Mapping[str, str] = field(default_factory=dict)  # for the kernel alone
    owner: str | None = None  # the door's own name for whoever this is
    reserved: bool = False  # takes none of the visitors' places, and is never turned away
    charts: bool = True  # the page will want plotly.js, so it is fetched while the kernel starts


@dataclass(eq=False)
class Visit:
    admission: Admission
    number: int
    kernel_id: str | None = None  # None while the kernel starts
    loading: bool = True
    arrived: float = field(default_factory=time.monotonic)
    last_connected: float = field(default_factory=time.monotonic)


class Visitors:
    """A place is held from admission, so that pages that arrive together cannot pass the limit."""

    def __init__(self, kernel_manager: Any, most: int) -> None:
        self._kernels = kernel_manager
        self._most = most
        self._visits: list[Visit] = []
        self._numbers = count()
        self.dismissed: deque[str] = deque(maxlen=1000)  # the kernels of pages that must not reload

    def __iter__(self) -> Iterator[Visit]:
        self._visits = [visit for visit in self._visits if visit.loading or visit.kernel_id in self._kernels]
        return iter(list(self._visits))

    @property
    def full(self) -> bool:
        return sum(not visit.admission.reserved for visit in self) >= self._most

    def enter(self, admission: Admission) -> Visit:
        visit = Visit(admission, next(self._numbers))
        self._visits.append(visit)
        return visit

    async def start_kernel(self, visit: Visit, env: Mapping[str, str], **details: Any) -> str:
        environment = {**env, **visit.admission.environment, VISIT_VARIABLE: str(visit.number)}
        kernel_id: str = await self._kernels.start_kernel(env=environment, **details)
        visit.kernel_id = kernel_id
        return kernel_id

    async def end(self, visit: Visit, *, dismiss: bool = True) -> None:
        """Frees a place at once. A dismissed page says that it was closed; any other reloads itself.

        A kernel that is still making its page ends when that is done.
        """
        if visit in self._visits:
            self._visits.remove(visit)
        if dismiss and visit.kernel_id:
            self.dismissed.append(visit.kernel_id)
        if not visit.loading and visit.kernel_id in self._kernels:
            with suppress(KeyError, HTTPError):  # the page's own goodbye came first
                await self._kernels.shutdown_kernel(visit.kernel_id, now=True)

    async def loaded(self, visit: Visit) -> None:
        visit.loading, visit.last_connected = False, time.monotonic()
        if visit not in self._visits:
            await self.end(visit)

    async def reap(self) -> None:
        """Goes by the websocket alone: Voilà's culling would spare a kernel that keeps updating widgets."""
        now, gone = time.monotonic(), []
        for visit in self:
            if visit.loading or self._kernels._kernel_connections.get(visit.kernel_id):
                visit.last_connected = now
            if now - visit.last_connected > GRACE_SECONDS or await self._died(visit):
                gone.append(visit)
        await asyncio.gather(*(self.end(visit, dismiss=False) for visit in gone))

    async def _died(self, visit: Visit) -> bool:
        started = not visit.loading and visit.kernel_id in self._kernels
        return started and not await self._kernels.get_kernel(visit.kernel_id).is_alive()
