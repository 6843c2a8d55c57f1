"""Makes the README's pictures from the real pages: `python -m docs.pictures`."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.checks import button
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
    expect(page.locator(".r-ledger dd").first).to_have_text("31", timeout=20_000)
    button(page, "Rebet").click()
    button(page, "Bet on 25/26/28/29").hover()


def live_class(browser: Browser, folder: str) -> None:
    """The projector, when a rehearsal of Flat against Martingale has played its spins."""
    with roulette_server("class", "--demo-students", 30, "--seed", 1, data=folder) as server:
        teacher = browser.new_context(viewport=DESKTOP).new_page()
        teacher.goto(server.printed(r"http\S+key=\S+")[0])
        expect(teacher.locator(".r-invitation")).to_contain_text("30 demo", timeout=20_000)
        button(teacher, "Choose an activity").click()
        button(teacher, "Everyone’s hundred spins").click()
        teacher.get_by_label("Groups").select_option(label="Flat against Martingale")
        button(teacher, "Start the activity").click()
        button(teacher, "Start play").click()
        with teacher.expect_popup() as popup:
            teacher.get_by_role("link", name="Open the projector").click()
        projector = popup.value
        expect(projector.get_by_role("status")).to_contain_text("30 of 30 have finished", timeout=90_000)
        # The address is this machine's, so the picture leaves it out.
        projector.locator(".r-invitation").evaluate(
            "line => line.innerHTML = line.innerHTML.slice(line.innerHTML.indexOf('Code'))"
        )
        save(projector, "class")
        teacher.context.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        with roulette_server("--no-login", "--table", "european", "--seed", 12, data=folder) as server:
            page = browser.new_page(viewport=DESKTOP)
            page.goto(server.url)
            play(page)
            save(page, "table")
            button(page, "Lab").click()
            expect(page.locator(".r-plot:visible .trace").first).to_be_visible(timeout=20_000)
            save(page, "lab")
        live_class(browser, folder)


if __name__ == "__main__":
    main()
