import asyncio
import sys
import time
from collections import Counter
from types import SimpleNamespace

import pytest

from roulette.server import launcher, places
from roulette.server import visitors as visitors_module
from roulette.server.hooks import ServerHooks
from roulette.server.options import ServerOptions
from roulette.server.visitors import Admission, Visitor, Visitors
from roulette.settings import Settings


class Kernels(dict):
    """Stands in for Jupyter's kernel manager."""

    async def start_kernel(self, kernel_id):
        self[kernel_id] = "running"

    async def shutdown_kernel(self, kernel_id, now):
        del self[kernel_id]

    def get_kernel(self, _):
        return self

    async def is_alive(self):
        return True


@pytest.mark.parametrize(("grace", "left"), [(60, 2), (0, 1)])
def test_a_kernel_outlives_its_websocket_only_by_the_grace(monkeypatch, grace, left):
    monkeypatch.setattr(visitors_module, "GRACE_SECONDS", grace)
    kernels = Kernels()
    visitors = Visitors(kernels, most=2)

    async def two_pages_one_connected():
        for number in range(2):
            page = visitors.enter(Admission(), Visitor())
            page.kernel_id = f"kernel {number}"
            await visitors.start_kernel(page, {})
            await visitors.loaded(page)
        visitors.find("kernel 0").sockets.append("a websocket")
        await asyncio.sleep(0.02)
        await visitors.reap()

    asyncio.run(two_pages_one_connected())
    assert list(kernels) == ["kernel 0", "kernel 1"][:left]
    assert visitors.has_place_for(Admission()) == (left == 1)


def test_a_crowd_starts_in_turn_and_the_teacher_does_not_queue(monkeypatch):
    monkeypatch.setattr(visitors_module, "STARTS_AT_ONCE", 2)
    kernels = Kernels()
    visitors = Visitors(kernels, most=10)

    async def four_students_then_the_teacher():
        pages = [visitors.enter(Admission(reserved=number == 4), Visitor()) for number in range(5)]
        starts = [asyncio.create_task(visitors.start_kernel(page, {})) for page in pages]
        for loaded, started in ((4, {0, 1, 4}), (1, {0, 1, 2, 4}), (0, {0, 1, 2, 3, 4})):
            await asyncio.sleep(0)
            await visitors.loaded(pages[loaded])
            await asyncio.sleep(0)
            assert {number for number, start in enumerate(starts) if start.done()} == started

    asyncio.run(four_students_then_the_teacher())


async def arrive(visitors, browser, admission=Admission(), holder="", keeps_cookies=False):  # noqa: B008
    visitor = Visitor(browser, holder, keeps_cookies)
    await visitors.make_room(admission, visitor)
    if visitors.has_place_for(admission):
        page = visitors.enter(admission, visitor)
        await visitors.start_kernel(page, {})
        return page
    return None


def test_an_owners_reloads_never_run_two_kernels_at_once():
    kernels, running = Kernels(), []
    visitors = Visitors(kernels, most=2)

    async def reload():
        page = await arrive(visitors, "teacher", Admission(owner="console", reserved=True))
        await asyncio.sleep(0.005)
        running.append(len(kernels))
        await visitors.loaded(page)

    async def six_at_once():
        await asyncio.gather(*(reload() for _ in range(6)))

    asyncio.run(six_at_once())
    assert running == [1] * 6
    assert len(kernels) == 1


def test_a_page_that_is_left_in_the_queue_never_gets_a_kernel():
    kernels = Kernels()
    visitors = Visitors(kernels, most=1)

    async def scenario():
        page = visitors.enter(Admission(), Visitor())
        await visitors.end(page)
        assert visitors.has_place_for(Admission())
        with pytest.raises(asyncio.CancelledError):
            await visitors.start_kernel(page, {})

    asyncio.run(scenario())
    assert not kernels


def test_in_a_full_room_a_browser_may_replace_only_its_own_disconnected_page():
    visitors = Visitors(Kernels(), most=1)

    async def scenario():
        first = await arrive(visitors, "mine")
        await visitors.loaded(first)
        assert not await arrive(visitors, "another")
        first.sockets.append("a websocket")
        assert not await arrive(visitors, "mine")
        first.sockets.clear()
        assert await arrive(visitors, "mine")
        assert first.kernel_id in visitors.dismissed

    asyncio.run(scenario())


async def crowd(visitors, holder, count, admission=Admission(), connected=True):  # noqa: B008
    """The pages of those who get in."""
    pages = []
    for number in range(count):
        if page := await arrive(visitors, f"{holder} {number}", admission, holder):
            await visitors.loaded(page)
            page.last_heard = time.monotonic() if connected else 0
            pages.append(page)
    return pages


def shares(visitors):
    return Counter(page.visitor.holder for page in visitors)


@pytest.mark.parametrize("connected", [False, True])
def test_one_address_may_have_every_place_until_others_want_their_share(connected):
    kernels = Kernels()
    visitors = Visitors(kernels, most=60)

    async def scenario():
        assert len(await crowd(visitors, "first", 61, connected=connected)) == 60
        assert len(await crowd(visitors, "second", 100)) == 30
        assert len(await crowd(visitors, "third", 5)) == 5
        before = shares(visitors)
        assert sorted(before.values()) == [5, 27, 28]
        for holder in ("first", "second"):
            assert not await arrive(visitors, "a new browser", holder=holder)
        assert shares(visitors) == before

    asyncio.run(scenario())
    assert len(kernels) == 60


def test_the_page_that_gives_way_is_the_one_least_in_use():
    visitors = Visitors(Kernels(), most=4)

    async def scenario():
        busy, quiet, unconnected, _ = await crowd(visitors, "school", 4)
        busy.last_heard, unconnected.last_heard = time.monotonic() + 1, 0
        await crowd(visitors, "elsewhere", 2)
        assert list(visitors.dismissed) == [unconnected.kernel_id, quiet.kernel_id]

    asyncio.run(scenario())


def test_those_who_have_logged_in_keep_their_places_whatever_their_address():
    visitors = Visitors(Kernels(), most=6)

    async def scenario():
        for page in await crowd(visitors, "school", 6):
            visitors.note_login(page.visitor.browser, f"login of {page.visitor.browser}")
        assert not await crowd(visitors, "elsewhere", 6)

    asyncio.run(scenario())


@pytest.mark.parametrize(("connected", "let_in"), [(True, 0), (False, 2)])
def test_a_lesson_that_is_in_use_never_gives_way(connected, let_in):
    visitors, lesson = Visitors(Kernels(), most=4), Admission(has_unsaved_work=True)

    async def scenario():
        await crowd(visitors, "school", 4, lesson, connected)
        assert len(await crowd(visitors, "elsewhere", 4, lesson)) == let_in

    asyncio.run(scenario())


def test_at_one_address_a_browser_takes_the_place_of_a_page_that_never_connected():
    visitors = Visitors(Kernels(), most=2)

    async def scenario():
        (used,) = await crowd(visitors, "school", 1)
        (fetched,) = await crowd(visitors, "school", 1, connected=False)
        assert not await arrive(visitors, "early", holder="school", keeps_cookies=True)
        used.last_connected = fetched.last_connected = time.monotonic() - places.CONNECT_SECONDS
        assert not await arrive(visitors, "a script", holder="school")
        assert await arrive(visitors, "a browser", holder="school", keeps_cookies=True)
        assert not await arrive(visitors, "another", holder="school", keeps_cookies=True)
        assert list(visitors.dismissed) == [fetched.kernel_id]

    asyncio.run(scenario())


def test_a_newcomer_does_not_wait_behind_another_addresss_queue(monkeypatch):
    monkeypatch.setattr(visitors_module, "STARTS_AT_ONCE", 2)
    visitors = Visitors(Kernels(), most=60)

    async def scenario():
        queue = [visitors.enter(Admission(), Visitor(holder="first")) for _ in range(59)]
        newcomer = visitors.enter(Admission(), Visitor(holder="second"))
        await visitors.loaded(queue[0])
        assert newcomer.turn.is_set() and not queue[2].turn.is_set()

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("platform", "flags", "most"),
    [(sys.platform, {}, 60), ("win32", {}, 60), ("win32", {"max_visitors": 99}, 99)],
)
def test_the_room_holds_as_many_as_the_docs_say(monkeypatch, platform, flags, most):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        voila = SimpleNamespace(kernel_manager=Kernels())
        visitors = launcher._Server(voila, ServerOptions(**flags), ServerHooks(), Settings())._visitors
    assert len(asyncio.run(crowd(visitors, "school", 100))) == most


def test_a_silent_pages_kernel_ends_within_two_minutes():
    visitors = Visitors(Kernels(), most=2)
    # A websocket is given up at the first ping after three have gone unanswered. Two reapings may follow.
    noticed = 4 * launcher.PING_EVERY_SECONDS + 2 * launcher.REAP_EVERY_SECONDS

    async def scenario():
        silent, returning = await crowd(visitors, "school", 2)
        silent.last_connected -= 120 - noticed
        returning.last_connected -= 30
        await visitors.reap()
        assert list(visitors) == [returning]

    asyncio.run(scenario())
