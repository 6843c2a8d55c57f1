"""Lesson 2 at the students' own pace, through the real server on loopback, with Chromium for the teacher.

    python -m benchmarks.own_pace [hall] [forty] [--students 1000] [--pause 4] [--polling]

A scripted student sends what a phone would. It does not draw, or fetch plotly.js. The students share the
machine with the server, and the teacher's console shows their progress meanwhile.

hall   Each student opens the lesson and works down it, with a random pause before every move. They make the
       predictions, play three spins, take their turn in the experiment, move each explorer three times,
       answer every exercise with their own numbers, and write the explanations. One number in three is wrong
       at first, and is then simulated, worked and tried with fresh numbers. Then they all check the last
       exercise within two seconds, and the server is killed half-way. The audit compares the
       database with what each student was told, and again after the restart with what they sent.
       Memory is the PSS of the server, its worker and the teacher's kernel.
forty  Forty students with a seat fetch the page and the lesson's script, connect, and open the lesson, all at
       once, against forty loads of stock Voilà with one button. Nobody has opened the lesson before.
"""

import argparse
import asyncio
import re
import time
from collections import defaultdict
from random import Random

from playwright.async_api import async_playwright

from benchmarks.live_class import (
    BARE_PAGES,
    bare_server,
    megabytes,
    open_hall,
    processor_seconds,
    spread,
    timed,
)
from roulette.classroom.coursework import Coursework
from roulette.classroom.library import stored_document
from roulette.lessons.questions.fill_in import BETWEEN_BOXES
from roulette.server.capacity import raise_open_file_limit
from roulette.text.words import Words
from tests.classroom.scripted_phone import ScriptedPhone
from tests.harness import launch_chromium
from tests.scripted_page import ScriptedPage

LESSON = "2"
FLAGS = ("--lesson", LESSON)
SPINS = EXPLORER_MOVES = 3
WRONG = "123456"
SLIDER = re.compile(r'type="range" name="(\w+)" max="(\d+)"')
BUTTON = re.compile(r'<button [^>]*data-action="(\w+)"(?: value="(\w*)")?')
CHECKS, FIRST_VIEWS, EXPLORERS, GAMES = "checks", "first views", "explorers' moves", "games' moves"
SIMULATIONS = "simulations"


class Student:
    """`sent` has the entries that it gave, and `answered` those that it knows to be saved, by question."""

    def __init__(self, phone, number, pause, seconds, room, seat_id):
        self._room, self._seat = room, seat_id
        self._lesson = Coursework(room).lesson(LESSON)
        self.phone, self._luck, self._pause, self._seconds = phone, Random(number), pause, seconds
        self.sent, self.answered = defaultdict(list), defaultdict(list)

    async def work(self, blocks):
        await self._think()
        await self.phone.open_lesson()
        for block in blocks:
            if way := getattr(self, f"_{block.kind}", None):
                await way(block)

    async def answer(self, question, entry, field="answer"):
        self.sent[question.id].append(entry)
        boxes = {f"box{place}": typed for place, typed in enumerate(entry.split(BETWEEN_BOXES))}
        await self._move(CHECKS, question, "answer", **(boxes if len(boxes) > 1 else {field: entry}))
        self.answered[question.id].append(entry)

    async def _think(self):
        await asyncio.sleep(self._luck.expovariate(1 / self._pause))

    async def _move(self, kind, block, name="", **fields):
        started = time.perf_counter()
        refusal = await self.phone.act(block.id, name, **fields)
        assert not refusal, refusal
        self._seconds[kind].append(time.perf_counter() - started)

    async def _prediction(self, question):
        await self._think()
        await self.answer(question, str(self._luck.randrange(len(question.options))), "value")

    def right_answer(self, question):
        context = Coursework(self._room).context_of(self._lesson, self._seat, Words())
        return question.own_version(context).demo_entry(True, self._luck, Words())

    async def _drawn(self, question):
        if self._luck.random() < 1 / 3 and 'name="answer"' in self.phone.views[question.id]:
            await self._think()
            await self.answer(question, WRONG)
            for kind, action in ((SIMULATIONS, "simulate"), (CHECKS, "show"), (CHECKS, "another")):
                if f'data-action="{action}"' in self.phone.views[question.id]:
                    await self._think()
                    await self._move(kind, question, action)
        await self._think()
        await self.answer(question, self.right_answer(question))
        assert "Correct." in self.phone.views[question.id]

    async def _written(self, question):
        await self._think()
        await self.answer(question, "In the long run the average net settles on the expected value.")

    async def _pooled(self, question):
        await self._think()
        await self._move(CHECKS, question, "answer")
        await self._move(FIRST_VIEWS, question)

    async def _review(self, block):
        await self._think()
        await self._move(CHECKS, block, "check")

    async def _game(self, block):
        await self._move(FIRST_VIEWS, block)
        for turn in range(1, SPINS + 1):
            await self._think()
            await self._move(GAMES, block, "bet", spot=str(self._luck.randint(1, 36)), amount="1")
            await self._move(GAMES, block, "spin", amount="1")
            await asyncio.sleep(1.2)  # the wheel turns
            await self._move(GAMES, block, "stopped", turn=str(turn), amount="1")

    async def _explorer(self, block):
        await self._move(FIRST_VIEWS, block)
        view = self.phone.views[block.id]
        for _ in range(EXPLORER_MOVES):
            moves = [
                (name, {name: str(self._luck.randint(0, int(most)))}) for name, most in SLIDER.findall(view)
            ]
            moves = moves * 3 + [(name, {"value": value}) for name, value in BUTTON.findall(view)]
            name, fields = self._luck.choice(moves)
            await self._think()
            await self._move(EXPLORERS, block, name, **fields)


async def open_the_lesson(hall):
    await hall.click("Open at their own pace")
    await hall.teacher.get_by_role("button", name="Close the lesson").wait_for()
    return stored_document(hall.room.database, LESSON)


def stored_entries(hall):
    """By nickname, and then by question."""
    coursework = Coursework(hall.room)
    lesson = coursework.lesson(LESSON)
    attempts = coursework.attempts(lesson)

    def given(question, own):
        return (
            [each.given for each in question.entries_of(own)] if question.has_own_numbers else [*own.entries]
        )

    return {
        seat.nickname: {id_: given(lesson.key.by_id[id_], own) for id_, own in attempts[seat.id].items()}
        for seat in hall.room.seats()
    }


async def hall(browser, options):
    count, seconds = options.students, defaultdict(list)
    async with open_hall(browser, count, FLAGS) as hall:
        document = await open_the_lesson(hall)
        last = next(question for question in reversed(document.key.questions) if question.earns_mark)
        empty = megabytes(hall.server)
        await hall.join(count, options.polling)
        room, seats = hall.room, {seat.nickname: seat.id for seat in hall.room.seats()}
        students = [
            Student(phone, at, options.pause, seconds, room, seats[phone.shown["nickname"]])
            for at, phone in enumerate(hall.students)
        ]
        before = processor_seconds(hall.server)
        blocks = [block for block in document.blocks if block is not last]
        took, _ = await timed(student.work(blocks) for student in students)
        work, memory = processor_seconds(hall.server) - before, megabytes(hall.server)
        moves = sum(map(len, seconds.values()))
        print(f"{count:,} students, pausing {options.pause} s on average: {moves:,} moves in {took:.0f} s")
        for kind, values in seconds.items():
            quick = sum(value <= 1 for value in values) / len(values)
            print(f"  {len(values):,} {kind}: {spread(values)}; {quick:.1%} within a second")
        print(f"  processor: {work:.0f} s, {1000 * work / moves:.1f} ms a move")
        print(
            f"  memory: {memory:.0f} MB in all; {(memory - empty) / count:.2f} MB a student, with the worker"
        )
        received = sum(phone.bytes_received for phone in hall.students) / count
        print(f"  sent to each on its connection: {received / 1e6:.2f} MB")
        await kill(hall, students, last)


async def kill(hall, students, question):
    async def check(place, student):
        await asyncio.sleep(2 * place / len(students))
        await student.answer(question, answers[place])

    answers = [student.right_answer(question) for student in students]
    checks = [asyncio.create_task(check(*each)) for each in enumerate(students)]
    await checks[len(checks) // 2]
    hall.server.kill()
    await hall.everyone(lambda phone: not phone.connected)
    stored, told = stored_entries(hall), sum(map(len, (each.answered[question.id] for each in students)))
    lost = sum(
        stored[student.phone.shown["nickname"]].get(name, [])[: len(entries)] != entries
        for student in students
        for name, entries in student.answered.items()
    )
    print(f"  killed with {told:,} of {len(students):,} last checks answered; answers lost: {lost}")
    hall.serve(hall.server.port)
    back, _ = await timed([*(phone.connect() for phone in hall.students), *checks])
    stored = stored_entries(hall)
    whole = sum(
        student.sent.items() <= stored[student.phone.shown["nickname"]].items()
        and "Correct." in student.phone.views[question.id]
        for student in students
    )
    print(f"  {whole:,} back in the lesson with exactly their answers, {back:.1f} s after the server was")


async def forty(browser, _):
    async def load(seated):
        phone = await ScriptedPhone(hall.server.url, seated.cookies).open()
        await asyncio.gather(phone.open_lesson(), phone.fetch("phone/script/lesson"))
        assert len(phone.views) == len(document.blocks) - 1  # all but the banner

    async with open_hall(browser, flags=FLAGS) as hall:
        await hall.join(40)
        document = await open_the_lesson(hall)
        ours, _ = await timed(map(load, hall.students))
    print(f"forty open lesson {LESSON}: {ours:.2f} s")
    with bare_server(BARE_PAGES["imports only"]) as server:
        await ScriptedPage(server.url).open()  # warms the server, as the teacher's page does ours
        seconds, pages = await timed(ScriptedPage(server.url).open() for _ in range(40))
        assert all(page.find(description="Go") for page in pages)
        print(f"  forty bare pages: {seconds:.1f} s; ratio {ours / seconds:.3f}")


async def main():
    parts = {part.__name__: part for part in (hall, forty)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help="default: both")
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--pause", type=float, default=4, help="the mean, in seconds")
    parser.add_argument("--polling", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"choose among {', '.join(parts)}, not {', '.join(unknown)}")
    raise_open_file_limit()
    async with async_playwright() as playwright:
        browser = await launch_chromium(playwright)
        for name in options.parts or parts:
            await parts[name](browser, options)


if __name__ == "__main__":
    asyncio.run(main())
