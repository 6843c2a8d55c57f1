"""`LessonAdmissions`: lets a seated student into the class's open lesson, while it has places."""

import asyncio

from roulette.classroom.led.lectern import Lectern
from roulette.classroom.own_pace.notebook import student_notebook
from roulette.classroom.school import School
from roulette.classroom.shelf import ShelvedLesson, shelved
from roulette.classroom.ticket import Ticket
from roulette.errors import RouletteError, refused
from roulette.lessons.notebooks import Notebook
from roulette.server.visitors import Admission, Visitors, Wing
from roulette.settings import Settings
from roulette.store.throttle import digest
from roulette.text.messages import message
from roulette.text.words import Words

_WING = "lesson"


class LessonAdmissions:
    def __init__(self, school: School, words: Words, named: ShelvedLesson | None) -> None:
        self._school, self._words, self._named = school, words, named
        self._preparing = asyncio.Lock()  # or thirty students would each run a teacher's notebook

    async def admission(self, device: str, places: int) -> Admission | None:
        """None sends the device to the class's page: it has no seat, or no lesson is open."""
        if not (ticket := await asyncio.to_thread(self._ticket, device)):
            return None
        if not (notebook := await self._notebook(ticket.lesson)):
            if await asyncio.to_thread(lambda: Lectern(self._school.room()).quick):
                return None  # waiting for the lesson must not make them miss the question
            raise refused(
                "The lesson cannot be opened. Your teacher’s screen says why. "
                "This page will open it as soon as it can."
            )
        refusal = (
            message("The lesson is full"),
            message(
                "It can be open to only {places:,} at once, and every place is taken. You still have your "
                "seat in the class. Work with a neighbour, or try again when somebody has left.",
                places=places,
            ),
        )
        return Admission(
            ticket.to_environment(),
            owner=digest(device).hex(),
            wing=Wing(_WING, places, refusal),
            notebook=notebook,
        )

    def _ticket(self, device: str) -> Ticket | None:
        room = self._school.room()
        seat, used = room.seat_of(device), Lectern(room).own_pace
        if not seat or seat.removed or not used:
            return None
        try:
            lesson = shelved(used.key.lesson, self._words, self._named)
        except RouletteError:
            lesson = None
        return Ticket(role="student", class_id=room.id, seat_id=seat.id, lesson=lesson)

    async def _notebook(self, lesson: ShelvedLesson | None) -> Notebook | None:
        settings = Settings.from_environment() or Settings()
        async with self._preparing:
            return await asyncio.to_thread(student_notebook, lesson, settings) if lesson else None


def in_the_lesson(visitors: Visitors) -> frozenset[bytes]:
    """The digests of the devices that have it open, or are opening it."""
    live = (page.admission for page in visitors if page.loading or page.sockets)
    return frozenset(bytes.fromhex(each.owner) for each in live if each.owner and each.wing)
