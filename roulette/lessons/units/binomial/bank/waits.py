"""How long the first win takes to come: the geometric distribution."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.lessons.questions.written import WrittenQuestion
from roulette.lessons.units.binomial.bank.counts import draw_count, exactly_part
from roulette.lessons.units.binomial.bank.trials import Trial, draw_trial
from roulette.text.messages import joined, message
from roulette.text.numbers import percent

if TYPE_CHECKING:
    from numpy.typing import NDArray

USUAL_CHANCES = 0.025, 0.45  # of a win, with which a wait of a few trials is neither rare nor sure


@generator(message("Guess how many waits are longer than the mean"))
def longer_than_the_mean(version: Version) -> Problem:
    trial = draw_trial(version, 0.02, 0.12)
    mean = round(1 / trial.chance)
    question = WrittenQuestion(
        text=message(
            "The mean wait for a {win} is about {mean} {trials}. Guess what share of waits are longer.",
            mean=mean,
            **trial.names,
        ),
        working=message(
            "Only {share} are longer. Most waits are short, and a few very long ones pull the mean up.",
            share=percent((1 - trial.chance) ** mean),
        ),
        lines=2,
    )
    return trial.problem(Part(question))


@generator(message("When the first win comes"))
def first_win(version: Version) -> Problem:
    trial = draw_trial(version, *USUAL_CHANCES)
    return trial.problem(replace(_first_win_part(version, trial), marks=2))


@generator(message("The chance of a long wait"))
def long_wait(version: Version) -> Problem:
    trial = draw_trial(version, *USUAL_CHANCES)
    p, n = trial.chance, _draw_losses(version, trial)
    question = number_question(
        message(
            "What is the chance that it takes more than {n} {trials} to get the first {win}?",
            n=n,
            **trial.names,
        ),
        float(1 - p) ** n,
        message("The first {n} {trials} must all give no {win}.", n=n, **trial.names),
        message(
            "({q})^{n}. P(X > {n}) is the chance that the first {n} {trials} give no {win}.",
            q=trial.q,
            n=n,
            **trial.names,
        ),
        quantity="chance",
        slips=[
            (1 - (1 - p) ** n, message("That is the chance that the wait is over by then.")),
            (
                (1 - p) ** n * p,
                message("That is the chance of ending on the very next trial. Longer waits count too."),
            ),
            ((1 - p) ** (n - 1), message("That includes a wait of exactly that length.")),
        ],
    )
    return trial.problem(Part(question, simulation=_waiting(trial, lambda waits: waits > n)))


@generator(message("The mean wait, after a run of losses"))
def further_wait(version: Version) -> Problem:
    trial = draw_trial(version, *USUAL_CHANCES)
    return trial.problem(_further_wait_part(version, trial))


@generator(message("A geometric wait: a chance and a mean"))
def chance_and_mean_of_a_wait(version: Version) -> Problem:
    trial = draw_trial(version, *USUAL_CHANCES)
    return trial.problem(_first_win_part(version, trial), _further_wait_part(version, trial))


@generator(message("An exact number of wins, and the wait for the first"))
def count_and_wait(version: Version) -> Problem:
    trial = draw_trial(version, 0.08, 0.45)
    parts = exactly_part(trial, *draw_count(version, trial)), _first_win_part(version, trial)
    return trial.problem(*(replace(part, marks=2) for part in parts))


def _draw_losses(version: Version, trial: Trial) -> int:
    """The length of a run of losses that is common enough for a simulation to show."""
    loss = float(1 - trial.chance)
    return version.pick([n for n in range(3, 41) if 0.05 <= loss**n <= 0.75])


def _waiting(trial: Trial, result: Callable[["NDArray[Any]"], "NDArray[Any]"]) -> Simulation:
    """`result` is given the length of each try's wait."""
    return Simulation(
        message("One try goes on until the first {win}.", **trial.names),
        lambda luck, tries: result(luck.geometric(float(trial.chance), tries)),
    )


def _first_win_part(version: Version, trial: Trial) -> Part:
    p = float(trial.chance)
    n = version.pick([n for n in range(3, 16) if (1 - p) ** (n - 1) * p >= 0.015])
    answer = (1 - trial.chance) ** (n - 1) * trial.chance
    question = number_question(
        message("What is the chance that the first {win} comes on {trial} {n}?", n=n, **trial.names),
        answer,
        message("There must be no {win} until the last of those {trials}, and then one.", **trial.names),
        message(
            "({q})^{before} × {p}. Here X ~ Geo({p}). There is no {win} for {before} {trials}, and then "
            "there is one.",
            p=trial.p,
            q=trial.q,
            before=n - 1,
            **trial.names,
        ),
        quantity="chance",
        slips=[
            (answer * (1 - p), message("That waits one trial too long.")),
            (
                n * answer,
                message(
                    "That is one {win} anywhere among those {trials}. Here it must be the last.",
                    **trial.names,
                ),
            ),
            (p, message("There must also be no {win} before it.", **trial.names)),
        ],
    )
    return Part(question, simulation=_waiting(trial, lambda waits: waits == n))


def _further_wait_part(version: Version, trial: Trial) -> Part:
    gone, mean = _draw_losses(version, trial), 1 / trial.chance
    counted_down = (
        mean - gone,
        message("The {trials} that have gone by do not bring the next {win} any nearer.", **trial.names),
    )
    question = number_question(
        message(
            "There has been no {win} for {gone} {trials}. What is the mean number of further {trials}, up to "
            "and including the next {win}?",
            gone=gone,
            **trial.names,
        ),
        mean,
        message("What is the chance on each {trial} from now on? Has it changed?", **trial.names),
        message(
            "1 ÷ ({p}). The wait starts afresh at every {trial}: the geometric distribution is memoryless.",
            p=trial.p,
            **trial.names,
        ),
        slips=[
            *([counted_down] if mean > gone else []),
            (mean + gone, message("That is the whole wait. Count only the further trials.")),
            (mean - 1, message("Count the {trial} with the {win} too.", **trial.names)),
        ],
    )
    simulation = _waiting(trial, lambda waits: waits[waits > gone] - gone)
    fits = message(
        "It fits if that takes more than {gone} {trials}, and only the further ones are counted.",
        gone=gone,
        **trial.names,
    )
    one_try = joined([simulation.one_try, fits])
    return Part(question, simulation=replace(simulation, one_try=one_try, summary="mean"))
