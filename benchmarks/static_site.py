"""The static site's lesson 2 and its table, against the same site's JupyterLite page with one button in it.

The host is on loopback, with gzip and ten minutes of caching. Bytes are those that it sends. The second visit
is in the same browser profile. The table is playable when a number and the wheel are on show. A lesson takes
typing when its script has kept what was typed, and Enter is then pressed at once, on the practice numbers.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.harness import DESKTOP, QUIET_FLAGS, find_chromium, launch_chromium
from tests.site.host import NO_PYODIDE, build_site, hosted, pyodide_folder

PATIENCE_MS = 300_000
BASELINE, TYPING = "one button", "lesson takes typing"
TABLE_READY = '!document.querySelector("#r-site-loading") && document.querySelector(".r-face text")'
BUTTON_READY = '!document.querySelector("#r-site-loading") && document.querySelector(".jupyter-button")'
ONE_BUTTON = [
    "import piplite\nawait piplite.install(['ipywidgets'], deps=False)",
    "import ipywidgets\nipywidgets.Button().add_class('r-app')",
]


def put_baseline_in_place_of_the_lab(folder: Path) -> None:
    path = folder / "app" / "files" / "lab.ipynb"
    notebook = json.loads(path.read_text("utf-8"))
    for cell, source in zip(notebook["cells"], ONE_BUTTON, strict=True):
        cell["source"] = source
    path.write_text(json.dumps(notebook), "utf-8")


def notebook(name: str, ready: str, label: str) -> Callable[[Page, str], Iterator[str]]:
    def visit(page: Page, site: str) -> Iterator[str]:
        page.goto(f"{site}app/notebooks/index.html?path={name}.ipynb")
        page.wait_for_function(ready, polling=100)
        yield label

    return visit


def lesson(page: Page, site: str) -> Iterator[str]:
    page.goto(f"{site}app/lessons/lesson-2.html", wait_until="domcontentloaded")
    exercise = page.locator(".r-drawn-block", has=page.get_by_label("Your answer")).first
    exercise.get_by_label("Your answer").fill("0.123")
    page.wait_for_function('Object.values(localStorage).join().includes("0.123")')
    yield TYPING
    page.keyboard.press("Enter")
    page.wait_for_function("remark => remark.textContent", arg=exercise.locator(".r-remark").element_handle())
    yield "lesson's first number marked"
    page.evaluate("localStorage.clear()")


def two_visits(playwright, host, visit) -> Iterator[tuple[str, str, float, float]]:
    """The seconds and megabytes to each stage of each visit. A private window's cache is too small."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(playwright), args=QUIET_FLAGS, viewport=DESKTOP
        )
        context.set_default_timeout(PATIENCE_MS)
        for which in ("first visit", "second visit"):
            page, before, started = context.new_page(), host.sent, time.perf_counter()
            for stage in visit(page, host.url):
                yield which, stage, time.perf_counter() - started, (host.sent - before) / 1e6
            page.close()
        context.close()


def kilobytes_to_take_typing(playwright, host) -> float:
    """Python is fetched meanwhile, so the page shows that it needs no other file by being refused them."""
    browser, before = launch_chromium(playwright), host.sent
    page = browser.new_page(viewport=DESKTOP)
    page.context.route(lambda url: not url.endswith(".html"), lambda route: route.abort())
    next(lesson(page, host.url))
    browser.close()
    return (host.sent - before) / 1e3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    if not pyodide_folder():
        raise SystemExit(NO_PYODIDE)
    visits = (
        notebook("table", TABLE_READY, "table playable"),
        notebook("lab", BUTTON_READY, BASELINE),
        lesson,
    )
    measured = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, hosted(folder) as host:
        build_site(folder, "--table", "european", "--pyodide", pyodide_folder()).check_returncode()
        put_baseline_in_place_of_the_lab(Path(folder))
        print(f"{TYPING} after {kilobytes_to_take_typing(playwright, host):.0f} kB")
        for visit in visits * rounds:
            for which, stage, *figures in two_visits(playwright, host, visit):
                measured[which, stage].append(figures)
    medians = {key: list(map(statistics.median, zip(*each, strict=True))) for key, each in measured.items()}
    for (which, stage), (seconds, megabytes) in sorted(medians.items()):
        size = "" if stage == TYPING else f", {megabytes:.1f} MB"
        print(f"{which}, {stage}: {seconds:.2f} s, {seconds / medians[which, BASELINE][0]:.2f} times{size}")


if __name__ == "__main__":
    main()
