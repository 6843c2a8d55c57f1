"""A lesson of the toy bank's questions, and students who answer their own numbers."""

from roulette.classroom.coursework import Coursework
from roulette.lessons import Lesson
from roulette.lessons.blocks.block import BlockContext
from roulette.lessons.hand_in import hand_in_file
from roulette.lessons.questions.attempts import Attempts, Step
from roulette.lessons.seeds import Seeds
from roulette.text.words import Words


def urn_key():
    """A chance, a count that follows from it, a choice that follows from that, and a choice by itself."""
    lesson = Lesson(title="Urn")
    lesson.draw("toy/urn"), lesson.draw("toy/largest")
    return lesson.document.key


def right(version):
    return str(version.value)


def _step(question, context, entry, led):
    version = question.shared_version(context.seeds) if led else question.own_version(context)
    return Step(
        question.id, question.stored_entry(entry(version) if callable(entry) else entry, context, led), led
    )


def answer_in_class(room, lesson, seat, place, entry, led=False):
    """`entry` is what is typed, or a function that works that out from the student's version."""
    context = Coursework(room).context_of(lesson, seat, Words())
    Coursework(room).record(lesson, seat, _step(lesson.key.questions[place], context, entry, led))


def homework_file(key, name, entries):
    """`entries` are by the question's place in the key, each as in `answer_in_class`."""
    attempts = {}
    for place, entry in entries.items():
        question = key.questions[place]
        context = BlockContext(Words(), key, attempts, seeds=Seeds.of_name(name))
        attempts[question.id] = question.record(Attempts(), _step(question, context, entry, led=False))
    file = hand_in_file(key, name, attempts)
    return file.name, file.text.encode()
