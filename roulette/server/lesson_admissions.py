"""`LessonAdmissions`: lets a seated student have a page with a teacher's own live widget."""

from roulette.classroom.library import LessonFile
from roulette.classroom.school import School
from roulette.server.visitors import Admission, Visitors
from roulette.text.words import Words


class LessonAdmissions:
    def __init__(self, school: School, words: Words, named: LessonFile | None) -> None:
        self._school, self._words, self._named = school, words, named

    async def admission(self, device: str, places: int) -> Admission | None:
        return None


def in_the_lesson(visitors: Visitors) -> frozenset[bytes]:
    return frozenset()
