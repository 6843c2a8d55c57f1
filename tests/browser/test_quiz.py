"""A quiz on a student's plain page. The teacher's moves are made in the database."""

from playwright.sync_api import expect

from roulette import Rules
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.sitting import Sitting
from roulette.lessons.bank.generator import find_generator
from roulette.text.words import Words
from tests.browser.classes import SMALL_PHONE, check, join, press, shows
from tests.classroom.pupils import launch, school_in
from tests.harness import wait_until

QUESTIONS = (
    "long-run/expected-count",
    "long-run/gap-and-spins",
    "spread/rough-chance",
    "streaks/guess-a-run",
)


def part(page, label):
    return page.locator(f'[data-block="{label}"]')


def box(page, label):
    return part(page, label).get_by_label("Your answer")


def started_quiz(server, visit):
    server.printed("class code")
    room = school_in(server.data).room()
    questions = [QuizQuestion.from_bank(find_generator(name), Words()) for name in QUESTIONS]
    quiz = Quizzes(room).add("Friday", questions)
    quiz.open_at_front()
    phone = visit(server.url, SMALL_PHONE)
    join(phone, room.record.code)
    press(phone, "Start the quiz")
    shows(phone, "You have answered 0")
    return quiz, phone


def test_a_quiz_survives_a_refresh_another_device_a_restart_and_its_closing(serve, visit):
    server = serve("class")
    quiz, phone = started_quiz(server, visit)
    (seat,) = quiz.room.seats()

    def stored(label):
        return Sitting(quiz, seat.id).answer(quiz.parts[label]).entry

    box(phone, "1a").fill("18/")
    expect(part(phone, "1a")).to_contain_text("would earn no mark")
    for label in ("2", "3"):
        part(phone, label).get_by_role("radio").last.check()
        expect(part(phone, label)).to_contain_text("Saved.")
    press(part(phone, "3"), "Clear")
    expect(phone.locator("input:checked")).to_have_count(1)
    box(phone, "1b").fill("12")
    phone.reload()
    expect(part(phone, "1b")).to_contain_text("Read as 12.")
    expect(box(phone, "1a")).to_have_value("18/")
    assert stored("2") and not stored("3")
    check(phone)

    tablet = visit(server.url, SMALL_PHONE)
    press(tablet, "I already have a seat")
    tablet.get_by_label("Personal code").fill(quiz.room.personal_codes()[seat.id])
    tablet.keyboard.press("Enter")
    press(tablet, "Continue the quiz")
    expect(box(tablet, "1b")).to_have_value("12")
    expect(part(tablet, "2").get_by_role("radio").last).to_be_checked()

    server.kill()
    box(tablet, "1a").fill("0.99")
    serve("class", port=server.port)
    expect(part(tablet, "1a")).to_contain_text("Read as 0.99.")
    press(tablet, "Hand in")
    shows(tablet, "You have not answered questions 3 and 4.")
    press(tablet, "Keep working")

    box(tablet, "4").fill("Typed as it closed.")
    quiz.close()
    shows(tablet, "The quiz has closed")
    wait_until(lambda: stored("4") == "Typed as it closed.")
    quiz.release()
    shows(tablet, "Your mark so far")
    press(part(tablet, "simulation 1a"), "Simulate it")
    shows(tablet, "You said 0.99; in 10,000 tries")
    check(tablet)


def test_handing_in_waits_for_the_answers_that_were_given_without_a_connection(serve, visit):
    server = serve("class")
    quiz, phone = started_quiz(server, visit)

    def correct_and_press(server, label, name):
        server.kill()
        for typed in ("2", "225"):
            box(phone, label).fill(typed)
            box(phone, label).blur()
        press(phone, name)
        return serve("class", port=server.port)

    server = correct_and_press(server, "1a", "Hand in")
    expect(part(phone, "1a")).to_contain_text("Read as 225.")
    shows(phone, "Hand in now?")
    correct_and_press(server, "1b", "Yes, hand in")
    shows(phone, "You have handed in")
    (seat,) = quiz.room.seats()
    assert [Sitting(quiz, seat.id).answer(each).entry for each in quiz.parts_of(0)] == ["225", "225"]


def test_a_student_types_on_while_the_teacher_starts_an_activity(serve, visit):
    quiz, phone = started_quiz(serve("class"), visit)
    box(phone, "1a").press_sequentially("0.1")
    bar = phone.locator("main h2").element_handle()
    launch(OneWheel, quiz.room, Rules.load("american"))
    wait_until(lambda: not bar.evaluate("heading => heading.isConnected"))
    phone.keyboard.type("25")
    expect(part(phone, "1a")).to_contain_text("Read as 0.125.")
