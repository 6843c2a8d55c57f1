"""Outside a class, a student's name or id chooses their numbers. This is where they give it."""

from typing import Any

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, BlockContext, Change, unknown_action
from roulette.lessons.hand_in import MAX_NAME, student_name
from roulette.lessons.seeds import Seeds
from roulette.text.markup import Markup, tag
from roulette.ui import plain

CHOOSE, FIELD = "choose numbers", "student"  # the action, and its field


def has_begun(context: BlockContext) -> bool:
    """Whether the student has answered any question with the numbers that they have now."""
    return any(each.has_own_numbers and each.attempts_in(context).entries for each in context.key.questions)


def seeds_for(typed: str, context: BlockContext) -> Seeds:
    """Refuses another name once work has begun under one, since that work would then earn nothing."""
    before, seeds = context.seeds, Seeds.of_name(student_name(typed))
    if before.student and before.student != seeds.student and has_begun(context):
        raise refused(
            "Your numbers were chosen for “{name}”, and would earn nothing under another name.",
            name=before.name,
        )
    return seeds


def chosen(state: Any, action: Action, context: BlockContext) -> Change:
    if not _is_chosen_here(context):
        raise unknown_action()
    return Change(state, seeds=seeds_for(action.field(FIELD), context))


def view(context: BlockContext) -> Markup:
    words, name = context.words, context.seeds.name
    if not _is_chosen_here(context):
        return Markup()
    if name:
        said = words("These numbers are for {name}.", name=name)
    else:
        said = words("These are practice numbers. For homework, first give your name, to get your own.")
    form = plain.row(
        plain.field(words("Name or id"), FIELD, name, maxlength=2 * MAX_NAME, data_on_enter=CHOOSE),
        controls.button(words("Get my numbers"), CHOOSE),
        classes="r-lesson-answer",
    )
    may_change = not (name and has_begun(context))
    return plain.column(
        tag("p", said), may_change and (form, controls.alert()), classes="r-naming", data_key="naming"
    )


def _is_chosen_here(context: BlockContext) -> bool:
    """Not where a class or a school's platform knows who the student is."""
    return bool(context.seeds.name or not context.seeds.student)
