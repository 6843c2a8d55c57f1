"""The table, the login and the console in a browser, against stock Voilà serving one button.

Each visit has an empty cache, a kernel that has served nobody, and servers at rest. The pages take turns, and
times are medians. The last row is a visitor who comes just after another, and so finds no spare kernel.
A page is playable when its button (for ours, a number, with the wheel drawn) is on show. Plotly starts after
that, and draws the wheel again and the balances, which have a row of their own. Bytes are those
on the wire, HTTP and websocket together. Frames are counted by requestAnimationFrame over a whole spin.
"""

import statistics
import tempfile
import time
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import expect, sync_playwright

from roulette.server.visitors import SPARE_AFTER_SECONDS
from tests.browser.checks import button
from tests.browser.classes import teacher_link
from tests.harness import DESKTOP, launch_chromium, roulette_server, stock_voila, wait_until
from tests.kernels import kernel_processes, spare_kernel

VISITS = 5
SLOWED_SPINS = 5
NO_SPARE = "table, with no spare"
COUNT_FRAMES = """() => new Promise((resolve) => {
  const bowl = document.querySelector('.r-bowl'), times = [];
  (function frame(now) {
    if (bowl.dataset.state == 'spinning') times.push(now);
    else if (times.length) return resolve(1000 * (times.length - 1) / (times.at(-1) - times[0]));
    requestAnimationFrame(frame);
  })(performance.now());
})"""


class Visitor:
    def __init__(self, browser, url, ready):
        self.page = browser.new_context(viewport=DESKTOP).new_page()
        self.http_bytes = self.socket_bytes = 0
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.devtools.send("Network.enable")
        self.devtools.send("Network.setBlockedURLs", {"urls": ["https://*"]})  # stock Voilà's CDN
        self.devtools.on("Network.loadingFinished", self._count_http)
        self.page.on("websocket", self._watch)
        started = time.perf_counter()
        self.page.goto(url, wait_until="commit")
        self.page.wait_for_function(
            "all => all.every(s => document.querySelector(s)?.checkVisibility())", arg=ready
        )
        self.seconds = time.perf_counter() - started
        self.page.wait_for_timeout(1500)

    def _count_http(self, event):
        self.http_bytes += event["encodedDataLength"]

    def _watch(self, socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, self._count_frame)

    def _count_frame(self, payload):
        self.socket_bytes += len(payload if isinstance(payload, bytes) else payload.encode())

    def spin(self):
        """A bet and a spin: their frames a second, and their bytes."""
        before = self.socket_bytes
        button(self.page, "Bet on red").click()
        self.page.evaluate(f"() => {{ window.rate = ({COUNT_FRAMES})() }}")
        button(self.page, "Spin").click()
        rate = self.page.evaluate("rate")
        expect(button(self.page, "Rebet")).to_be_enabled()
        self.page.wait_for_timeout(500)
        return rate, self.socket_bytes - before

    def repeat(self, times, until):
        button(self.page, f"{times:,} times").click()
        expect(self.page.locator(".r-ledger dd").first).to_have_text(f"{until:,}")
        self.page.wait_for_timeout(500)

    def leave(self):
        """Ends the kernel by hand: stock Voilà would leak it, and it would share memory with the next."""
        self.page.evaluate("""async () => {
          const { kernelId } = JSON.parse(document.getElementById('jupyter-config-data').textContent);
          document.cookie = '_xsrf=ab';
          Object.defineProperty(document, 'hidden', { value: true }); // or our page would reload itself
          await fetch(`/voila/api/shutdown/${kernelId}?_xsrf=ab`, { method: 'POST' });
        }""")
        self.page.context.close()


def rest(servers):
    """Waits until the last visit has been cleared away, and a spare kernel has made itself ready."""
    for server in servers:
        wait_until(lambda server=server: not server.kernels())
    time.sleep(SPARE_AFTER_SECONDS)
    processes = [kernel for server in servers for kernel in kernel_processes(server)]
    for process in processes:
        wait_until(lambda process=process: process.cpu_percent(0.3) < 5)


def first_visits(browser, pages):
    found = {name: [] for name in pages}
    for _ in range(VISITS + 1):
        for name, (server, url, ready) in pages.items():
            rest({server for server, _, _ in pages.values()})
            if name == NO_SPARE:
                spare = spare_kernel(server)
                spare.kill()
                wait_until(lambda spare=spare: spare.status() == psutil.STATUS_ZOMBIE)
            visitor = Visitor(browser, url, ready)
            (kernel,) = server.kernels()
            megabytes = (visitor.http_bytes + visitor.socket_bytes) / 1e6
            found[name].append((visitor.seconds, megabytes, kernel.memory_full_info().pss / 1e6))
            visitor.leave()
    medians = {
        name: [statistics.median(column) for column in zip(*visits[1:], strict=True)]
        for name, visits in found.items()
    }
    print(f"{'first visit':<24}{'seconds (ratio)':>18}{'MB moved':>18}{'kernel MB (PSS)':>18}")
    for name, figures in medians.items():
        cells = (
            f"{mine:.2f} ({mine / bare:.2f})" for mine, bare in zip(figures, medians["bare"], strict=True)
        )
        print(f"{name:<24}" + "".join(f"{cell:>18}" for cell in cells))


def spins(visitor):
    page = visitor.page
    button(page, "New game").click()
    page.get_by_label("Starting cash").fill("10000")
    button(page, "Start game").click()
    expect(page.locator(".r-seat-cash").first).to_have_text("$10,000")
    page.wait_for_timeout(1500)
    visitor.spin()
    visitor.repeat(10, until=11)
    rate, early = visitor.spin()
    visitor.repeat(1000, until=1012)
    _, late = visitor.spin()
    visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    slowed = ", ".join(f"{visitor.spin()[0]:.1f}" for _ in range(SLOWED_SPINS))
    print(f"frames a second: {rate:.1f}; in each spin with the CPU slowed four times: {slowed}")
    print(f"kB for a bet and a spin: {early / 1e3:.1f} at spin 12, {late / 1e3:.1f} at spin 1,013")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        notebook = Path(folder) / "bare.ipynb"
        cell = nbformat.v4.new_code_cell("import ipywidgets\nipywidgets.Button(description='Go')")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), notebook)
        browser = launch_chromium(playwright)
        with (
            stock_voila(notebook) as bare,
            roulette_server("--no-login", "--table", "european", data=folder) as table,
            roulette_server(data=Path(folder, "accounts")) as login,
            roulette_server("class", data=Path(folder, "class")) as classroom,
        ):
            playable = [".r-spot", ".r-spin", ".r-face text"]
            pages = {
                "bare": (bare, bare.url, [".jupyter-button"]),
                "table": (table, table.url, playable),
                "table, with its charts": (table, table.url, [".r-face .textpoint", ".r-ledger .main-svg"]),
                "login": (login, login.url, ["input[type=password]"]),
                "console": (classroom, teacher_link(classroom), [".r-tabs button", ".r-body .r-primary"]),
                NO_SPARE: (table, table.url, playable),
            }
            first_visits(browser, pages)
            spins(Visitor(browser, table.url, playable))


if __name__ == "__main__":
    main()
