"""The self-contained site, under a path, in a browser that is refused every other address."""

import re

import pytest
from playwright.sync_api import expect

from roulette import Experiment, systems
from roulette.lessons.hand_in import mark_pile, read_paths
from roulette.lessons.keys import answer_key
from roulette.lessons.marking import Standing
from roulette.lessons.notebooks import locate
from roulette.settings import Settings
from tests.browser.checks import button, overflow, serious_axe_findings
from tests.browser.conftest import missing
from tests.harness import DESKTOP, PHONE
from tests.lessons.reading import write_notebook
from tests.site.host import NO_PYODIDE, build_site, hosted, pyodide_folder

LOADING_MS = 240_000
OWN_LESSON = [
    'from roulette.lessons import Lesson\nlesson = Lesson(title="Dice <b>first</b>")',
    "import sys\nif sys.platform == 'emscripten':\n    import tornado.nonesuch",
    'lesson.exercise("Two dice: how many outcomes?", 36)',
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    own = write_notebook(folder / "Dice.ipynb", *OWN_LESSON)
    done = build_site(
        folder, own, "--table", "european", "--pyodide", pyodide_folder() or missing(NO_PYODIDE)
    )
    assert done.returncode == 0, done.stderr
    with hosted(folder) as host:
        yield host


@pytest.fixture
def open_page(site, visit):
    elsewhere = []

    def follow(link, viewport=DESKTOP):
        page = visit(site.url, viewport, reduced_motion="reduce")
        foreign = re.compile(rf"^(?!{re.escape(site.url)})http")
        page.context.route(foreign, lambda route: (elsewhere.append(route.request.url), route.abort()))
        page.get_by_role("link", name=link).first.click()
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.locator("#r-site-loading")).to_have_count(0, timeout=LOADING_MS)
        return page

    yield follow
    assert (elsewhere, site.missing) == ([], [])


def test_the_front_page_is_one_small_file_and_a_wrong_address_is_named(site, visit):
    before = site.sent
    page = visit(site.url, PHONE)
    expect(page.get_by_role("link", name="Dice <b>first</b>")).to_be_visible()
    assert site.sent - before < 5000
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert serious_axe_findings(page) == []
    page.goto(f"{site.url}app/notebooks/index.html?path=nonesuch.ipynb")
    expect(page.get_by_role("alert").first).to_have_text("There is no such page.")
    page.close()
    site.missing.clear()


def test_a_game(site, open_page):
    before = site.sent
    page = open_page("Table")
    button(page, "Bet on red").click()
    page.keyboard.press("r")
    button(page, "Spin").click()
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"^\d+ \w+\. You (win|lose) \$1\b"))
    assert overflow(page) == (0, 0)
    assert site.sent - before < 25e6


def test_the_labs_exact_and_simulated_figures(open_page):
    page = open_page("Lab")
    expect(page.get_by_text("You end ahead 45% of the time")).to_be_visible(timeout=LOADING_MS)
    row = page.get_by_role("row", name="Mean loss")
    expect(row).to_contain_text(re.compile(r"\$13\.76.*\$\d+"))  # 100 − 86.2422, which Icepool gives too
    simulated = float(re.findall(r"\$([\d.]+)", row.inner_text())[1])
    spread = (
        Experiment("european", systems.Martingale("red"), bankroll=100, goal=200, spins=200).exact().final.sd
    )
    assert simulated == pytest.approx(13.76, abs=5 * spread / 100_000**0.5)

    button(page, "Oscar’s Grind").click()
    page.get_by_label("Most spins").fill("5000")
    page.get_by_label("Most spins").press("Enter")
    button(page, "Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_visible()


def test_a_lesson_is_handed_in_and_marked(open_page):
    page = open_page("Streaks", PHONE)
    assert not re.search(r"lesson\.\w+\(|import |cannot run", page.inner_text("body"))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    exercise = page.locator(".r-lesson", has_text="next five spins are all red")
    for typed, reply in (("1/32", "no green"), ("2.38%", "Correct.")):
        exercise.get_by_label("Your answer").fill(typed)
        exercise.get_by_label("Your answer").press("Enter")
        expect(exercise).to_contain_text(reply)
    page.get_by_label("Your name").fill("Zoë")
    with page.expect_download() as saved:
        button(page, "Hand in").click()
    key = answer_key(locate("4"), Settings())
    (homework,), _ = mark_pile(read_paths([saved.value.path()]), key)
    standings = [marked.standing for marked in homework.marks.values()]
    assert (homework.name, standings.count(Standing.RIGHT_LATER)) == ("Zoë", 1)

    button(page, "Show the code").click()
    expect(page.get_by_text("lesson.review()")).to_be_visible()


def test_a_teachers_lesson_goes_on_past_a_part_that_cannot_run(open_page):
    page = open_page("Dice")
    expect(page.locator(".r-site-refusal")).to_contain_text("This part cannot run in a browser.")
    page.get_by_label("Your answer").fill("36")
    page.get_by_label("Your answer").press("Enter")
    expect(page.get_by_text("Correct.")).to_be_visible()
    assert "Traceback" not in page.inner_text("body")


def test_answers_outlast_the_tab_until_a_student_starts_again(open_page):
    first = open_page("Dice")
    first.get_by_label("Your answer").fill("36")
    first.get_by_label("Your answer").press("Enter")
    expect(first.get_by_text("Correct.")).to_be_visible()
    page, url = first.context.new_page(), first.url
    first.close()
    page.goto(url)
    expect(page.get_by_text("Correct.")).to_be_visible(timeout=LOADING_MS)
    expect(page.locator("#r-site-loading")).to_have_count(0)
    button(page, "Start again").click()
    with page.expect_event("load"):
        button(page, "Yes, erase them").click()
    expect(page.locator("#r-site-loading")).to_have_count(0, timeout=LOADING_MS)
    page.get_by_label("Your answer").fill("12")
    page.get_by_label("Your answer").press("Enter")
    expect(page.get_by_text("Not yet.")).to_be_visible()
    expect(page.get_by_text("Answer: 36")).to_have_count(0)


def test_the_test_of_fairness_says_that_it_needs_scipy(open_page):
    page = open_page("Fairness")
    page.locator("textarea:visible").fill(" ".join(map(str, range(37))))
    button(page, "Test").click()
    expect(page.get_by_text("needs SciPy")).to_be_visible()
