"""A quiz on a student's phone while they can answer it. Nothing here reads a key or a verdict.

Each part is a block for carriers/blocks.js, and autosave.js saves its form as it changes.
"""

from roulette.classroom.quizzes import layout
from roulette.classroom.quizzes.questions import QuizPart
from roulette.classroom.quizzes.sitting import Sitting
from roulette.errors import RouletteError
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.questions.question import ANSWER, Question, digest_of
from roulette.lessons.student_copy import ActionMessage, Reply
from roulette.store.class_quizzes import SittingRecord
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import joined, listed, message, plural
from roulette.text.words import Words
from roulette.ui import plain

ENDING = "ending"  # the id of the last block, which has these actions:
ASK, CANCEL, HAND_IN = "ask", "cancel", "hand in"


def page(sitting: Sitting, record: SittingRecord, words: Words, whole: bool = True) -> Markup:
    """Unless it is `whole`, it has only the first question, to be going on with."""
    quiz = sitting.quiz
    if quiz.check:
        note = words(
            "This is not marked. Choose what you really think. Your answers are saved as you give them, "
            "and you can change them until you hand in."
        )
    else:
        note = words(
            "You have your own numbers. Your answers are saved as you give them, "
            "and you can change them until you hand in."
        )
    cards = (
        layout.question_card(
            words("Question {number}", number=place + 1),
            sitting.problem(place),
            (
                tag("section", _part(sitting, part, words), data_block=part.label)
                for part in quiz.parts_of(place)
            ),
            words,
        )
        for place in range(len(quiz.questions) if whole else 1)
    )
    # Text that this browser never sent is saved when it comes back, unless another has had the quiz since.
    version = digest_of("on the page", sitting.seed(0), str(record.browser_changes))
    return fragment(
        tag("p", note, classes="r-muted r-seat-note"),
        tag("div", cards, classes="r-quiz-questions", data_version=version),
        tag("section", _ending(sitting, words, asks=False), classes="r-block", data_block=ENDING)
        if whole
        else tag("p", words("The rest is on its way…"), classes="r-muted r-seat-note"),
    )


def take(sitting: Sitting, sent: ActionMessage, words: Words) -> Reply:
    """An action on one of the page's blocks."""
    if sent.name == ANSWER and (part := sitting.quiz.parts.get(sent.block)):
        sitting.save(part, Action(sent.name, sent.fields, words=words))
        views = {part.label: _part(sitting, part, words), ENDING: _ending(sitting, words, asks=False)}
    elif sent.block == ENDING and sent.name in (ASK, CANCEL):
        views = {ENDING: _ending(sitting, words, asks=sent.name == ASK)}
    elif sent.block == ENDING and sent.name == HAND_IN:
        sitting.hand_in()
        views = {}
    else:
        raise unknown_action()
    return Reply({block: str(view) for block, view in views.items()})


def _part(sitting: Sitting, part: QuizPart, words: Words) -> Markup:
    question, entry = sitting.question(part), sitting.answer(part).entry
    status = tag(
        "div",
        tag("span", words("Saving…"), classes="r-saving r-muted", aria_hidden="true"),
        tag("p", _status(question, entry, words), role="log"),
        classes="r-quiz-status r-grow",
    )
    clear = plain.button(words("Clear"), "r-quiet", data_clears=True)
    # A form keeps its radio buttons apart from another part's. With this method, Enter loads no page.
    return tag(
        "form",
        layout.asked(part, question, words),
        question.terms() and tag("p", words.of(question.terms()), classes="r-muted"),
        question.answer_box(words, entry),
        plain.row(status, clear),
        controls.alert(),
        classes="r-quiz-part",
        method="dialog",
        data_saves=ANSWER,
        aria_labelledby=f"quiz-label-{part.label}",
    )


def _status(question: Question, entry: str, words: Words) -> Markup:
    if not entry:
        return Markup()
    try:
        question.judge(entry)
    except RouletteError as refusal:
        said = words("This would earn no mark as it is. {reason}", reason=words.of(refusal))
        return tag("b", said, classes="r-drop")
    return tag("span", words.of(joined([message("Saved."), question.reading_of(entry)])), classes="r-muted")


def _ending(sitting: Sitting, words: Words, asks: bool) -> Markup:
    answers = {label: sitting.answer(part) for label, part in sitting.quiz.parts.items()}
    blank = [label for label, answer in answers.items() if not answer.entry]
    unread = [label for label, answer in answers.items() if answer.entry and not answer.is_answered]
    done = len(answers) - len(blank) - len(unread)
    count = tag("p", words("You have answered {done} of {all}.", done=done, all=len(answers)))
    if not asks:
        hand_in = controls.button(words("Hand in"), ASK, "r-primary", data_takes_focus=True)
        return fragment(count, plain.row(hand_in, data_key=ASK), controls.alert())
    warnings = [
        blank
        and plural(
            "You have not answered question {parts}.",
            "You have not answered questions {parts}.",
            len(blank),
            parts=listed(blank),
        ),
        unread
        and plural(
            "Your answer to question {parts} cannot be read.",
            "Your answers to questions {parts} cannot be read.",
            len(unread),
            parts=listed(unread),
        ),
    ]
    # The focus, and a finger that taps twice, both land on the way back.
    buttons = plain.row(
        controls.button(words("Keep working"), CANCEL, data_takes_focus=True, aria_describedby="quiz-sure"),
        controls.button(words("Yes, hand in"), HAND_IN, "r-primary"),
    )
    question = plain.column(
        (tag("p", tag("b", words.of(each), classes="r-drop")) for each in warnings if each),
        tag("p", words("Hand in now? You cannot change your answers afterwards.")),
        id="quiz-sure",
    )
    asking = tag("r-in-view", question, buttons, classes="r-column", data_key=HAND_IN)
    return fragment(count, asking, controls.alert())
