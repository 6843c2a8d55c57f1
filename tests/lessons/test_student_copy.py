"""A student's work outlasts their page, in the browser or with a host's keeper."""

import ipywidgets as widgets
import pytest

from roulette import RouletteError
from roulette.lessons import Lesson
from roulette.lessons.hosting import Host, hosted_by
from roulette.lessons.marking import Work
from roulette.lessons.widgets.cards import QuestionCard
from roulette.settings import SETTINGS_VARIABLE
from tests.lessons.reading import answer, of_kind, press, said


class Shelf(dict):
    def save(self, question, work):
        self[question.id] = work
        return work

    def mark(self):
        return None

    def recall(self, question, restore):
        if question.id in self:
            restore(self[question.id])


def page():
    lesson = Lesson(title="Dice")
    return lesson, [
        lesson.predict("Which?", ["This", "That"], "That", "Because one."),
        lesson.exercise("One?", 1),
        lesson.exercise("Two?", 2, working="Add."),
        lesson.choose("Which?", ["A", "B"], "B"),
        lesson.write("Why?", "It is **diluted**."),
        lesson.pool("Spin.", "american", "red", 10),
        lesson.review(),
    ]


def write(piece, text):
    of_kind(piece, widgets.Textarea)[0].value = text
    press(piece, "Save my answer")


def work_through(guess, one, two, choice, writing, pool, review):
    press(guess, "This")
    answer(one, "1")
    answer(two, "5")
    press(two, "Show me how")
    answer(two, "2")
    press(choice, "B")
    write(writing, "No memory.")
    press(writing, "Compare your answer with ours")
    press(pool, "Take my turn")
    press(review, "Check my predictions")


def check_restored(pieces, before):
    guess, one, two, choice, writing, pool, review = pieces
    press(guess, "That")
    answer(two, "2")
    assert "You said “This”" in said(review) and "solved 2 of the 3" in said(review)
    assert "Correct." in said(one) and "Correct." in said(choice) and "Add. Answer: 2." in said(two)
    assert "diluted" in said(writing) and of_kind(writing, widgets.Textarea)[0].value == "No memory."
    assert said(pool) == said(before[5])


def test_a_keeper_restores_everything_and_takes_the_place_of_hand_in():
    with hosted_by(Host(keeper=Shelf())):
        _, before = page()
        work_through(*before)
        _, after = page()
    check_restored(after, before)
    assert "Hand in" not in said(after[-1])


def test_the_browser_restores_everything(monkeypatch):
    monkeypatch.setenv(SETTINGS_VARIABLE, "{}")
    (first, before), (second, after), kept = page(), page(), {}
    first._memory.keep = kept.__setitem__
    work_through(*before)
    second._memory._receive(None, {"kept": kept}, None)
    check_restored(after, before)


@pytest.mark.parametrize(
    "text", [1, "", "[", "\ud800", '{"entries": [1]}', '{"shown": true}', '{"entries": [""], "shown": true}']
)
def test_nonsense_from_the_browser_shows_no_answer(text, monkeypatch):
    monkeypatch.setenv(SETTINGS_VARIABLE, "{}")
    lesson, pieces = page()
    before, cards = list(map(said, pieces)), lesson._cards.values()
    for content in (None, {"kept": [1]}, {"kept": {card.question.id: text for card in cards}}):
        lesson._memory._receive(None, content, None)
    assert list(map(said, pieces)) == before and {card.work for card in cards} == {Work()}


def test_only_a_page_with_no_class_keeps_answers_after_its_tab_and_offers_to_start_again(monkeypatch):
    assert not any("Start again" in said(piece) for piece in page()[1])  # Jupyter's kernel has them
    monkeypatch.setenv(SETTINGS_VARIABLE, "{}")
    with hosted_by(Host(keeper=Shelf())):
        lesson, pieces = page()
    assert not lesson._memory.lasting and not any("Start again" in said(piece) for piece in pieces)
    lesson, pieces = page()
    assert lesson._memory.lasting
    assert ["Start again" in said(piece) for piece in pieces] == [True, *[False] * 6]


def test_an_answer_that_cannot_be_kept_is_not_taken():
    class Closed(Shelf):
        def save(self, question, work):
            raise RouletteError("The class has ended.")

    with hosted_by(Host(keeper=Closed())):
        _, pieces = page()
    work_through(*pieces)
    for piece in pieces[:-1]:
        assert of_kind(piece, QuestionCard)[0].work == Work() and "Answer:" not in said(piece)
    assert "The class has ended." in said(pieces[0]) and not of_kind(pieces[0], QuestionCard)[0].choice.value


def test_the_model_answer_opens_only_after_the_students_own():
    piece = Lesson(1).write("Why?", "It is **diluted**.")
    press(piece, "Compare your answer with ours")
    write(piece, "  ")
    press(piece, "Compare your answer with ours")
    write(piece, "First thought.")
    write(piece, "<b>Second</b> thought.")
    assert "diluted" not in said(piece)
    press(piece, "Compare your answer with ours")
    write(piece, "It is diluted.")
    (card,) = of_kind(piece, QuestionCard)
    assert "<strong>diluted</strong>" in card.solution.value
    assert card.work == Work(("<b>Second</b> thought.",), shown=True)
