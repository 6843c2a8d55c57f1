"""Makes the documents' pictures from the real pages: `python -m docs.pictures`."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.checks import button
from tests.browser.classes import choose, press, shows, teacher_link, turn_to
from tests.harness import DESKTOP, launch_chromium, roulette_server

PICTURES = Path(__file__).with_name("pictures")
FILM_SIZE, FRAME_MS = (768, 432), 70
PATIENT_TABLE = {"roulette.ui.table.wheel.PATIENCE_SECONDS": 3600}  # or Python ends the spin that is held
# Pauses the next spin, and holds back the timer that ends it, so that a slow machine misses no frame.
HOLD_THE_SPIN = """() => {
  const { animate } = Element.prototype, { setTimeout } = window;
  window.held = { animations: [] };
  Element.prototype.animate = function (keyframes, options) {
    const animation = animate.call(this, keyframes, options);
    if (this.closest(".r-bowl")) {
      animation.pause();
      held.animations.push(animation);
      held.ms = options.duration;
    }
    return animation;
  };
  window.setTimeout = (run, ms, ...more) =>
    held.ms && ms === held.ms && !held.finish ? ((held.finish = run), 0) : setTimeout(run, ms, ...more);
}"""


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
    page.wait_for_timeout(2500)


def frame(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).resize(FILM_SIZE, Image.Resampling.LANCZOS)


def film_a_spin(page: Page) -> None:
    """One spin at its real speed, and then its result."""
    page.evaluate(HOLD_THE_SPIN)
    button(page, "Spin").click()
    page.wait_for_function("held.finish !== undefined")
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    frames = []
    for ms in range(0, int(page.evaluate("held.ms")), FRAME_MS):
        page.evaluate("ms => held.animations.forEach(each => each.currentTime = ms)", ms)
        frames.append(frame(page))
    expect(page.locator(".r-ledger dd").first).to_have_text("30")
    page.evaluate("held.finish()")
    expect(page.locator(".r-ledger dd").first).to_have_text("31")
    page.wait_for_timeout(2500)
    frames[0].save(
        PICTURES / "table.webp",
        save_all=True,
        append_images=[*frames[1:], frame(page)],
        duration=[FRAME_MS] * len(frames) + [3000],
        quality=48,
        minimize_size=True,
    )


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
    save(teacher, "console")
    teacher.get_by_role("button", name="Expected value").click()
    press(teacher, "Lead from the front")
    turn_to(teacher, "Exercise 2")
    for asking in ("Ask the class", "Ask again"):
        press(teacher, asking)
        shows(projector, "30 of 30 have answered")
        press(teacher, "Close the question", "Show the spread")
    press(teacher, "Reveal the answer")
    save_projector(projector, "lesson")


def marks(teacher: Page, projector: Page) -> None:
    press(teacher, "Lessons", "Open at their own pace")
    teacher.wait_for_timeout(75_000)  # demo students take about a minute
    press(teacher, "Marks")
    shows(teacher, "Teach again")
    save(teacher, "marks")


def dashboard(browser: Browser) -> None:
    flags = ("--no-login", "--table", "european", "--seed", 12)
    with (
        tempfile.TemporaryDirectory() as folder,
        roulette_server(*flags, data=folder, constants=PATIENT_TABLE) as server,
        browser.new_page(viewport=DESKTOP) as page,
    ):
        page.goto(server.url)
        play(page)
        film_a_spin(page)
        button(page, "Lab").click()
        expect(page.get_by_text("Done.", exact=True)).to_be_visible()
        save(page, "lab")


def main() -> None:
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        dashboard(browser)
        for scene in (activity, lesson, marks):
            with rehearsal(browser) as pages:
                scene(*pages)


if __name__ == "__main__":
    main()
