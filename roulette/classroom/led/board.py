"""`Blackboard`: the slide or the question that the whole room sees. It never holds what is not yet shown."""

from pathlib import Path

from anywidget import AnyWidget

from roulette.classroom import markup
from roulette.classroom.led.asking import CLOSED, OPEN, REVEALED, SPREAD, UNASKED, Asking
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.slides import Slide
from roulette.classroom.pages.page import LivePage
from roulette.lessons.blocks.output import LiveWidget
from roulette.lessons.carriers.widget import BlockWidget
from roulette.lessons.document import Document
from roulette.lessons.notebooks.own_widgets import OwnWidgets
from roulette.lessons.student_copy import Reply, StudentCopy
from roulette.text.markup import Markup, fragment, tag
from roulette.text.words import Words
from roulette.ui import kit, plain
from roulette.ui.kit.assets import script

LONG_PROSE = 700  # characters. More than this is not repeated above a question


class _Fitter(AnyWidget):
    """Sets a slide in the largest type that fits."""

    _esm = script(__file__, "fit")


class Blackboard(kit.Box):
    def __init__(self, page: LivePage) -> None:
        self._page, self._words = page, page.words
        self._caption = kit.html(classes="r-led-caption")
        self._slide = kit.styled(BlockWidget(self._act), "r-led-slide")
        self._live = kit.column(classes="r-led-slide r-own-widgets r-hidden")
        # This screen's own games and explorers, kept as they were left for when the teacher turns back.
        self._copy: StudentCopy | None = None
        self._own_widgets: OwnWidgets | None = None
        self._playable: Slide | None = None
        self._drawn: object = None
        fitter = kit.styled(_Fitter(), "r-fitter")
        super().__init__(self._caption, self._slide, self._live, fitter, classes="r-column r-blackboard")

    def update(self, front: FrontOfClass) -> None:
        words, asking, slide = self._words, front.shown, front.slide
        if asking:
            self.display(question_slide(asking, slide, words))
        elif slide and front.slides:
            self._show_block(front.slides.document, slide)
        else:
            self.display(Markup())
        title = " · ".join(
            filter(None, (slide.caption if slide else "", asking.question.label if asking else ""))
        )
        elsewhere = position = ""
        if front.open and front.open is not asking:
            label, said = front.open.question.label, progress(front.open, words)[2]
            elsewhere = tag("b", words("{question} is open: {answered}", question=label, answered=said))
        if slide and front.slides:
            counts = {"slide": front.place + 1, "slides": len(front.slides.all)}
            position = words("{lesson} · {slide} of {slides}", lesson=front.slides.document.title, **counts)
        self._caption.value = tag(
            "p", tag("span", title), elsewhere, tag("span", position, classes="r-muted")
        )

    def display(self, content: Markup) -> None:
        """Shows markup in place of a block."""
        self._playable = self._drawn = None
        self._slide.show(content)
        self._show_live(())

    def notice(self, content: Markup) -> None:
        self._caption.value = Markup()
        self.display(content and plain.column(content, classes="r-led-notice r-stack", data_key="notice"))

    def _show_block(self, document: Document, slide: Slide) -> None:
        if not self._copy or self._copy.document.lesson != document.lesson:
            self._copy, self._own_widgets = StudentCopy(document, self._page.context.new_seed), None
        elif self._copy.document is not document:
            self._copy.revise(document)
            self._own_widgets = self._drawn = None
        if self._drawn == slide:
            return
        if isinstance(slide.block, LiveWidget):
            self._own_widgets = self._own_widgets or OwnWidgets(
                Path(self._page.library.file(document.lesson).path)
            )
            self.display(Markup())
            self._show_live(tuple(self._own_widgets.of(slide.block)))
        else:
            self.display(slide.block.framed(_words_of(slide) + self._copy.view(slide.block)))
        self._drawn, self._playable = slide, slide if slide.playable else None

    def _show_live(self, own_widgets: tuple[object, ...]) -> None:
        self._live.children = own_widgets
        kit.set_visible(self._live, bool(own_widgets))
        kit.set_visible(self._slide, not own_widgets)

    def _act(self, sent: object) -> Reply:
        """Only the game or explorer on the slide takes actions. A question would give its answer away."""
        if not (self._copy and self._playable and isinstance(sent, dict)):
            return Reply()
        block = self._playable.block
        reply = self._copy.act(sent) if sent.get("block") == block.id else Reply()
        if block.id in reply.views:
            view = _words_of(self._playable) + Markup(reply.views[block.id])
            self._slide.show(block.framed(view))
            return Reply({block.id: str(view)}, reply.refusal)
        return reply


def _words_of(slide: Slide) -> Markup:
    """The prose that shares a slide with its diagram, game or explorer."""
    if not (slide.lead_in and slide.took_its_place):
        return Markup()
    return tag("div", slide.lead_in.html, classes="r-slide-words")


def progress(asking: Asking, words: Words) -> tuple[int, int, str]:
    """How many have answered in this round, out of how many, and both in words."""
    answered, seats = asking.entries(asking.round), asking.attending()
    counts = {"done": len(answered), "total": len(seats)}
    if asking.question.is_experiment:
        said = words("{done:,} of {total:,} have spun", **counts)
    else:
        said = words("{done:,} of {total:,} have answered", **counts)
    return len(answered), len(seats), said


def question_slide(asking: Asking, slide: Slide | None, words: Words) -> Markup:
    """The first round's spread stays up while the class talks it over and answers again."""
    question, truth = asking.question, asking.phase == REVEALED
    rounds = asking.round if truth or asking.phase == SPREAD else asking.round - 1
    answers = fragment(
        question.class_results(list(asking.entries(1).values()), words),
        asking.spread(rounds, words, truth=truth, slips=truth or bool(asking.record.slips_labelled)),
        truth and asking.revealed(words),
    )
    # A quotation that is too long for its room scrolls, and so must take the focus.
    featured = [tag("blockquote", reply.entry, tabindex=0) for reply in asking.replies if reply.featured]
    lead_in = slide.lead_in if slide and not (answers or featured) else None
    return plain.column(
        tag("div", lead_in.html, classes="r-muted")
        if lead_in and len(lead_in.markdown) <= LONG_PROSE
        else None,
        tag("div", question.asked(words), classes="r-led-text", data_key="text"),
        featured and tag("div", tag("div", featured, classes="r-featured"), classes="r-led-featured"),
        tag("div", answers or question.options_on_slide(words), classes="r-led-answers", data_key="answers"),
        tag("div", _count(asking, words), classes="r-stack r-led-count", data_key="count"),
        classes="r-led-question" + " r-with-answers" * bool(answers or featured),
        data_key=f"{asking.lesson.id} {question.id}",
    )


def _count(asking: Asking, words: Words) -> Markup:
    done, total, said = progress(asking, words)
    if asking.phase == OPEN:
        return markup.meter(done, total, said)
    if asking.phase == CLOSED or (asking.phase != UNASKED and asking.round and not done):
        return tag("p", words("Closed. {answered}.", answered=said))
    return Markup()
