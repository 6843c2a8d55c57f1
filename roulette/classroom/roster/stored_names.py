"""What a student's file calls the database's tables, its columns and their coded values."""

from roulette.classroom.quizzes.layout import OUTCOMES
from roulette.classroom.quizzes.marking_views import STATES
from roulette.classroom.roster.one_student import HOMEWORK
from roulette.store.student_records import SEATS
from roulette.text.messages import message, message_in

# In the file's order. A table that is not here comes last, under its own name.
TITLES = {
    SEATS: message("Seats"),
    "class_real_names": message("Real name"),
    "class_roster_seats": message("On the roster"),
    "class_personal_codes": message("Personal code"),
    "class_work": message("Answers in lessons"),
    "class_replies": message("Answers given to the whole class"),
    HOMEWORK: message("Homework"),
    "class_quiz_sittings": message("Quizzes taken"),
    "class_quiz_answers": message("Answers in quizzes, with marks and comments"),
    "class_entries": message("Activities"),
    "class_bets": message("Bets"),
    "class_spins": message("Spins"),
    "class_receipts": message("The number of the last move from their page"),
}
HEADINGS = {
    "seat_id": message("seat"),
    "number": message_in("column", "number"),
    "nickname": message_in("column", "nickname"),
    "demo": message("demo student"),
    "present": message("here now"),
    "removed": message_in("column", "removed"),
    "name": message_in("column", "name"),
    "place": message("place on the roster"),
    "ids": message("ids"),
    "code": message_in("column", "code"),
    "used": message("has been used"),
    # Lessons and homework.
    "lesson_id": message("lesson"),
    "question": message_in("column", "question"),
    "entry": message("answer"),
    "own_pace": message("at their own pace"),
    "draw": message("fresh numbers asked for"),
    "round": message_in("column", "round"),
    "featured": message("put on the projector"),
    "file": message_in("column", "file"),
    "other_numbers": message("had another name’s numbers too"),
    # Quizzes.
    "quiz_id": message("quiz"),
    "state": message_in("column", "state"),
    "browser_changes": message("changes of browser"),
    "collected_at": message("collected at"),
    "part": message_in("column", "part"),
    "outcome": message_in("column", "verdict"),
    "earned": message("marks earned"),
    "marked_entry": message("answer that the teacher read"),
    "score": message("teacher’s score"),
    "comment": message("teacher’s comment"),
    # Activities.
    "activity_id": message("activity"),
    "prediction": message_in("column", "prediction"),
    "team": message_in("column", "group"),
    "cash": message_in("column", "balance"),
    "held": message("held over for the next spin"),
    "spins": message_in("column", "spins"),
    "staked": message_in("column", "staked"),
    "finished": message_in("column", "finished"),
    "vote": message_in("column", "vote"),
    "notes": message("other choices and results"),
    "spin": message_in("column", "spin"),
    "stakes": message_in("column", "bets"),
    "net": message_in("column", "net"),
    "expected": message("expected net"),
    "pocket": message_in("column", "pocket"),
    "spun": message("spun at"),
    "stops": message("stopped at"),
}
CODED_VALUES = {"state": STATES, "outcome": OUTCOMES}
