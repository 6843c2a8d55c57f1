"""`LessonPhones`: a lesson's blocks on students' phones, for an open lesson or for Play on a slide."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.library import stored_document
from roulette.classroom.own_pace.seat_copy import SeatCopy
from roulette.classroom.phone import parts
from roulette.classroom.phone.drawing_time import DrawingTime
from roulette.classroom.phone.large_parts import fixed_view
from roulette.classroom.phone.session import CHOOSE, PhoneSession
from roulette.classroom.phone.view import PhoneMove, PhoneScreen
from roulette.errors import refused
from roulette.lessons.blocks.banner import Banner
from roulette.lessons.blocks.block import Block, unknown_action
from roulette.lessons.document import Document
from roulette.lessons.questions.question import digest_of
from roulette.lessons.student_copy import Reply
from roulette.store.classes import Seat
from roulette.text.markup import Markup, fragment, tag
from roulette.text.words import Words
from roulette.ui import plain

# A move with an `action` has the fields `lesson` and `edition`, as `BlocksOnPhone.part` gave them.
ACT = "act"  # on any block but a slow one
ACT_SLOWLY, DRAW_SLOWLY = "act slowly", "draw slowly"  # the server has another process do these
OWN_PACE = "lesson "  # with a lesson's id, it is a value of `PhoneSession.chosen`

SeatCopies = dict[int, dict[int, SeatCopy]]  # by lesson, and then by seat


class BlocksOnPhone(NamedTuple):
    """The blocks that one phone has been sent. It may use no others."""

    name: str
    copy: SeatCopy
    original: Document  # in the teacher's language
    document: Document  # in the student's, as `blocks` are
    blocks: Sequence[Block]
    part: dict[str, object]  # for phone/lesson.js


class _Edition(NamedTuple):
    """A lesson as it is now. Its `name` changes with its questions, and outlasts a restart."""

    lesson: UsedLesson
    document: Document
    name: str


class LessonPhones:
    """One is made for each change and language. `copies` outlasts it, and keeps the lessons in use."""

    def __init__(
        self, front: FrontOfClass, words: Words, copies: SeatCopies, drawing_time: DrawingTime
    ) -> None:
        self._drawing_time = drawing_time
        self._front, self._words, self._copies = front, words, copies
        at_front = front.own_pace and front.own_pace.id
        front_first = sorted(front.open_lessons, key=lambda lesson: lesson.id != at_front)
        self.open = {f"{OWN_PACE}{lesson.id}": lesson for lesson in front_first}
        self._editions: dict[int, _Edition | None] = {}
        self._bars: dict[tuple[int, bool], PhoneScreen] = {}
        for unused in copies.keys() - {lesson.id for lesson in (*front_first, front.lesson) if lesson}:
            del copies[unused]

    @cached_property
    def choices(self) -> Markup:
        """A card with the way into each open lesson, if there is any."""
        words = self._words
        title = tag("h3", words("Open at your own pace"))
        return parts.card(title, self._ways_in(list(self.open))) if self.open else Markup()

    @cached_property
    def invitation(self) -> PhoneScreen | None:
        """The class's screen while the whole room has a lesson at its own pace."""
        if not (self._front.own_pace and self.open):
            return None
        words, (first, *others) = self._words, self.open
        said = words("Work through this lesson at your own pace.")
        way_in = parts.button(words("Open the lesson"), CHOOSE, "r-primary", what=first)
        more = bool(others) and parts.card(tag("h3", words("Also open")), self._ways_in(others))
        return PhoneScreen(fragment(parts.notice(self._title(self.open[first]), said, way_in), more), first)

    def bar(self, lesson: UsedLesson, elsewhere: str, is_waiting: bool) -> PhoneScreen:
        """What stays above an open lesson: the way back, and what the class is doing `elsewhere`."""
        if (key := (lesson.id, is_waiting)) not in self._bars:
            words, front, news = self._words, self._front, ""
            if not stored_document(front.room.database, lesson.key.lesson):
                news = words("This lesson cannot be shown just now. Tell your teacher.")
            elif is_waiting:
                news = words("One moment…")
            elif front.lesson and front.lesson.id != lesson.id:
                news = words("Your class is on another lesson.")
            elif not front.lesson:
                news = words.of(elsewhere)
            lines = parts.stack(tag("h2", self._title(lesson)), tag("p", news, aria_live="polite"))
            back = parts.button(words("Back to the class"), CHOOSE, what="")
            self._bars[key] = PhoneScreen(plain.row(lines, back, classes="r-way-back"), f"in {lesson.id}")
        return self._bars[key]

    def whole_lesson(self, session: PhoneSession, seat: Seat, lesson: UsedLesson) -> BlocksOnPhone | None:
        """None until the notebook has been read. The page then follows by the replies to its actions."""
        name = f"{seat.id} {lesson.id}"
        held = session.blocks if session.blocks and session.blocks.name == name else None
        edition = self._edition(lesson)
        if not edition or (held and held.original is edition.document):
            return held
        if self._drawing_time.is_spent and "lesson" in session.shown:  # one that reconnects is already in it
            session.waits_to_be_drawn = True
            return held
        said = self._words("Your answers are saved as you give them, and your teacher can see them.")
        with self._drawing_time.spending():
            document = edition.document.in_language(self._words.language)
            blocks = [block for block in document.blocks if not isinstance(block, Banner)]
            return self._drawn(name, seat, edition, blocks, tag("p", said, classes="r-muted r-seat-note"))

    def slide_to_play(self, session: PhoneSession, seat: Seat) -> BlocksOnPhone | None:
        """The game or explorer of the slide at the front, and nothing else of its lesson."""
        lesson, slides, slide = self._front.lesson, self._front.slides, self._front.slide_in(self._words)
        if not (lesson and slides and slide):
            return None
        name = f"{seat.id} {lesson.id} {slide.id}"
        if session.blocks and session.blocks.name == name and session.blocks.original is slides.document:
            return session.blocks
        lead_in = slide.lead_in and tag("div", fixed_view(slide.lead_in, self._words), classes="r-seat-note")
        return self._drawn(
            name, seat, _Edition(lesson, slides.document, ""), [slide.block], lead_in or Markup()
        )

    def take(self, seat: Seat, move: PhoneMove) -> Reply:
        """An action at the student's own pace. Call it in a transaction that a refusal undoes."""
        if not (lesson := self.open.get(f"{OWN_PACE}{move['lesson']}")):
            raise refused("Your teacher has closed the lesson, so that was not saved.")
        edition = self._edition(lesson)
        if not edition or edition.name != move["edition"]:
            raise refused("Your teacher has just changed the lesson, so that was not saved. Try again.")
        if not move.action or edition.document.block(move.action.block).slow:
            raise unknown_action()
        return self._copy(seat, edition).apply(move.action)

    def _title(self, lesson: UsedLesson) -> str:
        return lesson.key.in_language(self._words.language).title

    def _ways_in(self, choices: Sequence[str]) -> Markup:
        return fragment(
            plain.row(
                tag("p", title := self._title(self.open[choice]), classes="r-grow"),
                parts.button(self._words("Open the lesson"), CHOOSE, what=choice),
                classes="r-way-in",
                role="group",
                aria_label=title,
            )
            for choice in choices
        )

    def _edition(self, lesson: UsedLesson) -> _Edition | None:
        """None for the moment between reading a saved notebook and moving the class's answers over to it."""
        if lesson.id not in self._editions:
            room, edition = self._front.room, None
            document = stored_document(room.database, lesson.key.lesson)
            if document and Coursework(room).has_current(document.key):
                edition = _Edition(lesson, document, digest_of(document.key_with_practice.to_json()))
            self._editions[lesson.id] = edition
        return self._editions[lesson.id]

    def _copy(self, seat: Seat, edition: _Edition) -> SeatCopy:
        copies = self._copies.setdefault(edition.lesson.id, {})
        if seat.id not in copies:
            copies[seat.id] = SeatCopy(self._front.room, seat, edition.lesson, edition.document)
        copies[seat.id].reload(edition.lesson, edition.document, self._words)
        return copies[seat.id]

    def _drawn(
        self, name: str, seat: Seat, edition: _Edition, blocks: Sequence[Block], note: Markup
    ) -> BlocksOnPhone:
        copy = self._copy(seat, edition)
        # A page that is drawn again keeps its slow blocks as they are, until it has asked for them afresh.
        frames = (block.framed(copy.view(block), data_keep=block.slow) for block in blocks)
        widget_page = urlencode({"view": "widget", "lesson": edition.lesson.key.lesson})
        part: dict[str, object] = {
            "name": name,
            "fields": {"lesson": str(edition.lesson.id), "edition": edition.name},
            "html": fragment(note, frames) if len(blocks) > 1 else fragment(frames, note),
            "slow": [block.id for block in blocks if block.slow],
            "liveWidgets": f"./?{widget_page}&block={{block}}",
        }
        return BlocksOnPhone(name, copy, edition.document, copy.document, blocks, part)
