"""`Progress`: how far a class has got with its open lesson. It says nothing of right or wrong."""

from collections import Counter
from html import escape

from roulette.classroom import markup
from roulette.classroom.coursework import Coursework, UsedLesson
from roulette.classroom.room import Room
from roulette.text.words import Words

MOST_NAMES = 40


class Progress:
    def __init__(self, room: Room, lesson: UsedLesson, words: Words) -> None:
        self._key, self._words = lesson.key, words
        attempts = Coursework(room).attempts(lesson)
        self._answered = [
            [seat for seat, own in attempts.items() if question.id in own and own[question.id].entries]
            for question in lesson.key.current_questions
        ]
        self._by_seat = Counter(seat for seats in self._answered for seat in seats)
        self._seats = room.attending(self._by_seat.get)

    def by_question(self) -> str:
        """For the whole room to see, so it has no names."""
        words, total, questions = self._words, len(self._seats), self._key.current_questions
        said = words(
            "{started:,} of {total:,} have started, and {finished:,} have tried every question.",
            started=len(self._by_seat),
            total=total,
            finished=sum(count == len(questions) for count in self._by_seat.values()),
        )
        meters = (
            _meter(question.label, len(seats), total)
            for question, seats in zip(questions, self._answered, strict=True)
        )
        return (
            markup.text("h2", self._key.title, "r-progress-title")
            + markup.text("p", words("On your phone, choose “Open the lesson”, and work at your own pace."))
            + markup.text("h3", words("How many have tried each question"))
            + f'<ul class="r-progress">{"".join(meters)}</ul>'
            + markup.text("p", said)
        )

    def by_student(self) -> str:
        """Those who have done least come first."""
        words, total = self._words, len(self._key.current_questions)
        seats = sorted(self._seats, key=lambda seat: self._by_seat[seat.id])
        meters = "".join(_meter(seat.nickname, self._by_seat[seat.id], total) for seat in seats[:MOST_NAMES])
        more = max(len(seats) - MOST_NAMES, 0)
        return (
            markup.text("h3", words("For your eyes only"))
            + markup.text(
                "p", words("Questions tried, of {total:,}. The answers are under “Marks”.", total=total)
            )
            + f'<ul class="r-progress" tabindex="0" aria-label="{escape(words("Students"))}">{meters}</ul>'
            + (markup.text("p", words("and {more:,} more", more=more), "r-muted") if more else "")
        )


def _meter(name: str, done: int, total: int) -> str:
    return f"<li><bdi>{escape(name)}</bdi>{markup.meter(done, total, f'{done:,}')}</li>"
