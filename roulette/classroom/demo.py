"""Demo students: computer players that make the same moves as real ones, so that a teacher can rehearse."""

from random import Random

from roulette.classroom.activities import current_activity
from roulette.classroom.activity import PLAY, PREDICT, Activity
from roulette.classroom.hundred_spins import HundredSpins
from roulette.classroom.mystery_wheel import BIASED, FAIR, MysteryWheel
from roulette.classroom.one_wheel import OneWheel
from roulette.classroom.school import School
from roulette.play.streams import stream
from roulette.store.class_activities import Entry
from roulette.store.classes import Seat

READINESS = 0.3  # the chance of moving at a tick, so that they straggle in as people do
BATCH = 25


class DemoStudents:
    """They keep nothing in memory, and so carry on after a restart."""

    def __init__(self, school: School, count: int) -> None:
        self._school = school
        self._count = count
        self._pace = Random()

    def tick(self) -> None:
        room = self._school.room()
        if not self._count and not any(seat.demo for seat in room.seats()):
            return
        with self._school.database.writing():
            activity = current_activity(room)
            if not activity:
                # Never later than this: a reopened class's real results must stay real.
                room.seat_demo_students(self._count)
            elif activity.phase in (PREDICT, PLAY):
                entries = {entry.seat_id: entry for entry in activity.entries()}
                for seat in room.seats():
                    if seat.demo and self._pace.random() < READINESS:
                        _move(activity, seat, entries.get(seat.id))


def _move(activity: Activity, seat: Seat, entry: Entry | None) -> None:
    if not entry:
        _predict(activity, seat)
    elif activity.phase == PREDICT:
        return
    elif isinstance(activity, OneWheel):
        _bet(activity, seat, entry)
    elif isinstance(activity, HundredSpins) and not entry.finished:
        activity.play(seat.id, entry.spins + max(BATCH, activity.plan.spins // 4))
    elif isinstance(activity, MysteryWheel):
        _investigate(activity, seat, entry)


def _predict(activity: Activity, seat: Seat) -> None:
    _, least, most = activity.question(activity.team_of(seat))
    luck = stream(activity.record.seed, "demo", seat.number).random()
    guess = least * (1 + luck / 2) if isinstance(activity, MysteryWheel) else 5 + 50 * luck
    activity.predict(seat.id, min(round(guess), most))


def _bet(activity: OneWheel, seat: Seat, entry: Entry) -> None:
    rules, now = activity.rules, activity.round()
    if now.turning or entry.cash < rules.chip or activity.slip(seat.id, now.number):
        return
    random = stream(activity.record.seed, "demo", seat.number, now.number)
    outside = [spot.name for spot in rules.spots.values() if spot.at is None]
    spots = outside if outside and seat.number % 4 else rules.pockets
    most = min(entry.cash, rules.max_bet or entry.cash, max(rules.bankroll // 15, rules.chip)) // rules.chip
    stake = rules.chip * (1 + int(random.random() * most))
    activity.place(seat.id, now.number, {spots[int(random.random() * len(spots))]: stake})


def _investigate(activity: MysteryWheel, seat: Seat, entry: Entry) -> None:
    """They vote by the projector's counts, some more suspiciously than others, and never by the secret."""
    share, spun = activity.share(), activity.spun()
    if entry.spins < share and spun < activity.plan.spins:
        activity.spin(seat.id, entry.spins + max(share // 5, 1))
    elif not entry.vote:
        mean = spun / len(activity.rules.pockets)
        patience = 1.5 + 2 * stream(activity.record.seed, "demo", seat.number, "vote").random()
        suspicious = max(activity.counts().values()) > mean + patience * mean**0.5
        activity.vote(seat.id, BIASED if suspicious else FAIR)
