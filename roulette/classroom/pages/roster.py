"""`Roster`: who is in, for the teacher. It may be mirrored, so it has no cash, and codes only if asked."""

from collections.abc import Callable, Sequence

from roulette.classroom.activities import current_activity
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage
from roulette.classroom.pages.stage import head_count
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.names import name_key
from roulette.store.class_activities import ActivityEntry
from roulette.store.classes import Seat
from roulette.text.markup import tag
from roulette.text.messages import Message, joined, message, plural
from roulette.ui import kit, plain
from roulette.ui.kit.confirm import Confirm

MOST_LISTED = 100


class Roster(kit.Box):
    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._title, self._table, self._left_out = kit.html(), kit.html(), kit.html(classes="r-muted")
        self._lock = kit.switch(words("Lock the room"), page.school.open_class().locked == 1, self._set_lock)
        self._show_codes = kit.switch(words("Show personal codes"), False, page.redraw)
        self._search = kit.on_change(kit.field(words("Search")), page.redraw)
        self._search.continuous_update = True
        self._remove = self._confirm(words("Remove"), words("Yes, take them out"), self._take_out, "r-danger")
        self._reset = self._confirm(words("Reset code"), words("Yes, make a new code"), self._reset_code)
        self._clear = self._confirm(words("Clear unused seats"), words("Yes, clear them"), self._clear_unused)
        self._unused_count = kit.html(classes="r-grow")
        self._student = kit.menu(words("Student"), [], None, self._chose)
        self._done = kit.html(classes="r-live r-stack")
        self._nickname = kit.field(words("New nickname"), on_submit=lambda: page.attempt(self._rename))
        rename = page.action(words("Rename"), self._rename)
        note = words("A locked room takes nobody new today. Whoever has a seat can still come back to it.")
        real_names = kit.paragraph(words("To put real names to nicknames, go to “Marks”."), "r-muted r-grow")
        super().__init__(
            kit.row(kit.styled(self._title, "r-grow"), self._lock),
            kit.paragraph(note, "r-muted"),
            kit.row(self._unused_count, self._clear, classes="r-unused-seats"),
            kit.row(
                *(self._search, self._student, self._nickname, rename, self._reset, self._remove),
                classes="r-form",
            ),
            self._done,
            kit.row(real_names, self._show_codes),
            self._left_out,
            self._table,
            classes="r-column r-card r-console-tab r-roster",
        )

    def on_open(self) -> None:
        """Hides the personal codes. The screen may have been mirrored since the codes were asked for."""
        self._show_codes.value = False

    def update(self, room: Room) -> None:
        words, seats = self._page.words, room.seats()
        self._title.value = tag("h2", head_count(room, words))
        self._lock.value = bool(room.record.locked)
        wanted = name_key(self._search.value[:100])
        found = [seat for seat in seats if wanted in name_key(seat.nickname)] if wanted else seats
        listed = found[:MOST_LISTED]
        self._left_out.value = tag("p", words.of(_left_out(len(found), bool(wanted))))
        kit.set_visible(self._left_out, len(found) > MOST_LISTED or bool(wanted and not found))
        # The empty first choice keeps a click on Remove from falling on whoever comes next.
        set_options(self._student, [(words("Choose…"), 0), *((seat.nickname, seat.id) for seat in listed)])
        self._word_the_questions()
        self._offer_clearing(room.unused_seats())
        self._table.value = plain.table(self._rows(room, listed), words("Students"))

    def _rows(self, room: Room, seats: Sequence[Seat]) -> list[tuple[str, ...]]:
        words = self._page.words
        columns = {
            words("Nickname"): [seat.nickname for seat in seats],
            words("Connection"): [words.of(_presence(seat)) for seat in seats],
        }
        if activity := current_activity(room):
            entries = {entry.seat_id: entry for entry in activity.entries()}
            columns[words("This activity")] = [words.of(_progress(entries.get(seat.id))) for seat in seats]
        if self._show_codes.value:
            codes = room.personal_codes()
            columns[words("Personal code")] = [codes.get(seat.id, "–") for seat in seats]
        return [tuple(columns), *zip(*columns.values(), strict=True)]

    def _offer_clearing(self, unused: Sequence[Seat]) -> None:
        words, here = self._page.words, sum(seat.present for seat in unused)
        kit.set_available(self._clear.button, bool(unused))  # hiding it would move Remove under the pointer
        count = plural(
            "{count} seat has not taken part.", "{count:,} seats have not taken part.", len(unused)
        )
        self._unused_count.value = tag("p", words.of(count) if unused else words("No seat is unused."))
        question = message("Clear every seat that has no answer, homework or real name?")
        warning = plural(
            "{count} of them is here now, and would have to join again.",
            "{count:,} of them are here now, and would have to join again.",
            here,
        )
        self._clear.question = words.of(joined([question, warning if here else ""]))

    def _confirm(self, name: str, yes: str, step: Callable[[], None], classes: str = "") -> Confirm:
        return Confirm(self._page.words, name, "", yes, lambda: self._page.attempt(step), classes)

    def _chose(self) -> None:
        self._remove.cancel()
        self._reset.cancel()
        self._done.value = ""
        self._word_the_questions()

    def _word_the_questions(self) -> None:
        words, name = self._page.words, self._student.label
        if not self._student.value:
            self._remove.question = self._reset.question = words("Choose a student first.")
            return
        self._remove.question = words(
            "Take {name} out of the class? Their seat and marks cannot be given back.", name=name
        )
        self._reset.question = words(
            "Give {name} a new personal code? The old one stops working, "
            "and a browser that came in by it loses the seat. Their marks stay.",
            name=name,
        )

    def _chosen(self) -> int:
        if not self._student.value:
            raise refused("Choose a student first.")
        return int(self._student.value)

    def _rename(self) -> None:
        self._page.school.room().rename(self._chosen(), self._nickname.value)
        self._nickname.value = ""

    def _take_out(self) -> None:
        self._page.school.room().remove(self._chosen())

    def _reset_code(self) -> None:
        self._page.school.room().reset_personal_code(self._chosen())
        said = self._page.words(
            "{name} has a new personal code. “Show personal codes” lists it.", name=self._student.label
        )
        self._done.value = tag("p", said)

    def _clear_unused(self) -> None:
        self._page.school.room().clear_unused_seats()

    def _set_lock(self) -> None:
        room = self._page.school.room()
        if self._lock.value != bool(room.record.locked):
            self._page.attempt(lambda: room.lock(self._lock.value))


def _left_out(found: int, searching: bool) -> Message:
    if searching and not found:
        return message("No nickname has that in it.")
    return message(
        "These are the first {listed} of {found:,}. Search for the others.", listed=MOST_LISTED, found=found
    )


def _presence(seat: Seat) -> Message:
    return message("demo student") if seat.demo else message("here") if seat.present else message("away")


def _progress(entry: ActivityEntry | None) -> Message:
    if not entry:
        return message("no answer yet")
    spins = plural("{count} spin", "{count:,} spins", entry.spins) if entry.spins else message("answered")
    return joined(
        [spins, message("voted") if entry.vote else "", message("finished") if entry.finished else ""], ", "
    )
