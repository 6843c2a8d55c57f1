"""`LedView`: the lesson or quick question at the front, on the console or on a projector."""

from collections.abc import Callable
from functools import partial

from roulette.classroom.led.asking import Asking
from roulette.classroom.led.board import Blackboard
from roulette.classroom.led.controls import QuestionControls, SlideControls
from roulette.classroom.led.correction import LiveCorrection
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.private import PrivateView
from roulette.classroom.library import stored_document
from roulette.classroom.own_pace.progress import Progress
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.text.markup import Markup
from roulette.ui import kit


class LedView(kit.Box):
    """The blackboard, with as many of the teacher's controls as its page may have.

    The console has the controls and the private view. The teacher's own projector has the controls,
    so that one screen is enough. A projector that was opened by the class code has neither.
    """

    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._on_console, self._leads = page.ticket.role == "teacher", page.ticket.class_id is None
        self._board, self._problem = Blackboard(page), kit.Alert()
        self._slides, self._steps, self._ending, self._private = (Slot[kit.Box]() for _ in range(4))
        self._peek = kit.switch(words("Private view"), react=page.redraw) if self._on_console else None
        self._correction = correction = LiveCorrection(page) if self._on_console else None
        steps = kit.styled(self._steps, "r-grow")
        parts = self._slides, steps, correction and correction.button, self._peek, self._ending
        bar = kit.row(*filter(None, parts), classes="r-teaching r-led-controls")
        kit.set_visible(bar, self._leads)
        front = kit.Box(self._board, kit.styled(self._private, "r-led-aside r-hidden"), classes="r-led-front")
        super().__init__(
            *filter(None, (bar, correction, self._problem, front)), classes="r-column r-led r-hidden"
        )

    def lead(self, name: str, own_pace: bool = False) -> None:
        FrontOfClass(self._page.school.room()).lead(self._page.library.read(name).key, own_pace)

    def resume(self) -> bool:
        """Whether a console that has just opened finds anything at the front."""
        return FrontOfClass(self._page.school.room()).in_use

    def update(self, room: Room) -> bool:
        """Whether anything is at the front."""
        front, words = FrontOfClass(room), self._page.words
        if not front.in_use:
            self.clear()
            return False
        self._problem.text = self._problem_of(front)
        progress = Progress(room, front.own_pace, words) if front.own_pace and not front.quick else None
        if progress:
            self._board.notice(progress.by_question())
        else:
            self._board.update(front)
        if self._leads:
            self._update_controls(front)
            self._update_private(front.shown or front.open, progress)
        if self._correction:
            self._correction.update(front.shown if front.quick else None)
        kit.set_visible(self, True)
        return True

    def _problem_of(self, front: FrontOfClass) -> str:
        """Only the console is told why, since a failed cell's message may hold an answer."""
        words = self._page.words
        if not front.lesson or front.quick:
            return ""
        problem = self._page.library.problem(name := front.lesson.key.lesson)
        has_document = bool(stored_document(front.room.database, name))
        if not self._on_console:
            return words("This lesson cannot be shown.") if problem and not has_document else ""
        if problem:
            carries_on = words("The class still has the last save that worked.")
            return f"{problem} {carries_on}" if has_document else problem
        if not (left_out := front.slides.document.cells_left_out if front.slides else []):
            return ""
        return words.plural(
            "The output of cell {cells} is left out: it needs the internet or another file.",
            "The outputs of cells {cells} are left out: they need the internet or another file.",
            len(left_out),
            cells=", ".join(map(str, left_out)),
        )

    def clear(self) -> None:
        kit.set_visible(self, False)
        self._board.notice(Markup())
        for slot in (self._slides, self._steps, self._ending, self._private):
            slot.hold(None, kit.Box)
        if self._correction:
            self._correction.update(None)

    def _update_controls(self, front: FrontOfClass) -> None:
        page, words, asking = self._page, self._page.words, front.shown or front.open
        if front.slides:
            self._slides.hold(front.slides, partial(SlideControls, page, front, front.slides)).update(front)
        else:
            self._slides.hold(None, kit.Box)
        kit.set_visible(self._slides, bool(front.slides))
        if asking:
            stage = asking.turn, asking.phase, asking.question
            self._steps.hold(stage, partial(QuestionControls, page, asking)).update(asking)
        elif front.slide and front.slide.playable and self._on_console:
            hint = words("Each screen has its own copy of this. “Play” gives every phone one too.")
            self._steps.hold(hint, lambda: kit.row(kit.paragraph(hint, "r-muted")))
        elif front.own_pace:
            hint = words("Closing the lesson brings the phones back to the class. Every answer is kept.")
            self._steps.hold(hint, lambda: kit.row(kit.paragraph(hint, "r-muted")))
        else:
            self._steps.hold(None, kit.Box)
        if front.quick:
            name = words("Back to the lesson") if front.lesson else words("Put the question away")
        else:
            name = words("Close the lesson") if front.own_pace else words("Put the lesson away")
        end: Callable[[], None] = front.end_quick_question if front.quick else front.put_away
        if front.own_pace and not front.quick:
            end = partial(front.close_lesson, front.own_pace.key.lesson)
        about = name, front.room.id, front.lesson and front.lesson.id
        self._ending.hold(about, lambda: kit.row(page.action(name, end, "r-quiet")))

    def _update_private(self, asking: Asking | None, progress: Progress | None) -> None:
        peeking = bool(self._peek and self._peek.value)
        if peeking and progress:
            card = self._private.hold(
                "progress", lambda: kit.card(kit.html(classes="r-stack"), classes="r-private")
            )
            card.children[0].value = progress.by_student()
        elif peeking:
            key = (asking.lesson.id, asking.question) if asking else ()
            private = self._private.hold(key, partial(PrivateView, self._page, asking))
            if asking:
                private.update(asking)
        else:
            self._private.hold(None, kit.Box)
        kit.set_visible(self._private, peeking)
