"""`LedPhones`: the slide or the question at the front, on phones. One for each change and language."""

from collections.abc import Callable
from functools import cached_property

from roulette.classroom.led.asking import OPEN, REVEALED, UNASKED, Asking
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.phone import parts
from roulette.classroom.phone.large_parts import fixed_view
from roulette.classroom.phone.session import CHOOSE
from roulette.classroom.phone.view import PhoneScreen
from roulette.lessons.bank.problem import FOLLOWS
from roulette.lessons.blocks.block import Block
from roulette.lessons.blocks.diagram import DiagramBlock
from roulette.lessons.blocks.prose import Prose
from roulette.text.markup import Markup, fragment, tag, typeset
from roulette.text.words import Words
from roulette.ui import plain

REPLY = "reply"  # the move, whose fields are those of the question's `answer_box`


class LedPhones:
    """A screen depends only on the student's own entries, so equal ones share it."""

    def __init__(
        self, front: FrontOfClass, words: Words, view: Callable[[Block, Words], Markup] = fixed_view
    ) -> None:
        """`view` draws prose and diagrams."""
        self._front, self._words, self._view = front, words, view
        asking = front.open or front.shown
        self._asking = asking = asking if asking and asking.phase != UNASKED else None
        self._rounds = [asking.entries(number + 1) for number in range(asking.round)] if asking else []
        self._followed = asking.followed_through() if asking and asking.phase == REVEALED else set()
        self._screens: dict[tuple[tuple[str, ...], bool], PhoneScreen] = {}

    @property
    def asked(self) -> str:
        """A name for the lesson's question that the phones have, if they have one."""
        asking = None if self._front.quick else self._asking
        return f"{asking.lesson.id} {asking.question.id}" if asking else ""

    @cached_property
    def play(self) -> str:
        """What a student chooses in order to play this slide, if it can be played now."""
        lesson, slide = self._front.lesson, self._front.slide
        return (
            f"play {lesson.id} {slide.id}" if lesson and slide and slide.playable and not self._asking else ""
        )

    def screen(self, seat_id: int) -> PhoneScreen | None:
        """None while nothing is led."""
        if not (self._asking or (self._front.lesson and not self._front.own_pace)):
            return None
        entries = tuple(by_seat.get(seat_id, "") for by_seat in self._rounds)
        own = entries, seat_id in self._followed
        if own not in self._screens:
            self._screens[own] = self._question(asking, *own) if (asking := self._as_read) else self._slide()
        return self._screens[own]

    @cached_property
    def playing_bar(self) -> PhoneScreen:
        """What stays above a slide's game or explorer. Only the teacher ends a game that they began."""
        back = not self._front.playing and parts.button(self._words("Stop playing"), CHOOSE, what="")
        title = parts.stack(tag("h2", self._title))
        return PhoneScreen(plain.row(title, back, classes="r-way-back"), self.play)

    @cached_property
    def _as_read(self) -> Asking | None:
        return self._asking and self._asking.in_words(self._words)

    @property
    def _title(self) -> str:
        lesson = self._front.lesson
        return lesson.key.in_language(self._words.language).title if lesson else ""

    def _slide(self) -> PhoneScreen:
        """What the slide says, for a screen reader and for the back row."""
        words, title, slide = self._words, self._title, self._front.slide_in(self._words)
        said = words("Follow the lesson on the projector. Questions will come up here.")
        if not slide:
            return PhoneScreen(parts.notice(title, said), "led")
        prose = slide.block if isinstance(slide.block, Prose) else slide.lead_in
        diagram = slide.block if isinstance(slide.block, DiagramBlock) else None
        shown = self._front.shown and self._front.shown.in_words(words)
        asked = tag("div", shown.question.asked(words), classes="r-lead") if shown else None
        # The heading takes the focus when the slide turns, and a screen reader then speaks what describes it.
        card = parts.card(
            tag("h2", slide.caption or title, classes="r-slide-caption", aria_describedby="r-slide-words"),
            plain.column(
                (self._view(each, words) for each in (prose, diagram) if each), asked, id="r-slide-words"
            ),
            self.play and parts.button(words("Play"), CHOOSE, "r-primary", what=self.play),
            tag("p", said, classes="r-muted"),
            classes="r-led-card",
        )
        return PhoneScreen(card, f"led {slide.id}")

    def _question(self, asking: Asking, entries: tuple[str, ...], followed: bool) -> PhoneScreen:
        words, question, slide = self._words, asking.question, self._front.slide_in(self._words)
        own = question.own_answers(entries, words) if any(entries) else Markup()
        lead_in = None
        if asking.phase == OPEN and not entries[-1]:
            title = (
                question.label if asking.round == 1 else words("{question}, again", question=question.label)
            )
            # Writing comes back in its box, to be revised.
            state, content = (
                "asked",
                fragment(not question.is_writing and own, self._form(asking, entries[0])),
            )
            lead_in = slide.lead_in if slide and slide.block.id == question.id else None
        elif asking.phase == REVEALED:
            title, remark = self._outcome(asking, entries, followed)
            state, content = REVEALED, fragment(own, remark, asking.revealed(words))
        else:
            answered = words("Your spins are in") if question.is_experiment else words("Your answer is in")
            title = answered if entries[-1] else words("The question has closed")
            look_up = tag("p", words("Watch the projector for what the class found."), classes="r-muted")
            state, content = "waiting", own + look_up
        asked = parts.stack(tag("h2", title), tag("div", question.asked(words), classes="r-lead"))
        before = tag("div", self._view(lead_in, words), classes="r-muted r-lead-in") if lead_in else None
        card = parts.card(asked, content, before, classes="r-led-card")
        return PhoneScreen(card, f"{asking.turn} {state}", turn=asking.turn)

    def _form(self, asking: Asking, first: str) -> Markup:
        words, question = self._words, asking.question
        if question.is_experiment:
            return parts.button(words("Spin"), REPLY, "r-primary")
        terms = question.terms() and tag("p", words.of(question.terms()), classes="r-muted")
        box = question.answer_box(words, first if question.is_writing else "")
        return parts.form(REPLY, words("Lock in my answer"), terms, box)

    def _outcome(self, asking: Asking, entries: tuple[str, ...], followed: bool) -> tuple[str, Markup]:
        """A title, and any remark on the student's own slip."""
        words, last = self._words, next(filter(None, reversed(entries)), "")
        verdict = asking.question.judge(last) if last else None
        if not verdict or verdict.right is None:
            return asking.question.label, Markup()
        if verdict.right:
            return words("✓ You were right"), Markup()
        if followed:
            return words("✓ Your method was right"), tag("p", words.of(FOLLOWS))
        return words("Not this time"), fragment(verdict.slip and tag("p", typeset(words.of(verdict.slip))))
