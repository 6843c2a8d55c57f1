"""The three activities, as a class's stored ones are read back."""

from roulette.classroom.activity import Activity
from roulette.classroom.hundred_spins import HundredSpins
from roulette.classroom.mystery_wheel import MysteryWheel
from roulette.classroom.one_wheel import OneWheel
from roulette.classroom.room import Room
from roulette.store.class_activities import ActivityStore

KINDS: dict[str, type[Activity]] = {kind.kind: kind for kind in (OneWheel, HundredSpins, MysteryWheel)}


def current_activity(room: Room) -> Activity | None:
    record = ActivityStore(room.database).latest(room.id)
    return KINDS[record.kind](room, record) if record else None


def all_activities(room: Room) -> list[Activity]:
    return [KINDS[record.kind](room, record) for record in ActivityStore(room.database).activities(room.id)]
