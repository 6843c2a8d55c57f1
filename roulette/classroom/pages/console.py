"""`Console`: the teacher's page. It shows the stage too, so that one mirrored screen is enough."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from roulette.classroom.activities import current_activity, kinds
from roulette.classroom.editor.class_updates import ClassUpdateBar
from roulette.classroom.editor.last_place import LastPlace
from roulette.classroom.led.lessons_tab import LessonsTab
from roulette.classroom.led.quick_tab import QuickTab
from roulette.classroom.led.view import LedView
from roulette.classroom.marks.file_drop import FileDrop
from roulette.classroom.marks.tab import MarksTab
from roulette.classroom.own_pace.console import OpenLessonsBar
from roulette.classroom.pages.address_menu import AddressMenu
from roulette.classroom.pages.archive import Archive
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.pages.planner import Planner
from roulette.classroom.pages.sections import Sections
from roulette.classroom.pages.stage import Stage, invitation
from roulette.classroom.quizzes import Quizzes
from roulette.classroom.quizzes.front import QuizFront, RunningQuizzesBar
from roulette.classroom.quizzes.marking import QuizMarking
from roulette.classroom.quizzes.tab import QuizTab
from roulette.classroom.room import Room
from roulette.classroom.roster.students_tab import StudentsTab
from roulette.classroom.ticket import Ticket
from roulette.lessons.homework import Pile
from roulette.text.markup import tag
from roulette.ui import kit
from roulette.ui.context import Context


class Console(LivePage):
    """The teacher's page. A tab's page that has `update(room)` is kept current while it is open."""

    def __init__(self, context: Context, ticket: Ticket) -> None:
        super().__init__(context, ticket, "r-console")
        words = self.words
        self._brand, self._invitation = self.brand.value, kit.html()
        link = tag("a", words("Open the projector"), href="?view=projector", target="projector")
        self.corner.show(self._invitation, kit.html(link))
        self._controls, self._stage = Slot[kit.Box](), Stage(self)
        self._led, self._open_lessons = LedView(self), OpenLessonsBar(self)
        self._class_update, self._last_place = ClassUpdateBar(self), LastPlace(self._resume_editing)
        self._quiz, self._running_quizzes = QuizFront(self, self._mark_quiz), RunningQuizzesBar(self)
        self._asking_tab, self._marks_tab, self._quizzes = (
            words("Quick question"),
            words("Marks"),
            words("Quizzes"),
        )
        self.live_tab, self._planner_tab = words("Live"), words("New activity")
        self._lessons_tab, go_live = words("Lessons"), partial(self.turn_to, self.live_tab)
        busy = self._led.resume() or getattr(current_activity(self.school.room()), "under_way", False)
        busy = busy or Quizzes(self.school.room()).at_front()
        asking = {
            words("One question"): lambda: QuickTab(self, go_live),
            self._quizzes: lambda: QuizTab(self, go_live, self._mark_quiz),
        }
        marks = {
            words("Lessons and gradebook"): lambda: MarksTab(self),
            self._quizzes: lambda: QuizMarking(self),
        }
        self.show_pages(
            {
                self.live_tab: lambda: kit.column(
                    *(self._class_update, self._open_lessons, self._running_quizzes),
                    *(self._led, self._quiz, self._controls, self._stage),
                    classes="r-live-tab",
                ),
                self._lessons_tab: lambda: LessonsTab(self, self._lead),
                self._asking_tab: lambda: Sections(self, asking),
                self._planner_tab: lambda: Planner(self, go_live),
                self._marks_tab: lambda: Sections(self, marks, lambda room: Quizzes(room).all()),
                words("Students"): lambda: StudentsTab(self),
                words("Classes"): lambda: Archive(self),
            },
            self._lessons_tab if ticket.lesson and not busy else None,
        )
        self.children = (
            *self.children[:-1],
            FileDrop(self._take_homework, self._take_roster, self._take_lessons),
            self._last_place,
            self.alert,
            self.body,
        )

    def draw(self, room: Room) -> None:
        name = room.record.name
        self.brand.value = tag("h1", tag("bdi", name)) if name else self._brand
        self._invitation.value = invitation(self, room)
        self._open_lessons.update(room)
        self._class_update.update_for_lessons_in_use(room)
        leading = self._led.update(room)
        quiz = self._quiz.update(room, covered=leading)
        self._running_quizzes.update(room, quiz)
        for part in (self._controls, self._stage):
            kit.set_visible(part, not (leading or quiz))
        if leading or quiz:
            self._stage.hold("covered", kit.Box)
        else:
            self._draw_activity(room)
        if update := getattr(self._built[self._open_tab], "update", None):
            update(room)
        self._last_place.place = getattr(self._built[self._open_tab], "editing_place", {})

    def state_outside_the_class(self) -> Hashable:
        return tuple(self.library.own.all())

    def _draw_activity(self, room: Room) -> None:
        activity, choose = current_activity(room), partial(self.turn_to, self._planner_tab)
        if activity:
            controls = partial(kinds()[activity.kind].controls, self, activity, choose)
            self._controls.hold((activity.id, activity.phase), controls).update(activity)
        else:
            self._controls.hold(None, self._first_step)
            self._address_menu.update()
        self._stage.update(room)

    def turn_to(self, name: str) -> None:
        self.alert.text, self._open_tab = "", name
        super().turn_to(name)
        self.redraw()

    def _lead(self, name: str, own_pace: bool) -> None:
        self._led.lead(name, own_pace)
        self.turn_to(self.live_tab)

    def _take_homework(self, pile: Pile) -> None:
        self.attempt(partial(self._turn_to_section(self._marks_tab).take_homework, pile))

    def _mark_quiz(self, quiz_id: int) -> None:
        self.attempt(partial(self._turn_to_section(self._marks_tab, self._quizzes).open_quiz, quiz_id))

    def _make_quiz(self) -> None:
        self.attempt(partial(self._turn_to_section, self._asking_tab, self._quizzes))

    def _turn_to_section(self, tab: str, section: str = "") -> Any:
        """It draws nothing, or a mirrored console would flash the names on the tab's other page."""
        self._open_tab = tab
        super().turn_to(tab)
        return self._built[tab].turn_to(section)

    def _take_lessons(self, files: list[tuple[str, bytes]]) -> None:
        self.turn_to(self._lessons_tab)
        self.attempt(partial(self._built[self._lessons_tab].take_files, files))

    def _resume_editing(self, lesson: str, part: str) -> None:
        if self.library.own.find(lesson):
            self.turn_to(self._lessons_tab)
            self.attempt(partial(self._built[self._lessons_tab].open_editor, lesson, part))

    def _take_roster(self, files: list[bytes]) -> None:
        self.turn_to(name := self.words("Students"))
        self._built[name].read_roster(*files)

    def _first_step(self) -> kit.Box:
        words = self.words
        choose = kit.button(
            words("Choose an activity"), partial(self.turn_to, self._planner_tab), "r-primary"
        )
        hint = kit.paragraph(words("Students can also join later."), "r-muted r-grow")
        lessons = kit.button(words("Choose a lesson"), partial(self.turn_to, self._lessons_tab))
        quiz = kit.button(words("Make a quiz"), self._make_quiz)
        self._address_menu = AddressMenu(self)
        return kit.row(choose, lessons, quiz, hint, self._address_menu, classes="r-teaching")
