"""Makes the documents' pictures from the real pages: `python -m docs.pictures`."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.checks import button
from tests.browser.classes import choose, press, shows, teacher_link, turn_to
from tests.harness import DESKTOP, launch_chromium, roulette_server

PICTURES = Path(__file__).with_name("pictures")


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(2500)
    page.screenshot(path=PICTURES / f"{name}.jpg", quality=88)


def play(page: Page) -> None:
    for bet in ("black", "black", "dozen 2", "17/20"):
        button(page, f"Bet on {bet}").click()
    for spins in (10, 20, 30):
        button(page, "10 times").click()
        expect(page.locator(".r-ledger dd").first).to_have_text(str(spins))
    button(page, "Rebet").click()
    button(page, "Spin").click()
    expect(page.locator(".r-ledger dd").first).to_have_text("31")
    button(page, "Rebet").click()
    button(page, "Bet on 25/26/28/29").hover()


@contextmanager
def rehearsal(browser: Browser) -> Iterator[tuple[Page, Page]]:
    """The console and the projector of a class of thirty demo students."""
    with (
        tempfile.TemporaryDirectory() as folder,
        roulette_server("class", "--demo-students", 30, "--seed", 1, data=folder) as server,
        browser.new_context(viewport=DESKTOP) as context,
    ):
        teacher = context.new_page()
        teacher.goto(teacher_link(server))
        with teacher.expect_popup() as popup:
            teacher.get_by_role("link", name="Open the projector").click()
        shows(popup.value, "Demo 30")
        yield teacher, popup.value


def save_projector(projector: Page, name: str) -> None:
    """The address is this machine's, so the picture leaves it out."""
    projector.wait_for_timeout(2500)
    projector.locator(".r-invitation").evaluate(
        "line => line.innerHTML = line.innerHTML.slice(line.innerHTML.indexOf('Code'))"
    )
    save(projector, name)


def activity(teacher: Page, projector: Page) -> None:
    choose(teacher, "Everyone’s hundred spins")
    teacher.get_by_label("Groups").select_option(label="Flat against Martingale")
    press(teacher, "Start the activity", "Start play")
    shows(projector, "30 of 30 have finished")
    save_projector(projector, "class")


def lesson(teacher: Page, projector: Page) -> None:
    press(teacher, "Lessons")
    teacher.get_by_role("button", name="Expected value").click()
    press(teacher, "Lead from the front")
    turn_to(teacher, "Exercise 2")
    for asking in ("Ask the class", "Ask again"):
        press(teacher, asking)
        shows(projector, "30 of 30 have answered")
        press(teacher, "Close the question", "Show the spread")
    press(teacher, "Reveal the answer")
    save_projector(projector, "lesson")


def main() -> None:
    expect.set_options(timeout=90_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        with roulette_server("--no-login", "--table", "european", "--seed", 12, data=folder) as server:
            page = browser.new_page(viewport=DESKTOP)
            page.goto(server.url)
            play(page)
            save(page, "table")
            button(page, "Lab").click()
            expect(page.get_by_text("Done.", exact=True)).to_be_visible()
            save(page, "lab")
            page.close()
        for scene in (activity, lesson):
            with rehearsal(browser) as pages:
                scene(*pages)


if __name__ == "__main__":
    main()
