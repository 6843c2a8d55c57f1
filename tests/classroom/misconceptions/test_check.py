import pytest
from bs4 import BeautifulSoup

from roulette.classroom import demo
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.misconceptions.checks import Checks
from roulette.classroom.misconceptions.comparison import Comparison
from roulette.classroom.misconceptions.download import table_rows
from roulette.classroom.misconceptions.items import MISCONCEPTIONS
from roulette.classroom.misconceptions.views import CheckViews
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.demo import take_quizzes_as_demo_students
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.sitting import Sitting
from roulette.classroom.roster.one_student import OneStudent
from roulette.classroom.roster.student_file import student_file
from roulette.errors import RouletteError
from roulette.lessons.carriers.widget import BlockWidget
from roulette.probability.paired import paired_change
from roulette.text.words import Words
from tests.classroom.misconceptions.taking import FIRST, sit
from tests.classroom.pupils import Handset, class_of, csv_rows
from tests.classroom.screens import contents, open_page, press, tree, wording
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

WORDS = Words()


def overview(room):
    return BeautifulSoup(CheckViews(Comparison(room), WORDS).page(""), "html.parser").get_text(
        " ", strip=True
    )


def asked(quiz, seat_id):
    return [Sitting(quiz, seat_id).question(part).text for part in quiz.parts.values()]


def test_half_get_each_form_first_and_everybody_gets_the_other_one_last(tmp_path):
    room, seats = class_of(tmp_path, 6)
    first, last = Checks(room).start_first_day(WORDS), Checks(room).start_last_day(WORDS)
    a, b = ([each.forms[form].text for each in MISCONCEPTIONS.values()] for form in (0, 1))
    orders = [(asked(first, seat), asked(last, seat)) for seat in seats]
    assert orders.count((a, b)) == orders.count((b, a)) == 3


def test_only_those_who_answered_an_item_both_times_are_compared(tmp_path):
    room, seats = class_of(tmp_path, 9)
    first = Checks(room).start_first_day(WORDS)
    for seat, letter in zip(seats, "mmmrm-m", strict=False):
        sit(first, seat, letter)
    sit(first, seats[7], "o", hand_in=False)
    assert "7 students finished the first-day check" in overview(room)
    assert f"{FIRST.belief} 1 83% 5 1 0 1" in overview(room) and "interval" not in overview(room)
    last = Checks(room).start_last_day(WORDS)
    for seat, letter in zip(seats, "romm-r", strict=False):
        sit(last, seat, letter)
    sit(last, seats[6], "r", hand_in=False)
    sit(last, seats[8], "m")
    said = overview(room)
    assert "6 students finished both checks (3 with form A first, 3 with B)" in said
    assert "Left out: 2 who finished only the first and 1 who finished only the last." in said
    _, low, high = (round(100 * each, 1) for each in paired_change(1, 2, 4))
    assert f"{FIRST.belief} 1 4 of 9 75% 50% −25 (−{-low:.0f} to +{high:.0f}) 25% → 25%" in said
    for warning in ("With only 6 students", "12 intervals", "no control group", "Nobody answered twice"):
        assert warning in said
    row, unanswered, *_ = csv_rows(table_rows(Comparison(room), WORDS))
    paired = [4, 5, 75, 50, -25, low, high, 2, 1, 1, 1]
    assert [float(cell) for cell in [*row.values()][2:]] == [*paired, 5, 1, 1, 1, 3, 2, 1, 1]
    assert unanswered["95% interval from"] == "" and unanswered["students left out"] == "9"


def test_it_is_in_no_gradebook_and_a_phone_never_learns_the_key(tmp_path):
    room, _ = class_of(tmp_path, 1)
    quiz, phone = Checks(room).start_first_day(WORDS), Handset(tmp_path)
    assert "12 questions, not marked" in phone.wording
    assert "This is not marked" in phone.press("Start the quiz").shown["lesson"]["html"]
    assert len({phone.block("1").send("answer", answer=str(place)) for place in range(3)}) == 1
    phone.block("ending").press("Hand in")
    phone.block("ending").press("Yes, hand in")
    quiz.close()
    quiz.release()
    assert "not marked, and has no feedback" in phone.wording and "See your" not in phone.received
    assert not any(secret in phone.received for secret in (FIRST.name, FIRST.belief, FIRST.correction, "✓"))
    assert Quizzes(room).scores() == []  # which is all that either gradebook is given of quizzes


def test_demo_students_take_it_and_the_page_says_that_they_are_made_up(tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "READINESS", 2)
    room, _ = class_of(tmp_path, 0)
    room.seat_demo_students(2)
    Checks(room).start_first_day(WORDS)
    for _ in range(len(MISCONCEPTIONS) + 2):
        take_quizzes_as_demo_students(room, WORDS)
    assert "2 students finished" in overview(room) and "answers are made up" in overview(room)


@pytest.mark.parametrize("joined_in_time", [True, False])
def test_a_student_on_two_seats_is_one_student_and_is_never_compared_on_one_form(tmp_path, joined_in_time):
    room, (old, new) = class_of(tmp_path, 2)

    def join_seats():
        for seat in (old, new):
            Markbook(room).give_real_name(seat, "Ada")

    sit(first := Checks(room).start_first_day(WORDS), old, "m")
    if joined_in_time:
        join_seats()
    sit(last := Checks(room).start_last_day(WORDS), new, "r")
    join_seats()
    if joined_in_time:
        assert asked(first, old) != asked(last, new) == asked(last, old)
        sit(last, old, "-")
        assert Comparison(room).paired(FIRST).gave_up == Comparison(room).students == 1
    else:
        assert "Nobody can be compared yet (1 who had the same form from two seats)" in overview(room)


def test_a_student_is_exported_removed_and_erased(tmp_path):
    room, seats = class_of(tmp_path, 3)
    for start in (Checks(room).start_first_day, Checks(room).start_last_day):
        quiz = start(WORDS)
        for seat in seats:
            sit(quiz, seat)
    page = student_file(OneStudent.with_seat(room, seats[0]), WORDS)[1].decode()
    assert all(item.text in page and item.options[item.misconceived] in page for item in FIRST.forms)
    assert page.count("not marked") == 2
    room.remove(seats[1])
    OneStudent.with_seat(room, seats[0]).erase()
    assert Comparison(room).paired(FIRST).students == Comparison(room).students == 1


def test_a_check_is_repeated_only_by_deleting_it_and_before_never_comes_after(tmp_path):
    room, (seat,) = class_of(tmp_path, 1)
    checks = Checks(room)
    with pytest.raises(RouletteError, match="no first-day check"):
        checks.start_last_day(WORDS)
    Quizzes(room).add("first-day check", [QuizQuestion("streaks/guess-a-run", "", (1,))])
    first = checks.start_first_day(WORDS)
    sitting, last = sit(first, seat, hand_in=False), checks.start_last_day(WORDS)
    assert first.title == "First-day check (2)" and not Quiz.read(room, first.id).is_running
    for start in (checks.start_first_day, checks.start_last_day):
        with pytest.raises(RouletteError, match="delete"):
            start(WORDS)
    for reopen in (first.open, first.give_more_time, sitting.let_back_in):
        with pytest.raises(RouletteError, match="stays closed"):
            reopen()
    sit(last, seat, "m")
    last.delete()
    assert "1 student finished the first-day check" in overview(room)
    sit(checks.start_last_day(WORDS), seat, "r")
    assert Comparison(room).paired(FIRST).gave_up == 1
    first.delete()
    assert "There is no first day to compare with" in overview(room)


def console_through_both_days(folder, neutral):
    """All that the console, the projector and a phone say on the way."""
    room, seats = class_of(folder, 3)
    pages = [open_page(folder, role, neutral) for role in ("teacher", "projector", "student")]
    console, said = pages[0], []
    for buttons in (["Start the first-day check"], ["Start the last-day check", "Yes, start it"]):
        press(console, "Quick question", "Quizzes", *buttons)
        said += map(wording, pages)
        for seat in seats[: len(buttons) + 1]:
            sit(Quizzes(room).at_front(), seat, "mr")
        press(console, "Close the quiz", "Yes, close it", "See the results")
        said += map(wording, pages)
        assert "Release" not in contents(console)
    sheet = [each for each in tree(console) if isinstance(each, BlockWidget)][-1]
    sheet._act({"block": "misconceptions", "name": "open part", "fields": {"value": FIRST.name}})
    return room, " ".join([*said, wording(console)])


def test_the_console_runs_both_days_in_neutral_words(tmp_path):
    room, said = console_through_both_days(tmp_path, neutral=True)
    said += str(table_rows(Comparison(room), Words(neutral=True)))
    assert "2 students finished both" in said and FIRST.correction in said and FIRST.forms[1].text in said
    assert casino_words(said) == [] and "±" not in said


def test_all_of_its_text_can_be_translated(tmp_path, pseudo_locale):
    room, said = console_through_both_days(tmp_path, neutral=False)
    assert english_words(said, "Student", "http://host/", "host", *room.record.code.split()) == []
    assert table_rows(Comparison(room), Words()) == table_rows(Comparison(room), Words(language="en"))
