"""`LessonAdmissions`: which students of a class may have a kernel for a teacher's own live widget."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonLibrary, stored_document
from roulette.classroom.school import School
from roulette.server.visitors import Admission, PageGroup
from roulette.server.widget_pages import widget_admission
from roulette.store.throttle import digest
from roulette.text.messages import message

USUAL_WIDGET_PAGES = 40


class LessonAdmissions:
    """A seated student has one such page at a time, for as long as its lesson is open."""

    def __init__(self, school: School, library: LessonLibrary) -> None:
        self._school, self._library = school, library

    def admission(self, device: str, lesson: str, block_id: str, places: int) -> Admission | None:
        """None if the device has no seat, or the lesson is not open. It reads the database."""
        may_stay = partial(self._may_open, device, lesson)
        if not (may_stay() and (document := stored_document(self._school.database, lesson))):
            return None
        refusal = (
            message("This part is busy"),
            message(
                "It can be open to only {places:,} at once. Carry on with the lesson. "
                "It will open here when somebody has left.",
                places=places,
            ),
        )
        return replace(
            widget_admission(Path(self._library.file(lesson).path), document, block_id),
            owner=f"widgets {digest(device).hex()}",
            group=PageGroup("widgets", places, refusal),
            may_stay=may_stay,
        )

    def _may_open(self, device: str, lesson: str) -> bool:
        room = self._school.room()
        seat = room.seat_of(device)
        return bool(seat and not seat.removed and FrontOfClass(room).is_open(lesson))
