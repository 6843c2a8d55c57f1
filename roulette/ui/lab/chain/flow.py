"""`ChanceFlow`: the widget that plays a chain. It is sent the chain once, and steps it in the browser."""

from typing import Any

import traitlets
from anywidget import AnyWidget

from roulette.experiments.markov.chain import MarkovChain
from roulette.experiments.markov.first_step import chances_of_reaching
from roulette.experiments.markov.labels import ENDING_NAMES
from roulette.experiments.markov.write_up import outline
from roulette.text.messages import message, message_in
from roulette.text.numbers import chance_text, number_text
from roulette.text.words import Words
from roulette.ui.charts.chain_layout import DIRECTIONS, chain_layout, direction
from roulette.ui.kit.assets import script
from roulette.ui.lab.form import MAX_SPINS

_HEADINGS = {
    "ruin": message("Ruined"),
    "quit": message("Has quit"),
    "playing": message("Out of spins"),
    "goal": message("At the goal"),
}


class ChanceFlow(AnyWidget):
    _esm = script(__file__, "flow")
    data = traitlets.Dict().tag(sync=True)


def flow_data(chain: MarkovChain, words: Words) -> dict[str, Any]:
    layout = chain_layout(chain)
    rows = [{to: float(chance) for to, chance in row.items()} for row in chain.rows]
    states = [
        {
            "label": words.of(state.label),
            "ending": state.ending,
            "column": column,
            "lane": lane,
            "arrows": [
                {"to": to, "chance": chance, "direction": direction(state, chain.states[to])}
                for to, chance in row.items()
                if not state.absorbing
            ],
        }
        for state, row, (column, lane) in zip(chain.states, rows, layout.places, strict=True)
    ]
    in_the_end = {
        ending: chances_of_reaching(rows, places)[chain.start]
        for ending in _HEADINGS
        if (places := chain.ending_in(ending))
    }
    never = max(1 - sum(in_the_end.values()), 0) if chain.may_never_stop else 0
    return {
        "states": states,
        "start": chain.start,
        "columns": [words.of(number_text(cash)) for cash in layout.columns],
        "lanes": [words.of(name) for name in layout.lanes],
        "endings": [
            {
                "key": ending,
                "name": words.of(ENDING_NAMES[ending]),
                "heading": words.of(_HEADINGS[ending]),
                "limit": words("in the end {chance}", chance=chance_text(chance)),
            }
            for ending, chance in in_the_end.items()
        ],
        "neverStops": never,
        "format": words.number_format.for_scripts,
        "mostSpins": MAX_SPINS,
        "directions": {way: words.of(name) for way, name in DIRECTIONS.items()},
        "texts": _texts(words)
        | {
            "summary": words.of(outline(chain)),
            "limit": words("in the end {chance}", chance=chance_text(never)),
        },
    }


def _texts(words: Words) -> dict[str, str]:
    """The browser fills in each #."""
    return {
        "play": words.of(message_in("animation", "Play")),
        "pause": words("Pause"),
        "again": words.of(message_in("animation", "Play again")),
        "step": words("One spin"),
        "slider": words("Spins played"),
        "spin": words("Spin {number}", number="#"),
        "heading": words("{label}: {text}", label="#", text=""),
        "inPlay": words("Still in play"),
        "cash": words("Cash"),
        "under": words("under {amount}", amount="#"),
        "over": words("over {share}", share="#"),
        "area": words("A disc’s area is the exact chance of being in that state."),
        "absorbing": words("Absorbing: play stops"),
        "drained": words("All the chance has drained."),
        "leftOver": words("The picture stops here, with {chance} still in play.", chance="#"),
    }
