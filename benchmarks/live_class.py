"""A class through the real server, on loopback: scripted students, and Chromium for the teacher.

    python -m benchmarks.live_class [--students 30] [--rounds 20]
    python -m benchmarks.live_class --search    # how many students this machine holds

A scripted student fetches the page, opens its websocket, reads every widget and sends what a phone would;
it does not fetch scripts or draw. The baselines are as many such loads of stock Voilà with one button: a
page that also shows a Plotly figure, and a stricter one that only imports Plotly. Memory is the PSS of the
server and all its kernels, the teacher's and the projector's included.

In each round all students tap at once, twice each, and send one of the taps again. A result's delay runs
from the teacher's click, with instant results, to the student's status line. Animated rounds time the news
that the wheel is turning, and then the result from the moment that phones may show it. The audit works out
each student's cash from the announced pockets alone. At the end every page goes without a goodbye.
"""

import argparse
import asyncio
import re
import tempfile
import time
from pathlib import Path

import nbformat
import psutil
from playwright.async_api import async_playwright

from roulette.classroom.activities import current_activity
from roulette.classroom.one_wheel import DOUBLE_CLICK_SECONDS
from tests.classroom.pupils import school_in
from tests.harness import DESKTOP, launch_chromium, roulette_server, stock_voila
from tests.scripted_page import ScriptedPage, ScriptedStudent

BUTTON = "import ipywidgets, plotly.graph_objects as go\ndisplay(ipywidgets.Button(description='Go'))"
BARE_PAGES = {"a figure": f"{BUTTON}\ngo.Figure(go.Scatter(y=[1, 2]))", "imports only": BUTTON}
RED = {"1", "3", "5", "7", "9", "12", "14", "16", "18", "19", "21", "23", "25", "27", "30", "32", "34", "36"}
ANIMATED_ROUNDS = 3
IDLE_SECONDS = 20
SEARCH = (30, 45, 60, 90, 120, 160, 200, 250, 300)


def processes(server):
    return [psutil.Process(server.process.pid), *server.kernels()]


def gigabytes(server):
    sizes = (process.memory_full_info() for process in processes(server))
    return sum(getattr(size, "pss", size.uss) for size in sizes) / 1e9


def percentile(values, share):
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


async def timed(tasks):
    started = time.perf_counter()
    results = await asyncio.gather(*tasks)
    return time.perf_counter() - started, results


async def bare_loads(source, count):
    with tempfile.TemporaryDirectory() as folder:
        notebook = Path(folder) / "bare.ipynb"
        nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), notebook)
        with stock_voila(notebook) as server:
            await ScriptedPage(server.url).open()  # warms the server, as the teacher's page does ours
            seconds, pages = await timed(ScriptedPage(server.url).open() for _ in range(count))
            assert all(page.find(description="Go") for page in pages)
            memory = gigabytes(server)
            server.kill()
    return {"join": seconds, "memory": memory}


class Lesson:
    def __init__(self, server, folder, teacher):
        self.server, self.teacher = server, teacher
        self.room = school_in(folder).room()
        self.pockets, self.bet_seconds = [], []

    async def click(self, name):
        await self.teacher.get_by_role("button", name=name, exact=True).click()

    async def join(self, count):
        code = self.room.record.code
        self.projector = await ScriptedPage(self.server.url).open(f"?view=projector&code={code}")
        seconds, self.students = await timed(
            ScriptedStudent(self.server.url).join(code) for _ in range(count)
        )
        return seconds

    async def start(self):
        await self.teacher.evaluate(
            "addEventListener('click', () => (window.clicked = Date.now() / 1000), true)"
        )
        await self.click("Choose an activity")
        await self.click("Start the activity")
        await asyncio.gather(*(student.answer(10) for student in self.students))
        await self.click("Start play")
        await self.everyone(lambda student: student.felt.get("turn"))

    async def everyone(self, condition):
        """The time at which `condition` came to hold for each student."""
        return await asyncio.gather(*(s.until(lambda s=s: condition(s), 120) for s in self.students))

    async def round(self, animated):
        """Returns each student's delay, and for an animated round also that of the news of the spin."""
        number, started = len(self.pockets) + 1, time.time()
        for student in self.students:
            for bet, tap in (("red", "first"), ("red", "first"), ("17", "second")):
                student.tap(bet, tap_id=f"{number} {tap}")
        self.bet_seconds += [at - started for at in await self.everyone(lambda s: len(s.felt["chips"]) == 2)]
        await asyncio.sleep(DOUBLE_CLICK_SECONDS)
        await self.teacher.get_by_label("Instant results").set_checked(not animated)
        turning = self.everyone(lambda student: not animated or "turning" in student.announced("status"))
        shown = self.everyone(lambda student: student.felt["turn"] == str(number + 1))
        heard, results, _ = await asyncio.gather(turning, shown, self.click("Close bets and spin"))
        clicked, spin = await self.teacher.evaluate("clicked"), current_activity(self.room).round().last
        assert {student.announced("status").split()[0] for student in self.students} == {spin.pocket}
        self.pockets.append(spin.pocket)
        return [at - (spin.stops if animated else clicked) for at in results], [at - clicked for at in heard]

    def wrong_balances(self):
        """How many phones, and how many stored entries, differ from what the pockets imply."""
        cash = 100 + sum(2 * (pocket in RED) + 36 * (pocket == "17") - 2 for pocket in self.pockets)
        entries = current_activity(self.room).entries()
        stored = sum((entry.cash, entry.staked) == (cash, 2 * len(self.pockets)) for entry in entries)
        shown = sum(student.shows(f">${cash}<") for student in self.students)
        return 2 * len(self.students) - stored - shown

    async def idle_cores(self):
        await asyncio.sleep(2)
        running = processes(self.server)
        before = sum(sum(process.cpu_times()[:2]) for process in running)
        await asyncio.sleep(IDLE_SECONDS)
        return (sum(sum(process.cpu_times()[:2]) for process in running) - before) / IDLE_SECONDS

    async def leave(self):
        """The seconds until no kernel is left."""
        started = time.perf_counter()
        for page in (*self.students, self.projector):
            page.drop()
        await self.teacher.context.close()
        while self.server.kernels() and time.perf_counter() - started < 300:
            await asyncio.sleep(1)
        return time.perf_counter() - started


async def measure(browser, count, rounds, thorough):
    with tempfile.TemporaryDirectory() as folder:
        with roulette_server("class", "--max-visitors", count + 1, data=folder) as server:
            teacher = await (await browser.new_context(viewport=DESKTOP)).new_page()
            teacher.set_default_timeout(120_000)
            await teacher.goto(server.printed(r"http\S+key=\S+")[0])
            await teacher.get_by_role("button", name="Choose an activity").wait_for()
            lesson = Lesson(server, folder, teacher)
            found = {"join": await lesson.join(count)}
            await lesson.start()
            delays = [delay for _ in range(rounds) for delay in (await lesson.round(animated=False))[0]]
            found |= {"delays": delays, "bets": lesson.bet_seconds}
            if thorough:
                animated = [await lesson.round(animated=True) for _ in range(ANIMATED_ROUNDS)]
                found["stopped"] = [delay for delays, _ in animated for delay in delays]
                found["turning"] = [delay for _, delays in animated for delay in delays]
            found |= {"wrong": lesson.wrong_balances(), "memory": gigabytes(server)}
            found["idle"] = await lesson.idle_cores()
            if thorough:
                found["gone"] = await lesson.leave()
            await teacher.context.close()
        if trouble := re.search(r"(?s)Traceback.*", server.output):
            print(trouble[0][:2000])
    return found


async def report(browser, count, rounds):
    baselines = {page: await bare_loads(source, count) for page, source in BARE_PAGES.items()}
    found = await measure(browser, count, rounds, thorough=True)
    print(f"{count} students, {rounds} instant rounds and {ANIMATED_ROUNDS} animated ones")
    for name, unit in (("join", "s"), ("memory", "GB")):
        print(f"{name}: {found[name]:.2f} {unit}")
        for page, bare in baselines.items():
            print(f"  bare page, {page}: {bare[name]:.2f} {unit}; ratio {found[name] / bare[name]:.2f}")
    for name, what in (
        ("delays", "click to result"),
        ("turning", "click to news of an animated spin"),
        ("stopped", "end of an animated spin to result"),
        ("bets", "everyone taps at once, to chips on the felt"),
    ):
        median, most, worst = (percentile(found[name], share) for share in (0.5, 0.95, 1))
        print(f"{what}: median {median:.2f} s, 95% {most:.2f} s, worst {worst:.2f} s")
    print(f"balances that show a bet lost or counted twice: {found['wrong']}")
    print(f"idle: {found['idle']:.1%} of one core")
    print(f"last kernel gone after: {found['gone']:.0f} s")


async def search(browser, sizes):
    print("students  join s     GB  95% result s  95% bet s  idle cores  wrong")
    each = 0
    for count in sizes:
        if count * each > 0.8 * psutil.virtual_memory().available / 1e9:
            return print(f"Memory gives out: {count} students would need {count * each:.1f} GB.")
        try:
            found = await measure(browser, count, 5, thorough=False)
        except Exception as error:  # finding out what breaks is the point
            return print(f"With {count} students: {error!r}")
        each, slow = found["memory"] / count, percentile(found["delays"], 0.95)
        print(
            f"{count:8}{found['join']:8.1f}{found['memory']:7.2f}{slow:14.2f}"
            f"{percentile(found['bets'], 0.95):11.2f}{found['idle']:12.2f}{found['wrong']:7}",
            flush=True,
        )
        if slow > 1:
            return print("The processor gives out: results take more than a second.")
    return None


async def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=20, choices=range(1, 41), metavar="1..40")
    parser.add_argument("--search", type=int, nargs="*", metavar="SIZE", help=f"default: {SEARCH}")
    options = parser.parse_args()
    async with async_playwright() as playwright:
        browser = await launch_chromium(playwright)
        if options.search is None:
            await report(browser, options.students, options.rounds)
        else:
            await search(browser, options.search or SEARCH)


if __name__ == "__main__":
    asyncio.run(main())
