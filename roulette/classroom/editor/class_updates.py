"""When an edit reaches a class: only when the teacher says so, and never while they type."""

from functools import partial

from msgspec.structs import replace

from roulette.classroom.coursework import Coursework
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.lessons.document import AnswerKey
from roulette.lessons.drafts.building import build
from roulette.store.own_lessons import OwnLessonRecord
from roulette.ui import kit


def is_in_use(room: Room, name: str) -> bool:
    return name in FrontOfClass(room).lessons_in_use()


def publish(page: LivePage, name: str) -> None:
    """Any class gets the lesson as it now is when it next uses it. One that is using it gets it at once."""
    if page.library.own.find(name):
        page.library.own.publish(name)
    if is_in_use(room := page.school.room(), name):
        page.library.follow_saves(room, {name})
    else:
        page.library.read(name)


def _update_class(page: LivePage, name: str) -> None:
    publish(page, name)
    page.library.follow_saves(page.school.room(), {name})


class ClassUpdateBar(Slot[kit.Box]):
    """Says when the class has an earlier version of one of the teacher's lessons, and offers the latest."""

    def __init__(self, page: LivePage) -> None:
        super().__init__("r-class-update r-hidden")
        self._page = page
        self._published: tuple[OwnLessonRecord, AnswerKey] | None = None  # the last that was built

    def update_for_lessons_in_use(self, room: Room) -> None:
        changed = [record.name for record in self._page.library.own.all() if record.has_unpublished_changes]
        self.update(room, next((name for name in changed if is_in_use(room, name)), ""))

    def update(self, room: Room, name: str) -> None:
        is_behind = self._is_behind(room, name)
        self.hold(is_behind and name, partial(self._offer, name) if is_behind else kit.Box)
        kit.set_visible(self, is_behind)

    def _is_behind(self, room: Room, name: str) -> bool:
        record, coursework = self._page.library.own.find(name), Coursework(room)
        if not (record and (used := coursework.lesson(name))):
            return False
        if record.has_unpublished_changes:
            return True
        if not self._published or self._published[0] != record:
            built = build(self._page.library.own.published(name), self._page.context.settings)
            self._published = record, built.document.key
        return not coursework.has_current(replace(self._published[1], stands_in=used.key.stands_in))

    def _offer(self, name: str) -> kit.Box:
        page, words = self._page, self._page.words
        said = words(
            "This class and its marks have an earlier version of “{title}”.",
            title=page.library.file(name).title,
        )
        update = page.action(words("Update the class"), partial(_update_class, page, name))
        return kit.row(kit.paragraph(said, "r-grow"), update)
