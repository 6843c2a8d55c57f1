"""`RealNames`: a box beside each nickname, for the student's real name."""

from collections.abc import Sequence

import ipywidgets as widgets

from roulette.classroom.marks.markbook import Markbook
from roulette.classroom.pages.page import LivePage
from roulette.names import name_key
from roulette.store.class_rosters import RosterStore
from roulette.store.classes import Seat
from roulette.text.markup import fragment, tag
from roulette.ui import kit


class RealNames(kit.Box):
    """The form of real names, under a note of the seats that they join into one student."""

    def __init__(self, page: LivePage, book: Markbook) -> None:
        self._page, self._book, words = page, book, page.words
        self._fields: dict[int, widgets.Text] = {}
        self._stored: dict[int, str] = {}
        self._form, self._joined = kit.Box(classes="r-real-names"), kit.html(classes="r-joined-names")
        about = words(
            "Each name is saved as you leave its box. The projector and the phones never show them. "
            "If a student has joined twice, give both nicknames the same name. "
            "A name that comes from the roster changes only with the roster."
        )
        super().__init__(
            kit.heading(words("Real names"), 3), kit.paragraph(about, "r-muted"), self._joined, self._form
        )

    def update(self, seats: Sequence[Seat]) -> None:
        words, names, before = self._page.words, self._book.real_names(), self._stored
        self._stored = names
        self._fields = {seat.id: self._fields.get(seat.id) or self._field(seat.id) for seat in seats}
        rostered = RosterStore(self._book.room.database).places(self._book.room.id)
        for seat in seats:
            field, name = self._fields[seat.id], names.get(seat.id, "")
            field.disabled = seat.id in rostered
            if name != before.get(seat.id, ""):  # otherwise a refused name stays, to be mended
                field.value = name
            refused = name_key(field.value) != name_key(name)
            kit.set_class(field, "r-unsaved", refused)
            field.description = (
                words("Real name of {nickname} (not saved)", nickname=seat.nickname)
                if refused
                else words("Real name of {nickname}", nickname=seat.nickname)
            )
        self._form.show(*self._fields.values())
        self._joined.value = fragment(
            tag(
                "p",
                words(
                    "{nicknames} count as one student, {name}. If they are not, add an initial.",
                    nicknames=" + ".join(student.nicknames),
                    name=student.name,
                ),
            )
            for student in self._book.students()
            if len(student.nicknames) > 1
        )

    def _field(self, seat_id: int) -> widgets.Text:
        def save() -> None:
            if field.value != self._stored.get(seat_id, ""):
                self._page.attempt(lambda: self._book.give_real_name(seat_id, field.value))

        field = kit.field("", self._stored.get(seat_id, ""))
        return kit.on_change(field, save)
