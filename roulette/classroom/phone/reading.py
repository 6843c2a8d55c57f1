"""`ClassReading`: the open class, read once, and what each phone shows of it."""

import math
import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from roulette.classroom import nicknames
from roulette.classroom.activities import current_activity, kinds
from roulette.classroom.led.front_of_class import FrontOfClass
from roulette.classroom.led.phone import LedPhones
from roulette.classroom.phone import seating
from roulette.classroom.phone.view import PhoneMove, PhoneScreen
from roulette.classroom.room import Room
from roulette.store.classes import ClassStore
from roulette.text.words import Words


@dataclass(eq=False)
class Line:
    """One phone's connection."""

    device: str
    digest: bytes
    address: str
    scanned_code: str = ""  # from a link, and not yet checked
    offer: str = ""  # the nickname in its form
    draft: PhoneMove | None = None
    shown: dict[str, object] = field(default_factory=dict)  # the parts that it has been sent
    last_class: int | None = None  # where it had a seat


class ClassReading:
    """Use it inside the transaction in which it was made, or in one that sees the same revision."""

    def __init__(self, room: Room, words: Words, memory: dict[int, dict[int, Any]]) -> None:
        """`memory` holds what views have `remembered`, by activity."""
        self.room, self.record, self._words = room, room.record, words
        self._store = ClassStore(room.database)
        self.seats = self._store.seats_by_device(room.id)
        self._personal_codes = room.personal_codes()
        self.front = FrontOfClass(room)
        self._led = LedPhones(self.front, words)
        self.activity = activity = current_activity(room)
        self.view, self.expires = None, math.inf
        if activity:
            kept = memory.pop(activity.id, {})
            memory.clear()
            memory[activity.id] = kept
            self.view = kinds()[activity.kind].phone(activity, words, kept)
            if seconds := self.view.seconds_valid:
                self.expires = time.monotonic() + seconds

    @cached_property
    def has_demo_students(self) -> bool:
        return self.room.is_rehearsal

    @cached_property
    def spare_devices(self) -> frozenset[bytes]:
        """The digests of those whose seat a newcomer may be given, because the class is full."""
        unused = set(self.room.unused_seats() if self.room.is_full else ())
        return frozenset(key for key, seat in self.seats.items() if seat in unused)

    def parts_for(self, line: Line) -> dict[str, object]:
        seat, words, name, activity = self.seats.get(line.digest), self._words, "", None
        code = self._personal_codes.get(seat.id, "") if seat else ""
        if not seat or seat.removed:
            screen = self._joining(line, removed=bool(seat))
        else:
            name, activity, line.last_class = seat.nickname, self.activity, self.room.id
            line.scanned_code = line.offer = ""  # both would be stale by the time that the form came back
            if led := self._led.screen(seat.id):
                screen = led
            elif self.view and activity:
                typed = line.draft.fields if line.draft and line.draft.activity == activity.id else {}
                screen = self.view.screen(seat, typed)
            else:
                screen = PhoneScreen(seating.waiting_card(words, code), "waiting")
        return {
            **screen.parts(),
            "key": f"{self.room.id} {activity and activity.id} {screen.key}",
            "activity": activity.id if activity else 0,
            "script": activity.kind if activity and screen.data else "",
            "nickname": name,
            "code": code,
        }

    def _joining(self, line: Line, removed: bool) -> PhoneScreen:
        words, why = self._words, ""
        title = words("Your teacher removed you from the class") if removed else words("Join the class")
        if not removed and line.last_class == self.room.id:
            why = words(
                "This browser no longer has your seat. It was opened in another browser, "
                "or its code was reset, or it was cleared because it had not been used."
            )
        elif not removed and (line.last_class or line.digest in self._earlier_devices):
            why = words("Your earlier class has ended. This one has a new code, which is on the projector.")
        line.offer = line.offer or nicknames.suggest(self._nicknames)
        return PhoneScreen(seating.joining_card(words, title, why, line.scanned_code, line.offer), "joining")

    @cached_property
    def _earlier_devices(self) -> set[bytes]:
        return self._store.sat_elsewhere(self.room.id)

    @cached_property
    def _nicknames(self) -> set[str]:
        return {seat.nickname for seat in self.seats.values()}
