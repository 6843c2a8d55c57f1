"""`Ticket`: what the server tells a class page's kernel. It travels by environment, never by browser."""

from typing import Literal

from roulette.classroom.library import LessonFile
from roulette.settings import KernelNote

USUAL_LESSON_PLACES = 40


class Ticket(KernelNote, frozen=True, kw_only=True):
    variable = "ROULETTE_CLASS_TICKET"

    role: Literal["teacher", "projector", "student"]
    join_url: str = ""
    any_address: bool = False  # any of this computer's addresses may stand in `join_url`
    class_id: int | None = None  # the one class for a student, or for a projector opened by its code
    seat_id: int | None = None
    lesson: LessonFile | None = None  # what --lesson named, or the one that a student has opened
    lesson_places: int = USUAL_LESSON_PLACES  # how many students can have a lesson open at once
