"""`Blackboard`: the slide or the question that the whole room sees. It never holds what is not yet shown."""

from functools import partial

from anywidget import AnyWidget

from roulette.classroom import markup
from roulette.classroom.led import pictures
from roulette.classroom.led.asking import CLOSED, OPEN, REVEALED, SPREAD, UNASKED, Asking, ReplyForm
from roulette.classroom.led.deck import Slide
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.led.prose import Prose
from roulette.classroom.pages.page import Slot
from roulette.lessons import pooling
from roulette.lessons.questions import PooledSpins
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.assets import script
from roulette.ui.kit.plot import Plot

LONG_PROSE = 700  # characters. More than this is not repeated above a question


class _Fitter(AnyWidget):
    _esm = script(__file__, "fit")


def progress(asking: Asking, words: Words) -> tuple[int, int, str]:
    """How many have answered in this round, out of how many, and both in words."""
    answered, seats = asking.entries(asking.round), asking.attending()
    counts = {"done": len(answered), "total": len(seats)}
    if asking.form is ReplyForm.SPINS:
        said = words("{done:,} of {total:,} have spun", **counts)
    else:
        said = words("{done:,} of {total:,} have answered", **counts)
    return len(answered), len(seats), said


class _QuestionBoard(kit.Box):
    def __init__(self, words: Words, asking: Asking) -> None:
        self._words = words
        self._asked, self._answers = kit.html(classes="r-led-text"), kit.html(classes="r-led-answers")
        self._lead_in = Prose("r-muted")
        self._count = kit.html(classes="r-stack r-led-count")
        self._plot = Plot(height="auto") if asking.form is ReplyForm.SPINS else None
        self._pooled: list[str] | None = None
        self._featured = kit.html(classes="r-led-featured")
        parts = filter(
            None, (self._lead_in, self._asked, self._plot, self._featured, self._answers, self._count)
        )
        super().__init__(*parts, classes="r-column r-led-question")

    def update(self, asking: Asking, lead_in: str) -> None:
        words, question = self._words, asking.question
        answers = self._pool(asking, question) if isinstance(question, PooledSpins) else self._given(asking)
        if asking.phase == REVEALED:
            answers += pictures.revealed(asking, words)
        self._featured.value = pictures.featured_answers(asking)
        with_answers = bool(answers or self._featured.value)
        kit.set_class(self, "r-with-answers", with_answers)
        self._lead_in.write(lead_in if not with_answers and len(lead_in) <= LONG_PROSE else "")
        self._asked.value = pictures.question_text(question)
        self._answers.value = answers or pictures.option_list(asking.options)
        done, total, said = progress(asking, words)
        if asking.phase == OPEN:
            self._count.value = markup.meter(done, total, said)
        elif asking.phase == CLOSED or (asking.phase != UNASKED and asking.round and not done):
            self._count.value = markup.text("p", words("Closed. {answered}.", answered=said))
        else:
            self._count.value = ""

    def _given(self, asking: Asking) -> str:
        """The first round's spread stays up while the class talks it over and answers again."""
        if not asking.has_spread:
            return ""
        truth = asking.phase == REVEALED
        rounds = asking.round if truth or asking.phase == SPREAD else asking.round - 1
        slips = truth or bool(asking.record.slips_labelled)
        return (
            pictures.spread_table(asking, rounds, self._words, truth=truth, slips=slips) if rounds > 0 else ""
        )

    def _pool(self, asking: Asking, question: PooledSpins) -> str:
        words, seeds = self._words, list(asking.entries(1).values())
        everybody = [pictures.pooled_results(question, seed) for seed in seeds]
        if self._plot and seeds != self._pooled:
            self._pooled = seeds
            kit.set_visible(self._plot, bool(seeds))
            with self._plot.hold_sync():
                self._plot.summary = words("A dot for each student’s result.")
                chart = pooling.pooled_chart(question, everybody, words, words("The class"))
                self._plot.figure = chart | {"layout": chart["layout"] | {"showlegend": False}}
        if not everybody:
            return ""
        return kit.table(pooling.summary(question, everybody, words), words("The class's results"))


class _Notice(kit.Box):
    def __init__(self) -> None:
        self.content = kit.html(classes="r-stack")
        super().__init__(self.content, classes="r-column r-led-prose")


class Blackboard(kit.Box):
    def __init__(self, words: Words) -> None:
        self._words = words
        self._caption, self._content = kit.html(classes="r-led-caption"), Slot[kit.Box]("r-led-slide")
        # Not a slot: a game or an explorer is kept as it was left, for when the teacher turns back to it.
        self._exhibit = kit.column(classes="r-led-exhibit")
        fitter = kit.styled(_Fitter(), "r-fitter")
        super().__init__(self._caption, self._content, self._exhibit, fitter, classes="r-column r-blackboard")

    def update(self, lectern: Lectern, slide: Slide, position: str) -> None:
        words, asking = self._words, lectern.shown
        exhibit = None if asking else slide.exhibit
        if asking:
            board = self._content.hold(
                (asking.lesson.id, asking.question.id), lambda: _QuestionBoard(words, asking)
            )
            board.update(asking, slide.prose)
        else:
            draw = slide.output or partial(Prose, markdown=slide.prose)
            self._content.hold(slide.output or slide.prose, lambda: kit.column(draw(), classes="r-led-prose"))
        self._exhibit.children = (exhibit,) if exhibit else ()
        kit.set_visible(self._content, not exhibit)
        kit.set_visible(self._exhibit, bool(exhibit))
        title = " · ".join(filter(None, (slide.step, asking.question.label if asking else "")))
        caption = markup.text("span", title)
        if (elsewhere := lectern.open) and elsewhere is not asking:
            label, said = elsewhere.question.label, progress(elsewhere, words)[2]
            caption += markup.text(
                "b", words("{question} is open: {answered}", question=label, answered=said)
            )
        self._caption.value = f"<p>{caption}{markup.text('span', position, 'r-muted')}</p>"

    def display(self, content: str) -> None:
        """Markup, in place of a slide."""
        self._exhibit.children, self._caption.value = (), ""
        kit.set_visible(self._content, True)
        kit.set_visible(self._exhibit, False)
        self._content.hold(_Notice, _Notice).content.value = content

    def clear(self) -> None:
        self._exhibit.children, self._caption.value = (), ""
        self._content.hold(None, kit.Box)
