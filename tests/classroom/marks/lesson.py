"""A small lesson, and a class that has answered it."""

from msgspec.structs import replace

from roulette.classroom.coursework import Coursework
from roulette.classroom.marks.markbook import Markbook
from roulette.lessons.document import AnswerKey
from roulette.lessons.hand_in import hand_in_file
from roulette.lessons.homework import read_files
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.lessons.questions.choice import ChoiceQuestion
from roulette.lessons.questions.number import NumberQuestion
from roulette.lessons.questions.prediction import Prediction
from roulette.lessons.questions.written import WrittenQuestion
from roulette.text.words import Words
from tests.classroom.pupils import class_of, csv_rows

GUESS = Prediction(id="guess", label="P1", text="Ω?", options=("λ", "β"), answer=0)
HALF = NumberQuestion(id="half", label="E1", text="1 ÷ 2?", answer="1/2", slips=((2, "Ανάποδα."),))
PICK = ChoiceQuestion(id="pick", label="E2", text="Ποιο;", options=("ξ", "δ"), answer=1)
WHY = WrittenQuestion(id="why", label="W1", text="Γιατί;")
KEY = AnswerKey("title: Μισά", "Μισά", (GUESS, HALF, PICK, WHY))


def worked(folder, *students):
    """A class that was led. Each student is their `Attempts` by question id, or only a tuple of entries."""
    room, seats = class_of(folder, len(students))
    with room.database.writing():
        Coursework(room).use(KEY)
        for seat, student in zip(seats, students, strict=True):
            answer(room, seat, **student)
    return Markbook(room), seats


def answer(room, seat, led=True, **answers):
    """Records more of one seat's answers to the class's copy of the lesson."""
    coursework = Coursework(room)
    lesson = coursework.lesson(KEY.lesson)
    for question, own in as_attempts(answers).items():
        for entry in (*[None] * own.shown_first, *own.entries, *[None] * own.shown):
            coursework.record(lesson, seat, Step(question, entry, led))


def as_attempts(answers):
    return {
        question: own if isinstance(own, Attempts) else Attempts(own) for question, own in answers.items()
    }


def handed_in(name, lesson=KEY.lesson, key=KEY, **answers):
    """A Hand in file's name and bytes."""
    key = replace(key, lesson=lesson, title=lesson.removeprefix("title: "))
    file = hand_in_file(key, name, as_attempts(answers))
    return file.name, file.text.encode()


def take(book, *files, key=KEY):
    return book.homework.take(read_files(files), key, Words())


def sheets(book):
    return [book.sheet(assignment) for assignment in book.assignments()]


def gradebook(book):
    """The rows of the gradebook's CSV file, by whose they are."""
    return {row["name"] or row["nickname"]: row for row in csv_rows(book.gradebook(Words()))}


def column(book, heading):
    return {who: row[heading] for who, row in gradebook(book).items()}
