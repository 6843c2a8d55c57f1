"""`Archive`: this class and the earlier ones, to name, download, reopen or delete."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from roulette.classroom.export import file_stem, result_rows, spin_rows
from roulette.classroom.pages.address_menu import AddressMenu
from roulette.classroom.pages.form import set_options
from roulette.classroom.pages.page import LivePage
from roulette.classroom.room import Room
from roulette.classroom.school import ClassListing
from roulette.store.classes import ClassRecord
from roulette.text.messages import Message, joined, message, plural
from roulette.text.spreadsheet import Rows
from roulette.text.words import Words
from roulette.ui import kit
from roulette.ui.kit.confirm import Confirm
from roulette.ui.kit.download import SpreadsheetDownload


class Archive(kit.Box):
    def __init__(self, page: LivePage) -> None:
        self._page, self._school, words = page, page.school, page.words
        self._open_id = 0
        self._records: dict[int, ClassRecord] = {}
        rename = partial(page.attempt, self._rename)
        self._name = kit.field(words("Name"), on_submit=rename, placeholder=words("Period 3"))
        delete = partial(page.attempt, self._erase)
        self._delete = Confirm(words, words("Delete…"), "", words("Delete for good"), delete, "r-danger")
        self._class = kit.menu(words("Class"), [], None, self._chose)
        self._reopen = page.action(words("Reopen"), lambda: self._school.reopen(self._class.value))
        results, spins = partial(self._file, "results", result_rows), partial(self._file, "spins", spin_rows)
        self._address_menu = AddressMenu(page)
        note = words(
            "One class is open at a time, and it carries on from day to day. For other students, start a new "
            "class, with a new code and an empty room. Reopen brings a class back with its seats and marks."
        )
        super().__init__(
            kit.heading(words("Classes")),
            self._class,
            kit.row(
                self._name,
                kit.button(words("Save the name"), rename),
                self._reopen,
                self._delete,
                classes="r-form",
            ),
            kit.row(
                SpreadsheetDownload(
                    words("Download results"), words("Results for Excel"), results, "r-primary"
                ),
                SpreadsheetDownload(words("Download every spin"), words("Spins for Excel"), spins),
            ),
            kit.heading(words("The next class"), 3),
            kit.paragraph(note, "r-muted"),
            kit.row(page.action(words("Start a new class"), self._school.new_class)),
            self._address_menu,
            classes="r-column r-card r-console-tab",
        )

    def update(self, room: Room) -> None:
        listings, words = self._school.listings(), self._page.words
        self._records = {listing.record.id: listing.record for listing in listings}
        set_options(self._class, [(words.of(_label(listing)), listing.record.id) for listing in listings])
        if room.id != self._open_id:
            self._class.value = self._open_id = room.id
        self._offer_reopening()
        self._address_menu.update()

    def _offer_reopening(self) -> None:
        kit.set_available(self._reopen, self._class.value != self._open_id)

    def _rename(self) -> None:
        self._school.rename(self._class.value, self._name.value)

    def _erase(self) -> None:
        self._school.delete(self._class.value)

    def _chose(self) -> None:
        self._delete.cancel()
        self._offer_reopening()
        if record := self._records.get(self._class.value):
            self._name.value = record.name
            self._delete.question = self._page.words(
                "Delete class {name}, with its names, marks, homework and results? That cannot be undone.",
                name=f"{record.name} ({record.code})" if record.name else record.code,
            )

    def _file(self, name: str, rows: Callable[[Room, Words], Rows]) -> tuple[str, Rows] | None:
        with self._page.alert.catching(self._page.words):
            room = Room(self._school.database, self._class.value)
            return file_stem(room, name), rows(room, self._page.words)
        return None


def _label(listing: ClassListing) -> Message:
    record, contents = listing
    parts = [
        record.name,
        message("rehearsal") if contents.rehearsal else "",
        record.code,
        _day_and_time(datetime.fromtimestamp(record.created)),
        plural("{count} student", "{count:,} students", contents.students),
        plural("{count} activity", "{count:,} activities", contents.activities),
        message("open now") if record.open else "",
    ]
    return joined(parts, " · ")


def _day_and_time(when: datetime) -> Message:
    day, month, time = f"{when:%d %m %H:%M}".split()
    return message("{year}-{month}-{day} {time}", year=str(when.year), month=month, day=day, time=time)
