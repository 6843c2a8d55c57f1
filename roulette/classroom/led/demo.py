"""Demo students' answers: some right, some the usual slips, and better after a discussion."""

from random import random

from roulette.classroom import demo
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.room import Room
from roulette.play.streams import stream
from roulette.text.words import Words

RIGHT_BY_ROUND = {1: 0.45, 2: 0.75}
MOST_AT_A_TICK = 100  # so that a hall of them never keeps a real phone waiting


def answer_as_demo_students(room: Room, words: Words) -> None:
    """One tick. They keep nothing in memory, and so carry on after a restart."""
    with room.database.writing():
        if asking := FrontOfClass(room).open:
            answered = asking.entries(asking.round)
            waiting = (seat for seat in room.seats() if seat.demo and seat.id not in answered)
            for seat in [seat for seat in waiting if random() < demo.READINESS][:MOST_AT_A_TICK]:
                # One stream for both rounds: whoever was right stays right, and the rest keep their slip.
                luck = stream(asking.record.seed, "demo", seat.number)
                knows = luck.random() < RIGHT_BY_ROUND[asking.round]
                if entry := asking.question.demo_entry(knows, luck, words):
                    asking.take(seat.id, entry)
