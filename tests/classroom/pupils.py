"""A class to test with."""

from roulette.classroom.activity import PLAY
from roulette.classroom.school import School
from roulette.store.database import Database


def school_in(folder):
    return School(Database(folder))


def class_of(folder, count):
    """The open class, and the ids of `count` new seats in it."""
    room = school_in(folder).room()
    return room, [room.join(f"device {number}", f"Student {number}").id for number in range(count)]


def in_play(activity, seats):
    for seat in seats:
        activity.predict(seat, activity.question(0).least + 10)
    activity.advance(PLAY)
    return activity
