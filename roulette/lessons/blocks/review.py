"""`Review`: the end of a lesson. It settles the predictions, counts the exercises, and offers Hand in."""

from collections.abc import Iterator
from typing import NamedTuple

from roulette.errors import RouletteError
from roulette.lessons.blocks import controls, naming
from roulette.lessons.blocks.block import Action, Block, BlockContext, Change, unknown_action
from roulette.lessons.hand_in import MAX_NAME, hand_in_file
from roulette.lessons.questions.attempts import Attempts, Standing, Step
from roulette.lessons.questions.question import Question
from roulette.lessons.seeds import Seeds
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import joined, message, plural
from roulette.ui import plain


class ReviewState(NamedTuple):
    checked: bool = False
    handed_in: str = ""  # what was said of the last file


class Review(Block, frozen=True, kw_only=True, tag="review"):
    follows_answers = True

    def start(self, seed: str) -> ReviewState:
        return ReviewState()

    def update(self, state: ReviewState, action: Action, context: BlockContext) -> Change:
        if action.name == "check":
            made = (each for each in _settled_here(context) if each.attempts_in(context).entries)
            return Change(state._replace(checked=True), tuple(Step(each.id, None) for each in made))
        if action.name == "hand in" and not context.class_mark:
            return _hand_in(state, action, context)
        raise unknown_action()

    def view(self, state: ReviewState, context: BlockContext) -> Markup:
        words, settled = context.words, _settled_here(context)
        checked = state.checked or any(each.attempts_in(context).shown for each in settled)
        return fragment(
            tag("h3", words("How did you do?")),
            plain.row(controls.button(words("Check my predictions"), "check", "r-primary")),
            bool(context.class_mark) and controls.alert(),
            tag("div", checked and [each.outcome(context) for each in settled], classes="r-outcomes"),
            controls.remark(checked and words.of(_score(context))),
            not context.class_mark and _hand_in_form(state, context),
        )


def _settled_here(context: BlockContext) -> list[Question]:
    return [question for question in context.key.current_questions if question.settled_at_the_end]


def _score(context: BlockContext) -> str:
    exercises = (question for question in context.key.current_questions if question.earns_mark)
    standings = [question.assess(question.attempts_in(context)).standing for question in exercises]
    on_this_page = sum(standing.right for standing in standings), len(standings)
    solved, count = context.class_mark() if context.class_mark else on_this_page
    said = plural(
        "You have solved {solved} of {count} exercise.",
        "You have solved {solved} of the {count} exercises.",
        count,
        solved=solved,
    )
    why = (
        message("A right choice after a wrong one does not earn the mark by itself.")
        if Standing.NO_MARK in standings
        else ""
    )
    return joined([said, why])


def _hand_in_form(state: ReviewState, context: BlockContext) -> Markup:
    words = context.words
    return plain.column(
        tag("p", words("For homework, save a small file of your answers, and send it to your teacher.")),
        plain.row(
            plain.field(
                words("Your name"), "name", context.seeds.name, maxlength=2 * MAX_NAME, data_draft=True
            ),
            controls.button(words("Hand in"), "hand in", data_with_drafts=True),
            classes="r-lesson-answer",
        ),
        controls.alert(),
        controls.remark(words.of(state.handed_in)),
        classes="r-practice",
    )


def _hand_in(state: ReviewState, action: Action, context: BlockContext) -> Change:
    seeds = naming.seeds_for(action.field("name"), context)
    if seeds.student != context.seeds.student and naming.has_begun(context):
        said = message(
            "No file was saved, because you had practice numbers, which earn no marks. "
            "The exercises now have your own numbers. Answer them, and hand in again."
        )
        return Change(state._replace(handed_in=said), seeds=seeds)
    key, steps = context.key, tuple(_typed_and_left(action, context, seeds))
    attempts = dict(context.attempts)
    for step in steps:
        attempts[step.question] = key.question(step.question).record(
            attempts.get(step.question, Attempts()), step
        )
    file = hand_in_file(key, action.field("name"), attempts)
    said = message(
        "Saved {file} with your downloads. Questions answered: {answered} of {asked}.",
        file=file.name,
        answered=sum(bool(attempts.get(each.id, Attempts()).entries) for each in key.questions),
        asked=len(key.questions),
    )
    return Change(state._replace(handed_in=said), steps, file, seeds)


def _typed_and_left(action: Action, context: BlockContext, seeds: Seeds) -> Iterator[Step]:
    """An answer that is still in its box goes into the file. One that cannot be read stops the file."""
    problems = []
    for question in context.key.questions:
        prefix, attempts = f"{question.id} ", question.attempts_in(context)
        typed = {
            name.removeprefix(prefix): text for name, text in action.fields.items() if name.startswith(prefix)
        }
        if question.has_own_numbers and seeds.student != context.seeds.student:
            continue  # it was typed for other numbers
        if "".join(typed.values()).strip() and not (attempts.shown or question.assess(attempts).solved):
            try:
                given = question.own_version(context).new_entry(Action("answer", typed, words=action.words))
                yield Step(question.id, question.stored_entry(given, context))
            except RouletteError as error:
                problems.append(
                    message("{question}: {problem}", question=question.label, problem=error.args[0])
                )
    if problems:
        advice = message("No file was saved. Mend or clear what you typed there, and hand in again.")
        raise RouletteError(joined([*problems, advice]))
