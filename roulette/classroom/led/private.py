"""`PrivateView`: what only the teacher sees of a question, as the answers come in."""

from functools import partial

from roulette.classroom.led.asking import OPEN, Asking
from roulette.classroom.pages.page import LivePage
from roulette.store.class_led import Reply
from roulette.text.markup import Markup, fragment, tag
from roulette.ui import kit

PAGE_OF_ANSWERS = 10
MOST_NAMES = 12


class _WrittenAnswer(kit.Box):
    def __init__(self, page: LivePage, asking: Asking, reply: Reply) -> None:
        self._words, self._featured = page.words, False
        self._text = kit.html(classes="r-grow")
        self._button = page.action("", lambda: asking.feature(reply.id, not self._featured))
        super().__init__(self._text, self._button, classes="r-row r-written-answer")

    def update(self, reply: Reply, name: str) -> None:
        words, self._featured = self._words, bool(reply.featured)
        about = " · ".join(filter(None, (name, words("second answer") if reply.round > 1 else "")))
        self._text.value = fragment(tag("p", reply.entry), about and tag("small", about, classes="r-muted"))
        self._button.description = words("Take off") if reply.featured else words("Put on the projector")
        kit.set_class(self, "r-on", self._featured)


class _Inbox(kit.Box):
    """The written answers, in order of arrival so that a new answer never moves a button."""

    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._first = 0
        self._rows: dict[int, _WrittenAnswer] = {}
        self._search = kit.on_change(kit.field(words("Search the answers")), lambda: self._turn(-self._first))
        self._search.continuous_update = True
        self._list, self._range = kit.column(), kit.html(classes="r-muted r-grow")
        self._pager = kit.row(
            self._range,
            kit.button(words("Earlier"), partial(self._turn, -PAGE_OF_ANSWERS), "r-repeats"),
            kit.button(words("Later"), partial(self._turn, PAGE_OF_ANSWERS), "r-repeats"),
        )
        super().__init__(self._search, self._pager, self._list)

    def update(self, asking: Asking, names: dict[int, str]) -> None:
        wanted = self._search.value[:100].casefold().strip()
        found = [reply for reply in asking.replies if wanted in reply.entry.casefold()]
        last_page = max(len(found) - 1, 0) // PAGE_OF_ANSWERS * PAGE_OF_ANSWERS
        self._first = max(0, min(self._first, last_page))
        listed = found[self._first : self._first + PAGE_OF_ANSWERS]
        self._rows = {r.id: self._rows.get(r.id) or _WrittenAnswer(self._page, asking, r) for r in listed}
        for reply in listed:
            self._rows[reply.id].update(reply, names.get(reply.seat_id, ""))
        self._list.show(*self._rows.values())
        span = {"first": self._first + bool(listed), "last": self._first + len(listed), "total": len(found)}
        self._range.value = tag("p", self._page.words("{first:,} to {last:,} of {total:,}", **span))

    def _turn(self, by: int) -> None:
        self._first += by
        self._page.redraw()


class PrivateView(kit.Box):
    """The teacher's own panel. It is made only on request, since the console may be mirrored."""

    def __init__(self, page: LivePage, asking: Asking | None) -> None:
        self._words = words = page.words
        self._names = kit.switch(words("Show nicknames"), react=page.redraw)
        self._spread, self._waiting = kit.html(), kit.html(classes="r-muted")
        self._inbox = _Inbox(page) if asking and asking.question.is_writing else None
        parts = [kit.row(kit.styled(kit.heading(words("For your eyes only"), 3), "r-grow"), self._names)]
        parts += [*filter(None, [self._inbox]), self._spread, self._waiting]
        if asking:
            truth = kit.html(asking.question.solution(words))
            parts.append(truth)
        else:
            parts.append(kit.paragraph(words("A question’s answers show here as they come in."), "r-muted"))
        super().__init__(*parts, classes="r-column r-card r-private")

    def update(self, asking: Asking) -> None:
        words = self._words
        names = {seat.id: seat.nickname for seat in asking.attending()} if self._names.value else {}
        if self._inbox:
            self._inbox.update(asking, names)
        self._spread.value = asking.spread(asking.round, words, truth=True, slips=True)
        answered = asking.entries(asking.round)
        waiting = [
            name for seat_id, name in names.items() if seat_id not in answered and asking.phase == OPEN
        ]
        # Each name is isolated, so that one in a right-to-left script does not reorder the list.
        listed = [f"\u2068{name}\u2069" for name in waiting[:MOST_NAMES]]
        if more := len(waiting) - len(listed):
            listed.append(words("and {more:,} more", more=more))
        said = words("Yet to answer: {names}", names=", ".join(listed))
        self._waiting.value = tag("p", said) if waiting else Markup()
