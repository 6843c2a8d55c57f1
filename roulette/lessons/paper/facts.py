"""The facts at the top of a paper: what a student must be told about the table, with no wheel to look at."""

from collections import Counter
from collections.abc import Mapping

from roulette.rules.layout import label_order
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import joined, listed, message


def wheel_facts(rules: Rules, *, claimed_fair: bool = False) -> str:
    """The pockets of each colour, and how likely they are."""
    colours = by_colour(Counter(rules.colours.values()))
    wheel = message(
        "The wheel has {pockets} pockets: {colours}.", pockets=len(rules.pockets), colours=colours
    )
    if claimed_fair:
        return joined([wheel, message("Its maker claims that they are equally likely.")])
    if not rules.biased:
        return joined([wheel, message("They are equally likely.")])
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
    bias = message(
        "It is biased. Out of {total} equal shares of chance, pocket {unusual}; "
        "every other pocket has {usual}.",
        total=rules.total_weight,
        unusual=listed(unusual),
        usual=usual,
    )
    return joined([wheel, bias])


def bet_facts(rules: Rules, *bets: str) -> str:
    """The facts of the wheel, and what each of these bets wins and loses."""
    spec, spots = rules.spec, rules.spots
    names = {"dozen 1": message("dozen 1 (the numbers 1 to {last})", last=rules.numbers // 3)}
    gains = [
        message(
            "{gain} on {bet}",
            gain=rules.money(rules.chip * spots[bet].pays),
            bet=names.get(bet, shown(bet)),
        )
        for bet in bets
    ]
    facts = [
        wheel_facts(rules),
        message(
            "For each {chip} that you put down, a win gains you {gains}, and you keep what you "
            "put down. Otherwise you lose it.",
            chip=rules.money(rules.chip),
            gains=listed(gains),
        ),
    ]
    if spec.on_zero == "partage":
        facts.append(message("But on a zero, a bet on red loses only half."))
    elif spec.on_zero == "prison":
        facts.append(
            message("But on a zero, a bet on red is held for another spin: count that as losing half.")
        )
    if spec.same_colour_percent is not None and "17" in bets:
        facts.append(
            message(
                "But a bet on 17 gains {percent}% of the stake, rounded up, on any other {colour} number.",
                percent=spec.same_colour_percent,
                colour=shown(rules.colours["17"]),
            )
        )
    return joined(facts)


def layout_facts(rules: Rules) -> str:
    """All that a student needs to count red, odd and column 3 with no layout to look at."""
    return message(
        "The red numbers are {reds}. Column 3 holds the multiples of 3, from 3 to {last}. A zero is neither "
        "odd nor even, and is in no column.",
        reds=", ".join(sorted(rules.spots["red"].pockets, key=label_order)),
        last=rules.numbers,
    )


def by_colour(counts: Mapping[str, int]) -> str:
    """Counts in words, as "18 red, 18 black and 2 green"."""
    return listed(
        [message("{number} {colour}", number=count, colour=shown(colour)) for colour, count in counts.items()]
    )
