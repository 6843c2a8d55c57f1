"""`Ticket`: what the server tells a class page's kernel. It travels by environment, never by browser."""

from typing import Literal

from roulette.classroom.library import LessonFile
from roulette.settings import KernelNote


class Ticket(KernelNote, frozen=True, kw_only=True):
    variable = "ROULETTE_CLASS_TICKET"

    role: Literal["teacher", "projector"]
    join_url: str = ""
    any_address: bool = False  # any of this computer's addresses may stand in `join_url`
    class_id: int | None = None  # the one class for a projector that was opened by its code
    lesson: LessonFile | None = None  # what --lesson named
