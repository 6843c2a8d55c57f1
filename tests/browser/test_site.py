"""The site, under a path, in a browser that is refused every other address."""

import json
import re
from pathlib import Path

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL
from playwright.sync_api import expect, sync_playwright

from roulette import Experiment, systems
from roulette.languages import words_for_browser
from roulette.lessons.catalogue import LESSONS
from roulette.lessons.homework import mark_pile, read_paths
from roulette.lessons.questions.attempts import Standing
from roulette.lessons.seeds import Seeds
from roulette.site import packages
from roulette.site.runtime import copy_runtime, read_lock
from roulette.text.words import Words
from tests.browser.checks import button, casino_words_on, overflow, serious_axe_findings
from tests.browser.conftest import missing
from tests.browser.own_numbers import LOADING_MS, WRONG, Card, first_number_exercise, give_name
from tests.browser.test_class_languages import CLIPPED
from tests.harness import DESKTOP, NO_CHROMIUM, PHONE, QUIET_FLAGS, find_chromium
from tests.lessons.driving import document
from tests.lessons.reading import write_notebook
from tests.site.fetch_pyodide import replaced_by
from tests.site.host import NO_PYODIDE, build_site, hosted, pyodide_folder

LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
OWN_LESSON = [
    'from roulette.lessons import Lesson\nlesson = Lesson(title="Dice <b>first</b>")',
    "import sys\nif sys.platform == 'emscripten':\n    import tornado.nonesuch",
    'lesson.exercise("Two dice: how many outcomes?", 36)',
    'lesson.write("Why?", "It is **six** times $6^1$.")',
    "import ipywidgets\nroll = ipywidgets.Button(description='Roll')\n"
    "roll.on_click(lambda _: setattr(roll, 'description', f'Rolled {6 * 7}'))\nroll",
    "lesson.review()",
]
# As commit 09ff9eb left them: an answer, a sentence that was not saved, and a name.
KEPT_BY_THE_FIRST_RELEASE = {
    "number-ffba252722": '{"entries":["12","36"],"shown":false}',
    "r-typed-020fec3fb0": "Half a thought",
    "r-typed-0f21996046": "Zoë",
}


@pytest.fixture(scope="module")
def browser():
    """It can look up no host, so even a request that no route catches stays on this machine."""
    with sync_playwright() as playwright:
        chromium = find_chromium(playwright) or missing(NO_CHROMIUM)
        yield playwright.chromium.launch(executable_path=chromium, args=[*QUIET_FLAGS, *LOOPBACK_ONLY])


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
def front_page(site, visit):
    elsewhere = []

    def open_it(viewport=DESKTOP, **options):
        page = visit(site.url, viewport, reduced_motion="reduce", **options)
        foreign = re.compile(rf"^(?!{re.escape(site.url)})http")
        page.context.route(foreign, lambda route: (elsewhere.append(route.request.url), route.abort()))
        return page

    yield open_it
    assert (elsewhere, site.missing) == ([], [])


@pytest.fixture
def open_page(front_page):
    return lambda link: open_notebook(front_page(), link)


def open_notebook(page, link):
    page.get_by_role("link", name=link).first.click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("#r-site-loading")).to_have_count(0, timeout=LOADING_MS)
    return page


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


def test_a_browser_is_given_the_language_that_a_server_would_choose(site, front_page):
    page = front_page()
    for wishes in (
        "de",
        "de,fr-CH,es",
        "es-419",
        "ES-cl",
        "es,es-Latn-CR",
        "es-ES,es-MX",
        "constructor,en-GB,fr",
    ):
        wanted = json.dumps({"value": wishes.split(","), "configurable": True})
        page.add_init_script(f"Object.defineProperty(navigator, 'languages', {wanted})")
        page.goto(f"{site.url}index.es.html", wait_until="commit")
        language = words_for_browser(Words(), wishes).language
        expect(page).to_have_url(site.url + f"index.{language}.html".replace(".en", ""))


def test_a_french_lesson_fits_a_phone_and_its_answers_carry_into_english(site, front_page):
    page, fetched = front_page(PHONE, locale="fr-FR"), []
    page.context.on("request", lambda request: fetched.append(request.url))
    for lesson in LESSONS:
        page.goto(f"{site.url}app/lessons/lesson-{lesson.number}.fr.html")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert page.evaluate(CLIPPED) == []
    page.goto(f"{site.url}app/lessons/own-dice.html", wait_until="commit")
    page.get_by_label("Votre réponse").first.fill("36,0")
    button(page, "Vérifier").click()
    expect(page.get_by_text(Words(language="fr")("Correct."))).to_be_visible(timeout=LOADING_MS)
    page.get_by_label("Votre nom").fill("Zoë")
    assert set(re.findall(r"catalogue_\w+", " ".join(fetched))) == {"catalogue_fr"}

    fetched.clear()
    page.get_by_label("Langue").select_option("en")
    expect(page).to_have_url(re.compile("own-dice.html$"))
    expect(page.get_by_text("Correct.")).to_be_visible(timeout=LOADING_MS)
    expect(page.get_by_label("Your name")).to_have_value("Zoë")
    page.get_by_role("link", name="Roulette").click()
    expect(page.get_by_role("heading", name="Lessons")).to_be_visible()
    assert "catalogue_" not in " ".join(fetched)


def test_the_table_at_its_usual_address_is_in_the_browsers_language_and_region(site, front_page):
    page, mexican = front_page(locale="es-MX"), Words(language="es-MX")
    page.wait_for_url("**/index.es-MX.html")
    page.goto(f"{site.url}app/notebooks/index.html?path=table.ipynb", wait_until="commit")
    button(page, mexican("Bet on {spot}", spot="rojo")).click(timeout=LOADING_MS)
    button(page, "Girar").click()
    expect(page.get_by_role("status")).to_contain_text("$1")  # Spain has 1 $
    expect(page.locator("html")).to_have_attribute("lang", "es")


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

    button(page, "Markov chain").click()
    button(page, "One spin").click(timeout=LOADING_MS)
    expect(page.locator(".r-flow-figure", has_text="48.6%")).to_be_visible()  # 18/37


def test_a_lesson_needs_no_python_to_be_read_and_marks_an_early_answer_once_python_comes(site, front_page):
    page, held, numpy = front_page(PHONE), [], []
    page.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page.context.route("**/numpy-*.whl", lambda route: numpy.append(route))
    with page.expect_response("**/lesson-1.html") as opened:
        page.get_by_role("link", name="Chance and the long run").click()
    question = first_number_exercise(document(1))
    practice, own = (Card(page, question, seeds) for seeds in (Seeds(), Seeds.of_name("Zoë")))
    assert opened.value.request.sizes()["responseBodySize"] < 200_000
    assert page.evaluate("window.roulettePlotly") is None
    practice.answer(WRONG)
    expect(page.get_by_text("Python is still loading")).to_be_in_viewport()
    page.locator("r-plot").first.scroll_into_view_if_needed()
    expect(page.locator("r-plot .main-svg").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert serious_axe_findings(page) == []

    held.pop().abort()
    expect(page.get_by_text("Python could not be loaded")).to_be_in_viewport()
    page.context.unroute("**/pyodide.asm.wasm")
    button(page, "Try again").click()
    expect(practice.block).to_contain_text("Not yet.", timeout=LOADING_MS)
    with page.expect_request("**/numpy-*.whl", timeout=LOADING_MS):
        button(page, "Take my turn").click()
    give_name(page, "Zoë")

    # Marking goes on, even in the same question, while a turn and a simulation wait for NumPy.
    simulated = Card(page, first_number_exercise(document(1), simulated=True), Seeds.of_name("Zoë"))
    simulated.answer(WRONG)
    simulated.press("Simulate it")
    expect(simulated.block).to_contain_text("Simulating…")
    simulated.try_another()
    simulated.solve()
    simulated.press("Simulate it")
    own.solve()
    numpy.pop().continue_()
    expect(page.get_by_text("That was your turn.")).to_be_visible(timeout=LOADING_MS)
    expect(simulated.block).to_contain_text(re.compile("You said .*10,000"), timeout=LOADING_MS)
    assert numpy == []  # the Python that marks never asked for it

    with page.expect_download() as saved:
        button(page, "Hand in").click()
    key = document(1).key
    (homework,), _ = mark_pile(read_paths([saved.value.path()]), key, Words())
    standings = [key.question(name).assess(each).standing for name, each in homework.attempts.items()]
    turn = Standing.ANSWERED  # which the other Python took
    assert (homework.name, set(standings)) == ("Zoë", {Standing.RIGHT_FIRST_TIME, Standing.RIGHT_LATER, turn})

    # On her return she is never shown the practice numbers, which the page's HTML has.
    page.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    with page.expect_request("**/pyodide.asm.wasm"):
        page.reload()
    expect(page.get_by_text("Getting your numbers and answers")).to_be_visible()
    expect(page.locator(".r-drawn-block :is(p, input, button):visible")).to_have_count(0)
    page.context.unroute("**/numpy-*.whl")
    held.pop().continue_()
    assert own.version
    expect(own.block).to_contain_text("Correct.")


# Goes at the end of worker.js, and makes requests when NumPy has been unpacked but is still being compiled.
REQUEST_WHILE_COMPILING = """
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (code, imports) => {
  if (ArrayBuffer.isView(code) && new TextDecoder().decode(code.slice()).includes("PyInit__pcg64")) {
    const asked = Promise.all(settings.slowBlocks.map((show) => answer({ show })));
    asked.then((replies) => console.log(`Refused: ${replies.map((each) => each.refusal).join("")}`));
  }
  return instantiate(code, imports);
};"""


def test_a_request_that_comes_while_numpy_is_half_loaded_waits_for_the_rest(front_page):
    page = front_page()
    page.context.route(
        "**/worker.js*",
        lambda route: route.fulfill(
            response=(sent := route.fetch()), body=sent.text() + REQUEST_WHILE_COMPILING
        ),
    )
    with page.expect_console_message(lambda said: "Refused" in said.text, timeout=LOADING_MS) as said:
        page.get_by_role("link", name="Spread and the central").click()
    assert said.value.text == "Refused: "


def test_the_first_releases_link_and_answers_still_open_until_a_student_starts_again(site, front_page):
    page = front_page()
    key = "roulette-lesson /any/path/app/notebooks/index.html title: Dice <b>first</b>"
    page.evaluate(
        "([key, text]) => sessionStorage.setItem(key, text)", [key, json.dumps(KEPT_BY_THE_FIRST_RELEASE)]
    )
    page.goto(f"{site.url}app/notebooks/index.html?path=own-dice.ipynb", wait_until="commit")
    expect(page.get_by_text("Correct.")).to_be_visible(timeout=LOADING_MS)
    expect(page.get_by_label("Your name")).to_have_value("Zoë")
    expect(page.get_by_label("Your explanation")).to_have_value("Half a thought")
    button(page, "Save my answer").click()
    button(page, "Compare your answer with ours").click()
    expect(page.locator(".r-solution math")).to_be_visible()

    page.reload()
    expect(page.locator(".r-solution strong")).to_have_text("six", timeout=LOADING_MS)
    button(page, "Start again").click()
    with page.expect_event("load"):
        button(page, "Yes, erase them").click()
    expect(page.get_by_label("Your name")).to_have_value("")
    assert page.evaluate("localStorage.length") == 0


def test_a_teachers_own_widget_runs_in_a_frame_past_a_cell_that_cannot_run(front_page):
    page = front_page()
    page.get_by_role("link", name="Dice").click()
    button(page, "Open this part").click()
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Roll").click(timeout=LOADING_MS)
    expect(frame.get_by_role("button", name="Rolled 42")).to_be_visible()
    assert frame.locator("body").inner_text().strip() == "Rolled 42"


def test_the_test_of_fairness_says_that_it_needs_scipy(open_page):
    page = open_page("Fairness")
    page.locator("textarea:visible").fill(" ".join(map(str, range(37))))
    button(page, "Test").click()
    expect(page.get_by_text("needs SciPy")).to_be_visible()


def test_the_default_site_with_a_stand_in_for_pyodides_host(tmp_path, visit):
    """It is neutral, and replaces an earlier site. The stand-in has no SciPy."""
    folder, stand_in, pyodide = (
        tmp_path / "site",
        tmp_path / "host",
        Path(pyodide_folder() or missing(NO_PYODIDE)),
    )
    (folder / "app").mkdir(parents=True)
    (folder / "index.html").write_text('<meta name="generator" content="roulette site">')
    for name in ("CNAME", "app/own-old.html"):
        (folder / name).touch()
    assert build_site(folder, "--neutral").returncode == 0
    assert (folder / "CNAME").exists() and not (folder / "app/own-old.html").exists()
    assert not (folder / "app/static/pyodide").exists()

    lock, fetched = read_lock(pyodide), set()
    needs = packages.KERNEL | packages.EVERY_PAGE | packages.FIGURES
    copy_runtime(pyodide, stand_in, [*needs.from_pyodide, *replaced_by(lock)])

    def from_stand_in(route):
        fetched.add(name := route.request.url.rpartition("/")[2])
        route.fulfill(path=stand_in / name, headers={"Access-Control-Allow-Origin": "*"})

    with hosted(folder) as host:
        page = visit(host.url, reduced_motion="reduce")
        page.context.route(f"{PYODIDE_CDN_URL}/*", from_stand_in)
        links = page.locator("li a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
        assert len(links) == 4 + len(LESSONS) and all(
            (folder / link.split("?")[0]).exists() for link in links
        )
        assert casino_words_on(page) == []

        page.goto(f"{host.url}app/lessons/lesson-1.html")
        Card(page, first_number_exercise(document(1)), Seeds(), Words(neutral=True)).solve()
        explorer = page.locator(".r-block", has_text="The proportion and the difference")
        drawn = explorer.locator(".r-figures").text_content()
        for key, expected in (("ArrowRight", "not_to_have_text"), ("ArrowLeft", "to_have_text")):
            explorer.get_by_role("slider").press(key)
            getattr(expect(explorer.locator(".r-figures")), expected)(drawn, timeout=LOADING_MS)
        assert casino_words_on(page) == []

        page.goto(host.url)
        open_notebook(page, "Demonstration")
        expect(page.locator(".r-site-figure .main-svg").first).to_be_visible()
        expect(page.get_by_text("The chance of reaching the goal is 36.75%.")).to_be_visible()
        assert (page.locator(".r-site-refusal").count(), casino_words_on(page)) == (0, [])
        button(page, "Show the code").click()
        expect(page.get_by_text("thousand.plot()")).to_be_visible()
        assert host.missing == []
    versions = {
        name.split("-")[0].replace("_", "-"): name.split("-")[1] for name in fetched if "-py3-" in name
    }
    for name in set(replaced_by(lock)) & set(needs.copied):
        assert versions[name] == lock.packages[name]["version"]
