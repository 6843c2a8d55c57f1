"""One class whose phones are in English, French and Spanish."""

import pytest
from msgspec.structs import replace

from roulette import Rules
from roulette.classroom import nicknames
from roulette.classroom.activities.hundred_spins.model import CONTESTS
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.slides import slides_of, translated_slide
from roulette.classroom.library import LessonLibrary
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.phone.view import typed_answer
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.errors import RouletteError
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.lessons.paper.unit_test import exam_generators
from roulette.settings import Settings
from roulette.text.messages import catalogued
from roulette.text.words import Words
from tests.classroom.every_activity import every_phase
from tests.classroom.pupils import Handset, class_of, in_play, launch
from tests.lessons.driving import document
from tests.text.pseudo import english_words

LANGUAGES = ("", "fr", "es")
FRENCH, SPANISH = Words(language="fr"), Words(language="es")


def three_phones(folder):
    room, seats = class_of(folder, 3)
    first = Handset(folder)
    others = (Handset(folder, f"device {n}", sync=first.sync, language=LANGUAGES[n]) for n in (1, 2))
    return room, seats, [first, *others]


def look_together(phones):
    news = phones[0].sync.step([phone.session for phone in phones])
    for phone in phones:
        phone._hear(news.get(phone.session, {}))


def said(phone, english):
    return phone.session.words.of(catalogued(english))


def reloaded(folder, phone, language):
    """The same browser, after a choice from the Language menu."""
    return Handset(
        folder, phone.session.device, sync=phone.sync, chosen=phone.shown["chosen"], language=language
    )


def teach(room, lesson, own_pace):
    LessonLibrary(room.database, Settings()).keep(lesson)
    FrontOfClass(room).lead(lesson.key, own_pace)


def test_three_languages_answer_one_question_into_one_grid(tmp_path):
    room, _, phones = three_phones(tmp_path)
    FrontOfClass(room).ask_quickly(QuickQuestion(ReplyForm.NUMBER, "P(red), of 1.0?", answer="9/19"), Words())
    labels = (
        "Quick question 1",
        *(words("Quick question {number}", number=1) for words in (FRENCH, SPANISH)),
    )
    assert len(set(labels)) == 3
    look_together(phones)
    for phone, label, typed in zip(phones, labels, ("0.474", "9 sur 19", "0,474"), strict=True):
        assert label in phone.wording and "P(red), of 1.0?" in phone.wording
        assert phone.send("reply", answer="") == said(phone, "Type your answer first.")
        assert phone.send("reply", answer=typed) == ""
    (asking := FrontOfClass(room).open).close()
    asking.reveal()
    look_together(phones)
    assert all(said(phone, "✓ You were right") in phone.wording for phone in phones)
    assert ["0,4737" in phone.wording for phone in phones] == [False, True, True]
    book = Markbook(room)
    sheet = book.sheet(*book.assignments())
    grid = [(sheet.right(student), *cells[0].answers) for student, cells in sheet.rows.items()]
    assert grid == [(1, "0.474"), (1, "9 sur 19"), (1, "0,474")]


def test_the_felt_and_the_balance_follow_each_phone(tmp_path):
    room, seats, phones = three_phones(tmp_path)
    in_play(launch(OneWheel, room, Rules.load("american", bankroll=12_000)), seats)
    look_together(phones)
    balances = ["$12,000", "12\N{NARROW NO-BREAK SPACE}000\xa0$", "12.000\xa0$"]
    for phone, balance, red in zip(phones, balances, ("red", "rouge", "rojo"), strict=True):
        assert balance in phone.wording and red in str(phone.shown["data.board"]).lower()


@pytest.mark.slow
def test_no_activity_shows_a_phone_its_teachers_language(tmp_path, pseudo_catalogue):
    room, seats = class_of(tmp_path, 2)
    english, phone = Handset(tmp_path, "device 1"), Handset(tmp_path, language=str(pseudo_catalogue))
    for _ in every_phase(room, seats, Rules.load("en-prison"), list(CONTESTS)[:1]):
        assert english_words(english.wording) and not english_words(phone.wording, phone.shown["code"])


def test_only_the_languages_in_use_are_drawn(tmp_path):
    room, seats = class_of(tmp_path, 2)
    in_play(launch(OneWheel, room, Rules.load("american")), seats)
    phone = Handset(tmp_path)
    Handset(tmp_path, "device 1", sync=phone.sync)
    assert list(phone.sync._reading._views) == [Words()]
    reloaded(tmp_path, phone, "fr")
    assert list(phone.sync._reading._views) == [Words(), FRENCH]


def test_a_prediction_is_read_as_its_page_writes_numbers():
    assert [typed_answer("1,500", words) for words in (Words(), FRENCH, SPANISH)] == [1500, 1.5, 1.5]
    assert typed_answer("1\N{NARROW NO-BREAK SPACE}000,5 €", FRENCH) == 1000.5
    assert typed_answer("1.000,5", SPANISH) == 1000.5
    with pytest.raises(RouletteError, match="Do you mean 1500 or"):
        typed_answer("1.500", SPANISH)


@pytest.mark.parametrize("words", [FRENCH, SPANISH])
def test_every_nickname_on_offer_is_translated_and_whole(words):
    lists = (nicknames._ADJECTIVES, nicknames._ANIMALS)
    adjectives, animals = (words.of(each).split(", ") for each in lists)
    assert len(set(adjectives)) == len(set(animals)) == 30 and "Badger" not in animals
    assert max(map(len, adjectives)) + max(map(len, animals)) + len("  99") <= nicknames.MAX_LENGTH
    animal, adjective = nicknames.checked(nicknames.suggest((), words)).split()
    assert animal in animals and adjective in adjectives


@pytest.mark.slow
def test_a_change_of_language_keeps_the_lesson_its_answers_and_its_game(tmp_path):
    room, _ = class_of(tmp_path, 1)
    lesson = replace(document(2), seed=1)
    teach(room, lesson, own_pace=True)
    game = next(block for block in lesson.blocks if block.kind == "game")
    question = next(each for each in lesson.key.questions if each.has_own_numbers)
    phone = Handset(tmp_path).open_lesson()
    phone.block(question.id).answer("0.7777")
    untouched = phone.block(game.id).text
    phone.block(game.id).send("bet", spot="17", amount="7")
    played, card = phone.block(game.id).text, phone.block(question.id).text
    assert played != untouched

    french = reloaded(tmp_path, phone, "fr")
    assert lesson.in_language("fr").title in french.wording and lesson.title not in french.wording
    assert french.block(question.id).control(said(french, "Your answer"))["value"] == "0.7777"
    assert french.block(game.id).text != played
    back = reloaded(tmp_path, french, "")
    assert (back.block(game.id).text, back.block(question.id).text) == (played, card)


@pytest.mark.slow
def test_a_phone_has_the_projectors_slide_whatever_their_languages():
    for number in range(1, 10):
        editions = [document(number).in_language(language) for language in ("en", "fr", "es")]
        for teachers in editions:
            for students in editions:
                for slide in slides_of(teachers).all:
                    theirs = translated_slide(slide, students)
                    assert theirs.block in students.blocks and theirs.block.id == slide.block.id
                    assert bool(theirs.lead_in) == bool(slide.lead_in)


def test_a_quiz_goes_on_in_another_language_and_is_handed_in_for_all(tmp_path):
    room, _, (phone, *_) = three_phones(tmp_path)
    generator = next(iter(exam_generators().values()))[0]
    Quizzes(room).add("End-of-unit test", [QuizQuestion.from_bank(generator, Words())]).open_at_front()
    phone.press("Start the quiz").block(0).send("answer", answer="1,250")
    french = reloaded(tmp_path, phone, "fr")
    assert said(french, "End-of-unit test") in french.wording and "End-of-unit" not in french.wording
    assert french.block(0).control(said(french, "Your answer"))["value"] == "1250"  # and not 1.25
    french.block("ending").send("hand in")
    assert "You have handed in" in reloaded(tmp_path, french, "").wording
