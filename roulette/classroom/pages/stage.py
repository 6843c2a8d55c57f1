"""`Stage`: the class as everybody may see it. The projector shows it, and so does the teacher's console."""

from functools import partial

import segno

from roulette.classroom import markup
from roulette.classroom.activities import current_activity, kinds
from roulette.classroom.activity import PREDICT, Activity
from roulette.classroom.pages.page import LivePage, Slot
from roulette.classroom.room import Room
from roulette.store.classes import ClassRecord
from roulette.text.markup import Markup, figures, fragment, tag
from roulette.text.messages import message, plural
from roulette.text.words import Words
from roulette.ui import kit

MOST_NAMES = 60


def invitation(page: LivePage, room: Room) -> Markup:
    """One line for latecomers."""
    record, words, address = room.record, page.words, tag("b", _short(page.join_address.url))
    join = fragment(words("Join at {address}")).format(address=address)
    way_in = words("The room is locked") if _is_shut(record) else join
    code = fragment(words("Code {code}")).format(code=tag("b", record.code))
    if record.roster_only:
        code = fragment(words("Use your personal code"))
    return tag("p", way_in, " · ", code, " · ", tag("span", head_count(room, words)), classes="r-invitation")


def _is_shut(record: ClassRecord) -> bool:
    """Whether nobody is invited in. A lock does not stop a rostered student, who has a seat."""
    return bool(record.locked and not record.roster_only)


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


def _qr_code(page: LivePage, room: Room) -> Markup:
    """The code to scan, or nothing if the room is locked."""
    if _is_shut(record := room.record):
        return Markup()
    code = segno.make_qr(page.join_address.url + ("" if record.roster_only else f"?code={record.code}"))
    picture = Markup(code.svg_inline(omitsize=True, light="#fff", border=3))
    name = page.words("QR code for joining the class")
    return tag("div", picture, classes="r-qr", role="img", aria_label=name)


class _WaitingRoom(kit.Box):
    def __init__(self, page: LivePage, room: Room) -> None:
        self._words = words = page.words
        record = room.record
        if _is_shut(record):
            steps = tag("p", words("The room is locked"), classes="r-address")
            steps += tag("h2", words("Whoever has a seat can still come back to it."))
        else:
            steps = tag(
                "h2", words("Scan your slip. Or go to") if record.roster_only else words("Scan, or go to")
            )
            address = (tag("wbr") + "/").join(_short(page.join_address.url).split("/"))
            steps += tag("p", address, classes="r-address")
            if record.roster_only:
                steps += tag("h2", words("There, type your personal code."))
            else:
                steps += tag("h2", words("Class code")) + tag("p", record.code, classes="r-code")
        self._names = kit.html(classes="r-lobby-names")
        classes = "r-class-lobby r-locked" if _is_shut(record) else "r-class-lobby"
        super().__init__(kit.html(_qr_code(page, room)), kit.html(steps), self._names, classes=classes)

    def update(self, room: Room) -> None:
        """Lists who is in.

        In a crowd the newest come first, so that each student sees their own name arrive.
        """
        seats, words = room.attending(), self._words
        named = seats if len(seats) <= MOST_NAMES else seats[::-1][:MOST_NAMES]
        names = [tag("li", tag("bdi", seat.nickname), classes="r-demo" * seat.demo) for seat in named]
        if more := len(seats) - len(named):
            names.append(tag("li", words("and {more:,} more", more=more)))
        classes = "r-names r-crowd" if len(seats) > 32 else "r-names"
        self._names.value = tag("ul", names, classes=classes, tabindex=0, aria_label=words("Who is in"))


class _Predicting(kit.Box):
    """The question, and how many have answered. Their answers wait for the reveal."""

    def __init__(self, page: LivePage, activity: Activity) -> None:
        self._words = words = page.words
        briefs = {words.of(name): words.of(activity.brief(team)) for team, name in enumerate(activity.teams)}
        content = tag("h3", words("{activity}: predict first", activity=activity.title))
        content += tag("h2", words.of(activity.question(0).text))
        content += figures(briefs) if len(briefs) > 1 else tag("p", *briefs.values())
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
        way_in = room.record.locked, room.record.roster_only, page.join_address.url
        if not activity:
            self.hold(("lobby", room.id, way_in), partial(_WaitingRoom, page, room)).update(room)
        elif activity.phase == PREDICT:
            self.hold((PREDICT, activity.id, way_in), partial(_Predicting, page, activity)).update(activity)
        else:
            self.hold(activity.id, partial(kinds()[activity.kind].scene, page, activity)).update(activity)

    def show_ended(self) -> None:
        words = self._page.words
        title = words("This class has ended")
        link = tag("p", tag("a", words("Show another class"), href="projector"))
        self.hold(None, lambda: kit.card(kit.heading(title), kit.html(link), classes="r-narrow"))
