"""Demo students take the open quizzes, each at a speed of their own, and hand in."""

from random import random, sample

from roulette.classroom import demo
from roulette.classroom.led.demo import MOST_AT_A_TICK
from roulette.classroom.quizzes.questions import QuizPart
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.quizzes import Quizzes
from roulette.classroom.quizzes.sitting import Sitting
from roulette.classroom.room import Room
from roulette.lessons.blocks.block import Action
from roulette.lessons.questions.question import ANSWER
from roulette.play.streams import stream
from roulette.store.class_quizzes import WORKING, Totals
from roulette.text.words import Words

SLOWEST, FASTEST = 0.5, 1.5  # as shares of `demo.READINESS`
LEFT_OUT = 0.05  # the chance that one of them leaves a part blank


def take_quizzes_as_demo_students(room: Room, words: Words) -> None:
    """One tick. They keep nothing in memory, and so carry on after a restart."""
    with room.database.writing():
        for quiz in Quizzes(room).all():
            if quiz.is_running:
                _work_on(quiz, words)


def _work_on(quiz: Quiz, words: Words) -> None:
    code, ready = quiz.room.record.code, []
    for seat in quiz.room.seats():
        record = quiz.sittings.get(seat.id)
        if seat.demo and (record.state == WORKING if record else quiz.is_open):
            skill = stream(code, "demo skill", seat.number).random()
            if random() < demo.READINESS * (SLOWEST + (FASTEST - SLOWEST) * skill):
                ready.append((seat, skill))
    totals, parts = quiz.store.totals(quiz.id) if ready else {}, list(quiz.parts.values())
    for seat, skill in sample(ready, min(len(ready), MOST_AT_A_TICK)):
        sitting, done = Sitting(quiz, seat.id), totals.get(seat.id, Totals()).touched
        if seat.id not in quiz.sittings:
            sitting.start()
        elif done < len(parts):
            _answer(sitting, parts[done], 0.3 + 0.6 * skill, words)
        else:
            sitting.hand_in()


def _answer(sitting: Sitting, part: QuizPart, chance_right: float, words: Words) -> None:
    luck = stream(sitting.seed(part.question), "demo", part.place)
    entry = sitting.question(part).demo_entry(luck.random() < chance_right, luck, words)
    sitting.save(part, Action(ANSWER, {ANSWER: entry if entry and luck.random() >= LEFT_OUT else ""}))
