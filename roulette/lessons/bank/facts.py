"""What a student must be told about a table, with no wheel to look at. Each fact is one sentence."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from roulette.lessons.bank.wheels import Bet
from roulette.rules.layout import label_order
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import listed, message, message_in, plural

ZERO_FACT = message("A zero counts as neither odd nor even, nor as a multiple of any number.")


@lru_cache(maxsize=64)
def wheel_facts(rules: Rules) -> tuple[str, ...]:
    """The pockets, their colours, and how likely they are."""
    chances = _bias_fact(rules) if rules.biased else message_in("a wheel’s parts", "They are equally likely.")
    return pocket_fact(rules), chances


def pocket_fact(rules: Rules) -> str:
    """For a wheel whose fairness is in question."""
    return message(
        "The wheel has {pockets} pockets, marked {labels}: {colours}.",
        pockets=len(rules.pockets),
        labels=listed([*rules.zeros, message("1 to {last}", last=rules.numbers)]),
        colours=by_colour(Counter(rules.colours[pocket] for pocket in _zeros_last(rules))),
    )


def event_facts(*bets: Bet) -> tuple[str, ...]:
    """All that a student needs to find the chance that each of these wins."""
    parity = any(bet.spot.kind in ("parity", "column") for bet in bets) and bets[0].rules.zeros
    return *wheel_facts(bets[0].rules), *([ZERO_FACT] if parity else [])


def bet_facts(*bets: Bet) -> tuple[str, ...]:
    """The `event_facts`, and what each of these bets wins and loses."""
    return *event_facts(*bets), *(fact for bet in bets for fact in _payment_facts(bet))


def red_numbers_fact(rules: Rules) -> str:
    reds = sorted(rules.spots["red"].pockets, key=label_order)
    return message("The red numbers are {reds}.", reds=listed(reds))


def by_colour(counts: Mapping[str, int]) -> str:
    """Counts in words, as "18 red, 18 black and 2 green"."""
    return listed(
        [message("{number} {colour}", number=count, colour=shown(colour)) for colour, count in counts.items()]
    )


def _zeros_last(rules: Rules) -> list[str]:
    return sorted(rules.pockets, key=lambda pocket: (pocket in rules.zeros, label_order(pocket)))


def _bias_fact(rules: Rules) -> str:
    usual = Counter(rules.weights.values()).most_common(1)[0][0]
    unusual = [
        message(
            "{pocket} ({colour}) has {shares}",
            pocket=pocket,
            colour=shown(rules.colours[pocket]),
            shares=rules.weights[pocket],
        )
        for pocket in sorted(rules.pockets, key=label_order)
        if rules.weights[pocket] != usual
    ]
    return message(
        "It is biased. Out of {total} equal shares of chance, pocket {unusual}; "
        "every other pocket has {usual}.",
        total=rules.total_weight,
        unusual=listed(unusual),
        usual=usual,
    )


def _payment_facts(bet: Bet) -> Iterator[str]:
    spec, spot = bet.rules.spec, bet.spot
    yield message("A losing bet loses its stake. A winning bet keeps its stake, and gains a prize too.")
    yield plural(
        "A win on {bet} gains as much as the stake.",
        "A win on {bet} gains {count} times the stake.",
        spot.pays,
        bet=bet.name,
    )
    is_even_money = spot.pays == 1 and spot.at is None
    if is_even_money and spec.on_zero == "partage":
        yield message("But on a zero, a bet on {bet} loses only half.", bet=bet.name)
    if is_even_money and spec.on_zero == "prison":
        yield message(
            "But on a zero, a bet on {bet} is held for another spin: count that as losing half.", bet=bet.name
        )
    if spot.kind == "number" and spec.same_colour_percent is not None:
        yield message(
            "But a bet on {bet} gains {percent}% of the stake, rounded up, on any other {colour} number.",
            bet=bet.name,
            percent=spec.same_colour_percent,
            colour=shown(bet.rules.colours[spot.name]),
        )
