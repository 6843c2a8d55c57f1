"""Where a chain's states go in a diagram: a column for each amount of cash, and a lane for each next move."""

from collections import Counter
from typing import NamedTuple

from roulette.experiments.markov.chain import MarkovChain
from roulette.experiments.markov.labels import Wording, wordings
from roulette.experiments.markov.states import State
from roulette.text.messages import joined, message

DIRECTIONS = {
    "up": message("The cash rises"),
    "down": message("The cash falls"),
    "level": message("The cash stays"),
}
_MOST_NAMED_LANES = 12  # beyond this, a lane takes states that differ in their memory or their bets


class ChainLayout(NamedTuple):
    columns: list[int]  # their cash
    lanes: list[str]  # their names, from the top. One that goes on with the lane above has none
    places: list[tuple[int, float]]  # each state's column and lane


def chain_layout(chain: MarkovChain) -> ChainLayout:
    """An absorbing state beyond all the others is half-way down. Any other is in a last lane."""
    states, said = chain.states, wordings(chain.experiment, chain.states)
    columns = sorted({state.cash for state in states})
    playing = [state.cash for state in states if not state.absorbing]
    in_column = Counter(state.cash for state in states)
    in_lanes = [
        at
        for at, state in enumerate(states)
        if state.ending in (None, "playing")
        or in_column[state.cash] > 1
        or not playing
        or min(playing) <= state.cash <= max(playing)
    ]
    in_lanes.sort(key=lambda at: _lane_order(states[at], said[at]))
    lanes, lane_of = _lanes(states, {at: said[at] for at in in_lanes})
    if len(lanes) > _MOST_NAMED_LANES:
        lanes, lane_of = _lanes(states, {at: said[at]._replace(bets="", memory="") for at in in_lanes})
    middle = (len(lanes) - 1) / 2
    places = [(columns.index(state.cash), lane_of.get(at, middle)) for at, state in enumerate(states)]
    return ChainLayout(columns, lanes, places)


def direction(source: State, target: State) -> str:
    return "up" if target.cash > source.cash else "down" if target.cash < source.cash else "level"


def _lane_order(state: State, said: Wording) -> tuple[object, ...]:
    stake = sum(state.stakes.values())
    return state.absorbing, state.spin or 0, state.held, stake, said.move, said.bets, said.memory


def _lanes(states: list[State], said: dict[int, Wording]) -> tuple[list[str], dict[int, int]]:
    """The lanes' names, and each state's lane. States with the same cash and wording take one each."""
    seen = Counter[tuple[Wording, int]]()
    lanes: dict[tuple[Wording, int], int] = {}
    lane_of = {}
    for at, wording in said.items():
        seen[wording, states[at].cash] += 1
        lane_of[at] = lanes.setdefault((wording, seen[wording, states[at].cash]), len(lanes))
    return [joined(wording, ", ") if repeat == 1 else "" for wording, repeat in lanes], lane_of
