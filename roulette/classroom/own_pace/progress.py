"""`Progress`: how far a class has got with an open lesson. It says nothing of right or wrong."""

from collections import Counter

from roulette.classroom import markup
from roulette.classroom.coursework import UsedLesson
from roulette.classroom.room import Room
from roulette.store.open_lessons import OpenLessonStore
from roulette.text.markup import Markup, fragment, tag
from roulette.text.numbers import number_text
from roulette.text.words import Words

MOST_NAMES = 40


class Progress:
    def __init__(self, room: Room, lesson: UsedLesson, words: Words) -> None:
        self._key, self._words = lesson.key, words
        tried = OpenLessonStore(room.database).seats_that_tried(lesson.id)
        self._answered = [tried[question.id] for question in lesson.key.current_questions]
        self._by_seat = Counter(seat for seats in self._answered for seat in seats)
        self._seats = room.attending(self._by_seat.get)

    def by_question(self) -> Markup:
        """For the whole room to see, so it has no names."""
        words, total, questions = self._words, len(self._seats), self._key.current_questions
        said = words(
            "{started:,} of {total:,} have started, and {finished:,} have tried every question.",
            started=len(self._by_seat),
            total=total,
            finished=sum(count == len(questions) for count in self._by_seat.values()),
        )
        meters = (
            _meter(question.label, len(seats), total, words)
            for question, seats in zip(questions, self._answered, strict=True)
        )
        return fragment(
            tag("h2", self._key.title, classes="r-progress-title"),
            tag("p", words("On your phone, choose “Open the lesson”, and work at your own pace.")),
            tag("h3", words("How many have tried each question")),
            tag("ul", meters, classes="r-progress"),
            tag("p", said),
        )

    def by_student(self) -> Markup:
        """Those who have done least come first."""
        words, total = self._words, len(self._key.current_questions)
        seats = sorted(self._seats, key=lambda seat: self._by_seat[seat.id])
        meters = (_meter(seat.nickname, self._by_seat[seat.id], total, words) for seat in seats[:MOST_NAMES])
        more = len(seats) - MOST_NAMES
        return fragment(
            tag("h3", words("For your eyes only")),
            tag("p", words("Questions tried, of {total:,}. The answers are under “Marks”.", total=total)),
            tag("ul", meters, classes="r-progress", tabindex=0, aria_label=words("Students")),
            more > 0 and tag("p", words("and {more:,} more", more=more), classes="r-muted"),
        )


def _meter(name: str, done: int, total: int, words: Words) -> Markup:
    return tag("li", tag("bdi", name), markup.meter(done, total, words.of(number_text(done))))
