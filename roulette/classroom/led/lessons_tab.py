"""`LessonsTab`: every lesson, with the ways to teach it, its worksheet and its key."""

from collections.abc import Callable
from functools import partial

from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import LessonFile
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.lessons.catalogue import find
from roulette.lessons.paper.handout import handout_pages
from roulette.lessons.paper.unit_test import unit_test_pages
from roulette.lessons.paper.version import DEFAULT_SEED
from roulette.lessons.paper.worksheet import worksheet_pages
from roulette.text.messages import message
from roulette.ui import kit
from roulette.ui.kit.download import Download

Lead = Callable[[str, bool], object]  # takes a lesson's name, and whether it is for their own pace
Printable = Callable[[int], dict[str, str]]  # from a version to a paper and its key, by file name


class _Printables(kit.Box):
    def __init__(self, page: LivePage, name: str, make: Printable, has_versions: bool = True) -> None:
        self._page, self._make, words, seed = page, make, page.words, page.context.settings.seed
        self._version = kit.field(words("Version"), str(DEFAULT_SEED if seed is None else seed))
        downloads = (
            Download(name, partial(self._file, 0)),
            Download(words("Answer key"), partial(self._file, 1)),
        )
        note = words("Each downloads as a page to print.")
        if has_versions:
            note = words("Each downloads as a page to print. Another version has other numbers.")
        super().__init__(
            kit.row(*downloads, *[self._version] * has_versions, classes="r-form r-printables"),
            kit.paragraph(note, "r-muted"),
        )

    def _file(self, which: int) -> tuple[str, bytes] | None:
        with self._page.alert.catching(self._page.words):
            version = kit.typed_number(self._version.value, message("The version"))
            name, content = list(self._make(version).items())[which]
            return name, content.encode()
        return None


class _LessonSheet(kit.Box):
    def __init__(self, page: LivePage, lesson: LessonFile, lead: Lead, is_open: bool) -> None:
        words, context = page.words, page.context

        def worksheet(version: int) -> dict[str, str]:
            if lesson.number:
                return worksheet_pages(find(lesson.number), context.table, version, words.neutral)
            return handout_pages(page.library.read(lesson.name).key, words)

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
            _Printables(page, words("Worksheet"), worksheet, has_versions=bool(lesson.number)),
        )


def _front(page: LivePage) -> FrontOfClass:
    return FrontOfClass(page.school.room())


def _test_sheet(page: LivePage) -> kit.Box:
    words, rules = page.words, page.context.table
    return kit.column(
        kit.heading(words("End-of-unit test")),
        kit.paragraph(words("A paper on all the lessons, with a key that gives the marks."), "r-lead"),
        _Printables(
            page, words("Test paper"), lambda version: unit_test_pages(rules, version, words.neutral)
        ),
    )


class LessonsTab(kit.Box):
    def __init__(self, page: LivePage, lead: Lead) -> None:
        self._page, self._lead, named = page, lead, page.ticket.lesson
        lessons = page.library.files()
        options: list[tuple[str, LessonFile | None]] = [
            (f"{each.name}. {each.title}" if each.name.isdecimal() else each.title, each) for each in lessons
        ]
        options.append((page.words("End-of-unit test"), None))
        self._chosen = kit.Choice(options, named or lessons[0], page.redraw, "r-segments r-lesson-list")
        self._sheet = Slot[kit.Box]()
        super().__init__(self._chosen, self._sheet, classes="r-card r-console-tab r-lessons-tab")

    def update(self, room: Room) -> None:
        page, lesson = self._page, self._chosen.value
        if lesson:
            is_open = FrontOfClass(room).is_open(lesson.name)
            self._sheet.hold((lesson, is_open), partial(_LessonSheet, page, lesson, self._lead, is_open))
        else:
            self._sheet.hold(None, partial(_test_sheet, page))
