"""`LessonsTab`: every lesson, with the ways to teach it, its papers, and the editor."""

from functools import partial

from roulette.classroom.editor import lesson_files
from roulette.classroom.editor.changes import with_usable_title
from roulette.classroom.editor.class_updates import ClassUpdateBar, is_in_use, publish
from roulette.classroom.editor.editor import Editor
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.lesson_sheet import Lead, LessonSheet
from roulette.classroom.led.printables import Printables, lesson_printables
from roulette.classroom.led.sittings import Sittings
from roulette.classroom.library import LessonFile
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.lessons.drafts.building import build
from roulette.lessons.drafts.draft import Draft
from roulette.lessons.paper.unit_test import unit_test_paper
from roulette.ui import kit

_TEST = ""  # stands for the end-of-unit test among the lessons' names


class LessonsTab(kit.Box):
    def __init__(self, page: LivePage, lead: Lead) -> None:
        self._page, self._lead, words = page, lead, page.words
        self._chosen = (page.ticket.lesson or page.library.files()[0]).name
        self._editor: Editor | None = None
        self._list, self._sheet, self._printables = Slot[kit.Choice](), Slot[kit.Box](), Slot[Printables]()
        self._notice, self._class_update = kit.column(classes="r-lesson-notice r-live"), ClassUpdateBar(page)
        self._sittings = Sittings(page, self._lead_from)
        self._say()
        new = page.action(words("New lesson"), lambda: self.open_editor(lesson_files.begin_lesson(page)))
        choose = kit.button(words("Open a lesson file"), lambda: None, "r-quiet r-choose-files")
        self._lessons = kit.Box(
            kit.column(self._list, kit.row(new, choose), classes="r-lesson-shelf"),
            kit.column(self._notice, self._class_update, self._sheet, self._printables, self._sittings),
            classes="r-card r-console-tab r-lessons-tab",
        )
        super().__init__(self._lessons, classes="r-column r-lessons-page")

    @property
    def editing_place(self) -> dict[str, str]:
        editing = self._editor and self._editor.editing
        return {"lesson": editing.name, "part": editing.selected} if editing else {}

    def update(self, room: Room) -> None:
        page = self._page
        if self._editor and not page.library.own.find(self._editor.editing.name):
            self._close_editor()
            self._say(page.words("Your version of that lesson has been removed, on this console or another."))
        if self._editor:
            self._editor.update(room)
            return
        lessons = {lesson.name: lesson for lesson in page.library.files()}
        if self._chosen not in (*lessons, _TEST):
            self._chosen = next(iter(lessons))
        self._list.hold(tuple(lessons.values()), partial(self._listing, lessons)).select(self._chosen)
        self._class_update.update(room, self._chosen)
        self._sittings.update(self._chosen)
        if lesson := lessons.get(self._chosen):
            is_open = FrontOfClass(room).is_open(lesson.name)
            sheet = partial(LessonSheet, page, lesson, self._lead, self._edit, is_open)
            self._sheet.hold((lesson, is_open), sheet)
            self._printables.hold(lesson, partial(lesson_printables, page, lesson)).update(room)
        else:
            self._sheet.hold(_TEST, self._test_sheet)
            test = partial(Printables, page, page.words("Test paper"), lambda: unit_test_paper)
            self._printables.hold(None, test).update(room)

    def open_editor(self, name: str, part: str = "", notes: tuple[str, ...] = ()) -> None:
        self._say()
        self._chosen, self._editor = name, Editor(self._page, name, self._finish_editing, part, notes)
        kit.set_visible(self._lessons, False)
        self.show(self._lessons, self._editor)

    def take_files(self, files: list[tuple[str, bytes]]) -> None:
        """It asks before it changes the teacher's work, or a running class."""
        page, words = self._page, self._page.words
        draft = lesson_files.dropped_draft(page, files)
        self._close_editor()
        other = next((each for each in page.library.files() if each.name == draft.lesson), None)
        if not other or (other.is_ours and not is_in_use(page.school.room(), other.name)):
            self._take(draft)
            return
        self._chosen = other.name
        asked = words(
            "{file} is another version of “{title}”. Should it replace the one that you have?",
            file=files[0][0],
            title=other.title,
        )
        self._say(
            asked,
            kit.row(
                page.action(words("Replace it"), partial(self._take, draft)),
                page.action(words("Keep both"), partial(self._take, draft, beside=True)),
                kit.button(words("Cancel"), self._say, "r-quiet r-autofocus"),
            ),
        )

    def _take(self, draft: Draft, beside: bool = False) -> None:
        self._chosen = lesson_files.take(self._page, draft, beside)
        title = self._page.library.file(self._chosen).title
        self._say(self._page.words("“{title}” is now among your lessons.", title=title))

    def _say(self, text: str = "", *more: kit.Box) -> None:
        self._notice.show(*([kit.paragraph(text), *more] if text else []))
        kit.set_visible(self._notice, bool(text))
        kit.set_visible(self._sittings, not more)  # the screen has no room for both

    def _listing(self, lessons: dict[str, LessonFile]) -> kit.Choice:
        words = self._page.words
        options = [
            (words("{title} (yours)", title=each.listed_title) if each.is_own else each.listed_title, name)
            for name, each in lessons.items()
        ]

        def choose() -> None:
            self._chosen = listing.value
            self._say()
            self._page.redraw()

        options.append((words("End-of-unit test"), _TEST))
        listing = kit.Choice(options, self._chosen, choose, "r-segments r-lesson-list")
        return listing

    def _test_sheet(self) -> kit.Box:
        words = self._page.words
        return kit.column(
            kit.heading(words("End-of-unit test")),
            kit.paragraph(words("A paper on all the lessons, with a key that gives the marks."), "r-lead"),
        )

    def _lead_from(self, name: str, block_id: str) -> None:
        """The slide is turned as the lesson goes up, so that no screen shows the one before."""
        page = self._page
        publish(page, name)
        key = page.library.read(name).key
        with (room := page.school.room()).changing():
            FrontOfClass(room).lead(key)
            front = FrontOfClass(room)
            if front.slides and (place := front.slides.place_from(block_id)) is not None:
                front.turn_to(place)
        self._lead(name, False)

    def _edit(self, name: str) -> None:
        self.open_editor(name, notes=tuple(lesson_files.make_copy(self._page, name)))

    def _finish_editing(self) -> None:
        self._close_editor()
        if unfinished := build(with_usable_title(self._page.library.own.draft(self._chosen))).problems:
            said = self._page.words.plural(
                "{count} part is unfinished. Students get it as it was, or not at all if it is new.",
                "{count} parts are unfinished. Students get each as it was, or not at all if it is new.",
                len(unfinished),
            )
            self._say(said)
        self._sheet.hold(None, kit.Box)  # a new Edit button can take the focus, and an old one cannot
        self._page.redraw()
        if isinstance(sheet := self._sheet.children[0], LessonSheet):
            kit.styled(sheet.edit, "r-autofocus")

    def _close_editor(self) -> None:
        self._editor = None
        kit.set_visible(self._lessons, True)
        self.show(self._lessons)
