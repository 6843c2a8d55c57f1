"""`Room`: one class, and who is in it."""

import random
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from roulette.classroom import codes, nicknames
from roulette.errors import refused
from roulette.lessons.seeds import Seeds
from roulette.names import name_key
from roulette.roster.students import MAX_STUDENTS
from roulette.store.classes import ClassRecord, ClassStore, Seat
from roulette.store.database import Database
from roulette.store.personal_codes import PersonalCodeStore
from roulette.store.throttle import digest
from roulette.text.words import Words

MAX_SEATS = MAX_STUDENTS

Arrival = TypeVar("Arrival")


class Room:
    def __init__(self, database: Database, class_id: int) -> None:
        self.database = database
        self.id = class_id
        self._store, self._codes = ClassStore(database), PersonalCodeStore(database)

    @property
    def record(self) -> ClassRecord:
        if record := self._store.find(self.id):
            return record
        raise refused("That class has been deleted.")

    @property
    def is_rehearsal(self) -> bool:
        return bool(self._store.contents(self.id).rehearsal)

    @property
    def is_blank(self) -> bool:
        """Whether it has nothing worth keeping, and so is not yet either a real class or a rehearsal."""
        contents = self._store.contents(self.id)
        return not (self.record.name or contents.students or contents.activities or contents.homework)

    @property
    def is_full(self) -> bool:
        return self.head_count() >= MAX_SEATS

    @property
    def demo_count(self) -> int:
        """How many demo students there are, with those that the teacher removed."""
        return sum(seat.demo for seat in self._store.seats(self.id))

    @contextmanager
    def changing(self) -> Iterator[ClassRecord]:
        """One transaction on the open class, which every page then hears of."""
        with self.database.writing():
            record = self.record
            if not record.open:
                raise refused("That class has ended.")
            yield record
            self._store.touch(self.id)

    def seeds(self, seat_id: int | None = None) -> Seeds:
        """What chooses the room's versions of the bank's questions, and a seat's own."""
        seed = self._store.seed(self.id)
        return Seeds(student=f"{seed}/{seat_id}", room=seed)

    def seats(self) -> list[Seat]:
        return [seat for seat in self._store.seats(self.id) if not seat.removed]

    def attending(self, took_part: Callable[[int], object] = lambda _: False) -> list[Seat]:
        """Who counts in "23 of 30": whoever is here, and whoever `took_part`, by seat id, and has left."""
        return [seat for seat in self.seats() if seat.present or took_part(seat.id)]

    def head_count(self) -> int:
        return self._store.head_count(self.id)

    def seat(self, seat_id: int) -> Seat:
        seat = self._store.seat(self.id, seat_id)
        if not seat or seat.removed:
            raise refused("That seat is no longer in the class.")
        return seat

    def seat_of(self, device: str) -> Seat | None:
        """The device's latest seat, even if the teacher has removed it."""
        return self._store.seat_of(self.id, device)

    def holder(self, seat_id: int) -> bytes | None:
        """The digest of the device that has the seat. A page that outlives its admission watches this."""
        return self._store.holder(seat_id)

    def join(
        self,
        device: str,
        nickname: str = "",
        offered: bool = False,
        connected: Container[bytes] = (),
        words: Words | None = None,
    ) -> Seat:
        """Seats a device whose code has been checked. One that has a seat keeps it.

        Two phones can be `offered` one nickname, which is not the second student's fault: they get another.
        `connected` has the digests of the devices that have a page open.
        """
        with self.changing() as record:
            if (seat := self.seat_of(device)) and not seat.removed:
                return seat
            if record.roster_only:
                raise refused(
                    "Only students on the roster can join. Type the personal code from your slip, "
                    "or ask your teacher for it."
                )
            if record.locked:
                raise refused(
                    "The room is locked. Ask your teacher to unlock it, "
                    "or press “I already have a seat” if you have joined before."
                )
            taken = {seat.nickname for seat in self.seats()}
            if not nickname.strip() or (offered and nickname in taken):
                nickname = nicknames.suggest(taken, words)
            nickname = nicknames.checked(nickname)
            if nicknames.is_among(nickname, taken):
                raise refused(
                    "Someone in the class has that nickname. If that is you, "
                    "press “I already have a seat”. Otherwise choose another."
                )
            if self.is_full:
                self._free_a_seat(connected)
            seat = self._store.add_seat(self.id, nickname, device)
            self._issue_code(seat.id)
            return seat

    def reserve_seats(self, count: int) -> list[Seat]:
        """New seats that wait for their personal codes, under made-up nicknames.

        They come in a random order, or the projector's list of nicknames would follow the roster's.
        """
        with self.changing():
            if (total := self.head_count() + count) > MAX_SEATS:
                raise refused(
                    "That would make {total:,} seats, and a class has at most {most:,}.",
                    total=total,
                    most=MAX_SEATS,
                )
            taken = {name_key(seat.nickname).title() for seat in self.seats()}  # as `suggest` spells them
            seats = []
            for _ in range(count):
                taken.add(nickname := nicknames.suggest(taken))
                seats.append(self._store.add_seat(self.id, nickname, None))
                self._issue_code(seats[-1].id)
        return random.sample(seats, count)

    def personal_codes(self) -> dict[int, str]:
        """Each seat's personal code, as it is written. A demo student has none."""
        return {seat_id: codes.in_halves(code) for seat_id, code in self._codes.codes(self.id).items()}

    def seat_with(self, personal_code: str) -> int | None:
        return self._codes.seat_with(self.id, personal_code)

    def move_seat(self, seat_id: int, device: str) -> None:
        """Moves a seat to a device that has given its personal code, even in a locked room.

        The earlier one loses it.
        """
        with self.changing():
            for holder in (self.holder(seat_id), digest(device)):
                self._store.unseat(self.id, holder)
            self._store.give_seat(seat_id, device)
            self._codes.note_use(seat_id)

    def leave(self, device: str) -> None:
        """Frees a shared computer. The seat waits for its personal code."""
        with self.changing():
            self._store.unseat(self.id, digest(device))

    def reset_personal_code(self, seat_id: int) -> None:
        """Gives a seat a new personal code.

        A browser that came in by the old code loses the seat, or its page would show it the new one.
        """
        with self.changing():
            if self.seat(seat_id).demo:
                raise refused("A demo student has no personal code.")
            if self._codes.was_used(seat_id):
                self._store.unseat(self.id, self.holder(seat_id))
            self._issue_code(seat_id)

    def issue_missing_codes(self) -> None:
        """Gives personal codes to seats that were stored before there were any."""
        with self.database.writing():
            issued = self._codes.codes(self.id)
            for seat in self.seats():
                if not seat.demo and seat.id not in issued:
                    self._issue_code(seat.id)

    def seat_demo_students(self, count: int) -> None:
        """Brings the demo students up to `count`. Those that the teacher removed stay away."""
        with self.database.writing():
            for number in range(self.demo_count + 1, count + 1):
                with self.changing():
                    self._store.add_seat(self.id, f"{nicknames.DEMO} {number}", None, demo=True)

    def rename(self, seat_id: int, nickname: str) -> None:
        with self.changing():
            seat = self.seat(seat_id)
            if seat.demo:
                raise refused("A demo student keeps its name, so that nobody takes it for a person.")
            nickname = nicknames.checked(nickname)
            if nicknames.is_among(nickname, (other.nickname for other in self.seats() if other != seat)):
                raise refused("Someone in the class has that nickname. Choose another.")
            self._store.save_seat(seat._replace(nickname=nickname))

    def remove(self, seat_id: int) -> None:
        """Removes a student.

        The names, the marks and any open bets go. Settled spins stay, so that the totals still add up.
        """
        with self.changing():
            seat = self.seat(seat_id)
            self._store.save_seat(seat._replace(nickname=f"{nicknames.REMOVED} {seat.number}", removed=True))

    def unused_seats(self) -> list[Seat]:
        """The seats that never took part, and have no real name or homework, in order of joining."""
        handed_in = set(map(name_key, self._store.names_on_homework(self.id)))
        unused = self._store.unused_seats(self.id)
        return [seat for seat in unused if name_key(seat.nickname) not in handed_in]

    def clear_unused_seats(self) -> None:
        with self.changing():
            self._store.delete_seats(self.unused_seats())

    def lock(self, locked: bool) -> None:
        with self.changing():
            self._store.lock(self.id, locked)

    def admit_only_roster(self, only: bool) -> None:
        """Takes nobody new but by a personal code. Unlike a lock, it lasts from day to day."""
        with self.changing():
            self._store.admit_only_roster(self.id, only)

    def start_the_day(self) -> None:
        """Marks everybody absent, and unlocks the room.

        Nobody is here yet, and a lock was meant for another day's lesson.
        """
        self.lock(False)
        self.mark_present([seat.id for seat in self.seats() if not seat.demo], False)

    def mark_present(self, seat_ids: Iterable[int], present: bool) -> None:
        with self.changing():
            for seat_id in seat_ids:
                if seat := self._store.seat(self.id, seat_id):
                    self._store.save_seat(seat._replace(present=present))

    def _issue_code(self, seat_id: int) -> None:
        while self._codes.is_taken(code := codes.new_code(codes.PERSONAL_CODE_LENGTH)):
            pass
        self._codes.save(seat_id, code)

    def _free_a_seat(self, connected: Container[bytes]) -> None:
        unused = self.unused_seats()
        open_now = {seat.id for key, seat in self._store.seats_by_device(self.id).items() if key in connected}
        if not (spare := least_missed([seat for seat in unused if seat.id not in open_now] or unused)):
            raise refused("The class is full: it has {seats:,} seats.", seats=MAX_SEATS)
        self._store.delete_seats([spare])


def least_missed(arrivals: Sequence[Arrival]) -> Arrival | None:
    """The unused seat to give away, which is the middle one.

    A script's seats come in one long run, with real students before it and after it.
    """
    return arrivals[len(arrivals) // 2] if arrivals else None
