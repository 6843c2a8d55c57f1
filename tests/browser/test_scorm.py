"""A SCORM package, played against the scorm-again runtime in a browser that can reach no other host."""

import re
from pathlib import Path

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL
from playwright.sync_api import expect

from roulette.lessons.seeds import Seeds
from roulette.site.lessons import SiteLesson
from roulette.site.runtime import copy_runtime
from roulette.site.scorm.package import write_packages
from roulette.site.scorm.runtime import SIMULATING
from tests.browser.checks import button, serious_axe_findings
from tests.browser.conftest import missing
from tests.browser.own_numbers import LOADING_MS, WRONG, Card, first_number_exercise
from tests.browser.test_site import browser  # noqa: F401
from tests.harness import PHONE, wait_until
from tests.lessons.driving import document
from tests.site.host import NO_PYODIDE, pyodide_folder
from tests.site.platform import NO_SCORM_AGAIN, platform_with, scorm_again_folder

LESSON = 6  # whose explorers call SciPy elsewhere
STUDENT = Seeds(student="platform 007123")
WRITING = "Passing a weak test says “very little”, <b>as</b> Zoë put it.\n" * 6


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    pyodide = Path(pyodide_folder() or missing(NO_PYODIDE))
    scorm_again_folder() or missing(NO_SCORM_AGAIN)
    lesson = SiteLesson("lesson", Path(), "", document(LESSON))
    return write_packages(tmp_path_factory.mktemp("scorm"), [lesson], pyodide)[0].path


@pytest.fixture
def platform(package):
    with platform_with(package) as playing:
        yield playing
    assert playing.missing == []


def lesson_in(page):
    return page.frame_locator("iframe").frame_locator("iframe")


def exercises(lesson):
    return [Card(lesson, each, STUDENT) for each in document(LESSON).key.questions if each.earns_mark]


def leave(page):
    """As a platform's Exit does. It returns the errors that the runtime reported."""
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("calls.at(-1) === 'Finish'")
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    return page.evaluate("errors")


def without_python(visit, url):
    page = visit("about:blank")
    page.context.route("**/pyodide.asm.wasm.bin", lambda route: route.abort())
    page.goto(url)
    return page


def test_a_student_leaves_half_way_resumes_in_another_browser_finishes_and_reviews(platform, visit):
    page = visit(platform.url)
    lesson, question = lesson_in(page), first_number_exercise(document(LESSON), simulated=True)
    first, *_ = cards = exercises(lesson)
    first.solve()
    wait_until(
        lambda: platform.standing == ("incomplete", str(round(100 / len(cards), 2)).removesuffix(".0"))
    )
    expect(lesson.get_by_label("Name or id").or_(button(lesson, "Hand in"))).to_have_count(0)
    shown = next(card for card in reversed(cards) if card.version.kind == "number")
    shown.answer(WRONG)
    shown.press("Show me how")
    expect(shown.block).to_contain_text("Here is one way")
    lesson.get_by_label("Your explanation").first.fill(WRITING)
    button(lesson, "Save my answer").first.click()
    expect(lesson.get_by_text("Saved.")).to_be_visible()
    assert leave(page) == []
    half_way = platform.standing
    assert " ".join(each["student_response"] for each in platform.cmi["interactions"].values()) == " ".join(
        WRITING.split()
    )

    page = without_python(visit, platform.url)
    expect(lesson_in(page).get_by_text("Python could not be loaded")).to_be_visible()
    expect(lesson_in(page).get_by_label("Your answer").first).to_be_hidden()
    assert (leave(page), platform.standing) == ([], half_way)

    page = visit(platform.url, PHONE)
    lesson = lesson_in(page)
    first, *others = exercises(lesson)
    expect(first.block).to_contain_text("Correct.", timeout=LOADING_MS)
    expect(lesson.get_by_label("Your explanation").first).to_have_value(WRITING.strip())
    for card in others:
        if card.version and button(card.block, "Try another").count():
            card.try_another()
        card.solve()
    for box in lesson.get_by_label("Your explanation").all()[1:]:
        box.fill("So do I.")
        button(box.locator("xpath=ancestor::section"), "Save my answer").click()
    expect(
        lesson.get_by_text(f"Your mark is {len(cards)} of {len(cards)}. The platform knows")
    ).to_be_visible()
    simulated = Card(lesson, question, STUDENT)
    simulated.press("Simulate it")
    expect(simulated.block).to_contain_text(re.compile("You said .*10,000"), timeout=LOADING_MS)
    explorer = lesson.locator(".r-explorer-block", has=lesson.get_by_role("slider")).first
    drawn = explorer.locator(".r-figures").text_content()
    explorer.get_by_role("slider").first.press("ArrowRight")
    expect(explorer.locator(".r-figures")).not_to_have_text(drawn, timeout=LOADING_MS)
    expect(explorer.locator(".main-svg").first).to_be_visible()
    assert serious_axe_findings(page) == []
    assert (leave(page), platform.standing) == ([], ("completed", "100"))
    assert platform.cmi["core"]["score"] == {"raw": "100", "min": "0", "max": "100"}

    kept, platform.launch["lesson_mode"] = platform.cmi["suspend_data"], "review"
    page = visit(platform.url)
    lesson = lesson_in(page)
    expect(exercises(lesson)[-1].block).to_contain_text("Correct.", timeout=LOADING_MS)
    lesson.locator(".r-prediction-block button").first.click()
    expect(lesson.get_by_text("answers cannot be changed")).to_be_visible()
    assert (leave(page), platform.standing, platform.cmi["suspend_data"]) == ([], ("completed", "100"), kept)


def test_unreadable_answers_and_failed_saves_are_told_and_cost_no_score(platform, visit):
    core = {"exit": "suspend", "lesson_status": "incomplete", "score": {"raw": "50"}}
    platform.cmi = {"core": core, "suspend_data": "R1.cut-sho"}
    page = visit(platform.url)
    lesson = lesson_in(page)
    warning = lesson.locator(".r-platform-warning")
    expect(warning).to_contain_text("could not be read", timeout=LOADING_MS)
    button(warning, "Close").click()
    assert platform.cmi["suspend_data"] == "R1.cut-sho"

    platform.is_down = True
    exercises(lesson)[0].solve()
    expect(warning.get_by_text("has not saved your latest work")).to_be_in_viewport()
    platform.is_down = False
    page.evaluate("refused.push('cmi.suspend_data')")
    button(warning, "Save again").click()
    expect(warning).to_contain_text("has not saved your latest work")
    page.evaluate("refused.pop()")
    button(warning, "Save again").click()
    expect(warning).not_to_contain_text("has not saved your latest work")
    assert len(platform.cmi["suspend_data"]) > 40 and platform.standing == ("incomplete", "50")

    page.evaluate("refused.push('cmi.interactions.0.id')")
    lesson.get_by_label("Your explanation").first.fill("Chance.")
    button(lesson, "Save my answer").first.click()
    expect(warning).to_contain_text("does not pass written answers to your teacher")
    button(lesson, "Finish").click()
    button(lesson, "Yes, finish").click()
    assert platform.standing == ("completed", "50")


def test_the_api_is_found_through_an_opener_and_a_visit_that_keeps_nothing_says_so(platform, visit):
    page = without_python(visit, platform.url + "opener")
    with page.expect_popup() as opened:
        page.evaluate("open('/frame')")
    expect(button(opened.value.frame_locator("iframe"), "Finish")).to_be_visible()
    assert (platform.standing, page.evaluate("errors")) == (("incomplete", ""), [])

    page.goto(platform.lesson_url)
    expect(page.get_by_role("alert").last).to_contain_text("cannot reach your school’s platform")
    platform.launch["lesson_mode"] = "browse"
    page.goto(platform.url)
    expect(lesson_in(page).get_by_role("alert").last).to_contain_text("This is a preview")
    assert "Commit" not in page.evaluate("calls")


def test_without_its_own_pyodide_a_package_is_small_and_asks_the_usual_host(package, visit, tmp_path):
    (small,) = write_packages(tmp_path, [SiteLesson("lesson", Path(), "", document(LESSON))], None)
    assert small.path.stat().st_size < package.stat().st_size / 4
    copy_runtime(Path(pyodide_folder()), tmp_path / "host", SIMULATING)

    def from_stand_in(route):
        path = tmp_path / "host" / route.request.url.rpartition("/")[2]
        route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})

    with platform_with(small.path) as platform:
        page = visit("about:blank")
        page.context.route(f"{PYODIDE_CDN_URL}/*", from_stand_in)
        page.goto(platform.url)
        exercises(lesson_in(page))[0].solve()
        wait_until(lambda: float(platform.standing[1] or 0) > 0)
