"""`LedView`: the lesson or quick question at the front, on the console or on a projector."""

from functools import partial

from roulette.classroom.led.asking import Asking
from roulette.classroom.led.board import Blackboard
from roulette.classroom.led.controls import QuestionControls, SlideControls
from roulette.classroom.led.correction import LiveCorrection
from roulette.classroom.led.deck import Deck, Slide
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.led.private import PrivateView
from roulette.classroom.own_pace.progress import Progress
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.classroom.shelf import shelved
from roulette.errors import RouletteError
from roulette.ui import kit

FILE_CHECK_SECONDS = 2  # saving a notebook changes nothing in the class, so no page would hear of it


class LedView(kit.Box):
    """The console has the controls and the private view. The teacher's own projector has the controls,
    so that one screen is enough. A projector that was opened by the class code has neither.
    """

    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._on_console, self._leads = page.ticket.role == "teacher", page.ticket.class_id is None
        self._loaded: tuple[object, Deck | RouletteError] | None = None
        self._board, self._problem = Blackboard(words), kit.Alert()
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
        if self._loaded and isinstance(self._loaded[1], RouletteError):
            self._loaded = None
        deck = self._deck(name)
        Lectern(self._page.school.room()).lead(deck.key, own_pace)
        self._store_key(deck)

    def resume(self) -> bool:
        """Whether a console that has just opened finds anything at the front."""
        return Lectern(self._page.school.room()).in_use

    def update(self, room: Room) -> bool:
        """Whether anything is at the front."""
        lectern = Lectern(room)
        if not lectern.in_use:
            self.clear()
            return False
        words, deck, problem = self._page.words, None, ""
        if lectern.lesson and not lectern.quick:
            try:
                deck = self._deck(lectern.lesson.key.lesson)
            except RouletteError as error:
                problem = words.of(error) if self._on_console else words("This lesson cannot be shown.")
        progress = Progress(room, lectern.own_pace, deck.key, words) if deck and lectern.own_pace else None
        if progress and self._on_console:
            problem = progress.over_the_limit(self._page.ticket.lesson_places)
        elif deck and deck.left_out and self._on_console:
            problem = words.plural(
                "The output of cell {cells} is left out: a slide cannot run a script or fetch anything.",
                "The outputs of cells {cells} are left out: a slide cannot run a script or fetch anything.",
                len(deck.left_out),
                cells=", ".join(map(str, deck.left_out)),
            )
        self._problem.text, slide, position = problem, Slide("", ""), ""
        if deck and not progress:
            place = deck.place(lectern.bookmark)
            slide, counts = deck.slides[place], {"slide": place + 1, "slides": len(deck.slides)}
            position = words("{lesson} · {slide} of {slides}", lesson=deck.key.title, **counts)
        if progress:
            self._board.display(progress.by_question())
        else:
            self._board.update(lectern, slide, position)
        if self._leads:
            self._update_controls(lectern, None if progress else deck, slide)
            self._update_private(lectern.shown or lectern.open, progress)
        if self._correction:
            self._correction.update(lectern.shown if lectern.quick else None)
        kit.set_visible(self, True)
        return True

    def clear(self) -> None:
        kit.set_visible(self, False)
        self._board.clear()
        for slot in (self._slides, self._steps, self._ending, self._private):
            slot.hold(None, kit.Box)
        if self._correction:
            self._correction.update(None)

    def _update_controls(self, lectern: Lectern, deck: Deck | None, slide: Slide) -> None:
        page, words, asking = self._page, self._page.words, lectern.shown or lectern.open
        if deck:
            self._slides.hold(deck, partial(SlideControls, page, deck)).update(lectern)
        else:
            self._slides.hold(None, kit.Box)
        kit.set_visible(self._slides, bool(deck))
        if asking:
            stage = asking.turn, asking.phase, asking.question
            self._steps.hold(stage, partial(QuestionControls, page, asking)).update(asking)
        elif slide.exhibit and self._on_console:
            hint = words("Each screen has its own copy of this. Use the one that the class can see.")
            self._steps.hold(hint, lambda: kit.row(kit.paragraph(hint, "r-muted")))
        elif lectern.own_pace:
            hint = words("Closing the lesson brings the phones back to the class. Every answer is kept.")
            self._steps.hold(hint, lambda: kit.row(kit.paragraph(hint, "r-muted")))
        else:
            self._steps.hold(None, kit.Box)
        if lectern.quick:
            name = words("Back to the lesson") if lectern.lesson else words("Put the question away")
        else:
            name = words("Close the lesson") if lectern.own_pace else words("Put the lesson away")
        end = lectern.end_quick_question if lectern.quick else lectern.put_away
        self._ending.hold((name, lectern.room.id), lambda: kit.row(page.action(name, end, "r-quiet")))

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

    def _store_key(self, deck: Deck) -> None:
        """The notebook, or the wording, may have changed since the lesson was last led."""
        lectern = Lectern(self._page.school.room())
        lectern.turn_to(deck.key, deck.bookmark(deck.place(lectern.bookmark)))

    def _deck(self, name: str) -> Deck:
        """Runs the notebook once, and again whenever its file has been saved."""
        page = self._page
        lesson = shelved(name, page.words, page.ticket.lesson)
        version = lesson, lesson.saved
        if lesson == page.ticket.lesson:
            page.redraw_in(FILE_CHECK_SECONDS)
        if not self._loaded or self._loaded[0] != version:
            if self._loaded and isinstance(self._loaded[1], Deck):
                self._board.clear()
                self._loaded[1].close()
            try:
                fresh = Deck(lesson, page.words)
            except RouletteError as error:
                self._loaded = version, error
            else:
                self._loaded = version, fresh
                if self._leads:  # not now, since a page that is drawing can only read
                    kit.later(0, partial(page.attempt, partial(self._store_key, fresh)))
        if isinstance(deck := self._loaded[1], RouletteError):
            raise deck.with_traceback(None)
        return deck
