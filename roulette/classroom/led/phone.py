"""`LedPhones`: the question at the front, on students' phones. One is made for each change."""

from html import escape

from roulette.classroom.led import pictures
from roulette.classroom.led.asking import OPEN, REVEALED, UNASKED, Asking, ReplyForm
from roulette.classroom.led.lectern import Lectern
from roulette.classroom.markup import text
from roulette.classroom.own_pace.phone import own_pace_screen
from roulette.classroom.phone import parts
from roulette.classroom.phone.view import PhoneScreen
from roulette.lessons import pooling
from roulette.lessons.answers.reading import how_read
from roulette.lessons.marking import MAX_WRITING
from roulette.lessons.questions import NumberQuestion, PooledSpins
from roulette.lessons.worksheets.pages import typeset
from roulette.text.markup import figures
from roulette.text.words import Words

REPLY = "reply"  # the move, whose field is "answer"


class LedPhones:
    """A screen depends only on the student's own entries, so equal ones share it."""

    def __init__(self, lectern: Lectern, words: Words) -> None:
        self._lectern, self._words = lectern, words
        asking = lectern.open or lectern.shown
        self._asking = asking = asking if asking and asking.phase != UNASKED else None
        self._rounds = [asking.entries(number + 1) for number in range(asking.round)] if asking else []
        self._screens: dict[tuple[str, ...], PhoneScreen] = {}

    def screen(self, seat_id: int) -> PhoneScreen | None:
        """None while nothing is at the front."""
        if not self._lectern.in_use:
            return None
        entries = tuple(by_seat.get(seat_id, "") for by_seat in self._rounds)
        if entries not in self._screens:
            self._screens[entries] = self._drawn(entries)
        return self._screens[entries]

    def _drawn(self, entries: tuple[str, ...]) -> PhoneScreen:
        asking, words, lesson = self._asking, self._words, self._lectern.lesson
        if not asking and self._lectern.own_pace:
            return own_pace_screen(self._lectern.own_pace.key.title, words)
        if not asking:
            said = words("Follow the lesson on the projector. Questions will come up here.")
            return PhoneScreen(parts.notice(lesson.key.title if lesson else "", said), "led")
        question = asking.question
        if asking.phase == OPEN and not entries[-1]:
            title = (
                question.label if asking.round == 1 else words("{question}, again", question=question.label)
            )
            state, content = "asked", [self._own(asking, entries), self._form(asking, entries[0])]
        elif asking.phase == REVEALED:
            title, remark = self._outcome(asking, entries)
            state, content = (
                REVEALED,
                [self._own(asking, entries), remark, pictures.revealed(asking, words)],
            )
        else:
            answered = (
                words("Your spins are in") if asking.form is ReplyForm.SPINS else words("Your answer is in")
            )
            title = answered if entries[-1] else words("The question has closed")
            look_up = text("p", words("Watch the projector for what the class found."), "r-muted")
            state, content = "waiting", [self._own(asking, entries), look_up]
        asked = f'<div class="r-lead">{pictures.question_text(question)}</div>'
        card = parts.card(parts.stack(text("h2", title), asked), *content, classes="r-led-card")
        return PhoneScreen(card, f"{asking.turn} {state}", turn=asking.turn)

    def _form(self, asking: Asking, first: str) -> str:
        words = self._words
        label = words("Your answer")
        match asking.form:
            case ReplyForm.SPINS:
                return parts.button(words("Spin"), REPLY, "r-primary")
            case ReplyForm.CHOICE:
                options = "".join(
                    f'<label><input type="radio" name="answer" value="{place}">'
                    f"{pictures.lettered(place, option)}</label>"
                    for place, option in enumerate(asking.options)
                )
                field = (
                    f'<div class="r-radios" role="radiogroup" aria-label="{escape(label)}">{options}</div>'
                )
            case ReplyForm.NUMBER:
                # With the full keyboard, since a keypad has no minus sign and no fraction bar.
                if isinstance(question := asking.question, NumberQuestion):
                    wanted = text("p", words.of(question.accepted.instruction), "r-muted")
                    field = wanted + parts.field(label, "answer")
                else:
                    field = parts.field(label, "answer", hint=words("A number, a fraction or a percentage"))
            case ReplyForm.WRITING:
                field = parts.text_area(label, "answer", first, MAX_WRITING)
        return parts.form(REPLY, words("Lock in my answer"), field)

    def _own(self, asking: Asking, entries: tuple[str, ...]) -> str:
        words, question = self._words, asking.question
        if not any(entries):
            return ""
        if isinstance(question, PooledSpins):
            results = zip(question.trials, pictures.pooled_results(question, entries[0]), strict=True)
            return figures({t.label: words.of(pooling.result_text(question, t, got)) for t, got in results})
        if asking.form is ReplyForm.WRITING:
            rewriting = asking.phase == OPEN and not entries[-1]
            return "" if rewriting else text("blockquote", entries[-1] or entries[0])
        names = [words("At first you said"), words("Then you said")] if entries[1:] else [words("You said")]
        said = zip(names, entries, strict=True)
        given = figures({name: asking.verdict(entry).answer for name, entry in said if entry})
        if asking.form is ReplyForm.NUMBER:
            given += text("p", words.of(how_read(entries[-1] or entries[0])), "r-muted")
        return given

    def _outcome(self, asking: Asking, entries: tuple[str, ...]) -> tuple[str, str]:
        """A title, and any remark on the student's own slip."""
        last = next(filter(None, reversed(entries)), "")
        verdict = asking.verdict(last) if last else None
        if not verdict or verdict.right is None:
            return asking.question.label, ""
        if verdict.right:
            return self._words("✓ You were right"), ""
        return self._words(
            "Not this time"
        ), verdict.slip and f"<p>{typeset(self._words.of(verdict.slip))}</p>"
