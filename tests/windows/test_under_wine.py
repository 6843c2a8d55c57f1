"""A Windows Python serves, and Linux's Chromium visits. One file, so that one worker has Wine to itself.

No test opens the database from Linux, whose locks Windows would not see.
"""

import asyncio
import csv
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from roulette.server.capacity import raise_open_file_limit
from tests.browser.checks import button
from tests.browser.classes import (
    NO_ARMING,
    RED,
    SMALL_PHONE,
    begin,
    choose,
    join,
    lock_in,
    press,
    result,
    shows,
    teacher_link,
)
from tests.browser.conftest import PATIENCE_MS, missing
from tests.browser.conftest import browser as browser
from tests.browser.conftest import visit as visit
from tests.classroom.scripted_phone import ScriptedPhone
from tests.harness import wait_until
from tests.lessons.reading import write_notebook
from tests.windows import wine
from tests.windows.servers import WindowsServer

pytestmark = pytest.mark.slow

NAME = "Łucja Zoë"  # Windows' code page has the second word's letters, and not the first's
TITLE = "Dés: σ ≤ 2?"  # nor may a file be called this
CELLS = (
    "from fractions import Fraction\nfrom pathlib import Path\nimport ipywidgets\n"
    f"from roulette.lessons import Lesson\nlesson = Lesson(title={TITLE!r})",
    "print(Path('à côté.txt').read_text(encoding='utf-8'))",
    "lesson.exercise('Two sixes?', Fraction(1, 36))",
    "@ipywidgets.interact(dice=(1, 9))\ndef sides(dice=1):\n    print('Sides →', 6 * dice)",
    "lesson.play('european')",
)
CROWD = 600
WRITE_WHILE_HELD = """
import _winapi, pathlib
from roulette.cli.output import write_rows
from roulette.errors import RouletteError
from roulette.text.words import Words

others_may_only_read = 1
_winapi.CreateFile("marks.csv", _winapi.GENERIC_WRITE, others_may_only_read, 0, _winapi.OPEN_EXISTING, 0, 0)
try:
    write_rows([["name"]], pathlib.Path("marks.csv"), True, Words())
except RouletteError as refusal:
    print(refusal)
"""


@pytest.fixture(scope="module", autouse=True)
def running_wine():
    if not (wine.READY.exists() and shutil.which("wine")):
        missing("There is no Windows Python under Wine. On Debian, .ci/windows installs one.")
    with wine.running_wine():
        yield


@pytest.fixture
def patient_visit(visit):
    """On a busy machine, Wine slows down far more than Linux does."""

    def open_page(url, *size):
        page = visit("about:blank", *size)
        page.set_default_timeout(wine.PATIENCE_SECONDS * 1000)
        page.goto(url)
        return page

    expect.set_options(timeout=wine.PATIENCE_SECONDS * 1000)
    yield open_page
    expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Élèves de Łódź"
    folder.mkdir()
    return folder


@pytest.fixture
def serve(folder):
    started = []

    def start(*arguments, **options):
        started.append(WindowsServer(*arguments, data=folder / "mes données", **options))
        return started[-1]

    yield start
    for process in wine.pythons():
        process.kill()
    for server in started:
        assert not re.search("Traceback|A page failed|Warning", server.output), server.output


def stop_with_ctrl_c(server):
    assert server.stop() == 0
    server.printed("Stopped")
    wait_until(lambda: not wine.pythons(), wine.PATIENCE_SECONDS)


def crash(server, page):
    """`page` must then load again by itself."""
    page.evaluate("window.beforeTheCrash = true")
    server.kill()


def test_the_library_gives_the_readmes_answers(folder):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    (folder / "examples.txt").write_text(readme.replace("```", ""), encoding="utf-8")
    script = (
        "import doctest, locale, sys; print(sys.platform, locale.getencoding(),"
        " *doctest.testfile('examples.txt', module_relative=False, encoding='utf-8'))"
    )
    assert wine.python("-c", script, cwd=folder) == f"win32 cp1252 0 {readme.count('>>> ')}\n"


def test_a_spreadsheet_that_excel_holds_is_refused_with_advice(folder):
    (folder / "marks.csv").write_text("kept")
    (folder / "script.py").write_text(WRITE_WHILE_HELD)
    assert "Cannot replace marks.csv. If it is open in Excel" in wine.python("script.py", cwd=folder)
    assert (folder / "marks.csv").read_text() == "kept"


def test_a_login_and_a_spin_outlive_a_crash(serve, patient_visit, folder):
    server = serve("--table", "european")
    page = patient_visit(server.url)
    page.get_by_label("Name", exact=True).fill(NAME)
    page.get_by_label("Password").fill("correct horse")
    press(page, "Create account", "I understand and accept", "Play", "Start game", "Bet on red", "Spin")
    pocket, colour = re.match(r"(\d+) (\w+)", result(page)).groups()
    assert (colour == "red") == (int(pocket) in RED)

    crash(server, page)
    server = serve("--table", "european", port=server.port)
    page.wait_for_function("!window.beforeTheCrash")
    assert result(page).startswith(f"{pocket} {colour}")
    stop_with_ctrl_c(server)

    said = wine.python("-m", "roulette", "history", NAME, "--data", "mes données", "-o", "Ł.xlsx", cwd=folder)
    assert "Wrote Ł.xlsx" in said
    (game,) = list(openpyxl.load_workbook(folder / "Ł.xlsx").active.values)[1:]
    assert NAME in game


def test_a_class_plays_and_takes_the_teachers_notebook_through_a_crash(serve, patient_visit, folder):
    (folder / "à côté.txt").write_text("P(6) ≈ ⅙", encoding="utf-8")
    flags = ("class", "--lesson", wine.windows_path(write_notebook(folder / "leçon un.ipynb", *CELLS)))
    server = serve(*flags, constants=NO_ARMING)
    code = server.printed(r"class code (\w+)")[1]
    teacher, phone = patient_visit(teacher_link(server)), patient_visit(server.url, SMALL_PHONE)
    join(phone, code, NAME)
    shows(teacher, TITLE)

    press(teacher, "Live")
    choose(teacher, "One wheel")
    begin(teacher, phone)
    for page, name in ((phone, "5"), (teacher, "Close bets and spin")):
        expect(button(page, name)).to_be_visible()  # a tap could miss while the felt is being laid out
    press(phone, "Bet on red")
    shows(teacher, "1 of 1 are in, with $1")
    crash(server, teacher)
    server = serve(*flags, constants=NO_ARMING, port=server.port)
    teacher.wait_for_function("!window.beforeTheCrash")
    shows(phone, "$1 on 1 spot")
    press(teacher, "Close bets and spin")
    said = result(phone)
    assert said.endswith("You win $1." if int(said.split()[0]) in RED else "You lose $1.")
    press(teacher, "Finish and reveal")
    shows(teacher, "keeps $5.26 of every $100")

    press(teacher, "Lessons", "Lead from the front")
    shows(teacher, "P(6) ≈ ⅙")
    press(teacher, "Next", "Ask the class")
    lock_in(phone, "1/36")
    press(teacher, "Close the question", "Next")
    expect(teacher.get_by_text("Sides → 6")).to_be_visible()
    teacher.get_by_role("slider", name="dice").press("ArrowRight")
    expect(teacher.get_by_text("Sides → 12")).to_be_visible()

    press(teacher, "Marks")
    with teacher.expect_download() as download:
        press(teacher, "Download marks")
    (row,) = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert (row["nickname"], row[f"{TITLE}: Exercise 1"]) == (NAME, "right first time")

    # A game at a student's own pace is played in one more process.
    press(teacher, "Lessons", "Open at their own pace")
    press(phone, "Open the lesson", "Bet on red", "Spin")
    expect(phone.get_by_role("status").filter(has_text=re.compile(r"\d+ (red|black|green)"))).to_be_visible()
    stop_with_ctrl_c(server)


def test_a_class_holds_more_phones_than_select_can_watch(serve):
    raise_open_file_limit()
    server = serve("class")
    code = server.printed(r"class code (\w+)")[1]

    async def crowd():
        phones = []
        while len(phones) < CROWD:
            phones += await asyncio.gather(*(ScriptedPhone(server.url).join(code) for _ in range(100)))
        assert len({phone.shown["nickname"] for phone in phones if phone.connected}) == CROWD

    # In a thread, since Playwright keeps a loop running in this one.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, crowd()).result()
