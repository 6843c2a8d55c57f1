"""`Orders`: the binomial formula spelt out, as every sequence of wins and losses under its chance."""

from itertools import combinations
from math import comb

from roulette.lessons.blocks import controls
from roulette.lessons.blocks.block import Action, unknown_action
from roulette.lessons.explorers.explorer import Explorer
from roulette.lessons.explorers.trials import AMERICAN
from roulette.lessons.punctuation import COLON
from roulette.probability.counts import chance_of, wins
from roulette.text.markup import Markup, fragment, tag, typeset
from roulette.text.messages import message, message_in, numeric
from roulette.text.words import Words

BET = "dozen 1"
LENGTHS = range(2, 7)


class Orders(Explorer[int]):
    """Its state is the number of spins."""

    title = message("Every order of wins and losses on dozen 1")

    def start(self, seed: str) -> int:
        return 3

    def update(self, state: int, action: Action) -> int:
        if action.name != "spins":
            raise unknown_action()
        return LENGTHS[action.place("value", len(LENGTHS))]

    def view(self, state: int, words: Words) -> Markup:
        lengths = [words.plural("{count} spin", "{count:,} spins", spins) for spins in LENGTHS]
        return fragment(
            controls.choices(lengths, "spins", LENGTHS.index(state)),
            controls.alert(),
            tag("div", (_orders_with(won, state, words) for won in range(state + 1))),
        )


def _orders_with(won: int, spins: int, words: Words) -> Markup:
    win, loss = tag("b", words.of(message_in("win", "W"))), tag("i", words.of(message_in("loss", "L")))
    orders = (
        tag("span", (win if spin in places else loss for spin in range(spins)))
        for places in combinations(range(spins), won)
    )
    size = AMERICAN.total_weight
    hits = chance_of(AMERICAN, BET) * size
    each = f"({hits}/{size})^{won} × ({size - hits}/{size})^{spins - won}"
    terms = f"{comb(spins, won)} × {each} ≈ {float(wins(AMERICAN, BET, spins)[won]):#.3g}"
    name = tag("b", words.plural("{count} win", "{count} wins", won), words.of(COLON))
    return tag("p", name, " ", typeset(words.of(numeric(terms)))) + tag("p", orders, classes="r-orders")
