"""Demo students' answers: some right, some the usual slips, and better after a discussion."""

from fractions import Fraction
from random import Random, random

from roulette.classroom import demo
from roulette.classroom.led.asking import Asking
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.room import Room
from roulette.lessons.answers.values import Number, restored
from roulette.lessons.questions import (
    AnyQuestion,
    ChoiceQuestion,
    NumberQuestion,
    PooledSpins,
    Prediction,
)
from roulette.play.streams import stream
from roulette.text.messages import message
from roulette.text.words import Words

RIGHT_BY_ROUND = {1: 0.45, 2: 0.75}
MOST_AT_A_TICK = 100  # so that a hall of them never keeps a real phone waiting
SENTENCES = (
    message("I think that it evens out if you go on for long enough."),
    message("Each spin is a fresh start, so what came before makes no difference."),
    message("It is mostly luck. You cannot tell from so few tries."),
    message("The average settles down, even though single results keep jumping about."),
    message("After a bad run, a good one must be due."),
    message("A small difference each time adds up to a large one in the end."),
    message("I am not sure. I would want to see more results first."),
    message("Rare things do happen when enough people try."),
)


def answer_as_demo_students(room: Room, words: Words) -> None:
    """One tick. They keep nothing in memory, and so carry on after a restart."""
    with room.database.writing():
        if asking := Lectern(room).open:
            answered = asking.entries(asking.round)
            waiting = (seat for seat in room.seats() if seat.demo and seat.id not in answered)
            for seat in [seat for seat in waiting if random() < demo.READINESS][:MOST_AT_A_TICK]:
                # One stream for both rounds: whoever was right stays right, and the rest keep their slip.
                asking.reply(seat.id, _entry(asking, stream(asking.record.seed, "demo", seat.number), words))


def _entry(asking: Asking, luck: Random, words: Words) -> str:
    if asking.poll is None:
        return demo_entry(asking.question, luck.random() < RIGHT_BY_ROUND[asking.round], luck, words)
    if asking.options:
        return str(_favouring_the_first(list(range(len(asking.options))), luck))
    return str(round(luck.triangular(0, 100)))


def demo_entry(question: AnyQuestion, knows: bool, luck: Random, words: Words) -> str:
    if isinstance(question, NumberQuestion):
        return _typed(restored(question.answer) if knows else _wrong_number(question, luck))
    if isinstance(question, Prediction | ChoiceQuestion):
        wrong = [place for place in range(len(question.options)) if place != question.answer]
        return str(question.answer if knows or not wrong else _favouring_the_first(wrong, luck))
    if isinstance(question, PooledSpins):
        return luck.randbytes(8).hex()
    return words.of(luck.choice(SENTENCES))


def _favouring_the_first(places: list[int], luck: Random) -> int:
    return places[int(luck.random() ** 2 * len(places))]


def _wrong_number(question: NumberQuestion, luck: Random) -> Number:
    if question.slips and luck.random() < 0.65:
        return restored(luck.choice(question.slips)[0])
    answer = restored(question.answer)
    if isinstance(answer, int) or not answer:
        return luck.choice([answer + 1, answer - 1, 2 * answer + 2])
    value = Fraction(answer)
    return luck.choice([value * 100 if abs(value) < 1 else value * 2, abs(value) / 2, 1 - value])


def _typed(number: Number) -> str:
    size = abs(Fraction(number))
    if number == int(number) and size < 10**15:
        return str(int(number))
    return f"{min(max(float(number), -1e99), 1e99):.7g}" if size > 1e-99 else "0"
