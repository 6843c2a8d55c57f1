"""A wheel that keeps a tally, and the long run."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.blocks.wheel import STOPPED, wheel
from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Explorer, Results
from roulette.lessons.explorers.simple import Slider, explorer
from roulette.lessons.explorers.trials import AMERICAN, LENGTHS, RUNS, running_totals
from roulette.play.streams import stream
from roulette.rules.names import shown
from roulette.text.markup import Markup, tag
from roulette.text.messages import message, numeric
from roulette.text.numbers import number_text, percent
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.table.pockets import recent_numbers
from roulette.ui.table.spinning import QUICK_SECONDS, wheel_result

MOST_BY_HAND = 1000
SPINS_OF_ACTION = {"spin": 1, "spin ten": 10}


class Tally(NamedTuple):
    places: bytes = b""  # of each spin's pocket among the wheel's
    latest: int = 0  # how many of them the last press made
    turning: bool = False  # until the wheel stops, nothing else shows the last of them

    @property
    def pockets(self) -> list[str]:
        return [AMERICAN.pockets[place] for place in self.places]


class RedCounter(Explorer[Tally]):
    """A wheel to spin by hand, with the relative frequency of red so far."""

    title = message("Count the reds")

    def start(self, seed: str) -> Tally:
        return Tally()

    def update(self, state: Tally, action: Action) -> Tally:
        if action.name not in (STOPPED, "clear", *SPINS_OF_ACTION):
            raise unknown_action()
        if action.name == STOPPED:
            return state._replace(turning=False) if action.field("turn") == str(len(state.places)) else state
        if state.turning:
            return state
        if action.name == "clear":
            return Tally()
        times, random = SPINS_OF_ACTION[action.name], stream(action.seed, "tally")
        if len(state.places) + times > MOST_BY_HAND:
            raise refused("That is enough by hand. The next section goes much further.")
        drawn = (AMERICAN.pocket_at(random.random()) for _ in range(times))
        return Tally(state.places + bytes(map(AMERICAN.pockets.index, drawn)), times, turning=times == 1)

    def view(self, state: Tally, words: Words) -> Markup:
        drawn, turning = state.pockets, state.turning
        pockets = drawn[:-1] if turning else drawn
        buttons = plain.row(
            controls.button(words("Spin"), "spin", "r-primary", off=turning),
            controls.button(words("Spin 10 times"), "spin ten", "r-repeats", off=turning),
            controls.button(words("Clear the spins"), "clear", "r-quiet", off=turning),
        )
        result = wheel_result(AMERICAN, words, drawn[-1]) if drawn else {}
        news = "" if turning else words.of(_news(pockets, state.latest))
        wheel_side = plain.column(
            wheel(AMERICAN, words, result, len(drawn), QUICK_SECONDS * turning),
            tag("div", news, classes="r-status", role="status"),
            recent_numbers(AMERICAN, pockets[:-11:-1], words),
        )
        chart_side = plain.column(buttons, controls.alert(), _frequencies(pockets, words).html(words, "16em"))
        return tag("div", wheel_side, chart_side, classes="r-lesson-pair")


red_counter = RedCounter()


def _news(pockets: list[str], latest: int) -> str:
    if not pockets:
        return message("No spins yet.")
    colours = [AMERICAN.colours[pocket] for pocket in pockets[-latest:]]
    if latest == 1:
        return message("{pocket} {colour}.", pocket=pockets[-1], colour=shown(colours[0]))
    return message("Red in {reds} of those {spins}.", reds=colours.count("red"), spins=latest)


def _frequencies(pockets: list[str], words: Words) -> Results:
    reds = [0, *accumulate(AMERICAN.colours[pocket] == "red" for pocket in pockets)]
    spins = range(1, len(reds))
    shares = [reds[spin] / spin for spin in spins]
    trace = charts.line(words("Your spins"), spins, shares) | {
        "mode": "lines+markers" if len(spins) < 40 else "lines"
    }
    axes = {"xaxis": {"range": [0, max(10, len(spins)) * 1.03]}, "yaxis": {"range": [-0.04, 1.04]}}
    chart = charts.chart([trace], words("Spins"), words("Relative frequency"), charts.PERCENT, **axes)
    figures = {
        words("Spins"): numeric(f"{len(spins):,}"),
        words("Reds"): numeric(f"{reds[-1]:,}"),
        words("Relative frequency"): percent(shares[-1]) if shares else "–",
    }
    if not shares:
        return Results(figures, {words("The relative frequency of red: no spins yet."): chart})
    later_half = shares[len(shares) // 2 :]
    finding = words(
        "The relative frequency of red is {now} after spin {spins:,}. "
        "In the later half of the spins it stayed between {low} and {high}.",
        now=percent(shares[-1]),
        spins=len(spins),
        low=percent(min(later_half)),
        high=percent(max(later_half)),
    )
    return Results(figures, {finding: chart})


@explorer(message("The proportion and the difference"), Slider(message("Spins"), LENGTHS, 50), random=True)
def long_run(words: Words, seed: str, spins: int) -> Results:
    red = trials.wins(AMERICAN, "red")
    at, reds = running_totals(seed, red.astype(int), spins)
    chance = float(red.mean())
    differences, ends, x = reds - at * chance, [0, spins], at.tolist()
    proportion = [*charts.bundle(words, x, reds / at), charts.guide(words("Chance"), ends, [chance] * 2)]
    difference = [*charts.bundle(words, x, differences), charts.guide(words("As expected"), ends, [0, 0])]
    proportions_found = words(
        "After {spins:,} spins, the proportion of red in {runs} runs lies between {low} and {high}.",
        spins=spins,
        runs=RUNS,
        low=percent(reds[:, -1].min() / spins),
        high=percent(reds[:, -1].max() / spins),
    )
    differences_found = words(
        "In the same runs, reds minus expected reds ends between {low} and {high}.",
        low=number_text(round(differences[:, -1].min())),
        high=number_text(round(differences[:, -1].max())),
    )
    settling = charts.chart(
        proportion, words("Spins"), words("Proportion of red"), charts.PERCENT, yaxis={"range": [0.2, 0.75]}
    )
    drifting = charts.chart(difference, words("Spins"), words("Reds minus expected"))
    return Results(
        {
            words("Reds in the first run"): numeric(f"{reds[0, -1]:,}"),
            words("Proportion"): percent(reds[0, -1] / spins),
            words("Reds minus expected"): number_text(round(differences[0, -1])),
            words("Average gap, all {runs} runs", runs=RUNS): numeric(
                f"{np.abs(differences[:, -1]).mean():,.1f}"
            ),
        },
        {proportions_found: settling, differences_found: drifting},
    )
