"""`OpenLessonsBar`: the console's list of the open lessons that are not on the projector."""

from functools import partial

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.ui import kit


class OpenLessonsBar(Slot[kit.Box]):
    def __init__(self, page: LivePage) -> None:
        super().__init__("r-open-lessons r-hidden")
        self._page = page

    def update(self, room: Room) -> None:
        front = FrontOfClass(room)
        on_projector = front.own_pace.id if front.own_pace and not front.quick else None
        titles = {each.key.lesson: each.key.title for each in front.open_lessons if each.id != on_projector}
        problems = tuple(filter(None, map(self._page.library.problem, titles)))
        self.hold((room.id, problems, *titles.items()), partial(self._list, front, titles, problems))
        kit.set_visible(self, bool(titles))

    def _list(self, front: FrontOfClass, titles: dict[str, str], problems: tuple[str, ...]) -> kit.Box:
        page, words = self._page, self._page.words
        lessons = (
            kit.row(
                kit.paragraph(title),
                page.action(words("Close the lesson"), partial(front.close_lesson, name), "r-quiet"),
            )
            for name, title in titles.items()
        )
        heading = kit.paragraph(words("Open at their own pace:"), "r-muted")
        return kit.row(heading, *lessons, *(kit.paragraph(problem, "r-alert") for problem in problems))
