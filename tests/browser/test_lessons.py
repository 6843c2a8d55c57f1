"""Lessons as `roulette lessons` serves them."""

import json
import re

import pytest
from playwright.sync_api import expect

from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.homework import mark_pile, read_paths
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.paper.practice import practice_for
from roulette.lessons.paper.worksheet import worksheet_pages
from roulette.lessons.questions.attempts import Standing
from roulette.lessons.seeds import Seeds
from roulette.rules.table import Rules
from roulette.text.words import Words
from tests.browser.checks import button, casino_words_on, serious_axe_findings
from tests.browser.own_numbers import WRONG, Card, first_number_exercise, give_name
from tests.harness import DESKTOP, PHONE, wait_until
from tests.lessons.driving import document
from tests.lessons.reading import write_notebook

START = 'from roulette.lessons import Lesson\nlesson = Lesson(title="Dice")'


def block(page, text):
    return page.locator(".r-block", has_text=text)


def handed_in(page, path):
    """The standing and the last entry of each question, in the file that Hand in saves."""
    page.get_by_label("Your name").press_sequentially("Ada")
    with page.expect_download() as saved:
        button(page, "Hand in").click()
    key = build_document(path).key
    (homework,), problems = mark_pile(read_paths([saved.value.path()]), key, Words())
    assert (homework.name, problems) == ("Ada", [])
    attempts = [homework.attempts[question.id] for question in key.questions]
    return [(each.assess(own).standing, own.last) for each, own in zip(key.questions, attempts, strict=True)]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_served_lesson_fits_a_phone_and_needs_no_kernel(lesson, serve, visit):
    server = serve("lessons", lesson.number)
    page = visit(server.url, PHONE)
    button(page, "Show the questions").click()
    expect(block(page, "More practice")).to_contain_text("Question 1")
    chart = page.locator(".r-explorer-block r-plot").last
    chart.scroll_into_view_if_needed()
    expect(chart.locator("svg").first).to_be_visible()
    assert page.title() == lesson.title and not server.kernels()
    assert not re.search(r"lesson\.\w+\(|import |Run All|There was an error", page.inner_text("body"))
    assert "answer=" not in page.content()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert [url for url in fetched if not url.startswith((server.url, "blob:", "data:"))] == []


def test_working_through_a_lesson(serve, visit):
    page = visit(serve("lessons", 4, "--table", "european", "--seed", 1).url, DESKTOP)
    button(page, "About 25%").click()

    page.get_by_label("Your sequence").press_sequentially("rbrrbrbbrb" * 6)
    expect(block(page, "fool the detective")).to_contain_text("60 so far")
    block(page, "fool the detective").get_by_role("button", name="Red").dblclick()
    button(page, "Examine it").click()
    expect(block(page, "fool the detective")).to_contain_text(re.compile("62 so far.*Made up", re.S))

    longest = block(page, "for each of 1,000 players")
    for _ in range(3):
        longest.get_by_role("slider", name="Spins").press("ArrowRight")
    expect(longest).to_contain_text("72.9%")

    give_name(page, "Ada")
    question = next(each for each in document(4).key.questions if "run-chance" in str(each.truth))
    exercise = Card(page, question, Seeds.of_name("Ada"))
    (slip, remark), *_ = exercise.version.slips
    in_percent = f"{float(100 * exercise.version.value):.5f} %".replace(".", ",")
    for typed, reply in ((str(slip), remark), ("lots", "one number"), (in_percent, "Correct.")):
        exercise.answer(typed)
        expect(exercise.block).to_contain_text(reply)
    exercise.press("Simulate it")
    expect(exercise.block).to_contain_text(re.compile("You said .*10,000"))
    exercise.block.locator("r-plot").scroll_into_view_if_needed()
    expect(exercise.block.locator(".main-svg").first).to_be_visible()

    button(page, "Check my predictions").click()
    expect(block(page, "How did you do?")).to_contain_text("The answer is “About 75%”")
    button(page, "Show the questions").click()
    on_this_table = practice_for(find(4), Rules.load("european"), Words()).questions[0]
    more = Card(page, on_this_table, Seeds.of_name("Ada"))
    more.block = page.locator('.r-practice[data-part="0"]')
    more.solve()
    assert serious_axe_findings(page) == []

    page.reload()
    expect(exercise.block).to_contain_text("Correct.")
    expect(more.block).to_contain_text("Correct.")
    expect(button(page, "About 25%")).to_have_attribute("aria-pressed", "true")


def test_lesson_5_on_a_phone_keeps_its_game_over_a_lost_connection(serve, visit):
    noting = "WebSocket = class extends WebSocket { constructor(url) { window.lastSocket = super(url); } }"
    page = visit(serve("lessons", 5, "--seed", 1).url, PHONE, init_script=noting, reduced_motion="reduce")
    button(page, "Bet on 36").click()
    button(page, "Spin").click()
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"^\d+ (black|white)\. You (win|lose)"))

    # Its websocket drops, as when a phone sleeps, and the game carries on.
    page.evaluate("lastSocket.close()")
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    button(page, "Rebet").click()
    button(page, "Spin").click()
    expect(page.locator(".r-game-block .r-figures > div", has_text="Spins").locator("dd")).to_have_text("2")


def test_a_worksheet_prints_on_one_sheet_and_so_does_its_key(visit):
    page = visit("about:blank")
    for lesson in LESSONS:
        key_sides = (1, 2) if lesson.number in (2, 7) else (1,)  # these keys have diagrams
        for markup, sides in zip(
            worksheet_pages(lesson, Rules.load("en-prison"), 0, Words(neutral=True)).values(),
            ((2,), key_sides),
            strict=True,
        ):
            page.set_content(markup)
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) in sides, (lesson, paper)


def test_a_reload_loses_nothing_and_unlocks_nothing(serve, visit):
    page = visit(serve("lessons", 2, "--neutral").url, PHONE)
    button(page, "A dozen").click()
    button(page, "Take my turn").click()
    pooled = block(page, "Pool the class").get_by_role("table").inner_text()
    give_name(page, "Ada")
    shown, unchecked = block(page, "Exercise 5"), block(page, "Exercise 6").get_by_label("Your answer")
    shown.get_by_label("Your answer").fill(WRONG)
    shown.get_by_role("button", name="Check").click()
    shown.get_by_role("button", name="Show me how").click()
    expect(shown).to_contain_text("Here is one way")
    unchecked.fill("35/3")
    button(page, "Check my predictions").click()
    button(page, "Show the questions").click()
    block(page, "More practice").get_by_label("Your answer").first.fill("12")
    page.get_by_label("Your explanation").last.fill("Half a thought\non two lines")
    assert casino_words_on(page) == [] and serious_axe_findings(page) == []
    top = page.evaluate("new Promise(done => requestAnimationFrame(() => done(scrollY)))")

    page.reload()
    expect(block(page, "How did you do?")).to_contain_text("solved 0 of the 18")
    expect(page.get_by_label("Your explanation").last).to_have_value("Half a thought\non two lines")
    expect(unchecked).to_have_value("35/3")
    assert top > 3000
    page.wait_for_function("top => Math.abs(scrollY - top) < 5", arg=top)
    assert block(page, "Pool the class").get_by_role("table").inner_text() == pooled
    expect(shown).to_contain_text("Here is one way")
    expect(shown.get_by_label("Your answer")).to_be_disabled()
    button(page, "Show the questions").click()
    expect(block(page, "More practice").get_by_label("Your answer").first).to_have_value("12")
    button(page, "They all lose the same").click()
    expect(button(page, "A dozen")).to_have_attribute("aria-pressed", "true")
    expect(block(page, "How did you do?")).to_contain_text("You said “A dozen”")


def test_what_is_typed_for_some_numbers_is_no_answer_to_others(serve, visit, tmp_path):
    cells = START, 'lesson.draw("long-run/expected-count", "a")', "lesson.review()"
    path = write_notebook(tmp_path / "dice.ipynb", *cells)
    question = first_number_exercise(build_document(path))
    page = visit(serve("lessons", path).url)
    card, box = Card(page, question, Seeds.of_name("Ada")), page.get_by_label("Your answer")
    box.fill("0.1")
    give_name(page, "Ada")
    expect(box).to_have_value("")
    card.answer(WRONG)
    expect(card.block).to_contain_text("Not yet")

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    behind = Card(other_tab, question, Seeds.of_name("Ada"))
    assert behind.version == card.version
    box.fill("0.2")
    card.try_another()
    expect(box).to_have_value("")
    assert not any("0.2" in text for text in page.evaluate("Object.values(localStorage)"))
    behind.block.get_by_role("button", name="Check").dispatch_event("click")  # a focus would reload the tab
    expect(behind.block).to_contain_text("did not count")
    assert behind.version == card.version
    other_tab.close()

    button(page, "Start again").click()
    with page.expect_event("load"):
        button(page, "Yes, erase them").click()
    expect(page.get_by_text("These are practice numbers")).to_be_visible()
    assert Card(page, question, Seeds()).version


def test_a_teachers_own_lesson_is_served_as_written_and_handed_in(serve, visit, tmp_path):
    (tmp_path / "sides.txt").write_text("6")
    path = write_notebook(
        tmp_path / "my lesson.ipynb",
        "# Bet on a die",
        'from roulette.lessons import Lesson\nlesson = Lesson(title="Casino <b>night</b>")',
        'lesson.exercise("How many sides?", int(open("sides.txt").read()))',
        'lesson.write("Why bet?", "Do **not**.")',
        "lesson.review()",
    )
    page = visit(serve("lessons", path, "--neutral").url, PHONE)
    page.get_by_label("Your answer").fill("6")
    button(page, "Check").click()
    assert page.title() == "Casino <b>night</b>" and "Bet on a die" in page.inner_text("body")
    page.get_by_label("Your explanation").press_sequentially("For fun")
    assert handed_in(page, path) == [(Standing.RIGHT_FIRST_TIME, "6"), (Standing.ANSWERED, "For fun")]


def test_answers_outlast_the_tab_until_a_student_starts_again(serve, visit, tmp_path):
    path = write_notebook(
        tmp_path / "dice.ipynb",
        START,
        'lesson.exercise("How many sides?", 6)',
        'lesson.choose("Which is likelier?", ["Seven", "Twelve"], "Seven")',
        "lesson.review()",
    )
    url = serve("lessons", path).url
    first = visit(url, PHONE)
    button(first, "Twelve").click()
    expect(first.get_by_text("Not yet")).to_be_visible()
    first.get_by_label("Your answer").fill("6")
    page = first.context.new_page()
    first.close()

    page.goto(url)
    expect(page.get_by_label("Your answer")).to_have_value("6")
    button(page, "Seven").click()
    assert handed_in(page, path) == [(Standing.RIGHT_FIRST_TIME, "6"), (Standing.NO_MARK, "0")]

    button(page, "Start again").click()
    with page.expect_event("load"):
        button(page, "Yes, erase them").click()
    button(page, "Seven").click()
    button(page, "Check my predictions").click()
    expect(page.get_by_text("solved 1 of the 2")).to_be_visible()
    for label in ("Your answer", "Your name"):
        expect(page.get_by_label(label)).to_have_value("")


def test_the_first_releases_answers_open_and_the_page_outlasts_a_restart_and_an_edit(serve, visit, tmp_path):
    cells = START, 'lesson.exercise("How many sides?", 6)', 'lesson.exercise("How many corners?", 8)'
    path = write_notebook(tmp_path / "dice.ipynb", *cells)
    server = serve("lessons", path, "--base-url", "/maths/")
    page = visit(server.url)
    kept = {"number-22406e6bdd": json.dumps({"entries": ["6"], "shown": False})}  # as that release wrote it
    kept |= {"scroll": "0", "r-typed-d26dbfd269": "7"}
    page.evaluate("kept => sessionStorage['roulette-lesson /maths/ title: Dice'] = kept", json.dumps(kept))
    page.reload()
    sides, corners = block(page, "Exercise 1"), block(page, "Exercise 2")
    expect(sides).to_contain_text("Correct.")
    expect(corners.get_by_label("Your answer")).to_have_value("7")

    server.stop()
    corners.get_by_label("Your answer").fill("8")
    button(corners, "Check").click()
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    server = serve("lessons", path, "--base-url", "/maths/", port=server.port)
    expect(corners).to_contain_text("Correct.")

    path.write_text(path.read_text().replace("How many corners?", "Count the corners."))
    server.printed("Students get it when they reload")
    path.write_text(path.read_text().replace(", 8)", ", eight)"))
    server.printed("Cell 3 of dice.ipynb failed.* Students keep the last save that worked")
    page.reload()
    expect(corners).to_contain_text(re.compile("Count the corners.*Correct.", re.S))


def test_a_teachers_own_widgets_and_scripts_run_in_frames(serve, visit, tmp_path):
    path = write_notebook(
        tmp_path / "dice.ipynb",
        f"{START}\nimport ipywidgets\nfrom IPython.display import HTML, IFrame",
        "dice = ipywidgets.IntSlider(1, description='Dice')\ndice",
        'lesson.exercise("How many sides?", 6)',
        "ipywidgets.interactive_output(lambda n: print('Sides:', 6 * n), {'n': dice})",
        """HTML('<button onclick="this.textContent = 2 * 3">Roll</button>')""",
        "IFrame('video.html', 100, 100)",
    )
    server = serve("lessons", path)
    assert "output of cell 6 needs the internet" in server.output
    page = visit(server.url, PHONE)
    expect(page.get_by_text("needs the internet or another file")).to_be_visible()
    scripted = page.frame_locator("r-output-frame iframe")
    button(scripted, "Roll").click()
    expect(button(scripted, "6")).to_be_visible()

    live = page.frame_locator("r-live-widget iframe")
    button(page, "Open this part").first.click()
    expect(live.get_by_role("slider")).to_be_visible()
    button(page, "Open this part").click()
    expect(live.get_by_text("Sides: 6")).to_be_visible()
    live.get_by_role("slider").press("ArrowRight")
    expect(live.get_by_text("Sides: 12")).to_be_visible()
    needed = live.locator(".r-own-widgets").bounding_box()["height"]
    wait_until(lambda: 0 <= page.locator("r-live-widget iframe").bounding_box()["height"] - needed < 1)
    wait_until(lambda: len(server.kernels()) == 1)  # the first frame's has gone
