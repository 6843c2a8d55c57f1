"""Makes the database that later versions must open: `python -m tests.store.make_fixture`.

Run it once for each new schema version. A released version's file is never made again.
"""

import shutil
import tempfile
from fractions import Fraction
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from roulette import Rules, systems
from roulette.classroom.activities.beat_the_wheel.model import BeatTheWheel
from roulette.classroom.activities.catch_the_truth.model import CatchTheTruth, Sampling
from roulette.classroom.activities.hundred_spins.model import CONTESTS, HundredSpins
from roulette.classroom.activities.mystery_wheel.model import MysteryWheel
from roulette.classroom.activities.one_wheel.model import OneWheel
from roulette.classroom.editor.own_lessons import OwnLessons
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary
from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.questions import QuizQuestion
from roulette.classroom.quizzes.sitting import Sitting
from roulette.classroom.roster import ClassRoster
from roulette.classroom.school import School
from roulette.lessons.bank.generator import find_generator
from roulette.lessons.blocks.block import Action
from roulette.lessons.document import AnswerKey, Document
from roulette.lessons.drafts.draft import Draft, Part
from roulette.lessons.drafts.pictures import with_picture
from roulette.lessons.drafts.quick import QuickQuestion, ReplyForm
from roulette.play.recipe import Recipe
from roulette.roster.reading import read_unasked
from roulette.roster.sheets import sheets_of
from roulette.settings import Settings
from roulette.store.accounts import Accounts
from roulette.store.chosen_address import ChosenAddress
from roulette.store.database import Database
from roulette.store.games import Games
from roulette.store.migrations import VERSION
from roulette.text.words import Words
from tests.classroom.marks.lesson import GUESS, HALF, KEY, handed_in, take
from tests.classroom.pupils import Handset, in_play, launch, work_off
from tests.store.people import PASSWORD

FIXTURES = Path(__file__).with_name("fixtures")


def add_games(games):
    ruined = games.start(Rules.load("outlast", numbers=10), 2, "fixture")
    ruined.bet("7", 20)
    ruined.spin("00")

    topped_up = games.start(Rules.load("chance", bankroll=10), 1, "fixture")
    topped_up.bet("even")
    topped_up.spin("1")
    topped_up.top_up(50)
    topped_up.bet("17")
    topped_up.spin("17")
    topped_up.leave()

    npcs = ["bold", systems.Labouchere("black", line=(1, 2)), systems.Proportional(fraction=Fraction(1, 5))]
    still_open = games.start(Rules.load("en-prison"), npcs, "fixture")
    for pocket in ("1", "0"):
        still_open.bet("red", 10)
        still_open.spin(pocket)


def add_class(room):
    rules = Rules.load("american")
    seats = [room.join(f"device {name}", name).id for name in ("Otter", "Wren")]
    wheel = in_play(launch(OneWheel, room, rules), seats)
    wheel.place(seats[0], 1, {"red": 5})
    wheel.spin(1)
    in_play(launch(HundredSpins, room, rules, CONTESTS["Red against 17"]), seats).play(seats[0], 10)
    in_play(launch(MysteryWheel, room, rules, 380), seats).spin(seats[1], 4)


def add_unit(room):
    """What version 2 added."""
    rules, book, front = Rules.load("american"), Markbook(room), partial(FrontOfClass, room)
    seats = [room.join(f"device {name}", name).id for name in ("Heron", "Lynx")]
    in_play(launch(CatchTheTruth, room, rules, "red", Sampling(95, 20)), seats).spin_sample(seats[0])
    invented = launch(BeatTheWheel, room, rules, 120, 20)
    invented.submit(seats[0], Recipe({"red": 5}), 60)
    work_off(invented)

    book.give_real_name(seats[0], "Ada Lovelace")
    take(book, handed_in("Ada Lovelace", half=("2",), why=("Because.",)))
    front().ask_quickly(QuickQuestion(ReplyForm.CHOICE, "Tea?", ("Yes", "No")), Words())
    front().open.take(seats[1], "1")
    LessonLibrary(room.database, Settings()).keep(Document(KEY.lesson, KEY.title, KEY.questions))
    front().lead(KEY)
    front().turn_to([slide.block for slide in front().slides.all].index(HALF))
    front().shown.ask()
    assert not Handset(room.database.path.parent, "device Heron").send("reply", answer="0.5")


def add_catching_up(room):
    """What version 3 added: a second lesson that is open, with a question that was replaced."""
    for question in (GUESS, replace(GUESS, wording="other options", options=("ξ", "δ"))):
        FrontOfClass(room).open_for_catching_up(AnswerKey("title: Ω", "Ω", (question,)))


def add_quiz(room):
    """Also from version 3: a released quiz with a mark that was overruled."""
    question = QuizQuestion.from_bank(find_generator("long-run/expected-count"), Words())
    quiz = Quizzes(room).add("Friday’s quiz", [question])
    quiz.open()
    sitting = Sitting(quiz, room.seats()[0].id)
    sitting.start()
    sitting.save(quiz.parts["1a"], Action("answer", {"answer": "0.99"}))
    quiz.close()
    sitting.score(quiz.parts["1a"], "0.99", 0.5)
    sitting.comment(quiz.parts["1a"], "0.99", "Count again.")
    quiz.release()


def add_roster(room):
    """Also from version 3: a roster that adopts Heron's seat, and has a student who never came."""
    roster = read_unasked(sheets_of(b"Name,ID\nAda Lovelace,007123\nAlan Turing,104400\n")).roster
    ClassRoster(room).take(roster)


def add_own_lesson(database):
    """Also from version 3: a lesson from the editor, with a picture and a change that is not published."""
    own, draft = OwnLessons(database), Draft("Coins", (), "own-fixture")
    draft, picture = with_picture(draft, b"GIF89a", "coin.gif")
    parts = (
        Part("prose", "words", {"text": f"![A coin]({picture})"}),
        Part("number", "heads", {"question": "Two heads?", "answer": "(1/2)^2"}),
    )
    own.add(replace(draft, parts=parts))
    own.publish(draft.lesson)
    own.change(draft.lesson, lambda before: replace(before, title="Two coins"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Database(folder) as database:
            add_games(Games(Accounts(database).create("Zoë", PASSWORD)))
            school = School(database)
            school.rename(school.room().id, "Period 3")
            add_unit(school.room())
            add_catching_up(school.room())
            add_quiz(school.room())
            add_roster(school.room())
            add_class(school.new_class())
            school.enrol_teacher()
            add_own_lesson(database)
            ChosenAddress(database).save("192.0.2.7", "Wi-Fi")
        print(shutil.copyfile(database.path, FIXTURES / f"version-{VERSION}.db"))
