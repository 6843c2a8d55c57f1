"""A class in French and Spanish: the phone's menu, and room for the longer texts."""

from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from playwright.sync_api import expect

from roulette import Rules
from roulette.classroom.activities.hundred_spins.model import CONTESTS
from roulette.classroom.editor.preview import _UnstoredFront
from roulette.classroom.led.asking import REVEALED, UNASKED
from roulette.classroom.led.board import Blackboard
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.slides import slides_of
from roulette.classroom.library import LessonLibrary
from roulette.classroom.misconceptions.checks import Checks
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.lessons.blocks.block import Block
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.lessons.paper.unit_test import exam_generators
from roulette.settings import Settings
from roulette.store.class_led import Reply
from roulette.text.markup import fragment
from roulette.text.messages import catalogued
from roulette.text.words import Words
from tests.browser.classes import SMALL_PHONE, check, press, shows
from tests.browser.test_lessons_in_class import with_known_numbers
from tests.browser.test_own_pace import NO_WEBSOCKET
from tests.classroom.every_activity import every_phase
from tests.classroom.pupils import Handset, class_of, school_in
from tests.lessons.driving import document

FRENCH, SPANISH = Words(language="fr"), Words(language="es")
# The page then draws whatever the test tells it.
TOLD_BY_THE_TEST = """window.WebSocket = class {
  constructor() {
    window.tell = (news) => this.onmessage({ data: news });
    setInterval(tell, 1000, "{}");
  }
};"""
# Each text that leaves its card, its button, its field or the banner, unless its box is meant to scroll.
CLIPPED = """() => {
  const found = [], range = new Range(), app = document.querySelector(".r-app");
  const texts = document.createNodeIterator(app, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    range.selectNode(text);
    const parent = text.parentElement, box = range.getBoundingClientRect();
    if (!text.data.trim() || !box.width) continue;
    if (parent.closest(".r-scroll, .r-unseen, [data-part=nickname], math")) continue;
    const fixed = parent.closest("button.jupyter-button, .r-banner");
    const room = fixed ?? parent.closest(".r-card, .r-block") ?? app;
    const { left, right, top, bottom } = room.getBoundingClientRect();
    const isTooTall = fixed && (box.top < top - 2 || box.bottom > bottom + 2);
    if (box.left < left - 1 || box.right > right + 1 || isTooTall) found.push(text.data);
  }
  for (const field of app.querySelectorAll("input[placeholder]")) {
    const pen = document.createElement("canvas").getContext("2d"), { paddingLeft } = getComputedStyle(field);
    pen.font = getComputedStyle(field, "::placeholder").font;
    const room = field.clientWidth - 2 * parseFloat(paddingLeft);
    if (field.clientWidth && pen.measureText(field.placeholder).width > room) found.push(field.placeholder);
  }
  return app.scrollWidth > app.clientWidth ? [...found, "the page"] : found;
}"""
# Most slides fit at one of the sizes that fit.js would try. Only the others go through its whole search.
OVERFLOWING_SLIDES = """async (slides) => {
  const [slide, caption] = [".r-led-slide", ".r-led-caption p"].map((name) => document.querySelector(name));
  const trial = slide.cloneNode(), found = [];
  trial.style.setProperty("--r-fit", 0.8);
  const fitsIn = async (box, html) => {
    if (!box.isConnected) (box === trial ? slide : trial).replaceWith(box);
    box.innerHTML = html;
    await null; // for fit.js
    return box.clientHeight && box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };
  for (const [title, html] of slides) {
    caption.innerHTML = title.slice("<p>".length, -"</p>".length);
    if (!(await fitsIn(trial, html)) && !(await fitsIn(slide, html))) found.push(caption.textContent);
  }
  return found;
}"""


@pytest.fixture
def server(shared_server):
    server = shared_server("class", "--base-url", "/maths/", "--language", "fr")
    server.printed(r"key=")  # it has begun its own class, which the next line ends
    server.room = school_in(server.data).new_class()
    return server


def said(words, english):
    return words.of(catalogued(english))


def choose_language(phone, code):
    phone.locator(".r-language-choice select").select_option(code)
    expect(phone.locator("html")).to_have_attribute("lang", code)


@pytest.mark.parametrize("script", [None, NO_WEBSOCKET], ids=["websocket", "requests"])
def test_a_student_changes_language_and_loses_nothing(server, visit, script):
    room, phone = server.room, visit(server.url, SMALL_PHONE, locale="es-MX", init_script=script)
    phone.get_by_label(said(SPANISH, "Class code")).fill(room.record.code)
    phone.get_by_label(said(SPANISH, "Nickname")).fill("Zoé")
    choose_language(phone, "en")
    press(phone, "Join")
    shows(phone, "You are in")

    FrontOfClass(room).ask_quickly(QuickQuestion(ReplyForm.NUMBER, "P(rouge) ?", answer="9/19"), FRENCH)
    phone.get_by_label("Your answer").fill("9 sur 19")
    choose_language(phone, "es")
    press(phone, said(SPANISH, "Lock in my answer"))
    shows(phone, said(SPANISH, "Your answer is in"))
    shows(phone, "0.47368")  # as Mexico writes it
    choose_language(phone, "fr")
    phone.reload()
    shows(phone, "0,47368")
    expect(phone.get_by_label(said(FRENCH, "Language"))).to_have_value("fr")
    assert [seat.nickname for seat in room.seats()] == ["Zoé"]
    check(phone)


def test_a_browser_with_none_of_our_languages_gets_the_teachers(server, visit):
    phone = visit(server.url, SMALL_PHONE, locale="de-DE")
    shows(phone, said(FRENCH, "Join the class"))
    for path, title in (("", "Personal code"), ("?view=widget", "Not open"), ("nothing", "No such page")):
        answer = phone.request.get(server.url + path, headers={"Accept-Language": "es"})
        assert '<html lang="es">' in answer.text() and said(SPANISH, title) in answer.text()
        assert answer.headers["cache-control"] == "no-store" and said(FRENCH, title) not in answer.text()


def phone_screens(folder, words):
    """Yields a phone at each of its screens."""
    room, seats = class_of(folder, 2)
    with_known_numbers(room)
    stranger = Handset(folder, "a stranger", language=words.language)
    yield stranger
    phone = Handset(folder, sync=stranger.sync, language=words.language)
    yield from (phone for _ in every_phase(room, seats, Rules.load("en-prison"), list(CONTESTS)[:1]))

    library = LessonLibrary(room.database, Settings())
    for number in range(1, 10):
        library.keep(lesson := document(number))
        FrontOfClass(room).lead(lesson.key, own_pace=True)
        yield phone
        yield phone.press(said(words, "Open the lesson"))
        phone.press(said(words, "Back to the class"))
    FrontOfClass(room).lead(lesson.key)
    for place in range(10):
        FrontOfClass(room).turn_to(place)
        yield phone
        if asking := FrontOfClass(room).shown:
            for step in (asking.ask, asking.close, asking.reveal):
                step()
                yield phone

    questions = [QuizQuestion.from_bank(each[0], Words()) for each in exam_generators().values()]
    (test := Quizzes(room).add("End-of-unit test", questions)).open_at_front()
    yield phone
    phone.press(said(words, "Start the quiz")).block("ending").send("ask")
    yield phone
    test.close()
    yield phone
    test.release()
    yield phone.press(said(words, "See your feedback"))
    Checks(room).start_first_day(Words())
    yield phone.press(said(words, "Back to the class"))
    yield phone.press(said(words, "Start the quiz"))


def show(page, phone):
    """Has a real page draw what a `Handset` has."""
    parts = dict(phone.look().shown)
    if held := phone.session.blocks:  # with the games and explorers, which a phone asks for one by one
        views = (
            b.view(b.start("1"), held.copy.context) if b.slow else held.copy.view(b) for b in held.blocks
        )
        parts["lesson"] = held.part | {"html": fragment(map(Block.framed, held.blocks, views)), "slow": []}
    page.evaluate("news => tell(news)", msgspec.json.encode({"parts": parts}, enc_hook=str).decode())
    if parts["lesson"] or parts["script"]:
        page.locator(".r-phone-lesson:not([hidden])" if parts["lesson"] else ".r-working").wait_for()


@pytest.mark.parametrize("words", [FRENCH, SPANISH], ids=["fr", "es"])
def test_nothing_on_a_phone_is_clipped(server, visit, tmp_path, words):
    page = visit(server.url, SMALL_PHONE, locale=words.language, init_script=TOLD_BY_THE_TEST)
    clipped = {}
    for phone in phone_screens(tmp_path, words):
        show(page, phone)
        clipped |= dict.fromkeys(page.evaluate(CLIPPED), phone.shown["key"])
    assert clipped == {}


def every_slide(room, words):
    """Each caption and slide. A question comes as it is asked, and revealed after two rounds of thirty."""
    board = Blackboard(SimpleNamespace(words=words, context=SimpleNamespace(new_seed=lambda: "1")))
    for number in range(1, 10):
        slides = slides_of(document(number).in_language(words.language))
        for slide in slides.all:
            for phase in (UNASKED, REVEALED) if slide.question else (UNASKED,):
                front = _UnstoredFront(room, slides, slide, phase)
                if phase == REVEALED:
                    answer_twice(front.shown, words)
                board.update(front)
                yield board._caption.value, board._slide.html


def answer_twice(asking, words):
    rounds = [1] if asking.question.is_experiment else [1, 2]
    asking.record, asking.replies = asking.record._replace(round=rounds[-1]), []
    for number in rounds:
        for seat in range(30):
            if entry := asking.question.demo_entry(seat < 10 * number, Random(seat), words):
                asking.replies.append(Reply(len(asking.replies), number, seat, entry, False))


def test_every_slide_of_ours_fits_a_projector(server, visit):
    room = with_known_numbers(server.room)
    FrontOfClass(room).ask_quickly(QuickQuestion(ReplyForm.WRITING, "Pourquoi ?"), FRENCH)
    projector = visit(f"{server.url}?view=projector&code={room.record.code}")
    shows(projector, "Pourquoi ?")
    projector.wait_for_function("document.querySelector('.r-led-slide').style.getPropertyValue('--r-fit')")
    slides = [slide for words in (FRENCH, SPANISH) for slide in every_slide(room, words)]
    assert projector.evaluate(OVERFLOWING_SLIDES, slides) == []
