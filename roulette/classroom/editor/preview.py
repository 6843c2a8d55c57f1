"""`Preview`: one part as the projector and a phone will show it, drawn by their own code."""

import secrets
from functools import partial

from roulette.classroom.coursework import QUICK, UsedLesson
from roulette.classroom.led.asking import OPEN, REVEALED, UNASKED, Asking
from roulette.classroom.led.board import Blackboard
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.phone import LedPhones
from roulette.classroom.led.slides import Slide, Slides
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.lessons.blocks.block import Block, BlockContext
from roulette.lessons.carriers.widget import BlockWidget
from roulette.lessons.document import AnswerKey, Document
from roulette.lessons.questions.question import Question
from roulette.lessons.seeds import Seeds
from roulette.lessons.student_copy import Reply, StudentCopy
from roulette.store.class_led import AskingRecord, Bookmark
from roulette.text.markup import Markup, fragment, tag
from roulette.text.words import Words
from roulette.ui import kit

# Numbers that no class or student is asked.
_SEEDS = Seeds(student="preview student", room="preview")
_NO_LESSON = -1  # an id under which nothing is stored


class _UnstoredAsking(Asking):
    def __init__(self, room: Room, question: Question, phase: str) -> None:
        self._phase = phase
        lesson = UsedLesson(_NO_LESSON, AnswerKey(QUICK, "", (question,)), 0)
        super().__init__(room, lesson, question.shared_version(_SEEDS))

    def _stored(self) -> AskingRecord:
        return AskingRecord(_NO_LESSON, self.question.id, int(self._phase != UNASKED), self._phase)


class _UnstoredFront(FrontOfClass):
    """The front of a class that has turned to one slide. Nothing in it is read from the real class's."""

    def __init__(self, room: Room, slides: Slides, slide: Slide, phase: str) -> None:
        is_in_lesson = slide in slides.all
        self.room, self.bookmark, self.own_pace, self.quick = room, Bookmark(), None, None
        self.lesson = UsedLesson(_NO_LESSON, slides.document.key, 0)
        self.slides, self.slide = (slides, slide) if is_in_lesson else (None, None)
        self.place = slides.all.index(slide) if is_in_lesson else 0
        self.shown = self.open = _UnstoredAsking(room, slide.question, phase) if slide.question else None


class Preview(kit.Box):
    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._board, self._phone = Blackboard(page), BlockWidget(self._act)
        self._note = kit.html(classes="r-preview-note r-muted")
        self._answer = kit.switch(words("With the answer"), react=self._draw)
        self._pace = kit.Choice([(words("Led"), False), (words("Own pace"), True)], False, self._draw)
        self._turn = kit.button(words("Next slide"), self._next_slide, "r-quiet r-repeats")
        self._larger = kit.styled(kit.switch(words("Larger"), react=self._enlarge), "r-larger-switch")
        self._slides, self._copy = Slides(empty := Document("", "", ())), StudentCopy(empty, _new_seed)
        self._of_part: list[Slide] = []
        self._blocks: list[Block] = []
        self._part_id, self._place = "", 0
        super().__init__(
            kit.row(
                kit.styled(kit.heading(words("On the projector"), 3), "r-grow"),
                *(self._turn, self._answer, self._larger),
            ),
            kit.Box(kit.Box(self._board, classes="r-preview-screen"), self._note, classes="r-preview-slide"),
            kit.row(kit.styled(kit.heading(words("On a phone"), 3), "r-grow"), self._pace),
            kit.Box(self._phone, classes="r-app r-class r-phone r-preview-phone"),
            classes="r-column r-editor-preview",
        )

    def look_at(self, part_id: str, document: Document, blocks: list[Block], note: str) -> None:
        """The `note` stands in for a slide if the part has none."""
        if part_id != self._part_id:
            self._part_id, self._place = part_id, 0
        if blocks != self._blocks:
            self._copy = StudentCopy(document, _new_seed, _SEEDS)
        self._slides, self._blocks = Slides(document), blocks
        self._of_part = [slide for block in blocks for slide in self._slides_of(block)]
        self._note.value = "" if self._of_part else tag("p", note)
        self._draw()

    def _slides_of(self, block: Block) -> list[Slide]:
        """Short prose is on the slide of what follows it, and a quick question is in no lesson's slides."""
        slides = self._slides.all
        if block.kind == "review":
            return [slide for slide in slides if slide.id != slide.block.id]
        own = [slide for slide in slides if slide.id == block.id]
        shared = [slide for slide in slides if slide.lead_in and slide.lead_in.id == block.id]
        alone = [Slide(block.id, block.label, "", block)] if isinstance(block, Question) else []
        return own or shared[:1] or alone

    def _next_slide(self) -> None:
        self._place += 1
        self._draw()

    def _enlarge(self) -> None:
        kit.set_class(self, "r-larger", self._larger.value)

    def _draw(self) -> None:
        slides = self._of_part
        slide = slides[self._place % len(slides)] if slides else None
        question = slide and slide.question and slide.question.shared_version(_SEEDS)
        kit.set_visible(self._turn, len(slides) > 1)
        kit.set_visible(self._answer, bool(question and question.has_solution))
        if not slide:
            self._board.notice(Markup())
            self._phone.show(self._at_own_pace())
            return
        front = partial(_UnstoredFront, self._page.school.room(), self._slides, slide)
        revealed = self._answer.value and question and question.has_solution
        self._board.update(front(REVEALED if revealed else UNASKED))
        if self._pace.value and self._blocks[0] in self._slides.document.blocks:
            self._phone.show(self._at_own_pace())
        else:
            screen = LedPhones(front(REVEALED if revealed else OPEN), self._page.words, _whole_view).screen(0)
            # Its form would leave the page, with no phone's script to take it.
            self._phone.show(self._scrolling(tag("div", screen and screen.html, inert=True), "r-body"))

    def _at_own_pace(self) -> Markup:
        views = (block.framed(self._copy.view(block)) for block in self._blocks)
        return self._scrolling(fragment(views), "r-phone-lesson")

    def _scrolling(self, content: Markup, classes: str) -> Markup:
        name, key = self._page.words("On a phone"), f"{self._part_id} {classes}"
        return tag("div", content, classes=classes, tabindex=0, role="group", aria_label=name, data_key=key)

    def _act(self, sent: object) -> Reply:
        """The teacher can try a question. Nothing is stored."""
        reply = self._copy.act(sent)
        self._phone.show(self._at_own_pace())
        return Reply(refusal=reply.refusal)


def _whole_view(block: Block, words: Words) -> Markup:
    """A real phone fetches a large picture from the server, which has not heard of this one."""
    return block.view(None, BlockContext(words, AnswerKey("", "", ()), {}))


def _new_seed() -> str:
    return secrets.token_hex(8)
