"""`StudentsTab`: who is in. The console may be mirrored, so real names and codes show only if asked."""

from collections.abc import Mapping, Sequence
from functools import partial

from roulette.classroom.activities import current_activity
from roulette.classroom.pages.page import LivePage
from roulette.classroom.pages.stage import head_count
from roulette.classroom.room import Room
from roulette.classroom.roster.class_roster import ClassRoster, RosterChange
from roulette.classroom.roster.preview import RosterPreview
from roulette.classroom.roster.roster_card import RosterCard
from roulette.classroom.roster.student_controls import StudentControls
from roulette.errors import refused
from roulette.names import name_key
from roulette.roster import Enrolled, Roster
from roulette.roster.sheets import sheets_of
from roulette.store.class_activities import ActivityEntry
from roulette.store.class_marks import MarksStore
from roulette.store.classes import Seat
from roulette.text.markup import tag
from roulette.text.messages import Message, joined, message, plural
from roulette.ui import kit, plain
from roulette.ui.kit.confirm import Confirm

MOST_LISTED = 100


class StudentsTab(kit.Box):
    """The console's Students tab: the list of seats beside the Roster card, or else a roster to check."""

    def __init__(self, page: LivePage) -> None:
        self._page, words = page, page.words
        self._title, self._table, self._left_out = kit.html(), kit.html(), kit.html(classes="r-muted")
        self._lock = kit.switch(words("Lock the room"), page.school.open_class().locked == 1, self._set_lock)
        self._show_names = kit.switch(words("Show real names"), False, page.redraw)
        self._show_codes = kit.switch(words("Show personal codes"), False, page.redraw)
        self._search = kit.on_change(kit.field(words("Search")), page.redraw)
        self._search.continuous_update = True
        clear = partial(page.attempt, lambda: page.school.room().clear_unused_seats())
        self._clear = Confirm(words, words("Clear unused seats"), "", words("Yes, clear them"), clear)
        self._unused_count = kit.html(classes="r-grow")
        self._controls, self._card = StudentControls(page, self._search), RosterCard(page, self.read_roster)
        self._preview: RosterPreview | None = None
        note = words("A locked room takes nobody new today. Whoever has a seat can still come back to it.")
        real_names = kit.paragraph(words("To put real names to nicknames, go to “Marks”."), "r-muted r-grow")
        self._list = kit.card(
            kit.row(kit.styled(self._title, "r-grow"), self._lock),
            kit.paragraph(note, "r-muted"),
            kit.row(self._unused_count, self._clear, classes="r-unused-seats"),
            self._controls,
            kit.row(real_names, self._show_names, self._show_codes),
            self._left_out,
            self._table,
        )
        super().__init__(self._list, self._card, classes="r-console-tab r-roster")

    def on_open(self) -> None:
        """Hides the names and codes. The screen may have been mirrored since they were asked for."""
        self._show_names.value = self._show_codes.value = False
        self._controls.choose_nobody()
        self._show_preview(None)

    def read_roster(self, *files: bytes) -> None:
        """Shows what a file or a paste holds. Nothing is stored until the teacher takes it."""
        with self._page.alert.catching(self._page.words):
            self._show_preview(None)
            if len(files) > 1:
                raise refused("Drop one roster at a time.")
            sheets = sheets_of(files[0])
            self._show_preview(RosterPreview(self._page, self._page.school.room(), sheets, self._checked))

    def update(self, room: Room) -> None:
        if self._preview and self._preview.room.id != room.id:
            self._show_preview(None)
        words, seats, class_roster = self._page.words, room.seats(), ClassRoster(room)
        roster, owners = class_roster.roster(), class_roster.by_seat()
        names = _real_names(room, roster, owners)
        self._title.value = tag("h2", head_count(room, words))
        self._lock.value = bool(room.record.locked)
        kit.set_visible(self._show_names, bool(names) or self._controls.has_homework(room))
        shown = names if self._show_names.value else None
        if shown:  # whoever is not on the roster comes first, to be tied to it
            places = {student: place for place, student in enumerate(roster.students if roster else ())}
            seats.sort(key=lambda seat: places[owners[seat.id]] if seat.id in owners else -1)
        wanted = name_key(self._search.value[:100])
        found = [seat for seat in seats if not wanted or wanted in _search_text(seat, names, owners)]
        listed = found[:MOST_LISTED]
        self._left_out.value = tag("p", words.of(_left_out(len(found), bool(wanted))))
        kit.set_visible(self._left_out, len(found) > MOST_LISTED or bool(wanted and not found))
        self._controls.update(room, listed, shown, roster, owners)
        self._offer_clearing(room.unused_seats())
        self._table.value = plain.table(self._rows(room, listed, shown), words("Students"))
        outsiders = sum(not seat.demo and seat.id not in owners for seat in seats)
        self._card.update(room, len(roster.students) if roster else 0, outsiders)

    def _show_preview(self, preview: RosterPreview | None) -> None:
        self._preview = preview
        self.show(self._list, self._card, *filter(None, [preview]))
        for part in (self._list, self._card):
            kit.set_visible(part, not preview)

    def _checked(self, change: RosterChange | None) -> None:
        """The teacher has taken the roster, or has cancelled."""
        self._show_preview(None)
        self._page.alert.text = ""
        if change:
            self._card.taken(change)

    def _rows(
        self, room: Room, seats: Sequence[Seat], names: Mapping[int, str] | None
    ) -> list[tuple[str, ...]]:
        words = self._page.words
        columns = {words("Nickname"): [seat.nickname for seat in seats]}
        if names:
            columns[words("Real name")] = [names.get(seat.id, "–") for seat in seats]
        columns[words("Connection")] = [words.of(_presence(seat)) for seat in seats]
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

    def _set_lock(self) -> None:
        room = self._page.school.room()
        if self._lock.value != bool(room.record.locked):
            self._page.attempt(lambda: room.lock(self._lock.value))


def _real_names(room: Room, roster: Roster | None, owners: Mapping[int, Enrolled]) -> dict[int, str]:
    """By seat. Two rostered students with one name have an id beside it."""
    labels = {seat_id: roster.label(student) for seat_id, student in owners.items()} if roster else {}
    return MarksStore(room.database).real_names(room.id) | labels


def _search_text(seat: Seat, names: Mapping[int, str], owners: Mapping[int, Enrolled]) -> str:
    ids = owners[seat.id].ids if seat.id in owners else ()
    return name_key(" ".join([seat.nickname, names.get(seat.id, ""), *ids]))


def _left_out(found: int, searching: bool) -> Message:
    if searching and not found:
        return message("No nickname, name or id has that in it.")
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
