"""`WhichWheel`: a wheel behind a curtain, and the chance that it is repainted after each spin."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers import charts
from roulette.lessons.explorers.explorer import Explorer, Results
from roulette.lessons.units.conditional.bayes import ORDINARY, HiddenWheel, posteriors
from roulette.rules.names import shown
from roulette.text.markup import Markup, fragment
from roulette.text.messages import joined, message
from roulette.text.numbers import chance_text
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.charts.axes import spins_axis
from roulette.ui.table.pockets import record_of_spins

PRIORS = (Fraction(1, 2), Fraction(1, 10), Fraction(1, 100))
FIRST_PRIOR = PRIORS[1]
MORE_SPINS = (1, 10)
RECENT = 20


class Curtained(NamedTuple):
    """The wheel, and whether the student has looked at it."""

    wheel: HiddenWheel
    looked_after: int | None = None  # this many spins


class WhichWheel(Explorer[Curtained]):
    """The view says nothing of the wheel's paint until the student looks."""

    title = message("Which wheel is this?")

    def start(self, seed: str) -> Curtained:
        return Curtained(HiddenWheel.drawn(FIRST_PRIOR, seed))

    def update(self, state: Curtained, action: Action) -> Curtained:
        match action.name:
            case "prior":
                return Curtained(HiddenWheel.drawn(PRIORS[action.place("prior", len(PRIORS))], action.seed))
            case "another":
                return Curtained(HiddenWheel.drawn(state.wheel.prior, action.seed))
            case "spin":
                times = MORE_SPINS[action.place("value", len(MORE_SPINS))]
                return state._replace(wheel=state.wheel.spun(times, action.seed))
            case "look" if state.looked_after is None:
                return state._replace(looked_after=len(state.wheel.colours))
            case "look":
                return state
        raise unknown_action()

    def view(self, state: Curtained, words: Words) -> Markup:
        wheel = state.wheel
        chances = posteriors(wheel.prior, wheel.colours)
        priors = [
            (words("1 in {many}", many=prior.denominator), str(place)) for place, prior in enumerate(PRIORS)
        ]
        chosen = str(PRIORS.index(wheel.prior))
        recent = [(words.of(shown(colour))[0].upper(), colour) for colour in wheel.colours[-RECENT:]]
        verdict = "" if state.looked_after is None else _verdict(wheel, chances[state.looked_after])
        return fragment(
            plain.row(
                plain.menu(
                    words("Wheels that are repainted"), "prior", priors, chosen, data_on_change="prior"
                ),
                plain.row(
                    controls.button(words("Spin once"), "spin", "r-primary r-repeats", value=0),
                    controls.button(
                        words("Spin {times:,} more", times=MORE_SPINS[1]), "spin", "r-repeats", value=1
                    ),
                ),
                classes="r-lesson-controls",
            ),
            controls.alert(),
            _chances_so_far(wheel.colours, chances, words).html(words, "17em"),
            record_of_spins(recent, words),
            plain.row(
                controls.button(words("Look behind the curtain"), "look"),
                controls.button(words("Another wheel"), "another", "r-quiet"),
                data_key="curtain",
            ),
            controls.remark(words.of(verdict)),
        )


def _chances_so_far(colours: Sequence[str], chances: Sequence[Fraction], words: Words) -> Results:
    heights = [float(chance) for chance in chances]
    traces = [
        charts.line(words("Chance that it is repainted"), range(len(heights)), heights),
        charts.current(words, len(colours), heights[-1]) | {"cliponaxis": False},
    ]
    axes = {"xaxis": spins_axis(len(colours), words), "yaxis": {"range": [0, 1]}}
    figures = {words.of(shown(colour)): str(colours.count(colour)) for colour in ORDINARY}
    figures[words("Chance that it is repainted")] = chance_text(chances[-1], 1)
    finding = words.plural(
        "The chance that it is repainted began at {prior}, and stands at {now} after {count} spin.",
        "The chance that it is repainted began at {prior}, and stands at {now} after {count} spins.",
        len(colours),
        prior=chance_text(chances[0], 1),
        now=chance_text(chances[-1], 1),
    )
    return Results(figures, {finding: charts.chart(traces, "", "", charts.PERCENT, **axes)})


def _verdict(wheel: HiddenWheel, chance: Fraction) -> str:
    truth = message("This wheel is repainted.") if wheel.repainted else message("This wheel is ordinary.")
    judged = message(
        "When you looked, the chance that it was repainted stood at {chance}.", chance=chance_text(chance, 1)
    )
    return joined([truth, judged])
