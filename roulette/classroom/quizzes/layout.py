"""How a quiz's questions and marks are laid out, for a student and for the teacher alike."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from roulette.classroom.quizzes.questions import QuizPart, QuizQuestion
from roulette.lessons.bank.problem import Problem
from roulette.lessons.questions.question import Question
from roulette.store.class_quizzes import BLANK, FOLLOWED, RIGHT, UNREAD, WRITTEN, WRONG, AnswerRecord
from roulette.text.markup import Content, Markup, fragment, tag, typeset
from roulette.text.messages import Message, message, plural
from roulette.text.words import Words

OUTCOMES = {
    BLANK: message("Not answered"),
    UNREAD: message("✗ Could not be read"),
    WRONG: message("✗ Wrong"),
    RIGHT: message("✓ Right"),
    FOLLOWED: message("✓ Follows through"),
    WRITTEN: message("Written answer"),
}


def marks_text(count: int) -> Message:
    return plural("{count} mark", "{count} marks", count)


def size_of(questions: Sequence[QuizQuestion]) -> Message:
    counted = plural("{count} question", "{count} questions", len(questions))
    if not (marks := sum(sum(question.marks) for question in questions)):
        return message("{questions}, not marked", questions=counted)
    return message("{questions}, {marks}", questions=counted, marks=marks_text(marks))


def out_of(score: float, most: int) -> Message:
    """A score beside the most that it could be.

    >>> out_of(1.5, 2), out_of(2.0, 2)
    ('1.5 out of 2', '2 out of 2')
    """
    return message("{score:g} out of {most}", score=score, most=most)


def question_card(title: str, problem: Problem, parts: Iterable[Content], words: Words) -> Markup:
    return tag("div", tag("h3", title), setting(problem, words), parts, classes="r-block r-quiz-question")


def setting(problem: Problem, words: Words) -> Markup:
    """What a problem says once, before all of its parts."""
    first = problem.questions[0]
    if not any(first.given):
        return Markup()
    return tag("div", replace(first, text="").asked(words), classes="r-lead r-quiz-setting")


def asked(part: QuizPart, question: Question, words: Words) -> Markup:
    """One part, under its label and what it is worth."""
    worth = part.marks and tag("span", words.of(marks_text(part.marks)), classes="r-muted")
    return fragment(
        tag("p", tag("b", part.label), worth or None, classes="r-quiz-label", id=f"quiz-label-{part.label}"),
        tag("div", question.asked(words), classes="r-lead"),
    )


def given(question: Question, answer: AnswerRecord, words: Words) -> Markup:
    """A student's answer as a person reads it."""
    if not answer.entry:
        return Markup()
    if answer.outcome in (UNREAD, WRITTEN):
        return tag("blockquote", question.as_typed(answer.entry))
    return tag("blockquote", typeset(words.of(question.judge(answer.entry).answer)))


def outcome(answer: AnswerRecord, words: Words) -> Markup:
    tone = {RIGHT: "r-gain", FOLLOWED: "r-gain", WRONG: "r-drop", UNREAD: "r-drop"}.get(answer.outcome, "")
    return tag("b", words.of(OUTCOMES[answer.outcome]), classes=tone)
