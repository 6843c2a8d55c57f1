"""A student's answers outlast their page, and nothing that a browser sends unlocks an answer."""

import pytest

from roulette.lessons import Lesson
from roulette.lessons.saved_answers import SavedAnswer
from tests.lessons.driving import on_page, student_copy


@pytest.fixture(scope="module")
def dice():
    lesson = Lesson(title="Dice")
    lesson.predict("Which?", ["This", "That"], "That", "Because one.")
    lesson.exercise("One?", 1)
    lesson.exercise("Two?", 2, working="Add.")
    lesson.choose("Which?", ["A", "B"], "B")
    lesson.write("Why?", "It is **diluted**.")
    lesson.pool("Spin.", "american", "red", 10)
    lesson.review()
    return lesson.document


def opened(document, saved=None, seed="test"):
    copy = student_copy(document, seed)
    copy.restore(saved or {})
    return copy, [on_page(copy, block) for block in document.blocks]


def test_saved_answers_restore_everything(dice):
    first, (guess, one, two, choice, writing, pool, review) = opened(dice)
    guess.press("This")
    one.answer("1")
    two.answer("5"), two.press("Show me how"), two.answer("2")
    choice.press("B")
    writing.fill("Your explanation", "No memory.")
    writing.press("Save my answer"), writing.press("Compare your answer with ours")
    spun = pool.press("Take my turn")
    review.press("Check my predictions")

    _, (guess, one, two, choice, writing, pool, review) = opened(dice, first.saved(), "another page")
    guess.press("That")
    two.answer("2")
    assert "You said “This”" in review.text and "solved 2 of the 3" in review.text
    assert "Correct." in one.text and "Correct." in choice.text and "Add. Answer: 2." in two.text
    assert "diluted" in writing.text and writing.soup.textarea.text == "No memory."
    assert pool.text == spun


@pytest.mark.parametrize("entries", [(), ("",)])
def test_a_saved_answer_with_no_entry_shows_no_solution(dice, entries):
    saved = {question.fingerprint: SavedAnswer(entries, shown=True) for question in dice.key.questions}
    assert [shown.text for shown in opened(dice, saved)[1]] == [shown.text for shown in opened(dice)[1]]


@pytest.mark.parametrize(
    "change",
    [
        {"block": "gone"},
        {"block": 1},
        {"name": "cheat"},
        {"fields": []},
        {"fields": {"value": "2"}},
        {"name": None},
    ],
)
def test_an_action_that_no_page_would_send_changes_nothing(dice, change):
    copy, _ = opened(dice)
    reply = copy.act({"block": dice.blocks[0].id, "name": "answer", "fields": {"value": "1"}} | change)
    assert reply.refusal and not reply.views and not copy.attempts
