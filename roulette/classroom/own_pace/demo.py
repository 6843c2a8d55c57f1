"""Demo students work down the open lesson, each at a speed of their own."""

from random import Random, random

from roulette.classroom import demo
from roulette.classroom.coursework import Coursework
from roulette.classroom.led.demo import MOST_AT_A_TICK, demo_entry
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.room import Room
from roulette.lessons.marking import Work, is_exercise, judge
from roulette.lessons.questions import AnyQuestion
from roulette.play.streams import stream
from roulette.text.words import Words

SLOWEST, FASTEST = 0.15, 0.6  # as shares of `demo.READINESS`


def work_as_demo_students(room: Room, words: Words) -> None:
    """One tick. They keep nothing in memory, and so carry on after a restart."""
    with room.database.writing():
        lectern, coursework = Lectern(room), Coursework(room)
        if not (lesson := lectern.own_pace) or lectern.quick:
            return
        work, moves = coursework.work(lesson.id), 0
        for seat in room.seats():
            own = ((each, work[each.id].get(seat.id, Work())) for each in lesson.key.questions)
            question, blank = next((pair for pair in own if not pair[1].entries), (None, Work()))
            if not (seat.demo and question and moves < MOST_AT_A_TICK):
                continue
            skill = stream(room.record.code, "demo skill", seat.number).random()
            if random() < demo.READINESS * (SLOWEST + (FASTEST - SLOWEST) * skill):
                luck = stream(f"{room.record.code}:{question.id}", "demo", seat.number)
                done = _attempts(question, blank, 0.3 + 0.6 * skill, luck, words)
                coursework.save(lesson.id, question.id, {seat.id: done}, own_pace=True)
                moves += 1


def _attempts(question: AnyQuestion, blank: Work, chance_right: float, luck: Random, words: Words) -> Work:
    """After a wrong answer to an exercise some put it right, some ask to be shown, and some move on."""
    first = demo_entry(question, luck.random() < chance_right, luck, words)
    work = blank.with_entry(first)
    if not is_exercise(question) or judge(question, first).right:
        return work
    put_right = work.with_entry(demo_entry(question, True, luck, words))
    return luck.choice([put_right, put_right, work.after_showing(), work])
