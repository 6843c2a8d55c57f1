"""`School`: all the classes in one data folder, of which one is open, and the ways in."""

import math
import secrets
import time
from datetime import date
from typing import NamedTuple

from roulette.classroom import codes
from roulette.classroom.room import Room
from roulette.errors import refused
from roulette.names import name_key, tidy_name
from roulette.store.alphabetical import alphabetical
from roulette.store.classes import ClassRecord, ClassStore, Contents
from roulette.store.database import Database
from roulette.store.throttle import Backoff
from roulette.text.messages import Message, plural

DEVICE_TRIES, ADDRESS_TRIES = 5, 100
SCHOOL_DAY = 12 * 3600


class ClassListing(NamedTuple):
    record: ClassRecord
    contents: Contents


class School:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._store = ClassStore(database)

    def open_class(self) -> ClassRecord:
        if record := self._store.open_class():
            return record
        with self.database.writing():
            return self._store.open_class() or self.new_class().record

    def room(self) -> Room:
        return Room(self.database, self.open_class().id)

    def begin(self, rehearsal: bool = False, demo_students: float = math.inf) -> Room:
        """The class for a server that is starting: the last real one, however old, or today's rehearsal.

        A rehearsal can grow to `demo_students`, but cannot shrink without spoiling its results.
        """
        with self.database.writing():
            rooms = [room for room in self._rooms() if room.demo_count <= demo_students]
            return self._carry_on(rooms, rehearsal, SCHOOL_DAY if rehearsal else math.inf)

    def new_class(self) -> Room:
        """Ends the open class. A blank one is not kept."""
        with self.database.writing():
            taken = {record.code for record in self._store.classes()}
            while (code := codes.new_code(codes.CLASS_CODE_LENGTH)) in taken:
                pass
            for room in self._rooms():
                if room.is_blank:
                    self._store.delete(room.id)
            return self.reopen(self._store.add_class(code))

    def reopen(self, class_id: int) -> Room:
        room = Room(self.database, class_id)
        with self.database.writing():
            record = room.record
            self._store.open(record.id)
            room.issue_missing_codes()
            if opened_before_today(record):
                room.start_the_day()
        return room

    def rename(self, class_id: int, typed: str) -> None:
        """Names a class. An empty name takes the name away."""
        name = tidy_name(typed) if typed.strip() else ""
        with self.database.writing():
            others = (record.name for record in self._store.classes() if record.id != class_id)
            if name and name_key(name) in map(name_key, others):
                raise refused("Another class has that name. Choose another.")
            self._store.rename(Room(self.database, class_id).record.id, name)

    def delete(self, class_id: int) -> None:
        """Leaves no trace in the file. A reopened class gives way to the one that it interrupted."""
        with self.database.erasing():
            rehearsal = Room(self.database, class_id).is_rehearsal
            self._store.delete(class_id)
            if not self._store.open_class():
                self._carry_on([room for room in self._rooms() if room.id > class_id], rehearsal, SCHOOL_DAY)

    def listings(self) -> list[ClassListing]:
        """Every class: the named ones first, in order, and then the others from the newest."""
        with self.database.reading():
            kept = [room.record for room in self._rooms() if room.record.open or not room.is_blank]
            kept.sort(key=lambda record: (not record.name, alphabetical(record.name), -record.id))
            return [ClassListing(record, self._store.contents(record.id)) for record in kept]

    def unlock(self, typed: str, device: str, address: str) -> Room:
        """The open class, if `typed` is its code and the sender has not guessed too often."""
        if not (code := codes.read_code(typed)):
            raise refused("Type the class code, which is on the projector.")
        record = self.open_class()
        right = secrets.compare_digest(code.encode(), record.code.encode())
        by_address = Backoff(self.database, f"code of class {record.id}", ADDRESS_TRIES)
        self._count_guess(right, device, address, by_address)
        if not right and len(code) == codes.PERSONAL_CODE_LENGTH:
            raise refused("That is not the class code. For a personal code, press “I already have a seat”.")
        if not right:
            raise refused("That is not the class code. Check the letters on the projector.")
        by_address.forgive(address)  # or a lecture hall's slips of the thumb would add up to the limit
        return Room(self.database, record.id)

    def take_seat(self, typed: str, device: str, address: str) -> None:
        """Gives the device the seat in the open class whose personal code is `typed`."""
        if len(code := codes.read_code(typed)) != codes.PERSONAL_CODE_LENGTH:
            raise refused(
                "A personal code has {length} letters. Your teacher can tell you yours.",
                length=codes.PERSONAL_CODE_LENGTH,
            )
        room = self.room()
        seat_id = room.seat_with(code)
        # A right code forgives nothing here, since every student knows one. A hall gets more tries instead.
        tries = max(ADDRESS_TRIES, room.head_count())
        by_address = Backoff(self.database, f"personal code in class {room.id}", tries)
        self._count_guess(seat_id is not None, device, address, by_address)
        if seat_id is None:
            raise refused("No seat in this class has that personal code. Your teacher can tell you yours.")
        room.move_seat(seat_id, device)

    def enrol_teacher(self) -> str:
        """A new token for a teacher's cookie. It outlives a restart of the server."""
        token = secrets.token_urlsafe(32)
        self._store.add_teacher(token, SCHOOL_DAY)
        return token

    def is_teacher(self, token: str) -> bool:
        return self._store.is_teacher(token)

    def _count_guess(self, right: bool, device: str, address: str, by_address: Backoff) -> None:
        """Refuses even a right code while its sender must wait.

        A whole school may share an address. A device has to wait long before its errors add up to that
        limit, which is there for a guesser who drops the cookie.
        """
        by_device = Backoff(self.database, f"{by_address.purpose}, by device", DEVICE_TRIES, first_wait=60)
        with self.database.writing():
            verdict = by_device.standing(device)
            if not verdict.wait:
                verdict = by_address.judge(address, right)
            if not verdict.wait:
                verdict = by_device.judge(device, right)
            if verdict.accepted:
                by_device.clear(device)
        if verdict.wait:
            raise refused("Too many wrong codes. Try again in {wait}.", wait=verdict.wait_text)

    def _rooms(self) -> list[Room]:
        """Every class's room, from the last that was opened."""
        return [Room(self.database, record.id) for record in self._store.classes()]

    def _carry_on(self, rooms: list[Room], rehearsal: bool, seconds: float) -> Room:
        """The first of `rooms` that is of this kind and was opened within `seconds`, or else a new class."""
        for room in rooms:
            if room.is_rehearsal == rehearsal and time.time() - room.record.opened <= seconds:
                return self.reopen(room.id)
        return self.new_class()


def opened_before_today(record: ClassRecord) -> bool:
    return date.fromtimestamp(record.opened) < date.fromtimestamp(time.time())


def carrying_on(room: Room) -> Message:
    return plural(
        "Carrying on with {name}, of {count} student. For other students, go to Classes on the console.",
        "Carrying on with {name}, of {count:,} students. For other students, go to Classes on the console.",
        room.head_count(),
        name=room.record.name or room.record.code,
    )
