"""Demo students work down the open lesson, each at a speed of their own."""

from random import Random, random

from roulette.classroom import demo
from roulette.classroom.coursework import Coursework
from roulette.classroom.led.demo import MOST_AT_A_TICK
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.room import Room
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.lessons.questions.question import Question
from roulette.play.streams import stream
from roulette.text.words import Words

SLOWEST, FASTEST = 0.15, 0.6  # as shares of `demo.READINESS`


def work_as_demo_students(room: Room, words: Words) -> None:
    """One tick. They keep nothing in memory, and so carry on after a restart."""
    with room.database.writing():
        front, coursework = FrontOfClass(room), Coursework(room)
        if not (lesson := front.own_pace) or front.quick:
            return
        attempts, moves = coursework.attempts(lesson), 0
        for seat in room.seats():
            own = attempts[seat.id]
            untried = (q for q in lesson.key.current_questions if not own.get(q.id, Attempts()).entries)
            if not (seat.demo and moves < MOST_AT_A_TICK):
                continue
            skill = stream(room.record.code, "demo skill", seat.number).random()
            if random() < demo.READINESS * (SLOWEST + (FASTEST - SLOWEST) * skill):
                seed = f"{room.record.code}:{seat.number}"
                steps = (_steps(q, 0.3 + 0.6 * skill, stream(seed, "demo", q.id), words) for q in untried)
                for step in next(filter(None, steps), []):
                    coursework.record(lesson, seat.id, step)
                moves += 1


def _steps(question: Question, chance_right: float, luck: Random, words: Words) -> list[Step]:
    """After a wrong answer to an exercise some put it right, some ask to be shown, and some move on."""
    if not (entry := question.demo_entry(luck.random() < chance_right, luck, words)):
        return []
    first = Step(question.id, entry)
    if not question.earns_mark or question.judge(entry).right:
        return [first]
    put_right = [first, Step(question.id, question.demo_entry(True, luck, words))]
    return luck.choice([put_right, put_right, [first, Step(question.id, None)], [first]])
