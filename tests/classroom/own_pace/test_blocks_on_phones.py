"""Our nine lessons on a phone: what it is sent, and its games and explorers, with Play on a slide."""

import html
import json

import pytest
from msgspec.structs import replace

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.lessons.blocks.prose import Prose
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.server import phone_explorers, slow_blocks
from roulette.settings import Settings
from roulette.text.words import Words
from tests.classroom.pupils import Handset, class_of
from tests.lessons.driving import document, text_of


def teach(folder, lesson, own_pace=True, students=1):
    room, _ = class_of(folder, students)
    LessonLibrary(room.database, Settings()).keep(lesson)
    FrontOfClass(room).lead(lesson.key, own_pace)
    first = Handset(folder)
    return room, [first, *(Handset(folder, f"device {n}", sync=first.sync) for n in range(1, students))]


def all_text(phone):
    """Every byte that it was sent, with neither JSON's escapes nor HTML's."""
    decoder, at, messages = json.JSONDecoder(), 0, []
    while at < len(phone.received):
        message, at = decoder.raw_decode(phone.received, at)
        messages.append(message)

    def texts(value):
        if isinstance(value, str):
            yield from (value, text_of(f"<p>{value}</p>"))
        for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            yield from texts(part)

    return html.unescape(" ".join(texts(messages)))


def block_named(lesson, name):
    return next(block for block in lesson.blocks if name in (block.kind, getattr(block, "name", "")))


@pytest.mark.parametrize("number", range(1, 10))
@pytest.mark.slow
def test_a_whole_lesson_is_drawn_and_no_working_is_sent_before_it_is_earned(tmp_path, number):
    lesson = document(number)
    _, (phone,) = teach(tmp_path, lesson)
    phone.open_lesson()
    assert phone.sync.worker.jobs == 0  # nothing slow is drawn until the student nears it
    for block_id in list(phone.views):
        assert "One moment" not in phone.block(block_id).text
    phone.block(block_named(lesson, "practice").id).press("Show the questions")
    phone.block(block_named(lesson, "review").id).press("Check my predictions")
    for question in lesson.key.questions:
        for action in ("show", "compare", "answer"):
            phone.act({"block": question.id, "name": action}, name="act slowly")
            if not question.is_experiment:
                phone.act({"block": question.id, "name": action})
        phone.act({"block": question.id, "name": ""}, name="draw slowly")
    sent = all_text(phone)
    context = phone.session.blocks.copy.context
    own = {each.id: each.own_version(context) for each in lesson.key_with_practice.questions}
    solutions = {each: text_of(each.solution(Words())) for each in own.values()}
    assert [solution for solution in solutions.values() if solution and solution in sent] == []
    for question in solutions:
        secrets = [getattr(question, name, "") for name in ("working", "because", "model", "hint")]
        assert [secret for secret in secrets if len(secret) > 30 and secret in sent] == []
    first_parts = (each.id for each in lesson.key.questions if each.has_own_numbers and each.part == 0)
    block_id, exercise = next((id_, own[id_]) for id_ in first_parts if own[id_].kind == "number")
    phone.block(block_id).answer(exercise.demo_entry(True, None, Words()))
    assert solutions[exercise] in all_text(phone)


def test_students_share_an_explorers_views_and_each_has_a_game_of_their_own(tmp_path, monkeypatch):
    monkeypatch.setattr(phone_explorers, "SHARED_SEEDS", 2)
    drawn, draw = [], slow_blocks._view
    monkeypatch.setattr(slow_blocks, "_view", lambda *given: drawn.append(1) or draw(*given))
    lesson = document(2)
    _, phones = teach(tmp_path, lesson, students=4)
    explorers = [phone.open_lesson().block(block_named(lesson, "averages").id) for phone in phones]
    for explorer in explorers:
        explorer.press("Number 17"), explorer.press("Simulate again")
    first, second, third, _ = (explorer.charts for explorer in explorers)
    assert first == third != second and len(drawn) == 2 * 3
    games = [phone.block(block_named(lesson, "game").id) for phone in phones[::2]]
    for game in games * 5:
        bet_and_spin(game)
    assert games[0].text != games[1].text


def bet_and_spin(game):
    game.send("bet", spot="17", amount="1")
    game.send("spin")
    assert not game.refusal
    wheel = next(
        each["data-json"] for each in game.soup.select("[data-json]") if '"turn"' in each["data-json"]
    )
    game.send("stopped", turn=str(json.loads(wheel)["turn"]))
    assert not game.refusal


def test_the_views_that_are_kept_stay_within_their_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(slow_blocks, "MOST_KEPT_CHARACTERS", 40_000)
    _, (phone,) = teach(tmp_path, document(2))
    explorer = phone.open_lesson().block(block_named(document(2), "averages").id)
    assert len({explorer.press("Simulate again") for _ in range(6)}) > 1
    kept = phone.sync.explorers._slow._views.values()
    assert 0 < sum(len(view) for reply in kept for view in reply.views.values()) <= 40_000


def test_a_games_move_that_is_sent_again_counts_once_and_the_game_follows_the_seat(tmp_path):
    room, (phone,) = teach(tmp_path, document(2))
    game_id = block_named(document(2), "game").id
    game = phone.open_lesson().block(game_id)
    before, after = game.text, game.send("bet", spot="17", amount="1")
    phone.send_again()
    assert game.text == after != before
    room.move_seat(room.seats()[0].id, "a laptop")
    assert "no longer" in game.send("bet", spot="17", amount="1")
    assert Handset(tmp_path, "a laptop", sync=phone.sync).open_lesson().block(game_id).text == after


def turn_to(room, block, playing=False):
    front = FrontOfClass(room)
    front.turn_to([slide.id for slide in front.slides.all].index(block.id), playing)


def test_play_puts_the_slides_game_on_a_phone_and_nothing_else(tmp_path):
    lesson = document(2)
    lesson = replace(lesson, blocks=(*lesson.blocks, Prose(id="end", markdown="A later slide.")))
    room, (phone, other) = teach(tmp_path, lesson, own_pace=False, students=2)
    game, explorer = block_named(lesson, "game"), block_named(lesson, "averages")
    turn_to(room, game)
    assert text_of(FrontOfClass(room).slide.lead_in.html) in text_of(phone.look().shown["html"])
    assert list(phone.press("Play").views) == [game.id] and not other.look().views
    after_a_bet = phone.block(game.id).send("bet", spot="17", amount="1")
    for block in (explorer, *lesson.key.questions):
        for name in ("act", "act slowly", "draw slowly"):
            reply = phone.act({"block": block.id, "name": "answer", "fields": {"answer": "0"}}, name=name)
            assert reply.refusal and not reply.views
    other.send("choose", what=phone.shown["chosen"].replace(game.id, explorer.id))
    assert not other.views and "A later slide" not in phone.received + other.received
    assert explorer.title not in all_text(phone) + all_text(other)

    FrontOfClass(room).ask_quickly(QuickQuestion(ReplyForm.WRITING, "Who is ahead?"), Words())
    assert "Who is ahead?" in phone.wording and not phone.views
    FrontOfClass(room).end_quick_question()
    assert phone.look().block(game.id).text == after_a_bet
    turn_to(room, lesson.key.questions[0])
    FrontOfClass(room).shown.ask()
    turn_to(room, game, playing=True)
    assert "Lock in my answer" in phone.wording and not phone.views
    FrontOfClass(room).open.close()
    assert phone.look().block(game.id).text == after_a_bet != other.look().block(game.id).text
    turn_to(room, game, playing=False)
    assert not phone.look().views and not other.look().views
