import re

import pytest
from playwright.sync_api import expect

from roulette.lessons.catalogue import LESSONS
from roulette.lessons.hand_in import mark_pile, read_paths
from roulette.lessons.keys import answer_key
from roulette.lessons.marking import Standing
from roulette.lessons.worksheets.pages import pages
from roulette.rules.table import Rules
from tests.browser.checks import button, casino_words_on, serious_axe_findings
from tests.harness import DESKTOP, PHONE
from tests.lessons.reading import write_notebook


def opened(page):
    button(page, "Show the questions").wait_for()
    expect(page.locator(".r-chart:not(:has(svg))")).to_have_count(0)
    return page


def piece(page, text):
    return page.locator(".r-lesson", has_text=text)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_served_lesson_fits_a_phone_and_shows_no_code(lesson, serve, visit):
    server = serve("lessons", lesson.number)
    page = opened(visit(server.url, PHONE))
    assert page.title() == lesson.title
    assert not re.search(r"lesson\.\w+\(|import |Run All|There was an error", page.inner_text("body"))
    assert "answer=" not in page.content()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert [url for url in fetched if not url.startswith((server.url, "blob:", "data:"))] == []


def test_working_through_a_lesson(serve, visit):
    page = opened(visit(serve("lessons", 4, "--table", "european", "--seed", 1).url, DESKTOP))
    button(page, "About 25%").click()

    page.get_by_label("Your sequence").press_sequentially("rbrrbrbbrb" * 6)
    expect(piece(page, "fool the detective")).to_contain_text("60 so far")
    piece(page, "fool the detective").get_by_role("button", name="Red").dblclick()
    button(page, "Examine it").click()
    expect(piece(page, "fool the detective")).to_contain_text(re.compile("62 so far.*Made up", re.S))

    longest = piece(page, "for each of 1,000 players")
    for _ in range(3):
        longest.get_by_role("slider", name="Spins").press("ArrowRight")
    expect(longest).to_contain_text("72.9%")

    exercise = piece(page, "next five spins are all red")
    for typed, reply in (("1/32", "no green"), ("lots", "one number"), ("2,38 %", "Correct.")):
        exercise.get_by_label("Your answer").fill(typed)
        exercise.get_by_label("Your answer").press("Enter")
        expect(exercise).to_contain_text(reply)

    button(page, "Check my predictions").click()
    expect(piece(page, "How did you do?")).to_contain_text("The answer is “About 75%”")
    button(page, "Show the questions").click()
    expect(piece(page, "More practice")).to_contain_text("37 pockets")
    assert serious_axe_findings(page) == []

    page.reload()
    expect(exercise).to_contain_text("Correct.")
    expect(button(page, "About 25%")).to_have_attribute("aria-pressed", "true")


def test_lesson_2_accepts_its_own_spellings(serve, visit):
    page = opened(visit(serve("lessons", 2).url))
    spellings = ("-1/19 of a dollar", "-$0.05", "-0.0526...", "-2/38 = -0.0526", "-5.3c")
    for number, right in (*((1, typed) for typed in spellings), (3, "-19.99"), (5, "37 to 1")):
        exercise = piece(page, f"Exercise {number}")
        for typed, reply in (("9", "9? Not yet."), (right, "Correct.")):
            exercise.get_by_label("Your answer").fill(typed)
            button(exercise, "Check").click()
            expect(exercise.get_by_role("log")).to_have_text(reply)


def test_lesson_6_takes_one_call_and_offers_a_decision_as_a_choice(serve, visit):
    page = opened(visit(serve("lessons", 6).url))
    button(page, "It is fair").click()
    for call in ("It is fair", "It is biased"):
        expect(button(page, call)).to_have_attribute("aria-disabled", "true")
    button(page, "Show the questions").click()
    decision = page.locator(".r-practice", has_text="Question 3")
    decision.locator(".r-options button").first.click()
    expect(decision.get_by_role("log")).to_contain_text(re.compile("Correct|Not yet"))
    expect(decision.get_by_role("textbox")).to_have_count(0)


def test_lesson_5_on_a_phone_plays_its_game_and_draws_flat_play_as_one_hump(serve, visit):
    page = opened(visit(serve("lessons", 5, "--seed", 1).url, PHONE))
    button(page, "Bet on 36").click()
    button(page, "Spin").click()
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"^\d+ (black|white)\. You (win|lose)"))

    systems = piece(page, "A system on red")
    button(systems, "Flat").click()
    expect(button(systems, "Flat")).to_have_attribute("aria-pressed", "true")
    slider = systems.get_by_role("slider")
    for _ in range(10):
        slider.press("ArrowRight")
    expect(systems.get_by_role("img", name="after 500 spins")).to_be_visible()
    bars = systems.locator(".bars .point path")
    ruined, *heights = bars.evaluate_all("bars => bars.map(bar => bar.getBBox().height)")
    peak = heights.index(max(heights))
    assert ruined > 0 and peak > 3
    assert heights == sorted(heights[:peak]) + sorted(heights[peak:], reverse=True)


def test_a_worksheet_prints_on_two_sides_and_its_key_on_one(visit):
    page = visit("about:blank")
    for lesson in LESSONS:
        for markup, sides in zip(
            pages(lesson, Rules.load("en-prison"), 0, True).values(), (2, 1), strict=True
        ):
            page.set_content(markup)
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sides, (lesson, paper)


def test_a_reload_loses_nothing_and_unlocks_nothing(serve, visit):
    page = opened(visit(serve("lessons", 2, "--neutral").url, PHONE))
    button(page, "A dozen").click()
    button(page, "Take my turn").click()
    pooled = piece(page, "Pool the class").get_by_role("table").inner_text()
    shown, unchecked = piece(page, "Exercise 1"), piece(page, "Exercise 2").get_by_label("Your answer")
    for typed in ("0", "-1/19"):
        shown.get_by_label("Your answer").fill(typed)
        shown.get_by_role("button", name="Check").click()
        shown.get_by_role("button", name="Show me how").click()
        expect(shown).to_contain_text("Here is one way")
    unchecked.fill("35/3")
    button(page, "Check my predictions").click()
    button(page, "Show the questions").click()
    piece(page, "More practice").get_by_label("Your answer").first.fill("12")
    page.get_by_label("Your explanation").fill("Half a thought\non two lines")
    assert casino_words_on(page) == [] and serious_axe_findings(page) == []
    top = page.evaluate("new Promise(done => requestAnimationFrame(() => done(scrollY)))")

    page.reload()
    expect(piece(page, "How did you do?")).to_contain_text("solved 0 of the 7")
    expect(page.get_by_label("Your explanation")).to_have_value("Half a thought\non two lines")
    expect(piece(page, "More practice").get_by_label("Your answer").first).to_have_value("12")
    expect(unchecked).to_have_value("35/3")
    assert top > 3000
    page.wait_for_function("top => Math.abs(scrollY - top) < 5", arg=top)
    assert piece(page, "Pool the class").get_by_role("table").inner_text() == pooled
    expect(shown).to_contain_text("Here is one way")
    button(page, "They all lose the same").click()
    expect(button(page, "A dozen")).to_have_attribute("aria-pressed", "true")
    expect(piece(page, "How did you do?")).to_contain_text("You said “A dozen”")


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
    page.get_by_label("Your name").press_sequentially("Ada")
    with page.expect_download() as saved:
        button(page, "Hand in").click()
    (homework,), problems = mark_pile(read_paths([saved.value.path()]), answer_key(path))
    assert (homework.name, problems) == ("Ada", [])
    assert [marked[:2] for marked in homework.marks.values()] == [
        (Standing.RIGHT_FIRST_TIME, "6"),
        (Standing.ANSWERED, "For fun"),
    ]


def test_answers_outlast_the_tab_until_a_student_starts_again(serve, visit, tmp_path):
    path = write_notebook(
        tmp_path / "dice.ipynb",
        'from roulette.lessons import Lesson\nlesson = Lesson(title="Dice")',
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
    page.get_by_label("Your name").fill("Ada")
    with page.expect_download() as saved:
        button(page, "Hand in").click()
    (homework,), _ = mark_pile(read_paths([saved.value.path()]), answer_key(path))
    standings = [marked.standing for marked in homework.marks.values()]
    assert standings == [Standing.RIGHT_FIRST_TIME, Standing.NO_MARK]

    button(page, "Start again").click()
    with page.expect_event("load"):
        button(page, "Yes, erase them").click()
    button(page, "Seven").click()
    button(page, "Check my predictions").click()
    expect(page.get_by_text("solved 1 of the 2")).to_be_visible()
    for label in ("Your answer", "Your name"):
        expect(page.get_by_label(label)).to_have_value("")
