"""`roulette class --roster`: which class a roster belongs to, and what the terminal says of it."""

from roulette.classroom.room import Room
from roulette.classroom.roster.class_roster import ClassRoster
from roulette.classroom.school import School, carrying_on
from roulette.roster import Roster
from roulette.text.messages import Message, message


def begin_with_roster(school: School, roster: Roster, demo_students: int) -> tuple[Room, list[Message]]:
    """Opens the roster's class and takes the roster, or else changes nothing.

    With demo students that is a rehearsal, so that the real class gets none of its seats or marks.
    """
    with school.database.writing():
        last = school.begin(demo_students > 0, demo_students)
        room = last if demo_students else _own_class(school, last, roster)
        said = [] if room.is_blank else [carrying_on(room)]
        if room.is_blank and room.id != last.id:
            said = [message("These are other students than the last class’s, so this is a new class.")]
        room.seat_demo_students(demo_students)  # first, or the roster would make it a real class
        said += ClassRoster(room).take(roster).sentences()
    said.append(message("Their slips are on the console: go to Students, and press “Print slips”."))
    if demo_students:
        said.append(message("This is a rehearsal. Its slips will not work in the real class."))
    return room, said


def _own_class(school: School, last: Room, roster: Roster) -> Room:
    """The real class that has most of the roster's students.

    Failing that it is the last one, unless that has a roster of other people.
    """
    others = (listing.record.id for listing in school.listings() if not listing.contents.rehearsal)
    rooms = {class_id: Room(school.database, class_id) for class_id in (last.id, *others)}
    shared = {class_id: _students_in_common(room, roster) for class_id, room in rooms.items()}
    best = max(shared, key=shared.__getitem__)
    if best != last.id and 2 * shared[best] >= len(roster.students):
        return school.reopen(best)
    old = ClassRoster(last).roster()
    # Two classes may share a student, or a common name.
    if old and 4 * shared[last.id] < min(len(old.students), len(roster.students)):
        return school.new_class()
    return last


def _students_in_common(room: Room, roster: Roster) -> int:
    """By name, since two files may number their students alike."""
    known = ClassRoster(room).roster()
    return sum(bool(known.matching(student.name)) for student in roster.students) if known else 0
