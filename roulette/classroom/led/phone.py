"""`LedPhones`: the slide or the question at the front, on students' phones. One is made for each change."""

from roulette.classroom.led.asking import OPEN, REVEALED, UNASKED, Asking
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneScreen
from roulette.lessons.blocks.prose import Prose
from roulette.text.markup import Markup, fragment, tag, typeset
from roulette.text.words import Words

REPLY = "reply"  # the move, whose fields are those of the question's `answer_box`


class LedPhones:
    """A screen depends only on the student's own entries, so equal ones share it."""

    def __init__(self, front: FrontOfClass, words: Words) -> None:
        self._front, self._words = front, words
        asking = front.open or front.shown
        self._asking = asking = asking if asking and asking.phase != UNASKED else None
        self._rounds = [asking.entries(number + 1) for number in range(asking.round)] if asking else []
        self._screens: dict[tuple[str, ...], PhoneScreen] = {}

    def screen(self, seat_id: int) -> PhoneScreen | None:
        """None while nothing is led."""
        if not (self._asking or (self._front.lesson and not self._front.own_pace)):
            return None
        entries = tuple(by_seat.get(seat_id, "") for by_seat in self._rounds)
        if entries not in self._screens:
            self._screens[entries] = self._question(self._asking, entries) if self._asking else self._slide()
        return self._screens[entries]

    def _slide(self) -> PhoneScreen:
        """What the slide says, for a screen reader and for the back row."""
        words, lesson, slide = self._words, self._front.lesson, self._front.slide
        title = lesson.key.title if lesson else ""
        said = words("Follow the lesson on the projector. Questions will come up here.")
        if not slide:
            return PhoneScreen(parts.notice(title, said), "led")
        prose = slide.block if isinstance(slide.block, Prose) else slide.lead_in
        asked = slide.question and tag("div", slide.question.asked(words), classes="r-lead")
        heading = tag("h2", slide.caption or title, classes="r-slide-caption")
        card = parts.card(
            heading, prose and prose.html, asked, tag("p", said, classes="r-muted"), classes="r-led-card"
        )
        return PhoneScreen(card, f"led {slide.id}")

    def _question(self, asking: Asking, entries: tuple[str, ...]) -> PhoneScreen:
        words, question, slide = self._words, asking.question, self._front.slide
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
            lead_in = slide.lead_in if slide and slide.question == question else None
        elif asking.phase == REVEALED:
            title, remark = self._outcome(asking, entries)
            state, content = REVEALED, fragment(own, remark, asking.revealed(words))
        else:
            answered = words("Your spins are in") if question.is_experiment else words("Your answer is in")
            title = answered if entries[-1] else words("The question has closed")
            look_up = tag("p", words("Watch the projector for what the class found."), classes="r-muted")
            state, content = "waiting", own + look_up
        asked = parts.stack(tag("h2", title), tag("div", question.asked(words), classes="r-lead"))
        before = lead_in and tag("div", lead_in.html, classes="r-muted r-lead-in")
        card = parts.card(asked, content, before, classes="r-led-card")
        return PhoneScreen(card, f"{asking.turn} {state}", turn=asking.turn)

    def _form(self, asking: Asking, first: str) -> Markup:
        words, question = self._words, asking.question
        if question.is_experiment:
            return parts.button(words("Spin"), REPLY, "r-primary")
        terms = question.terms() and tag("p", words.of(question.terms()), classes="r-muted")
        box = question.answer_box(words, first if question.is_writing else "")
        return parts.form(REPLY, words("Lock in my answer"), terms, box)

    def _outcome(self, asking: Asking, entries: tuple[str, ...]) -> tuple[str, Markup]:
        """A title, and any remark on the student's own slip."""
        words, last = self._words, next(filter(None, reversed(entries)), "")
        verdict = asking.question.judge(last) if last else None
        if not verdict or verdict.right is None:
            return asking.question.label, Markup()
        if verdict.right:
            return words("✓ You were right"), Markup()
        return words("Not this time"), fragment(verdict.slip and tag("p", typeset(words.of(verdict.slip))))
