"""`Attendance`: which of a class's students are here, going by their phones."""

import time
from collections.abc import Sequence

from roulette.classroom.phone.reading import ClassReading
from roulette.classroom.phone.session import PhoneSession

AWAY_SECONDS = 300  # a phone that only sleeps is still here
RETURN_SECONDS = 12  # for the phones to find a server that has restarted


class Attendance:
    """Everything is kept by a device's digest."""

    def __init__(self) -> None:
        self.last_here: dict[bytes, float] = {}  # by the clock, which alone runs while a laptop sleeps
        self._chosen: dict[bytes, str] = {}  # as in `PhoneSession`, and kept while the phone sleeps
        self._last_asked: dict[bytes, str] = {}  # the last of a led lesson's questions that it was shown
        self._started = time.monotonic()

    def note_screen(self, session: PhoneSession, reading: ClassReading) -> None:
        """Call it for each phone that is drawn."""
        if reading.led.asked and not _is_elsewhere(session.chosen, reading):
            self._last_asked[session.digest] = reading.led.asked

    def record(self, sessions: Sequence[PhoneSession], reading: ClassReading) -> None:
        """Stores who is here, and gives newcomers their team. It writes only if something has changed."""
        self._note_connected(sessions)
        catching_up = self._catching_up(reading)
        here = self.last_here.keys() - catching_up
        seats = {key: seat for key, seat in reading.seats.items() if not seat.removed}
        missing = seats.keys() - here
        if time.monotonic() - self._started < RETURN_SECONDS:
            missing &= catching_up
        if back := [seat.id for key, seat in seats.items() if key in here and not seat.present]:
            reading.room.mark_present(back, True)
        if gone := [seats[key].id for key in missing if seats[key].present]:
            reading.room.mark_present(gone, False)
        if asking := reading.front.shown:
            asking.note_who_sees()
        view = reading.view
        if (
            view
            and view.activity.under_way
            and any(seats[key].id not in view.entries for key in here & seats.keys())
        ):
            view.activity.enrol()

    def _note_connected(self, sessions: Sequence[PhoneSession]) -> None:
        clock = time.time()
        for session in sessions:
            self.last_here[session.digest], self._chosen[session.digest] = clock, session.chosen
        for key in [key for key, seen in self.last_here.items() if clock - seen >= AWAY_SECONDS]:
            del self.last_here[key], self._chosen[key]
            self._last_asked.pop(key, None)

    def _catching_up(self, reading: ClassReading) -> set[bytes]:
        """The devices that count as away from a led lesson, because they are in another, or in a quiz.

        Leaving for another lesson after seeing a question does not hide a student from its reveal.
        """
        if not reading.front.is_led:
            return set()
        elsewhere = (key for key, chosen in self._chosen.items() if _is_elsewhere(chosen, reading))
        return {key for key in elsewhere if self._last_asked.get(key) != reading.led.asked}


def _is_elsewhere(chosen: str, reading: ClassReading) -> bool:
    return chosen in reading.lessons.open or chosen in reading.quizzes.by_choice
