"""`LessonsTab`: every lesson, with the ways to teach it, its worksheet and its key."""

from collections.abc import Callable
from functools import partial

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.printables import Printables
from roulette.classroom.library import LessonFile
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.lessons.catalogue import find
from roulette.lessons.paper.class_set import MakePaper
from roulette.lessons.paper.handout import handout_paper
from roulette.lessons.paper.unit_test import unit_test_paper
from roulette.lessons.paper.worksheet import worksheet_paper
from roulette.ui import kit

Lead = Callable[[str, bool], object]  # takes a lesson's name, and whether it is for their own pace


class _LessonSheet(kit.Box):
    def __init__(self, page: LivePage, lesson: LessonFile, lead: Lead, is_open: bool) -> None:
        words = page.words
        about = words(
            "It goes on the projector, from where this class left it. You put its questions to the phones."
        )
        whole_room = words(
            "Each student works through all of it on their phone. The projector shows progress."
        )
        if is_open:
            aside = words(
                "It is open, so students can choose it on their phones. Closing keeps every answer."
            )
            open_or_close = page.action(
                words("Close the lesson"), lambda: _front(page).close_lesson(lesson.name)
            )
        else:
            aside = words("Students can choose it on their phones, while the room carries on as it is.")
            open_or_close = page.action(
                words("Open for catching up"),
                lambda: _front(page).open_for_catching_up(page.library.read(lesson.name).key),
            )
        super().__init__(
            kit.heading(lesson.title),
            kit.paragraph(lesson.summary, "r-lead"),
            kit.heading(words("In class"), 3),
            kit.row(
                page.action(words("Lead from the front"), partial(lead, lesson.name, False), "r-primary"),
                kit.paragraph(about, "r-muted r-grow"),
                classes="r-way",
            ),
            kit.row(
                page.action(words("Open at their own pace"), partial(lead, lesson.name, True)),
                kit.paragraph(whole_room, "r-muted r-grow"),
                classes="r-way",
            ),
            kit.row(open_or_close, kit.paragraph(aside, "r-muted r-grow"), classes="r-way"),
            kit.heading(words("On paper"), 3),
        )


def _front(page: LivePage) -> FrontOfClass:
    return FrontOfClass(page.school.room())


def _test_sheet(page: LivePage) -> kit.Box:
    words = page.words
    return kit.column(
        kit.heading(words("End-of-unit test")),
        kit.paragraph(words("A paper on all the lessons, with a key that gives the marks."), "r-lead"),
    )


def _printables(page: LivePage, lesson: LessonFile | None) -> Printables:
    """Of a lesson, or else of the test."""
    if not lesson:
        return Printables(page, page.words("Test paper"), lambda: unit_test_paper)

    def worksheet() -> MakePaper:
        if lesson.number:
            return partial(worksheet_paper, find(lesson.number))
        return partial(handout_paper, page.library.read(lesson.name).key)

    return Printables(page, page.words("Worksheet"), worksheet)


class LessonsTab(kit.Box):
    def __init__(self, page: LivePage, lead: Lead) -> None:
        self._page, self._lead, named = page, lead, page.ticket.lesson
        lessons = page.library.files()
        options: list[tuple[str, LessonFile | None]] = [
            (f"{each.name}. {each.title}" if each.name.isdecimal() else each.title, each) for each in lessons
        ]
        options.append((page.words("End-of-unit test"), None))
        self._chosen = kit.Choice(options, named or lessons[0], page.redraw, "r-segments r-lesson-list")
        self._sheet, self._printables = Slot[kit.Box](), Slot[Printables]()
        super().__init__(
            self._chosen,
            kit.column(self._sheet, self._printables),
            classes="r-card r-console-tab r-lessons-tab",
        )

    def update(self, room: Room) -> None:
        page, lesson = self._page, self._chosen.value
        if lesson:
            is_open = FrontOfClass(room).is_open(lesson.name)
            self._sheet.hold((lesson, is_open), partial(_LessonSheet, page, lesson, self._lead, is_open))
        else:
            self._sheet.hold(None, partial(_test_sheet, page))
        self._printables.hold(lesson, partial(_printables, page, lesson)).update(room)
