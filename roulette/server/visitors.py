"""Who has a kernel, and the end of kernels whose pages have gone."""

import asyncio
import os
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal

from tornado.web import HTTPError
from tornado.websocket import WebSocketHandler

from roulette.errors import RouletteError
from roulette.server.allowance import Allowance
from roulette.server.internals import kill_kernels, tell_before_cells
from roulette.server.places import page_that_gives_way
from roulette.server.spare_kernel import SpareKernel
from roulette.settings import VISIT_VARIABLE

# Long enough for a phone to load the page or find the Wi-Fi again.
GRACE_SECONDS = 60
# Voilà reports a fault if a kernel goes while it makes a page, so an unwanted one gets this long to finish.
FINISH_SECONDS = 20
# Started all together, a crowd's kernels would all be ready last, or time out. This many keep the cores busy.
STARTS_AT_ONCE = 4 * (os.cpu_count() or 1)
# The next spare kernel starts this long after a page is sent, since its browser may share the processor.
SPARE_AFTER_SECONDS = 3


@dataclass(frozen=True)
class PageGroup:
    """A kind of page with a limit of its own, so that it and the others cannot crowd each other out."""

    name: str
    places: int = field(compare=False)
    refusal: tuple[str, str] = field(compare=False)  # a title and advice, for whoever finds them all taken


@dataclass(frozen=True)
class Admission:
    """The terms on which a page is given a kernel."""

    environment: Mapping[str, str] = field(default_factory=dict)  # for the kernel alone
    owner: str | None = None  # the hooks' name for whoever this is. An owner's new page replaces the old
    reserved: bool = False  # takes none of the visitors' places, and is never turned away
    outline: Literal["table", "bar", ""] = ""  # what shows while it loads. "" is for a frame in another page
    group: PageGroup | None = None
    notebook: Mapping[str, Any] | None = None  # as its JSON has it, in place of the server's own
    login: str | None = None  # whoever has logged in holds their places apart from others at their address
    has_unsaved_work: bool = False  # so once it has connected, it is never closed to make room
    warning: Callable[[], str] | None = None  # what the server has to tell the page now, if anything
    may_stay: Callable[[], bool] | None = None  # asked now and then, off the event loop


@dataclass
class Visitor:
    """The browser that asks for a page."""

    browser: str = ""  # the cookie without which nothing reaches the kernel
    holder: str = ""  # whose share of the places a page counts towards: a login, or else an address
    keeps_cookies: bool = False  # the request brought that cookie, so it is more likely to be a person's


@dataclass(eq=False)
class KernelPage:
    """A page that has a kernel, or is waiting for one."""

    admission: Admission
    number: int
    visitor: Visitor
    kernel_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    turn: asyncio.Event = field(default_factory=asyncio.Event)  # set once its kernel may start
    launched: bool = False
    # Set once Voilà has finished the page's HTML, or given up.
    made: asyncio.Event = field(default_factory=asyncio.Event)
    ending: asyncio.Task[None] | None = None
    sockets: list[WebSocketHandler] = field(default_factory=list)
    allowance: Allowance = field(default_factory=Allowance)
    last_connected: float = field(default_factory=time.monotonic)
    last_heard: float = 0  # when its websocket last opened or brought a message, or 0 if it never has

    @property
    def loading(self) -> bool:
        return not self.made.is_set()


class Visitors:
    """The pages that have kernels. Each holds its place from admission until its kernel has gone.

    `modules` are those that the server's own notebook imports, for a spare kernel to have ready.
    """

    def __init__(self, kernel_manager: Any, most: int, modules: Sequence[str] = ()) -> None:
        self._kernels = kernel_manager
        self._spare = SpareKernel(kernel_manager, modules)
        self._next_spare: asyncio.Task[None] | None = None
        self._most = most
        self._pages: list[KernelPage] = []
        self._numbers = count()
        self._launching = asyncio.Lock()
        self.dismissed: deque[str] = deque(maxlen=1000)  # the kernels of pages that must not reload

    def __iter__(self) -> Iterator[KernelPage]:
        self._pages = [page for page in self._pages if page.loading or page.kernel_id in self._kernels]
        return iter(list(self._pages))

    def find(self, kernel_id: str) -> KernelPage | None:
        return next((page for page in self if page.kernel_id == kernel_id and not page.ending), None)

    def has_place_for(self, admission: Admission) -> bool:
        most = admission.group.places if admission.group else self._most
        return admission.reserved or len(self._placed_like(admission)) < most

    def _placed_like(self, admission: Admission) -> list[KernelPage]:
        return [
            page for page in self if not page.admission.reserved and page.admission.group == admission.group
        ]

    async def make_room(self, admission: Admission, visitor: Visitor) -> None:
        """Nothing is awaited after the last look, so a caller that enters at once has the place."""
        while page := self._in_the_way(admission, visitor):
            await self.end(page, dismiss=not page.ending)

    def _in_the_way(self, admission: Admission, visitor: Visitor) -> KernelPage | None:
        found = [page for page in self if admission.owner and page.admission.owner == admission.owner]
        if self.has_place_for(admission):
            return next(iter(found), None)
        placed = self._placed_like(admission)
        found += [page for page in placed if page.ending]
        own = [page for page in placed if page.visitor.browser == visitor.browser]
        found += [page for page in own if not (page.loading or page.sockets)]
        return found[0] if found else page_that_gives_way(placed, visitor)

    def enter(self, admission: Admission, visitor: Visitor) -> KernelPage:
        page = KernelPage(admission, next(self._numbers), visitor)
        self._pages.append(page)
        # A teacher's own notebook gets a kernel that has imported nothing of ours.
        if spare := not admission.notebook and self._spare.take():
            page.kernel_id = spare
        if admission.reserved or spare:
            page.turn.set()
        self._give_turns()
        return page

    def note_login(self, browser: str, login: str) -> None:
        for page in self:
            if page.visitor.browser == browser:
                page.visitor.holder = login

    def _give_turns(self) -> None:
        """Whoever has had the fewest goes next, so that nobody waits behind all of one address's pages."""
        started = [page for page in self._pages if page.turn.is_set() and not page.admission.reserved]
        waiting = [page for page in self._pages if not page.turn.is_set()]
        had = Counter(page.visitor.holder for page in started)
        free = STARTS_AT_ONCE - sum(page.loading for page in started)
        for page in sorted(waiting, key=lambda page: had[page.visitor.holder])[: max(0, free)]:
            page.turn.set()

    async def start_kernel(self, page: KernelPage, env: Mapping[str, str], **details: Any) -> Any:
        """Returns the kernel's manager. The page waits for a turn, which lasts until it is `loaded`."""
        await page.turn.wait()
        async with self._launching:
            if page.ending:
                raise asyncio.CancelledError
            page.launched = True
            if page.kernel_id not in self._kernels:
                await self._kernels.start_kernel(kernel_id=page.kernel_id, **details)
        kernel = self._kernels.get_kernel(page.kernel_id)
        about_request = {name: value for name, value in env.items() if os.environ.get(name) != value}
        visit = {VISIT_VARIABLE: str(page.number)}
        tell_before_cells(kernel, {**about_request, **page.admission.environment, **visit})
        return kernel

    async def start_spare(self, after_seconds: float = 0) -> None:
        """While any page loads, the processor is better spent on that. The last of them tries again."""
        await asyncio.sleep(after_seconds)
        async with self._launching:
            if not any(page.loading for page in self):
                await self._spare.start()

    async def loaded(self, page: KernelPage) -> None:
        page.last_connected = time.monotonic()
        page.made.set()
        self._give_turns()
        self._next_spare = asyncio.create_task(self.start_spare(SPARE_AFTER_SECONDS))
        if await self._died(page):
            await self.end(page, dismiss=False)

    def end(self, page: KernelPage, *, dismiss: bool = True, gently: bool = False) -> asyncio.Future[None]:
        """Done once the place is free. A dismissed page says that it was closed; any other reloads itself."""
        if dismiss:
            self.dismissed.append(page.kernel_id)
        page.ending = page.ending or asyncio.create_task(self._end(page, gently))
        return asyncio.shield(page.ending)

    async def _end(self, page: KernelPage, gently: bool) -> None:
        try:
            if page.launched:
                with suppress(TimeoutError):
                    await asyncio.wait_for(page.made.wait(), FINISH_SECONDS)
            if page.kernel_id in self._kernels:
                with suppress(KeyError, HTTPError):  # it has just gone by itself
                    await self._kernels.shutdown_kernel(page.kernel_id, now=not gently)
        finally:
            self._pages = [other for other in self._pages if other is not page]
            page.turn.set()  # if it is in the queue, it leaves now
            self._give_turns()

    async def reap(self) -> None:
        """Goes by the websocket alone: Voilà's culling would spare a kernel that keeps updating widgets."""
        now = time.monotonic()
        for page in self:
            if page.loading or page.sockets:
                page.last_connected = now
        gone = [page for page in self if now - page.last_connected > GRACE_SECONDS or await self._died(page)]
        unwelcome = [page for page in self if not await _may_stay(page)]
        await asyncio.gather(*(self.end(page, dismiss=False) for page in gone), *map(self.end, unwelcome))

    async def close(self) -> None:
        """Ends every kernel, and lets no other start."""
        await self._launching.acquire()
        kill_kernels(self._kernels)

    async def _died(self, page: KernelPage) -> bool:
        started = not page.loading and page.kernel_id in self._kernels
        return started and not await self._kernels.get_kernel(page.kernel_id).is_alive()


async def _may_stay(page: KernelPage) -> bool:
    with suppress(RouletteError):  # a database that cannot be read just now is no reason to close it
        return not page.admission.may_stay or await asyncio.to_thread(page.admission.may_stay)
    return True
