"""A drawn question at the student's own pace: Check, Hint, Show me how, Simulate it and Try another."""

from fractions import Fraction
from typing import NamedTuple

from roulette.errors import refused
from roulette.lessons.bank.problem import FOLLOWS
from roulette.lessons.blocks import controls, naming
from roulette.lessons.blocks.block import Action, BlockContext, Change, unknown_action
from roulette.lessons.questions.attempts import Step
from roulette.lessons.questions.drawn.progress import Progress
from roulette.lessons.questions.exercise import HINT, SHOW
from roulette.lessons.questions.question import ANSWER, digest_of
from roulette.text.markup import Markup, fragment, tag, typeset
from roulette.text.messages import joined, message, plural
from roulette.ui import plain

ANOTHER, SIMULATE = "another", "simulate"  # actions
VERSION = "version"  # a field: the `_name_of` the version that the page had
_OUT_OF_DATE = "out of date"
_ANOTHER_EARNS = message("“Try another” gives you a fresh question, which can still earn the mark.")


class CardState(NamedTuple):
    version: str = ""  # the `_name_of` the version that the rest is about
    asked_for: str = ""  # the last action, until the next answer
    simulation_seed: str = ""


def update(progress: Progress, state: CardState, action: Action, context: BlockContext) -> Change:
    question, version = progress.question, _name_of(progress)
    if action.name == naming.CHOOSE:
        return naming.chosen(CardState(), action, context)
    if action.fields.get(VERSION, version) != version:  # another page, or a second click, has moved on
        return Change(CardState(version, _OUT_OF_DATE if action.name == ANSWER else ""))
    state = (state if state.version == version else CardState(version))._replace(asked_for=action.name)
    if action.name == ANSWER and progress.earned:
        return Change(state)
    if action.name == ANSWER:
        entry = question.stored_entry(progress.version.new_entry(action), context)
        return Change(state, (Step(question.id, entry),))
    if action.name == HINT:
        return Change(state)
    if action.name not in (SHOW, SIMULATE, ANOTHER):
        raise unknown_action()
    if not (progress.last or progress.attempts.shown):
        raise refused("Have a go first.")
    unsolved = [part for part in progress.parts if not part.earned]
    if action.name == ANOTHER:
        draw = progress.may_try_another and progress.next_draw()
        return Change(
            CardState(), tuple(Step(part.question.id, None, draw=draw) for part in unsolved if draw)
        )
    if action.name == SIMULATE:
        state = state._replace(simulation_seed=action.seed)
    # A working or a simulation tells the answer, and something of the other parts' answers too.
    told = [] if progress.earned else unsolved
    return Change(state, tuple(Step(part.question.id, None) for part in told))


def view(progress: Progress, state: CardState, context: BlockContext) -> Markup:
    words, question, version, last = context.words, progress.question, progress.version, progress.last
    state = state if state.version == _name_of(progress) else CardState()
    given = last.given if last else ""
    box = tag(
        "fieldset",
        tag("input", type="hidden", name=VERSION, value=_name_of(progress)),
        version.answer_controls(words, given),
        classes="r-own-answer",
        disabled=bool(progress.earned or progress.is_used_up),
        data_key=_name_of(progress),
        data_version=_name_of(progress),
    )
    feedback = version.feedback(
        typeset(words.of(_remark(progress, state))),
        _shows_working(progress, state) and version.solution(words),
        right=bool(last and last.is_right and state.asked_for != HINT),
    )
    return fragment(
        tag("h3", words.of(question.label), tabindex=-1, data_takes_focus=True),
        _whose_numbers(progress, context),
        tag(
            "div",
            version.asked(words),
            classes="r-lead" + " r-setting-again" * progress.repeats_setting,
            aria_live="polite",
            data_key="asked",
        ),
        tag("p", words.of(_terms(progress)), classes="r-muted r-terms"),
        plain.row(box, _helps(progress, context), classes="r-lesson-answer"),
        tag("p", given and words.of(version.reading_of(given)), classes="r-muted r-terms"),
        feedback,
        simulation_view(progress, state.simulation_seed, context),
        _next_steps(progress, context),
    )


def _name_of(progress: Progress) -> str:
    """For a browser, which is never sent a seed."""
    return digest_of("on the page", progress.seed)


def _whose_numbers(progress: Progress, context: BlockContext) -> Markup:
    """Above the lesson's first drawn question, and any other that is answered with practice numbers."""
    first = next(each for each in context.key.current_questions if each.has_own_numbers)
    is_needed = first.id == progress.question.id or bool(progress.entries and not context.seeds.student)
    return naming.view(context) if is_needed and not progress.question.practice else Markup()


def _terms(progress: Progress) -> str:
    one_choice = progress.version.guessable and not progress.question.practice
    rule = message("You have one choice. The mark comes when you have more right choices than wrong ones.")
    return joined([progress.version.terms(), rule if one_choice else ""])


def _helps(progress: Progress, context: BlockContext) -> Markup:
    words = context.words
    if progress.earned:
        return Markup()
    return plain.row(
        progress.version.hint and controls.button(words("Hint"), HINT, "r-quiet"),
        controls.button(words("Show me how"), SHOW, "r-quiet", off=not progress.may_try_another),
    )


def _next_steps(progress: Progress, context: BlockContext) -> Markup:
    words, question = context.words, progress.question
    simulation = question.problem(progress.seed).parts[question.part].simulation
    can_simulate = bool(simulation and progress.last) and not (
        progress.earned and progress.working_gives_away
    )
    if not (can_simulate or progress.may_try_another):
        return Markup()
    warning = words("After “Show me how” or “Simulate it”, you earn the mark by trying another.")
    return plain.row(
        progress.may_try_another
        and controls.button(words("Try another"), ANOTHER, "r-primary" * progress.is_used_up),
        can_simulate and controls.button(words("Simulate it"), SIMULATE),
        can_simulate
        and not (progress.earned or progress.is_used_up)
        and tag("p", warning, classes="r-muted"),
        data_key="next steps",
    )


def _remark(progress: Progress, state: CardState) -> str:
    last = progress.last
    if state.asked_for == _OUT_OF_DATE:
        return message("You had moved on to this question on another page, so that answer did not count.")
    if state.asked_for == HINT:
        return message("Hint: {hint}", hint=progress.version.hint)
    if last and last.verdict and last.is_right:
        said = FOLLOWS if last.verdict.followed else message("Correct.")
        if progress.earned or last.tally is None:
            return said
        more = plural(
            "Get {count} more right for the mark.", "Get {count} more right for the mark.", 1 - last.tally
        )
        return joined([message("Correct."), "" if progress.question.practice else more])
    if _shows_working(progress, state):
        return joined([message("Here is one way."), _ANOTHER_EARNS])
    if last and (verdict := progress.question.verdict_of(last)):
        return joined([progress.version.not_yet(verdict), _ANOTHER_EARNS if progress.is_used_up else ""])
    if progress.is_used_up:
        return joined([message("You have been shown a part of this question."), _ANOTHER_EARNS])
    return ""


def _shows_working(progress: Progress, state: CardState) -> bool:
    if progress.last and progress.last.is_right:
        return not progress.working_gives_away
    asked = state.asked_for == SHOW or bool(progress.last and not state.simulation_seed)
    return progress.attempts.shown and asked


def simulation_view(progress: Progress, seed: str, context: BlockContext) -> Markup:
    question, last = progress.question, progress.last
    simulation = question.problem(progress.seed).parts[question.part].simulation
    if not (simulation and seed and last and last.verdict):
        return Markup()
    value = progress.version.value_of(last.given)
    if not isinstance(value, Fraction) or (progress.earned and progress.working_gives_away):
        return Markup()
    if context.leaves_slow_parts:  # the browser gets a digest, which says nothing of the page's other seeds
        return controls.slow_part(question.id, digest_of(seed), context.words("Simulating…"))
    return simulation.view(last.verdict.answer, value, seed, context.words)
