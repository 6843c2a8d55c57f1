"""Demo students: computer players that make the same moves as real ones, so that a teacher can rehearse."""

from random import random

from roulette.classroom.activities import current_activity
from roulette.classroom.activity import PLAY
from roulette.classroom.room import Room
from roulette.play.streams import stream

READINESS = 0.3  # the chance of moving at a tick, so that they straggle in as people do


def move_demo_students(room: Room, count: int) -> None:
    """One tick. They keep nothing in memory, and so carry on after a restart."""
    with room.database.writing():
        if room.is_rehearsal or room.is_blank:  # a reopened class's real results must stay real
            room.seat_demo_students(count)
        if (activity := current_activity(room)) and activity.under_way:
            entries = {entry.seat_id: entry for entry in activity.store.entries(activity.id)}
            seats = [seat for seat in room.seats() if seat.demo]
            if any(seat.id not in entries for seat in seats):
                activity.enrol()  # they move from the next tick
            ready = (seat for seat in seats if random() < READINESS)
            playing = []
            for seat, entry in ((seat, entries[seat.id]) for seat in ready if seat.id in entries):
                if activity.takes_part(entry):
                    playing.append((seat, entry))
                else:
                    luck = stream(activity.record.seed, "demo", seat.number).random()
                    activity.predict(seat.id, activity.demo_guess(entry.team, luck))
            if activity.phase == PLAY:
                activity.demo_moves(playing)
