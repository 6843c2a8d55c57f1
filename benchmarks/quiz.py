"""The end-of-unit test as a quiz, through the real server on loopback, with Chromium for the teacher.

    python -m benchmarks.quiz [--students 1000] [--pause 4] [--polling]

The students are scripted, and share the machine with the server. They all press Start at once, and then
answer every part after a random pause, one in three wrongly at first. Half-way, the server is killed and
started again. The audit compares the database with what each student was told after the kill, and with what
they sent at the end. Nine in ten then hand in at once. The teacher closes the quiz, looks at the marks and
releases them.
"""

import argparse
import asyncio
import time
from random import Random

from playwright.async_api import async_playwright

from benchmarks.live_class import megabytes, open_hall, processor_seconds, spread, timed
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.sitting import Sitting
from roulette.server.capacity import raise_open_file_limit
from roulette.text.words import Words
from tests.harness import launch_chromium


class Student:
    """`told` has the entries that it knows to be saved, and `sent` the latest that it gave, by label."""

    def __init__(self, phone, sitting, pause):
        self.phone, self.sitting, self._pause = phone, sitting, pause
        self.sent, self.told, self.seconds = {}, {}, []
        luck = self._luck = Random(sitting.seat_id)
        # Worked out beforehand, so that the students' own drawing does not slow the server.
        self._plan = [
            (label, sitting.question(part).demo_entry(knows, luck, Words()))
            for label, part in sitting.quiz.parts.items()
            for knows in [False] * (luck.random() < 1 / 3) + [True]
        ]

    async def start(self):
        """Returns the waits for the first question, and for them all."""
        started = time.time()
        assert not await self.phone.send("start quiz", quiz=self.sitting.quiz.id)
        first = await self.phone.until(lambda: self.phone.shown["lesson"], 120)
        whole = await self.phone.until(lambda: "Hand in" in self.phone.shown["lesson"]["html"], 120)
        return first - started, whole - started

    async def work(self):
        for label, entry in self._plan:
            await asyncio.sleep(self._luck.expovariate(1 / self._pause))
            self.sent[label], socket, started = entry, self.phone.socket, time.perf_counter()
            was_connected = self.phone.connected
            assert not await self.phone.act(label, "answer", answer=entry)
            self.told[label] = entry
            if was_connected and socket is self.phone.socket:
                self.seconds.append(time.perf_counter() - started)

    async def hand_in(self):
        for action in ("ask", "hand in"):
            assert not await self.phone.act("ending", action)

    def stored(self):
        sitting = Sitting(self.sitting.quiz, self.sitting.seat_id)
        return {label: sitting.answer(part).entry for label, part in sitting.quiz.parts.items()}


async def kill_half_way(hall, students, parts):
    while sum(len(each.told) for each in students) < len(students) * parts / 2:
        await asyncio.sleep(0.05)
    hall.server.kill()
    await hall.everyone(lambda phone: not phone.connected)
    lost = 0
    for student in students:
        stored = student.stored()  # it may also have an entry that was saved, but never answered
        lost += sum(stored[at] not in (entry, student.sent[at]) for at, entry in student.told.items())
    print(f"  killed after {sum(len(each.told) for each in students):,} answers; lost: {lost}")
    await asyncio.to_thread(hall.serve, hall.server.port)
    back, _ = await timed(phone.connect() for phone in hall.students)
    print(f"  all connected again {back:.1f} s after the server was back")


async def teacher_waits(hall, text, *buttons):
    started = time.perf_counter()
    for name in buttons:
        await hall.click(name)
    await hall.teacher.get_by_text(text).filter(visible=True).first.wait_for()
    return time.perf_counter() - started


async def run(hall, options):
    await hall.join(options.students, options.polling)
    buttons = "Make a quiz", "Take the end-of-unit test", "Open as a quiz"
    await teacher_waits(hall, "have handed in", *buttons)
    quiz, seats = Quizzes(hall.room).at_front(), {seat.nickname: seat.id for seat in hall.room.seats()}
    students = [Student(p, Sitting(quiz, seats[p.shown["nickname"]]), options.pause) for p in hall.students]
    print(f"{len(students):,} students, {len(quiz.parts)} parts, pausing {options.pause} s on average")

    before = processor_seconds(hall.server)
    _, delays = await timed(student.start() for student in students)
    each = 1000 * (processor_seconds(hall.server) - before) / len(students)
    first, whole = zip(*delays, strict=True)
    print(f"  all start at once, and have their first question: {spread(first)}")
    print(f"  they have every question: {spread(whole)}; {each:.1f} ms of processor each")

    await asyncio.gather(kill_half_way(hall, students, len(quiz.parts)), *(one.work() for one in students))
    seconds = [delay for student in students for delay in student.seconds]
    quick = sum(delay <= 1 for delay in seconds) / len(seconds)
    print(f"  {len(seconds):,} saves: {spread(seconds)}; {quick:.1%} within a second")
    took, _ = await timed(student.hand_in() for at, student in enumerate(students) if at % 10)
    print(f"  nine in ten hand in at once: {took:.1f} s")

    await hall.teacher.goto(hall.link)
    await teacher_waits(hall, "have handed in")
    print(f"  closing: {await teacher_waits(hall, 'has closed', 'Close the quiz', 'Yes, close it'):.1f} s")
    # Closing replaces the row of buttons, and a click on the old row is lost.
    await teacher_waits(hall, "Release the feedback")
    print(f"  the marks: {await teacher_waits(hall, 'To score', 'Mark the quiz'):.1f} s")
    await hall.click("Release the feedback")
    await hall.click("Yes, release it")
    released = time.time()
    shown = await hall.everyone(lambda phone: "Your mark" in (phone.shown["lesson"] or {}).get("html", ""))
    print(f"  all have their feedback: {spread([at - released for at in shown])}")
    whole = sum(student.stored() == student.sent for student in students)
    print(f"  {whole:,} have exactly the answers that they gave; memory: {megabytes(hall.server):.0f} MB")


async def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--pause", type=float, default=4, help="the mean, in seconds")
    parser.add_argument("--polling", action="store_true")
    options = parser.parse_args()
    raise_open_file_limit()
    async with async_playwright() as playwright:
        browser = await launch_chromium(playwright)
        async with open_hall(browser, options.students) as hall:
            await run(hall, options)


if __name__ == "__main__":
    asyncio.run(main())
