"""Slips to print and cut up: each gives one student their personal code, and a QR code that seats them."""

from collections.abc import Container
from typing import NamedTuple

import segno

from roulette.classroom.export import file_stem
from roulette.classroom.phone.seating import seat_link
from roulette.classroom.room import Room
from roulette.classroom.roster.class_roster import ClassRoster
from roulette.errors import refused
from roulette.roster import Enrolled
from roulette.store.class_rosters import RosterStore
from roulette.text import templates
from roulette.text.markup import Markup
from roulette.text.words import Words


class Slip(NamedTuple):
    """What is printed for one student."""

    name: str
    nickname: str
    personal_code: str
    qr_code: Markup


def slips_file(
    room: Room, address: str, words: Words, only: Container[Enrolled] | None = None
) -> tuple[str, bytes]:
    """A file's name, and a page of slips in the roster's order. The class notes a whole set's address."""
    store = RosterStore(room.database)
    with room.changing() as record:
        if not (roster := ClassRoster(room).roster()):
            raise refused("This class has no roster yet.")
        seats, codes, is_rehearsal = store.seats(room.id), room.personal_codes(), room.is_rehearsal
        nicknames = {seat.id: seat.nickname for seat in room.seats()}
        if only is None:
            store.save_slips_address(room.id, address)
    slips = [
        Slip(roster.label(student), nicknames[seat], codes[seat], _qr_code(seat_link(address, codes[seat])))
        for student, (seat, *_) in seats.items()
        if only is None or student in only
    ]
    page = templates.page(
        "classroom/roster/slips.html",
        words,
        slips=slips,
        address=address.rstrip("/"),
        record=record,
        is_rehearsal=is_rehearsal,
    )
    return f"{file_stem(room, 'slips')}.html", page.encode()


def _qr_code(link: str) -> Markup:
    # Choosing the best of the eight masks takes most of the time, and a reader takes any.
    return Markup(segno.make_qr(link, error="m", mask=2).svg_inline(omitsize=True, border=4))
