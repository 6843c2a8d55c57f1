from fractions import Fraction

import ipywidgets as widgets
import pytest

from roulette import RouletteError
from roulette.lessons import Lesson
from roulette.lessons.catalogue import LESSONS
from tests.lessons.reading import answer, of_kind, press, said, slide


@pytest.fixture
def lesson():
    return Lesson(1, seed=1)


def test_the_working_waits_for_an_attempt(lesson):
    piece = lesson.exercise("Red?", Fraction(9, 19), "Count.", "Eighteen red.")
    press(piece, "Show me how")
    assert "Have a go first" in said(piece)
    assert "one number" in answer(piece, "dunno")
    press(piece, "Show me how")
    press(piece, "Hint")
    assert "Hint: Count." in said(piece) and "Eighteen" not in said(piece) and "9/19" not in said(piece)
    assert "0.3? Not yet." in answer(piece, "0.3")
    press(piece, "Show me how")
    assert "Eighteen red. Answer: 9/19 ≈ 0.4737." in said(piece)


def test_review_settles_only_the_predictions_made(lesson):
    first = lesson.predict("Which?", ["This", "That"], "That", "Because one.")
    lesson.predict("And which?", ["Up", "Down"], "Up", "Because two.")
    solved, told, review = lesson.exercise("One?", 1), lesson.exercise("Two?", 2), lesson.review()
    answer(solved, "1")
    answer(told, "5")
    press(told, "Show me how")
    answer(told, "2")
    press(first, "This")
    assert "Because" not in said(first) + said(review)
    press(review, "Check my predictions")
    press(first, "That")
    press(review, "Check my predictions")
    assert "You said “This”. The answer is “That”. Because one." in said(review)
    assert "Because two" not in said(review) and "solved 1 of the 2" in said(review)


def test_a_choice_says_beforehand_that_only_the_first_counts_and_the_review_holds_to_it(lesson):
    guessed, known = (lesson.choose(text, ["A", "B", "C"], "C", working="So.") for text in ("One?", "Two?"))
    review = lesson.review()
    press(guessed, "Show me how")
    assert "Only your first choice can earn the mark." in said(guessed) and "nothing" not in said(guessed)
    for piece, option in ((guessed, "A"), (guessed, "B"), (guessed, "C"), (known, "C"), (known, "A")):
        press(piece, option)
    press(review, "Check my predictions")
    assert "Correct." in said(guessed) and "So." in said(guessed)
    assert "solved 1 of the 2 exercises. A choice counts only at the first try." in said(review)


def test_running_a_cell_again_keeps_its_number(lesson):
    titles = [said(lesson.exercise(question, 1)).split()[:2] for question in ("A?", "B?", "A?")]
    assert [number for _, number in titles] == ["1", "2", "1"]


def test_a_teachers_text_stays_text(lesson):
    piece = lesson.exercise("Is <b>x</b> < {y}?", 1, working="<i>so</i>")
    answer(piece, "1")
    markup = "".join(part.value for part in of_kind(piece, widgets.HTML))
    assert "&lt;b&gt;x&lt;/b&gt; &lt; {y}" in markup and "<i>" not in markup


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda lesson: Lesson(99), f"numbered 1 to {len(LESSONS)}"),
        (lambda lesson: Lesson(), "or a title"),
        (lambda lesson: Lesson(title=" "), "or a title"),
        (lambda lesson: Lesson(title="Dice").practice(), "Only a numbered lesson"),
        (lambda lesson: lesson.write(None), "made of texts"),
        (lambda lesson: lesson.exercise("?", 1, slips=[2]), "slips must be"),
        (lambda lesson: lesson.exercise("?", 10**400), "must be a number"),
        (lambda lesson: lesson.pool("?", "american", "purple", 5), "not a bet"),
        (lambda lesson: lesson.pool("?", "american", "red", 10**6), "at most 2,000"),
        (lambda lesson: lesson.pool("?", "american", [], 5), "from 1 to 4"),
        (lambda lesson: lesson.pool("?", "american", "red", 5, "luck"), "no measure"),
        (lambda lesson: lesson.pool("?", "en-prison", "red", 5, "cash"), "can be held"),
        (lambda lesson: lesson.explore("os:system"), "Choose tally, long run"),
        (lambda lesson: lesson.exercise("?", "18/38"), "must be a number"),
        (lambda lesson: lesson.exercise("?", float("nan")), "must be a number"),
        (lambda lesson: lesson.choose("?", ["a", "b"], "c"), "not one of the options"),
        (lambda lesson: lesson.predict("?", [1, 2], 1), "list of texts"),
    ],
)
def test_a_mistake_in_a_cell_is_named(lesson, call, cause):
    with pytest.raises(RouletteError, match=cause):
        call(lesson)


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("wheel size", [34], "Expected net of $1 0 It favours nobody"),
        ("stakes", [1], "Expected net +$0.04 It favours you"),
        ("stakes", [3], "Your number +$9 Same colour +$2 Other colour −$3 Expected net −$0.36"),
        ("ahead", [34], "On 17 60% On 17, by the normal curve 48%"),
        ("ahead", [36], "On 17 24%"),
        ("totals", [500], "Ahead, exactly 11.1%"),
        ("house", [1000], "behind 4.48%"),  # Irizarry, Introduction to Data Science
        ("longest run", [100], "exactly 72.9%"),
        ("fair ruin", [10], "Exact chance of ruin 1 in 1,024 Exact mean cash £100"),
        ("timid or bold", [1], "Reaches $40 10.8%"),  # University of Southampton, worked solution
        ("systems", [200], "Loss ÷ total staked 5.26%"),
        ("chi-square", [1, 7600], "in theory 5%"),
    ],
)
def test_a_piece_shows_the_known_figure(lesson, name, values, expected):
    assert expected in slide(lesson.explore(name), *values)


def test_a_seed_repeats_a_simulation_and_the_button_renews_it():
    first, second = (Lesson(1, seed=5).explore("long run") for _ in range(2))
    assert slide(first, 1000) == slide(second, 1000)
    press(second, "Simulate again")
    assert said(first) != said(second)
