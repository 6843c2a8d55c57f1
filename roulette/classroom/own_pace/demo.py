"""Demo students work down the open lessons, each at a speed of their own."""

from random import Random, random

from roulette.classroom import demo
from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.led.demo import MOST_AT_A_TICK
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.room import Room
from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.questions.attempts import Step
from roulette.lessons.questions.question import Question
from roulette.play.streams import stream
from roulette.store.open_lessons import OpenLessonStore
from roulette.text.words import Words

SLOWEST, FASTEST = 0.15, 0.6  # as shares of `demo.READINESS`


def work_as_demo_students(room: Room, words: Words) -> None:
    """One tick. They keep nothing in memory, and so carry on after a restart."""
    with room.database.writing():
        front = FrontOfClass(room)
        for lesson in [] if front.quick else front.open_lessons:
            _work_on(room, lesson, words)


def _work_on(room: Room, lesson: UsedLesson, words: Words) -> None:
    tried, code, moves = OpenLessonStore(room.database).seats_that_tried(lesson.id), room.record.code, 0
    for seat in room.seats():
        untried = [question for question in lesson.key.current_questions if seat.id not in tried[question.id]]
        if not (seat.demo and untried and moves < MOST_AT_A_TICK):
            continue
        skill = stream(code, "demo skill", seat.number).random()
        if random() < demo.READINESS * (SLOWEST + (FASTEST - SLOWEST) * skill):
            seed = f"{code}:{seat.number}"
            context = Coursework(room).context_of(lesson, seat.id, words)
            steps = (_steps(q, 0.3 + 0.6 * skill, stream(seed, "demo", q.id), context) for q in untried)
            for step in next(filter(None, steps), []):
                Coursework(room).record(lesson, seat.id, step)
            moves += 1


def _steps(question: Question, chance_right: float, luck: Random, context: BlockContext) -> list[Step]:
    """After a wrong answer to an exercise some put it right, some ask to be shown, and some move on."""
    version = question.own_version(context)

    def answer(knows: bool) -> list[Step]:
        given = version.demo_entry(knows, luck, context.words)
        return [Step(question.id, question.stored_entry(given, context))] if given else []

    first = answer(luck.random() < chance_right)
    if not (first and question.earns_mark) or question.judge(first[0].entry or "").right:
        return first
    # With own numbers a choice has one try, and a reveal would use up the other parts too.
    put_right = first if version.guessable and question.has_own_numbers else first + answer(True)
    shown = first if question.has_own_numbers else [*first, Step(question.id, None)]
    return luck.choice([put_right, put_right, shown, first])
