"""A class through the real server, on loopback: scripted students, and Chromium for the teacher.

    python -m benchmarks.live_class [join] [visit] [crowd] [kill] [--students 1000] [--rounds 20]
    python -m benchmarks.live_class search    # how many students this machine holds

A scripted student fetches the page, opens its websocket and sends what a phone would; it does not draw. The
students share the machine with the server. Memory is the PSS of the server and all its processes.
With --polling, the students of crowd, kill and search use plain requests, as if they had no websocket.
With --languages en fr es, their browsers ask for those in turn.

join   Thirty join at once, against as many loads of stock Voilà with one button: a page that also shows a
       Plotly figure, and a stricter one that only imports Plotly.
visit  A first visit in Chromium with its processor slowed four times, against the stricter page. Then the
       Wi-Fi fails silently, and comes back.
crowd  In each round all students tap at once, twice each, and send one of the taps again. A result's delay
       runs from the teacher's click, with instant results, to the student's status line. The audit works out
       each student's cash from the announced pockets alone.
kill   The server is killed while 300 students' taps are on their way, and started again.
"""

import argparse
import asyncio
import re
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from itertools import cycle, islice
from pathlib import Path

import nbformat
import psutil
from playwright.async_api import async_playwright

from roulette.classroom.activities import current_activity
from roulette.classroom.activities.one_wheel.model import DOUBLE_CLICK_SECONDS
from roulette.classroom.room import MAX_SEATS
from roulette.server.capacity import raise_open_file_limit
from tests.browser.flaky_network import FlakyNetwork
from tests.classroom.pupils import school_in
from tests.classroom.scripted_phone import PollingPhone, ScriptedPhone
from tests.harness import DESKTOP, PHONE, launch_chromium, roulette_server, stock_voila
from tests.scripted_page import ScriptedPage

BUTTON = "import ipywidgets, plotly.graph_objects as go\ndisplay(ipywidgets.Button(description='Go'))"
BARE_PAGES = {"a figure": f"{BUTTON}\ngo.Figure(go.Scatter(y=[1, 2]))", "imports only": BUTTON}
RED = {"1", "3", "5", "7", "9", "12", "14", "16", "18", "19", "21", "23", "25", "27", "30", "32", "34", "36"}
IDLE_SECONDS = 20
SEARCH = (1000, 2000, 3000, 4000, 6000)


def processes(server):
    own = psutil.Process(server.process.pid)
    return [own, *own.children(recursive=True)]


def megabytes(server):
    sizes = (process.memory_full_info() for process in processes(server))
    return sum(getattr(size, "pss", size.uss) for size in sizes) / 1e6


def processor_seconds(server):
    return sum(sum(process.cpu_times()[:2]) for process in processes(server))


def percentile(values, share):
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


def spread(values):
    return "median {:.2f} s, 95% {:.2f} s, worst {:.2f} s".format(
        *(percentile(values, s) for s in (0.5, 0.95, 1))
    )


async def timed(tasks):
    started = time.perf_counter()
    results = await asyncio.gather(*tasks)
    return time.perf_counter() - started, results


@contextmanager
def bare_server(source):
    with tempfile.TemporaryDirectory() as folder:
        notebook = Path(folder) / "bare.ipynb"
        nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), notebook)
        # Over TCP, one of thirty kernels that start together may find its port taken, and never answer.
        with stock_voila(notebook, "--KernelManager.transport=ipc") as server:
            yield server
            server.kill()


class Hall:
    """A server, its teacher and its students."""

    def __init__(self, folder, teacher, seats, flags):
        self.folder, self.teacher, self.seats, self.flags = folder, teacher, seats, flags
        self.students, self.pockets, self.bet_seconds = [], [], []

    def serve(self, port=0):
        constants = {"roulette.classroom.room.MAX_SEATS": self.seats} if self.seats > MAX_SEATS else None
        self.server = roulette_server("class", *self.flags, data=self.folder, port=port, constants=constants)
        self.link = self.server.printed(r"http\S+key=\S+")[0]
        self.room = school_in(self.folder).room()

    async def click(self, name):
        await self.teacher.get_by_role("button", name=name, exact=True).click()

    async def join(self, count, polling=False, languages=("en",)):
        code, phone = self.room.record.code, PollingPhone if polling else ScriptedPhone
        phones = (phone(self.server.url, language=each) for each in islice(cycle(languages), count))
        seconds, self.students = await timed(each.join(code) for each in phones)
        assert all(student.shown["nickname"] for student in self.students)
        return seconds

    async def start(self):
        await self.teacher.evaluate(
            "addEventListener('click', () => (window.clicked = Date.now() / 1000), true)"
        )
        await self.click("Choose an activity")
        await self.click("Start the activity")
        await self.everyone(lambda student: student.shown["key"].endswith("question"))
        await asyncio.gather(*(student.send("predict", answer=10) for student in self.students))
        await self.click("Start play")
        await self.everyone(lambda student: student.shown["turn"])
        await self.teacher.get_by_label("Instant results").check()

    async def everyone(self, condition):
        """The time at which `condition` came to hold for each student."""
        return await asyncio.gather(*(s.until(lambda s=s: condition(s), 120) for s in self.students))

    def tap(self):
        for student in self.students:
            student.tap("bet", again=True, spot="red", amount=1)
            student.tap("bet", spot="17", amount=1)

    async def round(self):
        """Returns each student's delay."""
        following, started = str(len(self.pockets) + 2), time.time()
        self.tap()
        self.bet_seconds += [at - started for at in await self.everyone(lambda s: not s.unanswered)]
        await asyncio.sleep(DOUBLE_CLICK_SECONDS)
        shown = self.everyone(lambda student: student.shown["turn"] == following)
        results, _ = await asyncio.gather(shown, self.click("Close bets and spin"))
        clicked, spin = await self.teacher.evaluate("clicked"), current_activity(self.room).round().last
        assert {student.shown["status"].split()[0] for student in self.students} == {spin.pocket}
        self.pockets.append(spin.pocket)
        return [at - clicked for at in results]

    def wrong_balances(self):
        """How many phones, and how many stored entries, differ from what the pockets imply."""
        cash = 100 + sum(2 * (pocket in RED) + 36 * (pocket == "17") - 2 for pocket in self.pockets)
        entries = current_activity(self.room).entries()
        stored = sum((entry.cash, entry.staked) == (cash, 2 * len(self.pockets)) for entry in entries)
        shown = sum(re.sub(r"<.*?>|\D", "", student.shown["purse"]) == str(cash) for student in self.students)
        return 2 * len(self.students) - stored - shown

    async def idle_cores(self):
        await asyncio.sleep(2)
        before = processor_seconds(self.server)
        await asyncio.sleep(IDLE_SECONDS)
        return (processor_seconds(self.server) - before) / IDLE_SECONDS

    async def search_seconds(self):
        """From a click on Students to the answer to a search."""
        started = time.perf_counter()
        await self.click("Students")
        await self.teacher.get_by_label("Search").fill("no such name")
        await self.teacher.get_by_text("has that in it").wait_for()
        return time.perf_counter() - started


@asynccontextmanager
async def open_hall(browser, seats=0, flags=()):
    with tempfile.TemporaryDirectory() as folder:
        hall = Hall(folder, await (await browser.new_context(viewport=DESKTOP)).new_page(), seats, flags)
        hall.serve()
        try:
            hall.teacher.set_default_timeout(120_000)
            await hall.teacher.goto(hall.link)
            await hall.teacher.get_by_role("button", name="Students", exact=True).wait_for()
            yield hall
        finally:
            await hall.teacher.context.close()
            hall.server.kill()
        if trouble := re.search(r"(?s)Traceback.*", hall.server.output):
            print(trouble[0][:2000])


async def join(browser, _):
    async with open_hall(browser) as hall:
        ours = await hall.join(30)
    print(f"thirty join: {ours:.2f} s")
    for name, source in BARE_PAGES.items():
        with bare_server(source) as server:
            await ScriptedPage(server.url).open()  # warms the server, as the teacher's page does ours
            seconds, pages = await timed(ScriptedPage(server.url).open() for _ in range(30))
            assert all(page.find(description="Go") for page in pages)
            print(f"  bare, {name}: {seconds:.1f} s, {megabytes(server):,.0f} MB; ratio {ours / seconds:.3f}")


async def first_visit(browser, url, control):
    """The page, the seconds until `control` shows, and a growing list of the sizes received."""
    page, sizes = await (await browser.new_context(viewport=PHONE)).new_page(), []
    page.set_default_timeout(120_000)
    await page.route(re.compile(r"^(?!http://127\.0\.0\.1:)"), lambda route: route.abort())
    tools = await page.context.new_cdp_session(page)
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tools.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"].encode())),
    )
    await tools.send("Network.enable")
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    await page.add_init_script(
        f"""new MutationObserver(() => {{
            const names = [...document.querySelectorAll("button")].map((button) => button.textContent);
            if (names.includes("{control}")) window.ready ??= performance.now() / 1000;
        }}).observe(document, {{ childList: true, subtree: true }})"""
    )
    await page.goto(url, wait_until="commit")
    return page, await (await page.wait_for_function("window.ready")).json_value(), sizes


async def visit(browser, _):
    with bare_server(BUTTON) as server:
        await ScriptedPage(server.url).open()
        page, bare, sizes = await first_visit(browser, server.url, "Go")
        await page.context.close()
    print(f"first visit, bare page: {bare:.2f} s, {sum(sizes) / 1000:,.0f} kB")
    async with open_hall(browser) as hall:
        with FlakyNetwork(hall.server.port) as wifi:
            page, ours, sizes = await first_visit(browser, f"{wifi.url}?code={hall.room.record.code}", "Join")
            print(f"first visit, a phone: {ours:.2f} s, {sum(sizes) / 1000:.0f} kB; ratio {ours / bare:.3f}")
            await page.get_by_role("button", name="Join").click()
            await hall.start()
            await page.get_by_label("Your answer").fill("5")
            await page.get_by_role("button", name="Lock in my answer").click()
            await page.get_by_role("button", name="Bet on red").click()
            await page.get_by_text("on 1 spot").wait_for()
            print(f"  as far as its first bet: {sum(sizes) / 1000:.0f} kB")
            wifi.down = True
            lost, _ = await timed(
                [page.wait_for_function("document.querySelector('.r-offline').textContent")]
            )
            current_activity(hall.room).spin(1)
            await asyncio.sleep(5)
            wifi.restore()
            back, _ = await timed([page.wait_for_function("document.body.textContent.includes('Round 2')")])
            print(f"  a lost connection shows after {lost:.1f} s; current {back:.1f} s after its return")
            await page.context.close()


async def measure(browser, count, rounds, options):
    async with open_hall(browser, count) as hall:
        empty, found = (
            megabytes(hall.server),
            {"join": await hall.join(count, options.polling, options.languages)},
        )
        await hall.start()
        before = processor_seconds(hall.server)
        found["delays"] = [delay for _ in range(rounds) for delay in await hall.round()]
        found["work"] = (processor_seconds(hall.server) - before) / rounds
        found |= {"bets": hall.bet_seconds, "wrong": hall.wrong_balances(), "memory": megabytes(hall.server)}
        found |= {"each": (found["memory"] - empty) / count, "idle": await hall.idle_cores()}
        return found | {"search": await hall.search_seconds()}


async def crowd(browser, options):
    found = await measure(browser, options.students, options.rounds, options)
    print(f"{options.students:,} students, {options.rounds} rounds; all joined in {found['join']:.1f} s")
    print(f"  click to result: {spread(found['delays'])}")
    print(f"  everyone taps at once, to the last answer: {spread(found['bets'])}")
    print(f"  processor for a round: {found['work']:.2f} s; idle: {found['idle']:.1%} of one core")
    print(f"  memory: {found['memory']:.0f} MB in all, {found['each']:.2f} MB a student")
    print(f"  balances that show a bet lost or counted twice: {found['wrong']}")
    print(f"  opening the roster and searching it: {found['search']:.1f} s")


async def kill(browser, options):
    async with open_hall(browser) as hall:
        await hall.join(300, options.polling, options.languages)
        await hall.start()
        await hall.round()
        hall.tap()
        await hall.students[150].until(lambda: hall.students[150].chips)
        hall.server.kill()
        await hall.everyone(lambda student: not student.connected)
        acknowledged = {student.shown["nickname"]: student.chips for student in hall.students}
        names = {seat.id: seat.nickname for seat in hall.room.seats()}
        stored = {names[slip.seat_id]: slip.stakes for slip in current_activity(hall.room).slips(2)}
        missing = sum(
            not chips.items() <= stored.get(name, {}).items() for name, chips in acknowledged.items()
        )
        hall.serve(hall.server.port)
        seconds, _ = await timed(student.connect() for student in hall.students)
        await hall.everyone(lambda student: not student.unanswered)
        right = sum(student.chips == {"red": 1, "17": 1} for student in hall.students)
        print(f"killed with {sum(map(len, acknowledged.values()))} of 600 bets acknowledged; {missing} lost")
        print(f"  {right} of 300 back with exactly their bets, {seconds:.1f} s after the server was")


async def search(browser, options):
    print("students  join s     MB  95% result s  95% bet s  idle cores  wrong")
    for count in options.sizes:
        try:
            found = await measure(browser, count, 5, options)
        except Exception as error:  # finding out what breaks is the point
            return print(f"With {count} students: {error!r}")
        slow = percentile(found["delays"], 0.95)
        print(
            f"{count:8}{found['join']:8.1f}{found['memory']:7.0f}{slow:14.2f}"
            f"{percentile(found['bets'], 0.95):11.2f}{found['idle']:12.2f}{found['wrong']:7}",
            flush=True,
        )
        if slow > 1:
            return print("The processor gives out: results take more than a second.")
    return None


async def main():
    parts = {part.__name__: part for part in (join, visit, crowd, kill, search)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help="default: all but search")
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=20, choices=range(1, 41), metavar="1..40")
    parser.add_argument("--polling", action="store_true")
    parser.add_argument("--languages", nargs="+", default=["en"], help="for crowd, kill and search")
    parser.add_argument("--sizes", type=int, nargs="+", default=SEARCH, help="for search")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"choose among {', '.join(parts)}, not {', '.join(unknown)}")
    raise_open_file_limit()
    async with async_playwright() as playwright:
        browser = await launch_chromium(playwright)
        for name in options.parts or list(parts)[:-1]:
            await parts[name](browser, options)


if __name__ == "__main__":
    asyncio.run(main())
