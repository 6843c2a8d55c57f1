"""A teacher, a projector and two phones take a lesson led from the front, and the slides fit their screen."""

import csv
import re
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import expect

from roulette.classroom import demo
from roulette.classroom.led.asking import UNASKED
from roulette.classroom.led.demo import answer_as_demo_students
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.settings import Settings
from roulette.text.words import Words
from tests.browser.checks import button, overflow
from tests.browser.classes import (
    NO_ARMING,
    OVERHEAR,
    SMALL_PHONE,
    check,
    join,
    lock_in,
    press,
    shows,
    teacher_link,
    turn_to,
)
from tests.classroom.dice import CELLS, write_notebook
from tests.classroom.pupils import class_of, school_in
from tests.harness import wait_until

SMALL_PROJECTOR = {"width": 1280, "height": 720}
NEEDS_NO_SCROLLING = "box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"
TYPE_SIZE = "text => parseFloat(getComputedStyle(text).fontSize)"


def with_known_numbers(room):
    """So that each run has the same versions of the exercises."""
    with room.database.writing() as connection:
        connection.execute("UPDATE classes SET seed = 'room'")
    return room


class Classroom:
    def __init__(self, serve, visit):
        self._start = lambda port=0: serve("class", "--lesson", 2, port=port, constants=NO_ARMING)
        self._server = server = self._start()
        code = server.printed(r"class code (\w+)")[1]
        self.stored = with_known_numbers(school_in(server.data).room())
        self.teacher = visit(teacher_link(server))
        self.phones = [visit(server.url, SMALL_PHONE, init_script=OVERHEAR) for _ in range(2)]
        self.projector = visit(f"{server.url}?view=projector&code={code}", init_script=OVERHEAR)
        for phone, name in zip(self.phones, ("Ann", "Bob"), strict=True):
            join(phone, code, name)
        shows(self.projector, "Bob")

    def crash_and_restart(self, *kernel_pages):
        """Returns once those pages have loaded again by themselves."""
        for page in kernel_pages:
            page.evaluate("window.beforeTheCrash = true")
        self._server.kill()
        expect(self.phones[1].get_by_text("The connection is lost")).to_be_visible()
        self._server = self._start(self._server.port)
        for page in kernel_pages:
            page.wait_for_function("!window.beforeTheCrash")

    def marks(self):
        """The marks file's rows, by nickname. The apostrophes that keep answers from being dates are gone."""
        press(self.teacher, "Marks")
        with self.teacher.expect_download() as download:
            press(self.teacher, "Download marks")
        with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return {row["nickname"]: {name: cell.lstrip("'") for name, cell in row.items()} for row in rows}


def test_a_lesson_led_from_the_front(serve, visit):
    room = Classroom(serve, visit)
    the_teacher_takes_the_key_and_begins(room)
    the_class_predicts(room)
    the_phones_spin_between_a_game_and_an_explorer(room)
    an_exercise_outlives_a_refresh_and_a_crash(room)
    a_second_round_comes_before_any_working(room)
    the_teacher_shows_one_piece_of_writing(room)
    a_quick_question_interrupts(room)
    the_prediction_is_settled(room)

    marks, lesson = room.marks(), "2. Expected value"
    for column, expected in {
        f"{lesson}: Prediction 1, answer": ["Red", "They all lose the same"],
        f"{lesson}: Exercise 5": ["right later", "right first time"],
        f"{lesson}: Exercise 5, answer": room.right_answers,
        f"{lesson}: Exercise 2": ["not tried", "not tried"],
        f"{lesson}: Explanation 1, answer": ["<i>Rounding</i> is a gift", "Marmalade"],
        f"{lesson}: right": ["1", "1"],
        "Quick questions: Quick question 1, answer": ["20", ""],
    }.items():
        assert [marks["Ann"][column], marks["Bob"][column]] == expected, column


def test_a_teachers_figures_show_each_in_its_turn(serve, visit, tmp_path):
    cells = [
        CELLS[0] + "\nimport matplotlib.pyplot as plt, plotly.graph_objects as go, roulette",
        "# Dice\n\nA die has six faces.",
        "plt.hist([1, 2, 2])",
        "plt.plot([1, 2])\nplt.show()",
        "go.Figure(go.Bar(x=['Quince'], y=[1])).show()",
        "roulette.wins('european', 'red', 3).plot()",
        "from IPython.display import display\ndisplay(roulette.wins('european', 'red', 3))",
    ]
    server = serve("class", "--lesson", write_notebook(tmp_path / "my.ipynb", cells))
    teacher, code = visit(teacher_link(server)), server.printed(r"class code (\w+)")[1]
    projector = visit(f"{server.url}?view=projector&code={code}", init_script=OVERHEAR)
    shows(projector, code)
    press(teacher, "Lead from the front")
    shows(projector, "1 of 6")
    assert not re.search("Quince|iVBOR", projector.evaluate("overheard"))  # as every PNG begins
    for place, part in enumerate(("img", "img", ".r-chart .bars", ".r-chart .bars", "table"), 2):
        press(teacher, "Next")
        shows(projector, f"{place} of 6")
        expect(projector.locator(f".r-led-slide {part}").first).to_be_visible()
        check(projector)
    press(teacher, "Lessons", "Open at their own pace")
    phone = visit(server.url, SMALL_PHONE)
    join(phone, code)
    phone.get_by_role("button", name="Open the lesson").click()
    expect(phone.locator(".r-plot")).to_have_count(2)
    phone.locator(".r-plot").last.scroll_into_view_if_needed()
    expect(phone.locator(".r-plot").last.locator(".bars")).to_be_visible()


def test_the_fullest_exhibits_fit_a_small_projector_in_type_that_can_be_read(serve, visit, tmp_path):
    clicks = {
        "play('outlast', npcs=2)": ("Bet on 17", "1,000 times"),
        "explore('detective')": ("Use real spins", "Examine it"),
        "explore('inspection')": ("It is fair",),
        "explore('which wheel')": ("Spin 10 more", "Spin 10 more", "Look behind the curtain"),
        "explore('orders')": ("6 spins",),
        "explore('p-value')": ("Draw 1,000",),
    }
    notebook = write_notebook(tmp_path / "my.ipynb", [CELLS[0], *(f"lesson.{call}" for call in clicks)])
    server = serve("class", "--lesson", notebook)
    page = visit(teacher_link(server), SMALL_PROJECTOR)
    press(page, "Lead from the front")
    shows(page, "1 of 6")
    page.goto(f"{server.url}?view=projector")
    for place, (call, names) in enumerate(clicks.items(), 1):
        shows(page, f"{place} of 6")
        press(page, *names)
        page.wait_for_timeout(1000)
        exhibit = page.locator(".r-led-slide:visible")
        assert exhibit.evaluate(NEEDS_NO_SCROLLING), call
        size = exhibit.evaluate("box => parseFloat(getComputedStyle(box.firstChild).fontSize)")
        assert size >= (12 if "play" in call else 18), call
        page.keyboard.press("PageDown")


def test_prices_formulas_and_the_longest_answers_on_a_small_projector(serve, visit, tmp_path):
    prose = "A ticket costs $2 and the prize is $5, so $E + 2 = 5p$."
    cells = [CELLS[0], f"# Prices\n\n{prose}", f"lesson.write('Why?', model={'It is a poor bet. ' * 20!r})"]
    server = serve("class", "--lesson", write_notebook(tmp_path / "my.ipynb", cells), constants=NO_ARMING)
    teacher, code = visit(teacher_link(server)), server.printed(r"class code (\w+)")[1]
    projector = visit(f"{server.url}?view=projector&code={code}", SMALL_PROJECTOR)
    phone = visit(server.url, SMALL_PHONE)
    join(phone, code)

    def only_the_formula_is_typeset(page):
        paragraph = page.locator("p", has_text="A ticket")
        expect(paragraph.locator("math")).to_have_count(1)
        expect(paragraph).to_contain_text("costs $2 and the prize is $5, so")

    press(teacher, "Lead from the front")
    only_the_formula_is_typeset(projector)

    press(teacher, "Next", "Ask the class")
    phone.get_by_label("Your answer").fill("Half a thought")
    press(teacher, "Quick question", "A sentence")
    teacher.get_by_label("Your question").fill("Stuck?")
    press(teacher, "Ask the class")
    shows(phone, "Stuck?")
    expect(teacher.get_by_label("Your question")).to_be_hidden()
    press(teacher, "Back to the lesson")
    expect(phone.get_by_label("Your answer")).to_have_value("Half a thought")

    room, seats = class_of(server.data, 4)
    for seat, answer in zip(seats, ("A spin. " * 188, "W" * 2000, "a\n" * 1000, "Luck " * 400), strict=True):
        FrontOfClass(room).open.take(seat, answer.strip())
    press(teacher, "Close the question", "Reveal the answer")
    asking, quotes = FrontOfClass(room).shown, projector.locator(".r-featured blockquote")
    for count, reply in enumerate(asking.replies, 1):
        asking.feature(reply.id, True)
        expect(quotes).to_have_count(count)
        for part in (projector.locator(".r-solution"), *quotes.all()):
            expect(part).to_be_in_viewport(ratio=1)
        if count == 1:
            assert quotes.evaluate(NEEDS_NO_SCROLLING)
    assert projector.locator(".r-solution").evaluate(TYPE_SIZE) >= 24
    check(projector)

    press(teacher, "Lessons", "Open at their own pace")
    phone.get_by_role("button", name="Open the lesson").click()
    only_the_formula_is_typeset(phone)


def test_every_slide_of_ours_fits_a_small_projector(serve, visit, monkeypatch):
    """Each question as it is asked, and at its fullest: revealed, after two rounds of demo students."""
    monkeypatch.setattr(demo, "READINESS", 1)
    server, words = serve("class"), Words()
    code, room = server.printed(r"class code (\w+)")[1], with_known_numbers(school_in(server.data).room())
    projector = visit(f"{server.url}?view=projector&code={code}", SMALL_PROJECTOR)
    room.seat_demo_students(30)

    def fits(locator, where):
        expect(locator.first).to_be_visible()
        projector.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        slide = projector.locator(".r-led-slide:visible")
        with suppress(TimeoutError):  # a chart may still be finding its size
            wait_until(lambda: slide.evaluate(NEEDS_NO_SCROLLING), 5)
        assert slide.evaluate(NEEDS_NO_SCROLLING) and overflow(projector) == (0, 0), where

    library = LessonLibrary(room.database, Settings())
    for lesson in library.files():
        FrontOfClass(room).lead(library.read(lesson.name).key)
        for place in range(count := len(FrontOfClass(room).slides.all)):
            where = f"{lesson.title} · {place + 1} of {count}"
            FrontOfClass(room).turn_to(place)
            shows(projector, where)
            fits(projector.locator(".r-led-slide > *"), where)
            if (asking := FrontOfClass(room).shown) and asking.phase == UNASKED:
                for step in (asking.ask, asking.ask_again):
                    step()
                    answer_as_demo_students(room, words)
                    asking.close(), asking.show_spread()
                asking.reveal()
                fits(projector.locator(".r-solution, [aria-label='The exact figures']"), where)


def the_teacher_takes_the_key_and_begins(room):
    with room.teacher.expect_download() as download:
        press(room.teacher, "Answer key")
    assert download.value.suggested_filename == "lesson-2-american-0-answer-key.html"
    check(room.teacher)
    press(room.teacher, "Lead from the front")
    for page in (room.teacher, room.projector):
        shows(page, "A bet can win or lose")
    shows(room.phones[0], "A bet can win or lose")


def the_class_predicts(room):
    teacher, (ann, bob) = room.teacher, room.phones
    expect(button(teacher, "Next")).to_be_visible()
    teacher.locator(".r-slide-controls > .r-hidden:not(button)").wait_for(state="attached")
    teacher.keyboard.press("PageDown")  # as a presenter's remote control does
    press(teacher, "Ask the class")
    for phone, option in ((ann, "Red"), (bob, "They all lose the same")):
        phone.get_by_label("Your answer").get_by_role("radio", name=option).check()
    check(ann)
    press(ann, "Lock in my answer")
    shows(room.projector, "1 of 2 have answered")
    press(bob, "Lock in my answer")
    shows(teacher, "2 of 2 have answered")
    press(teacher, "Close the question")


def the_phones_spin_between_a_game_and_an_explorer(room):
    teacher = room.teacher
    turn_to(teacher, "Game")
    press(teacher, "Bet on 17", "Spin")
    expect(teacher.get_by_role("status")).to_contain_text("You ")
    press(teacher, "Next", "Ask the class")
    for phone in room.phones:
        press(phone, "Spin")
        shows(phone, "Your spins are in")
    expect(room.projector.locator(".r-chart .point")).to_have_count(2)
    press(teacher, "Close the question")
    turn_to(teacher, "Explorer")
    expect(room.projector.locator(".r-led-slide .r-chart svg").first).to_be_visible()


def an_exercise_outlives_a_refresh_and_a_crash(room):
    teacher, (ann, bob) = room.teacher, room.phones
    turn_to(teacher, "Exercise 5")
    press(teacher, "Ask the class")
    room.exercise = FrontOfClass(room.stored).shown.question
    (slip, remark), *_ = room.exercise.slips
    room.right_answers = [f"{float(room.exercise.value):.3g}", str(room.exercise.value)]
    lock_in(ann, str(slip))
    ann.reload()
    shows(ann, "Your answer is in")
    bob.get_by_label("Your answer").fill(f"{float(room.exercise.value):.4f}".replace("-", "−"))
    room.crash_and_restart(teacher, room.projector)
    for page in (teacher, room.projector):
        shows(page, "1 of 2 have answered")
    press(bob, "Lock in my answer")
    shows(teacher, "2 of 2 have answered")
    press(teacher, "Close the question", "Show the spread")
    shows(room.projector, str(remark))


def a_second_round_comes_before_any_working(room):
    teacher, projector, (ann, bob) = room.teacher, room.projector, room.phones
    press(teacher, "Ask again")
    lock_in(ann, room.right_answers[0])
    lock_in(bob, room.right_answers[1])
    working = room.exercise.working.partition(".")[0]
    teacher.reload()
    press(teacher, "Close the question", "Show the spread")
    shows(projector, "After discussion (2)")
    check(teacher, projector)
    for page in (projector, ann):
        overheard = page.evaluate("overheard")
        assert room.exercise.text in overheard and working.split()[-1] not in overheard
    assert room.right_answers[1].lstrip("-") not in ann.evaluate("overheard")
    press(teacher, "Reveal the answer")
    for page in (projector, ann, bob):
        shows(page, working)
    shows(ann, "You were right")
    check(ann, projector)
    # Its type has grown to fill the screen, and no further.
    slide = projector.locator(".r-led-slide:visible")
    assert slide.evaluate("slide => slide.scrollHeight <= slide.clientHeight")
    assert slide.locator(".r-solution").evaluate(TYPE_SIZE) > 30


def the_teacher_shows_one_piece_of_writing(room):
    teacher, projector, (ann, bob) = room.teacher, room.projector, room.phones
    turn_to(teacher, "Explanation 1")
    press(teacher, "Ask the class")
    lock_in(ann, "<i>Rounding</i> is a gift")
    lock_in(bob, "Marmalade")
    teacher.get_by_label("Private view").check()
    shows(teacher, "Marmalade")
    button(teacher, "Put on the projector").first.click()
    shows(projector, "<i>Rounding</i> is a gift")
    assert "Marmalade" not in projector.evaluate("overheard") and "Ann" not in projector.inner_text(".r-app")
    check(teacher)


def a_quick_question_interrupts(room):
    teacher = room.teacher
    press(teacher, "Quick question", "A number")
    teacher.get_by_label("Your question").fill("How many spins until a zero?")
    press(teacher, "Ask the class")
    lock_in(room.phones[0], "20")
    shows(teacher, "1 of 2 have answered")
    press(teacher, "Close the question", "Show the spread")
    shows(room.projector, "Median")
    press(teacher, "Correct the answer")
    teacher.get_by_label("The corrected answer").fill("20")
    check(teacher)
    press(teacher, "Save the answer", "Reveal the answer")
    shows(room.phones[0], "You were right")
    press(teacher, "Back to the lesson")
    shows(room.projector, "2 of 2 have answered")  # the lesson's question, which is still open
    press(teacher, "Close the question")


def the_prediction_is_settled(room):
    turn_to(room.teacher, "Prediction 1, settled")
    press(room.teacher, "Show the spread")  # which the last slide had not, so the controls are this one's
    shows(room.teacher, "Answers (2)")
    expect(button(room.teacher, "Ask again")).to_be_visible()
    press(room.teacher, "Reveal the answer")
    shows(room.phones[0], "Not this time")
    shows(room.phones[1], "You were right")
