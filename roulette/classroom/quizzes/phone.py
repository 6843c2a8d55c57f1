"""`QuizPhones`: a class's quizzes on its students' phones. One is made for each change and language."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from roulette.classroom.phone import parts
from roulette.classroom.phone.drawing_time import DrawingTime
from roulette.classroom.phone.session import CHOOSE, PhoneSession
from roulette.classroom.phone.view import PhoneMove, PhoneScreen
from roulette.classroom.quizzes import answering, layout
from roulette.classroom.quizzes.feedback import AnswerToSimulate, Feedback
from roulette.classroom.quizzes.listing import QUIZ, QuizListing, Stage, choice_of, stage_of
from roulette.classroom.quizzes.quiz import Quiz
from roulette.classroom.quizzes.sitting import Sitting
from roulette.classroom.quizzes.titles import title_for
from roulette.classroom.room import Room
from roulette.errors import RouletteError
from roulette.lessons.blocks.block import unknown_action
from roulette.lessons.questions.question import digest_of
from roulette.lessons.student_copy import Reply
from roulette.store.class_quizzes import QuizStore, SittingRecord
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import message
from roulette.text.words import Words
from roulette.ui import plain

START_QUIZ = "start quiz"  # a move. It also carries on with one
_MOST_IDS = 10**9

CLASS_HAS_A_QUIZ = message("Your class has a quiz.")
HAND_IN_FIRST = message("Hand in your quiz first. Until then, lessons and feedback are closed to you.")


_NEWS = {
    Stage.MAY_START: message("You will have your own numbers. Feedback comes when your teacher releases it."),
    Stage.MISSED: message("This quiz has closed. If you missed it, tell your teacher."),
    Stage.WORKING: message("Your answers so far are saved. You have not handed in yet."),
    Stage.HANDED_IN: message("You have handed in. Feedback comes when your teacher releases it."),
    Stage.COLLECTED: message(
        "The quiz has closed, and your answers count as they stood. "
        "Feedback comes when your teacher releases it."
    ),
    Stage.RELEASED: message("Your teacher has released the feedback."),
}
_NEWS_OF_A_CHECK = _NEWS | {
    Stage.MAY_START: message("It shows your teacher how the class thinks about chance. Answer on your own."),
    Stage.HANDED_IN: message("Thank you. You have handed in. This quiz is not marked, and has no feedback."),
    Stage.COLLECTED: message("The quiz has closed, and your answers are saved. It is not marked."),
}


class QuizOnPhone(NamedTuple):
    """The quiz that one phone has been sent."""

    revision: int | None  # of what it shows, so that it is drawn only once. None while it is not whole
    part: dict[str, object]  # for phone/lesson.js
    simulations: Mapping[str, AnswerToSimulate]  # by block id


class QuizPhones:
    def __init__(
        self, quizzes: QuizListing, words: Words, teachers: Words, drawing_time: DrawingTime
    ) -> None:
        self._quizzes, self._room, self._words, self._teachers = quizzes, quizzes.room, words, teachers
        self._drawing_time = drawing_time
        self._choices: dict[tuple[tuple[Quiz, Stage], ...], Markup] = {}
        self._notices: dict[tuple[Quiz, Stage, bool], PhoneScreen] = {}

    def choices(self, seat_id: int) -> Markup:
        """A card with the way into each quiz that they can sit or look at, if there is any."""
        wanted = [Stage.MAY_START, Stage.WORKING] + [Stage.RELEASED] * (not self._quizzes.is_working(seat_id))
        stages = ((quiz, stage_of(quiz, seat_id)) for quiz in self._quizzes.by_choice.values())
        offered = tuple(each for each in stages if each[1] in wanted)
        if offered not in self._choices:
            self._choices[offered] = self._ways_in(offered) if offered else Markup()
        return self._choices[offered]

    def invitation(self, seat_id: int) -> PhoneScreen | None:
        """The class's screen while a quiz is at the front."""
        quiz = self._quizzes.at_front
        return self._notice(quiz, stage_of(quiz, seat_id), inside=False) if quiz else None

    def screen(self, session: PhoneSession, seat_id: int) -> PhoneScreen | None:
        """For a student who has gone into a quiz. It also brings `session.quiz` up to date."""
        held, session.quiz = session.quiz, None
        if not session.chosen.startswith(QUIZ):
            return None
        quiz = self._quizzes.by_choice.get(session.chosen)
        if not (quiz and (record := quiz.sittings.get(seat_id))):
            session.chosen = ""
            session.notice = "" if quiz else self._words("That quiz has been deleted.")
            return None
        stage = stage_of(quiz, seat_id)
        if stage is Stage.RELEASED and self._quizzes.is_working(seat_id):
            session.chosen, session.notice = "", self._words.of(HAND_IN_FIRST)
            return None
        is_called = bool(
            self._quizzes.at_front and stage_of(self._quizzes.at_front, seat_id) is Stage.MAY_START
        )
        if stage not in (Stage.WORKING, Stage.RELEASED):
            if is_called:  # they have nothing left to do in this quiz, and the class has another
                session.chosen = ""
                return None
            return self._notice(quiz, stage, inside=True)
        self._draw(session, held, Sitting(quiz, seat_id), record)
        elsewhere = self._words.of(CLASS_HAS_A_QUIZ) if is_called else ""
        return self._bar(quiz, elsewhere if session.quiz else self._words("One moment…"))

    def take(self, seat_id: int, move: PhoneMove) -> Reply:
        """An action on a quiz's page. Call it in a transaction that a refusal undoes."""
        if not move.action:
            raise unknown_action()
        reply = answering.take(_sitting(self._room, seat_id, move), move.action, self._words)
        if move.action.name == answering.HAND_IN:  # of all the actions, only this changes a stage
            self._quizzes.read_again()
        return reply

    def refuse_lessons_during_a_quiz(self, seat_id: int) -> None:
        if QuizStore(self._room.database).is_working(seat_id):
            raise RouletteError(HAND_IN_FIRST)

    def _draw(
        self, session: PhoneSession, held: QuizOnPhone | None, sitting: Sitting, record: SittingRecord
    ) -> None:
        """Once this step has no time left, a student who is starting gets one question, and others wait."""
        is_released = sitting.quiz.is_released(record)
        name = f"{QUIZ} {sitting.quiz.id} {sitting.seat_id} {'feedback' if is_released else 'questions'}"
        revision = record.revision if is_released else record.browser_changes
        session.quiz = held if held and held.part["name"] == name else None
        if session.quiz and session.quiz.revision == revision:
            return
        if self._drawing_time.is_spent:
            session.waits_to_be_drawn = True
            is_starting = not (session.quiz or is_released) and "lesson" in session.shown
            if is_starting:  # a page that has only connected again still has all of its questions
                first = answering.page(sitting, record, self._words, whole=False)
                session.quiz = _on_phone(sitting, name, None, first, {})
            return
        with self._drawing_time.spending():
            if is_released:
                feedback = Feedback(sitting, self._words)
                session.quiz = _on_phone(sitting, name, revision, feedback.page, feedback.simulations)
            else:
                page = answering.page(sitting, record, self._words)
                session.quiz = _on_phone(sitting, name, revision, page, {})

    def _title(self, quiz: Quiz) -> str:
        return title_for(self._words, quiz.title, self._teachers)

    def _bar(self, quiz: Quiz, news: str) -> PhoneScreen:
        lines = parts.stack(tag("h2", self._title(quiz)), tag("p", news, aria_live="polite"))
        return PhoneScreen(plain.row(lines, self._way_back, classes="r-way-back"), f"in {choice_of(quiz.id)}")

    @cached_property
    def _way_back(self) -> Markup:
        return parts.button(self._words("Back to the class"), CHOOSE, what="")

    def _notice(self, quiz: Quiz, stage: Stage, inside: bool) -> PhoneScreen:
        if (key := (quiz, stage, inside)) not in self._notices:
            words = self._words
            size = stage is Stage.MAY_START and tag("p", words.of(layout.size_of(quiz.questions)))
            way_on = self._way_back if inside else self._way_in(quiz, stage, "r-primary")
            news = (_NEWS_OF_A_CHECK if quiz.check else _NEWS)[stage]
            card = parts.notice(self._title(quiz), words.of(news), size, way_on)
            self._notices[key] = PhoneScreen(card, f"{choice_of(quiz.id)} {stage.name}")
        return self._notices[key]

    def _ways_in(self, offered: Sequence[tuple[Quiz, Stage]]) -> Markup:
        rows = (
            plain.row(
                tag("p", self._title(quiz), classes="r-grow"),
                self._way_in(quiz, stage),
                classes="r-way-in",
                role="group",
                aria_label=self._title(quiz),
            )
            for quiz, stage in offered
        )
        return parts.card(tag("h3", self._words("Quizzes")), fragment(rows))

    def _way_in(self, quiz: Quiz, stage: Stage, classes: str = "") -> Markup:
        words = self._words
        if stage is Stage.RELEASED:
            return parts.button(words("See your feedback"), CHOOSE, classes, what=choice_of(quiz.id))
        names = {Stage.MAY_START: words("Start the quiz"), Stage.WORKING: words("Continue the quiz")}
        return parts.button(names[stage], START_QUIZ, classes, quiz=quiz.id) if stage in names else Markup()


def start_quiz(room: Room, seat_id: int, session: PhoneSession, move: PhoneMove) -> None:
    sitting = _sitting(room, seat_id, move)
    sitting.start(digest_of("browser", session.digest.hex()))
    session.chosen, session.notice = choice_of(sitting.quiz.id), ""


def _on_phone(
    sitting: Sitting,
    name: str,
    revision: int | None,
    page: Markup,
    simulations: Mapping[str, AnswerToSimulate],
) -> QuizOnPhone:
    fields = {QUIZ: str(sitting.quiz.id)}
    return QuizOnPhone(
        revision, {"name": name, "fields": fields, "html": page, "slow": [*simulations]}, simulations
    )


def _sitting(room: Room, seat_id: int, move: PhoneMove) -> Sitting:
    return Sitting(Quiz.read(room, move.count(QUIZ, _MOST_IDS)), seat_id)
