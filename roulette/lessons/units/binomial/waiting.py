"""`Waiting`: the student spins until a bet wins, again and again, and gets a dot for each wait."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from roulette.errors import refused
from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers import charts, trials
from roulette.lessons.explorers.explorer import Explorer, Results
from roulette.lessons.explorers.trials import AMERICAN
from roulette.rules.names import shown
from roulette.text.markup import Markup, fragment, tag
from roulette.text.messages import message, numeric
from roulette.text.words import Words
from roulette.ui import plain
from roulette.ui.charts.bins import dot_rows
from roulette.ui.table.pockets import record_of_spins

BETS = ("dozen 1", "red", "17")
MORE_WAITS = (1, 10)
MOST_WAITS = 200
LONGEST_SHOWN = 60


class Waits(NamedTuple):
    bet: str = BETS[0]
    lengths: tuple[int, ...] = ()
    last_pockets: tuple[str, ...] = ()  # of the latest wait


class Waiting(Explorer[Waits]):
    title = message("How long is the wait?")

    def start(self, seed: str) -> Waits:
        return Waits()

    def update(self, state: Waits, action: Action) -> Waits:
        match action.name:
            case "bet":
                bet = BETS[action.place("value", len(BETS))]
                return state if bet == state.bet else Waits(bet)
            case "wait":
                times = MORE_WAITS[action.place("value", len(MORE_WAITS))]
                if len(state.lengths) + times > MOST_WAITS:
                    raise refused("The picture holds {most} waits. Clear it to go on.", most=MOST_WAITS)
                random = trials.generator(action.seed)
                waits = [_spins_until_a_win(state.bet, random) for _ in range(times)]
                return Waits(state.bet, (*state.lengths, *map(len, waits)), tuple(waits[-1][-LONGEST_SHOWN:]))
            case "clear":
                return Waits(state.bet)
        raise unknown_action()

    def view(self, state: Waits, words: Words) -> Markup:
        bets = [words("Wait for {bet}", bet=shown(bet)) for bet in BETS]
        latest = state.lengths[-1] if state.lengths else 0
        remark = words.plural(
            "The latest wait was {count} spin.", "The latest wait was {count} spins.", latest
        )
        only_some = words("Here are the last {count} of them.", count=LONGEST_SHOWN)
        return fragment(
            controls.choices(bets, "bet", BETS.index(state.bet)),
            plain.row(
                controls.button(words("Spin until it comes"), "wait", "r-primary r-repeats", value=0),
                controls.button(words("Do that 10 times"), "wait", "r-repeats", value=1),
                controls.button(words("Clear"), "clear", "r-quiet"),
            ),
            controls.alert(),
            state.lengths and _waits_so_far(words, state.lengths).html(words, "15em"),
            controls.remark(remark if latest else ""),
            latest > LONGEST_SHOWN and tag("p", only_some, classes="r-muted"),
            record_of_spins(((pocket, AMERICAN.colours[pocket]) for pocket in state.last_pockets), words),
        )


def _spins_until_a_win(bet: str, random: np.random.Generator) -> list[str]:
    spins = [AMERICAN.pocket_at(random.random())]
    while spins[-1] not in AMERICAN.spots[bet].pockets:
        spins.append(AMERICAN.pocket_at(random.random()))
    return spins


def _waits_so_far(words: Words, waits: Sequence[int]) -> Results:
    end, mean = max(10, *waits), sum(waits) / len(waits)
    rows = dot_rows(waits, room=end / 50)
    traces = [
        charts.dots(words("Earlier waits"), waits[:-1], rows[:-1]),
        charts.current(words, waits[-1], rows[-1]),
    ]
    chart = charts.chart(
        [trace | {"hoverinfo": "x"} for trace in traces],
        words("Spins until the first win"),
        "",
        xaxis={"range": [0, 1.04 * end]},
        yaxis={"visible": False, "range": [-1, max(10, *rows) + 1]},
    )
    figures = {
        words("Waits"): str(len(waits)),
        words("Shortest"): str(min(waits)),
        words("Mean"): numeric(f"{mean:.1f}"),
        words("Longest"): str(max(waits)),
    }
    finding = words(
        "A dot for each of your waits. The median is {median}. Below the mean: {shorter} of {waits}.",
        median=numeric(f"{median(waits):g}"),
        shorter=sum(wait < mean for wait in waits),
        waits=len(waits),
    )
    return Results(figures, {finding: chart})
