"""Bets that seldom win, whose totals come in lumps that the normal curve cannot follow."""

from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.bank import remarks
from roulette.lessons.bank.facts import bet_facts, event_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.records import net_of_record, net_record_setting, with_colours
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question
from roulette.text.messages import joined, message, plural

LEAST_PAYS = 8  # to 1, for a bet to count as a long shot

_NO_WIN = message("That is the chance of no win at all.")


class _LongShot(NamedTuple):
    """A bet at a wheel of its own, so that it has only two nets whatever a teacher's table pays."""

    setting: str
    covered: int
    pockets: int
    pays: int
    stake: int


def _long_shot(version: Version) -> _LongShot:
    rules, stake = version.own_wheel(), version.between(1, 10)
    covered = version.pick([count for count in (1, 1, 2, 3) if rules.numbers // count > LEAST_PAYS])
    pays, pockets = rules.numbers // covered - 1, len(rules.pockets)
    setting = plural(
        "A wheel has {pockets} equally likely pockets. On every spin you put {stake} on a single number, "
        "which pays {pays} to 1.",
        "A wheel has {pockets} equally likely pockets. On every spin you put {stake} on a group of {count} "
        "numbers, which pays {pays} to 1.",
        covered,
        pockets=pockets,
        stake=version.rules.money(stake),
        pays=pays,
    )
    return _LongShot(setting, covered, pockets, pays, stake)


@generator(message("A short run on a long shot"))
def short_run(version: Version) -> Problem:
    """The run is short enough for one win to leave the player ahead."""
    setting, covered, pockets, pays, stake = _long_shot(version)
    spins, chance = version.between(max(pays // 2, pays - 12), pays), Fraction(covered, pockets)
    with_one_win = number_question(
        message("In {spins} spins you win exactly once. What is your total net?", spins=spins),
        stake * (pays - (spins - 1)),
        message("You win once. How many times do you lose?"),
        message(
            "{pays} × {stake} − {losses} × {stake}. So a single win is enough to be ahead.",
            pays=pays,
            stake=stake,
            losses=spins - 1,
        ),
        quantity="money",
        slips=[
            (stake * (pays - spins), message("You lose nothing on the spin that you win.")),
            (stake * pays, message("That counts the wins, but not the losses.")),
        ],
    )
    never = float(1 - chance) ** spins
    ahead = number_question(
        message("What is the chance that you are ahead after {spins} spins?", spins=spins),
        1 - never,
        message("How many wins do you need? First find the chance that you never win."),
        message(
            "1 − ({misses}/{pockets})^{spins}. You are ahead unless every spin loses.",
            misses=pockets - covered,
            pockets=pockets,
            spins=spins,
        ),
        quantity="chance",
        slips=[(spins * chance, remarks.EXPECTED_COUNT), (never, _NO_WIN)],
    )
    simulation = Simulation(
        message("One try is {spins:,} spins.", spins=spins),
        lambda luck, tries: (wins := luck.binomial(spins, float(chance), tries)) * pays > spins - wins,
    )
    return Problem(setting=setting, parts=[Part(with_one_win), Part(ahead, simulation=simulation)])


@generator(message("The wins that it takes to be ahead"))
def wins_needed(version: Version) -> Problem:
    """In two versions out of three, one win fewer leaves the player exactly level."""
    setting, _, _, pays, stake = _long_shot(version)
    too_few = version.between(1, 40)
    spins = too_few * (pays + 1) + version.pick((0, 0, version.between(1, pays)))
    net = stake * (too_few * pays - (spins - too_few))
    short = plural(
        "With {count} win, your net is {gain} × {count} − {stake} × {losses:,} = {net}, which is not ahead.",
        "With {count} wins, your net is {gain} × {count} − {stake} × {losses:,} = {net}, which is not ahead.",
        too_few,
        gain=stake * pays,
        stake=stake,
        losses=spins - too_few,
        net=figure(net),
    )
    method = message(
        "One win makes up for {pays} losses, so one win in every {cycle} spins leaves you level. "
        "To be ahead, you need more than {spins:,} ÷ {cycle} wins.",
        pays=pays,
        spins=spins,
        cycle=pays + 1,
    )
    question = number_question(
        message(
            "After {spins:,} spins, what is the least number of wins that leaves you ahead?", spins=spins
        ),
        too_few + 1,
        message("How many losses does one win make up for? Remember that a net of exactly 0 is not ahead."),
        joined([method, short]),
        quantity="count",
        slips=[(too_few, message("Work out your net with that many wins. Is it more than zero?"))],
    )
    return Problem(setting=setting, parts=[Part(question)])


@generator(message("The chance of at least one win"))
def at_least_once(version: Version) -> Problem:
    bet = version.bet("number", "split", "street")
    spins = max(3, round(Fraction(version.between(4, 16), 10) / bet.chance))
    never = float(1 - bet.chance) ** spins
    question = number_question(
        message(
            "What is the chance of at least one win on {bet} in {spins:,} spins?", bet=bet.name, spins=spins
        ),
        1 - never,
        message("First find the chance that you never win."),
        message(
            "1 − ({miss})^{spins}. This is 1 − P(no win), and each spin misses with chance {miss}.",
            miss=version.ratio(1 - bet.chance),
            spins=spins,
        ),
        quantity="chance",
        slips=[(spins * bet.chance, remarks.EXPECTED_COUNT), (never, _NO_WIN)],
    )
    simulation = Simulation(
        message("One try is {spins:,} spins.", spins=spins),
        lambda luck, tries: luck.binomial(spins, float(bet.chance), tries) > 0,
    )
    return Problem(facts=event_facts(bet), parts=[Part(question, simulation=simulation)])


@generator(message("Two nets from one record of spins"))
def nets_in_record(version: Version) -> Problem:
    bets = version.bet("colour", "parity", "dozen"), version.bet("number", "split", "street")
    stake, record = version.stake(), version.spins(version.between(21, 30))
    return Problem(
        facts=bet_facts(*bets),
        setting=net_record_setting(record),
        spins=with_colours(version.rules, record),
        parts=[Part(net_of_record(bet, stake, record)) for bet in bets],
    )
