"""What each method of `Lesson` shows in a notebook, used through its widget."""

from fractions import Fraction

import pytest

from roulette import RouletteError
from roulette.lessons import Lesson
from roulette.lessons.catalogue import LESSONS
from tests.lessons.driving import explorer, in_widget


@pytest.fixture
def lesson():
    return Lesson(1, seed=1)


def test_the_working_waits_for_an_attempt(lesson):
    red = in_widget(lesson.exercise("Red?", Fraction(9, 19), "Count.", "Eighteen red."))
    assert "Have a go first" in red.press("Show me how")
    assert "one number" in red.answer("dunno")
    red.press("Show me how")
    assert "Hint: Count." in red.press("Hint") and "Eighteen" not in red.text and "9/19" not in red.text
    assert "0.3? Not yet." in red.answer("0.3")
    assert "Eighteen red. Answer: 9/19 ≈ 0.4737." in red.press("Show me how")


def test_review_settles_only_the_predictions_made(lesson):
    first = in_widget(lesson.predict("Which?", ["This", "That"], "That", "Because one."))
    lesson.predict("And which?", ["Up", "Down"], "Up", "Because two.")
    solved, told, review = map(
        in_widget, (lesson.exercise("One?", 1), lesson.exercise("Two?", 2), lesson.review())
    )
    solved.answer("1")
    told.answer("5")
    told.press("Show me how")
    told.answer("2")
    assert "Because" not in first.press("This") + review.text
    review.press("Check my predictions")
    first.press("That")
    assert "You said “This”. The answer is “That”. Because one." in review.press("Check my predictions")
    assert "Because two" not in review.text and "solved 1 of the 2" in review.text


def test_a_choice_says_beforehand_that_only_the_first_counts_and_the_review_holds_to_it(lesson):
    guessed, known = (
        in_widget(lesson.choose(text, list("ABC"), "C", working="So.")) for text in ("1?", "2?")
    )
    review = in_widget(lesson.review())
    assert "Only your first choice can earn the mark." in guessed.press("Show me how")
    assert "nothing" not in guessed.text
    for question, option in ((guessed, "A"), (guessed, "B"), (guessed, "C"), (known, "C"), (known, "A")):
        question.press(option)
    assert "Correct." in guessed.text and "So." in guessed.text
    score = "solved 1 of the 2 exercises. A right choice after a wrong one does not earn the mark by itself."
    assert score in review.press("Check my predictions")


def test_the_model_answer_opens_only_after_the_students_own(lesson):
    why = in_widget(lesson.write("Why?", "It is **diluted**."))

    def write(text, button="Save my answer"):
        why.fill("Your explanation", text)
        return why.press(button)

    why.press("Compare your answer with ours")
    write("  ")
    why.press("Compare your answer with ours")
    write("First thought.")
    assert "diluted" not in write("<b>Second</b> thought.")
    why.press("Compare your answer with ours")
    write("It is diluted.")
    assert why.soup.select_one(".r-solution strong").text == "diluted"
    assert why.soup.textarea.text == "<b>Second</b> thought."


def test_running_a_cell_again_keeps_its_number_and_its_answer(lesson):
    first, second = (in_widget(lesson.exercise(question, 1)) for question in ("A?", "B?"))
    first.answer("1")
    again = in_widget(lesson.exercise("A?", 1))
    assert [each.soup.h3.text for each in (first, second, again)] == [
        "Exercise 1",
        "Exercise 2",
        "Exercise 1",
    ]
    assert "Correct." in again.text and len(lesson.document.blocks) == 2


def test_a_corrected_answer_marks_the_same_entry_again(lesson):
    assert "Not yet" in in_widget(lesson.exercise("Sides?", 5)).answer("6")
    assert "Correct." in in_widget(lesson.exercise("Sides?", 6)).text


def test_a_teachers_text_stays_text(lesson):
    question = in_widget(lesson.exercise("Is <b>x</b> < {y}?", 1, working="<i>so</i>"))
    assert "Is <b>x</b> < {y}?" in question.answer("1") and not question.soup.select("b, i")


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
        (lambda lesson: lesson.write("?", id="a b"), "An id has up to 32"),
        (lambda lesson: lesson.write("?", id="a" * 33), "An id has up to 32"),
        (lambda lesson: lesson.write("?", id=3), "An id has up to 32"),
        (lambda lesson: lesson.ask("?"), "not a question"),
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
        ("fair ruin", [10], "Exact chance of ruin 1 in 1,024 Exact mean cash $100"),
        ("timid or bold", [1], "Reaches $40 10.8%"),  # University of Southampton, worked solution
        ("systems", [200], "Loss ÷ total staked 5.26%"),
        ("chi-square", [1, 7600], "in theory 5%"),
    ],
)
def test_an_explorer_shows_the_known_figure(name, values, expected):
    shown = explorer(name)
    for slider, value in zip(shown.soup.select("[type=range]"), values, strict=True):
        shown.fill(slider["aria-label"], value)
    assert expected in shown.text


def test_a_seed_repeats_a_simulation_and_the_button_renews_it():
    first, second = (in_widget(Lesson(1, seed=5).explore("long run")) for _ in range(2))
    assert first.charts == second.charts
    second.press("Simulate again")
    assert first.charts != second.charts
