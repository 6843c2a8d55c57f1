"""How far a class has got with a quiz. It has no name, answer or mark, so the whole room may see it."""

from collections import Counter

from roulette.classroom import markup
from roulette.classroom.quizzes import layout
from roulette.classroom.quizzes.quiz import Quiz
from roulette.store.class_quizzes import COLLECTED, HANDED_IN, WORKING
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import joined, message, plural
from roulette.text.numbers import number_text
from roulette.text.words import Words


def board(quiz: Quiz, words: Words) -> Markup:
    """For the projector."""
    total, answered = len(quiz.room.attending(quiz.sittings.get)), quiz.store.seats_that_answered(quiz.id)
    states = Counter(sitting.state for sitting in quiz.sittings.values())
    if quiz.is_open and quiz.check:
        said = words(
            "On your phone, choose “Start the quiz”. Answer on your own, with what you really think."
        )
    elif quiz.is_open:
        said = words("On your phone, choose “Start the quiz”. You have your own numbers.")
    elif quiz.record.releases and not quiz.has_feedback_to_release:
        said = words("The feedback is on your phone.")
    else:
        said = words("The quiz has closed.")
    done = states[HANDED_IN] + states[COLLECTED]
    if states[COLLECTED]:
        finished = words("{done:,} of {total:,} have finished", done=done, total=total)
    else:
        finished = words("{done:,} of {total:,} have handed in", done=done, total=total)
    meters = (
        tag(
            "li",
            tag("bdi", words("Question {number}", number=place + 1)),
            markup.meter(answered.get(place, 0), total, words.of(number_text(answered.get(place, 0)))),
        )
        for place in range(len(quiz.questions))
    )
    started = words("{started:,} of {total:,} have started.", started=len(quiz.sittings), total=total)
    return fragment(
        tag("h2", quiz.title, classes="r-progress-title"),
        tag("p", words.of(layout.size_of(quiz.questions)), classes="r-muted"),
        tag("p", said, classes="r-lead"),
        tag("div", markup.meter(done, total, finished), classes="r-quiz-finished"),
        quiz.is_open and tag("p", started, classes="r-muted"),
        tag("h3", words("How many have answered each question")),
        tag("ul", meters, classes="r-progress"),
    )


def status(quiz: Quiz) -> str:
    """A line for the teacher."""
    if not quiz.record.was_opened:
        return message("Not opened yet.")
    working = quiz.count(WORKING)
    release = ""
    if quiz.record.releases:
        unreleased = sum(not quiz.is_released(each) for each in quiz.sittings.values())
        later = message(
            "The feedback is released, but not to the {count:,} who sat it later.", count=unreleased
        )
        release = later if unreleased else message("The feedback is released.")
    return joined(
        [
            message("Open.") if quiz.is_open else message("Closed."),
            message(
                "{done:,} of {all:,} have sat it.",
                done=len(quiz.sittings) - working,
                all=quiz.room.head_count(),
            ),
            plural("{count} is still working.", "{count:,} are still working.", working) if working else "",
            release,
        ]
    )


def waiting_for_scores(count: int) -> str:
    return plural(
        "{count} student has no mark yet, until you score their writing.",
        "{count:,} students have no mark yet, until you score their writing.",
        count,
    )
