"""A lesson's own page: its HTML, and the session that answers it while the browser keeps the answers."""

import json
from typing import NamedTuple

import msgspec
import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from roulette.lessons import Lesson
from roulette.lessons.blocks.block import Block, Change
from roulette.lessons.carriers.page import lesson_page
from roulette.lessons.carriers.page_session import MOST_SAVED, PageSession
from roulette.text.markup import tag
from tests.lessons.bank.toy import blue_in
from tests.lessons.driving import Shown, document, text_of


class Browser:
    """Does with each reply what page.js does."""

    def __init__(self, lesson_document, saved=None):
        self.session, self.saved = PageSession(lesson_document), dict(saved or {})
        self.page = BeautifulSoup(lesson_page(lesson_document, "", plotly_url=""), "html.parser")
        self.views = {each["data-block"]: each.decode_contents() for each in self.page.select("[data-block]")}
        self.blocks = [Shown(name, lambda name=name: self.views[name], self.act) for name in self.views]
        for block in self.ask().answered:
            self.ask(show=block)

    def act(self, action):
        return self.ask(action=action)

    def ask(self, **request):
        reply = self.session.answer({**request, "saved": self.saved})
        self.views |= reply.views
        self.saved = {name: text for name, text in (self.saved | reply.save).items() if text is not None}
        return reply

    @property
    def texts(self):
        return [text_of(view) for view in self.views.values()]


def dice():
    lesson = Lesson(title="Dice")
    lesson.predict("Which?", ["This", "That"], "That", "Because one.")
    lesson.exercise("One?", 1)
    lesson.exercise("Two?", 2, working="Add.")
    lesson.write("Why?", "It is **diluted**.")
    lesson.pool("Spin.", "american", "red", 10)
    lesson.review()
    return lesson.document


DICE = dice()


def test_a_new_session_shows_all_that_the_browser_kept():
    before = Browser(DICE)
    guess, one, two, writing, pool, review = before.blocks
    guess.press("This"), one.answer("1"), two.answer("5"), two.press("Show me how")
    writing.fill("Your explanation", "No memory.")
    writing.press("Save my answer"), writing.press("Compare your answer with ours")
    pool.press("Take my turn"), review.press("Check my predictions")

    after = Browser(DICE, before.saved)
    assert after.texts == before.texts != Browser(DICE).texts
    guess, _, two, writing, _, review = after.blocks
    guess.press("That"), two.answer("2")
    assert after.saved == before.saved
    assert (
        "You said “This”" in review.text and "solved 1 of the 2" in review.text and "diluted" in writing.text
    )


@pytest.fixture
def urns(toy_bank):
    lesson = Lesson(title="Urns")
    lesson.draw("toy/urn"), lesson.review()
    return lesson.document


def named(lesson_document, name="Ada Lovelace"):
    browser = Browser(lesson_document)
    browser.blocks[0].fill("Name or id", name), browser.blocks[0].press("Get my numbers")
    return browser


def test_a_new_session_has_the_name_the_version_and_what_was_shown(urns):
    before = Browser(urns)
    practice = before.texts
    before.blocks[0].answer("0.05")
    before.blocks[0].fill("Name or id", "Ada Lovelace"), before.blocks[0].press("Get my numbers")
    assert before.saved == {"student": "Ada Lovelace"}  # the practice answer has gone
    assert Browser(urns, before.saved).texts == before.texts == named(urns).texts != practice
    chance = before.blocks[0]
    chance.answer("0.05"), chance.press("Show me how")
    assert "can no longer earn" in Browser(urns, before.saved).blocks[1].answer("1")
    chance.press("Try another")
    after = Browser(urns, before.saved)
    assert after.texts == before.texts
    assert "Correct." in after.blocks[0].answer(f"{blue_in(chance.text)}%")


def test_answers_that_are_kept_under_another_name_earn_nothing(urns):
    ada = named(urns)
    ada.blocks[0].answer(f"{blue_in(ada.blocks[0].text)}%")
    assert "solved 1 of" in Browser(urns, ada.saved).blocks[-1].press("Check my predictions")
    assert Browser(urns, ada.saved | {"student": "Bo"}).texts == named(urns, "Bo").texts
    assert Browser(urns, ada.saved | {"student": "?"}).texts == Browser(urns).texts


def test_a_tab_that_missed_try_another_gives_no_answer_to_the_new_numbers(urns):
    first = named(urns)
    first.blocks[0].answer("0.05")
    second = Browser(urns, first.saved)
    first.blocks[0].press("Try another")
    second.saved = first.saved
    assert "did not count" in second.blocks[0].answer("0.06")
    assert second.saved == first.saved and blue_in(second.texts[0]) == blue_in(first.texts[0])


def test_a_simulation_is_left_for_any_session_to_draw_once_there_is_an_answer(urns):
    browser = named(urns)
    chance = browser.blocks[0]
    chance.answer("0.05")
    assert "You said" not in chance.press("Simulate it")
    place = chance.soup.select_one("r-slow-part")
    wanted = {"slow_part": {"question": place["data-question"], "seed": place["data-seed"]}}
    assert "You said 0.05" in text_of(PageSession(urns).answer(wanted | {"saved": browser.saved}).slow_part)
    assert PageSession(urns).answer(wanted).slow_part == ""


def test_what_the_first_release_kept_is_marked_again():
    """The names and texts are as commit 09ff9eb made them."""
    kept = {"number-d1ab285b69": '{"entries":["3","1"],"shown":false}', "practice": "yes"}
    browser = Browser(DICE, kept)
    assert "Correct." in browser.blocks[1].text
    settings = json.loads(browser.page.select_one("#r-page-settings").text)
    assert settings["earlierDrafts"]["r-typed-5223f14bc1"] == f"{DICE.blocks[1].id} answer"
    assert settings["earlierDrafts"]["r-typed-0f21996046"] == f"{DICE.blocks[-1].id} name"


def test_the_first_releases_answer_to_an_exercise_that_is_now_drawn_is_kept_and_told():
    kept = {"number-089041e0c1": '{"entries":["0.65"],"shown":false}'}
    browser = Browser(replace(document(1), blocks=document(1).key.questions), kept)
    next(each for each in browser.blocks if "Exercise 1" in each.text).answer("0.000123")
    assert "1 of your answers is to a question that it no longer has" in browser.ask().warning
    assert kept.items() < browser.saved.items() and not Browser(DICE).ask().warning


def test_an_answer_follows_its_question_through_rewordings_and_no_other_answer_is_dropped():
    saved = {"number-0123456789": '{"entries":["7"]}'}
    for text, typed in (("One?", "5"), ("One, please?", "6"), ("What is one?", "7")):
        lesson = Lesson(title="Dice")
        lesson.exercise(text, 1, id="one")
        browser = Browser(lesson.document, saved)
        browser.blocks[0].answer(typed)
        saved = browser.saved
    assert [json.loads(text)["entries"] for text in saved.values()] == [["7"], ["5", "6", "7"]]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[",
        "\ud800",
        "[" * 5000,
        '{"entries": [1]}',
        '{"shown": true}',
        '{"entries": [""], "shown": true}',
    ],
)
def test_nonsense_from_the_browser_shows_no_answer_and_spoils_no_other(text):
    good = {DICE.blocks[1].fingerprint: '{"entries": ["1"]}'}
    nonsense = {question.fingerprint: text for question in DICE.key.questions}
    assert Browser(DICE, nonsense | good).texts == Browser(DICE, good).texts


@pytest.mark.parametrize(
    "request_", [None, [], {"saved": [1]}, {"saved": {"a": 1}}, {"action": 1}, {"show": "x"}]
)
def test_a_request_that_cannot_be_read_is_refused(request_):
    reply = PageSession(DICE).answer(request_)
    assert reply.refusal and not (reply.views or reply.save)
    assert json.loads(msgspec.json.encode(reply))["refusal"] == reply.refusal


def test_the_limit_on_saved_answers():
    saved = {str(number): "" for number in range(MOST_SAVED)}
    assert not PageSession(DICE).answer({"saved": saved}).refusal
    assert PageSession(DICE).answer({"saved": saved | {"more": ""}}).refusal


class Card(NamedTuple):
    seed: str
    turned: bool = False


class Secret(Block, frozen=True, kw_only=True, tag="secret for a page"):
    face_up: bool

    def start(self, seed):
        return Card(seed, self.face_up)

    def update(self, state, action, context):
        return Change(state._replace(turned=True))

    def view(self, state, context):
        return tag("p", state.turned and state.seed)


def test_a_seed_that_the_page_shows_is_kept_and_a_secret_is_each_visitors_own():
    cards = replace(DICE, blocks=(Secret(id="up", face_up=True), Secret(id="down", face_up=False)))
    first, second = Browser(cards), Browser(cards)
    drawn = first.texts[0]
    for block in (*first.blocks, *second.blocks):
        block.send("turn")
    assert first.texts[0] == second.texts[0] == drawn != ""
    assert first.texts[1] != second.texts[1]


def test_the_page_has_one_title_bar_and_a_teachers_text_stays_text():
    page = Browser(document(3)).page
    assert [each.text for each in page.select(".r-corner")] == ["Lesson 3 of 9"]
    title = "</title></script><img src=x>"
    page = Browser(replace(DICE, title=title, lesson=title)).page
    assert page.select_one(".r-corner").text == title and not page.select("img")
