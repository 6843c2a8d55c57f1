"""`Stage`: the class as everybody may see it. The projector shows it, and so does the teacher's console."""

from functools import partial
from html import escape

import segno

from roulette.classroom import markup
from roulette.classroom.activities import current_activity, kinds
from roulette.classroom.activity import PREDICT, Activity
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.text.markup import figures
from roulette.text.messages import message, plural
from roulette.text.words import Words
from roulette.ui import kit

MOST_NAMES = 60


def invitation(page: LivePage, room: Room) -> str:
    """One line for latecomers."""
    record, words, address = room.record, page.words, markup.text("b", _short(page.join_address.url))
    way_in = words("The room is locked") if record.locked else words("Join at {address}", address=address)
    code = words("Code {code}", code=markup.text("b", record.code))
    return f'<p class="r-invitation">{way_in} · {code} · <span>{head_count(room, words)}</span></p>'


def head_count(room: Room, words: Words) -> str:
    seats, everybody = room.attending(), room.head_count()
    students = plural("{count} student", "{count:,} students", everybody)
    if len(seats) < everybody:
        students = message("{here:,} of {all:,} here", here=len(seats), all=everybody)
    if demos := sum(seat.demo for seat in seats):
        return words("{students} ({demos:,} demo)", students=students, demos=demos)
    return words.of(students)


def _short(url: str) -> str:
    return url.removeprefix("http://").rstrip("/")


def _qr_code(page: LivePage, room: Room) -> str:
    """A locked room invites nobody."""
    if (record := room.record).locked:
        return ""
    code = segno.make_qr(f"{page.join_address.url}?code={record.code}")
    name = escape(page.words("QR code for joining the class"))
    picture = code.svg_inline(omitsize=True, light="#fff", border=3)
    return f'<div class="r-qr" role="img" aria-label="{name}">{picture}</div>'


class _WaitingRoom(kit.Box):
    def __init__(self, page: LivePage, room: Room) -> None:
        self._words = words = page.words
        record = room.record
        if record.locked:
            steps = markup.text("p", words("The room is locked"), "r-address")
            steps += markup.text("h2", words("Whoever has a seat can still come back to it."))
        else:
            steps = markup.text("h2", words("Scan, or go to"))
            address = escape(_short(page.join_address.url)).replace("/", "<wbr>/")
            steps += f'<p class="r-address">{address}</p>'
            steps += markup.text("h2", words("Class code")) + markup.text("p", record.code, "r-code")
        self._names = kit.html(classes="r-lobby-names")
        classes = "r-class-lobby r-locked" if record.locked else "r-class-lobby"
        super().__init__(kit.html(_qr_code(page, room)), kit.html(steps), self._names, classes=classes)

    def update(self, room: Room) -> None:
        """In a crowd the newest come first, so that each student sees their own name arrive."""
        seats, words = room.attending(), self._words
        named = seats if len(seats) <= MOST_NAMES else seats[::-1][:MOST_NAMES]
        tags = [
            f'<li class="{"r-demo" * seat.demo}"><bdi>{escape(seat.nickname)}</bdi></li>' for seat in named
        ]
        if more := len(seats) - len(named):
            tags.append(markup.text("li", words("and {more:,} more", more=more)))
        classes, name = "r-names r-crowd" if len(seats) > 32 else "r-names", escape(words("Who is in"))
        self._names.value = f'<ul class="{classes}" tabindex="0" aria-label="{name}">{"".join(tags)}</ul>'


class _Predicting(kit.Box):
    """The question, and how many have answered. Their answers wait for the reveal."""

    def __init__(self, page: LivePage, activity: Activity) -> None:
        self._words = words = page.words
        briefs = {words.of(name): words.of(activity.brief(team)) for team, name in enumerate(activity.teams)}
        content = markup.text("h3", words("{activity}: predict first", activity=activity.title))
        content += markup.text("h2", words.of(activity.question(0).text))
        content += figures(briefs) if len(briefs) > 1 else markup.text("p", *briefs.values())
        self._count = kit.html(classes="r-stack")
        question = kit.column(kit.html(content, "r-stack"), self._count)
        super().__init__(question, kit.html(_qr_code(page, activity.room)), classes="r-predicting")

    def update(self, activity: Activity) -> None:
        done, total = len(activity.entries()), len(activity.attending())
        said = self._words("{done:,} of {total:,} have answered", done=done, total=total)
        self._count.value = markup.meter(done, total, said)


class Stage(Slot[kit.Box]):
    def __init__(self, page: LivePage) -> None:
        super().__init__("r-stage")
        self._page = page

    def update(self, room: Room) -> None:
        page, activity = self._page, current_activity(room)
        way_in = room.record.locked, page.join_address.url
        if not activity:
            self.hold(("lobby", room.id, way_in), partial(_WaitingRoom, page, room)).update(room)
        elif activity.phase == PREDICT:
            self.hold((PREDICT, activity.id, way_in), partial(_Predicting, page, activity)).update(activity)
        else:
            self.hold(activity.id, partial(kinds()[activity.kind].scene, page, activity)).update(activity)

    def show_ended(self) -> None:
        words = self._page.words
        title, name = words("This class has ended"), escape(words("Show another class"))
        link = f'<p><a href="projector">{name}</a></p>'
        self.hold(None, lambda: kit.card(kit.heading(title), kit.html(link), classes="r-narrow"))
