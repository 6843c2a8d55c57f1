"""Standard deviations of one round and of a total, and the normal curve that they give."""

import math
from statistics import NormalDist

from roulette.lessons.bank import remarks
from roulette.lessons.bank.facts import bet_facts
from roulette.lessons.bank.games import SimpleGame, any_game, wheel_game
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import figure, number_question, tails_by_table
from roulette.lessons.units.spread.bank.normal_curve import OTHER_SIDE, area_to_the_right
from roulette.lessons.units.spread.bank.normal_table import row_in_words
from roulette.text.messages import joined, message

FEWEST_ROOT, MOST_ROOT = 6, 100  # of the number of spins in a total that the normal curve is used for


@generator(message("The standard deviation of one round, and of a total"))
def standard_deviation(version: Version) -> Problem:
    game, rounds = (
        any_game(version, "number", "split", "street", "line", "dozen"),
        version.between(6, 30) ** 2,
    )
    of_total = message(
        "You play {rounds} rounds. What is the standard deviation of your total net?", rounds=rounds
    )
    return Problem(
        facts=game.facts,
        setting=game.setting,
        parts=[
            _sd_of_one(message("What is the standard deviation of the net of one round?"), game, marks=2),
            _sd_of_total(of_total, game, rounds, marks=2),
        ],
    )


@generator(message("Two spreads, and the normal curve"))
def normal_estimate(version: Version) -> Problem:
    bets, stake = (version.bet("colour", "parity", "dozen"), version.bet("number", "split")), version.stake()
    wide, narrow = (wheel_game(bet, stake) for bet in bets)
    amount, spins = version.rules.money(stake), _spins_for_z(wide, version.between(7, 20) / 10)
    one_spin = [
        message(
            "What is the standard deviation of the net of {stake} on {bet}, for one spin?",
            stake=amount,
            bet=bet.name,
        )
        for bet in bets
    ]
    of_total = message(
        "You put {stake} on {bet} on each of {spins:,} spins. "
        "What is the standard deviation of your total net?",
        stake=amount,
        bet=bets[0].name,
        spins=spins,
    )
    ahead = message(
        "Use the normal curve, with no continuity correction, to estimate your chance of being ahead after "
        "{spins:,} spins of {stake} on {bet}.",
        stake=amount,
        bet=bets[0].name,
        spins=spins,
    )
    return Problem(
        facts=bet_facts(*bets),
        parts=[
            _sd_of_one(one_spin[0], wide),
            _sd_of_one(one_spin[1], narrow),
            _sd_of_total(of_total, wide, spins),
            _chance_by_the_curve(ahead, wide, spins),
        ],
    )


def _spins_for_z(game: SimpleGame, z: float) -> int:
    """A square number of spins, after which 0 is about `z` standard deviations from the mean total."""
    root = round(z * game.net.sd / abs(float(game.net.mean))) if game.net.mean else MOST_ROOT
    return min(max(root, FEWEST_ROOT), MOST_ROOT) ** 2


def _sd_of_one(text: str, game: SimpleGame, marks: int = 1) -> Part:
    net = game.net
    question = number_question(
        text,
        net.sd,
        message(
            "Call the net X. Find μ = E(X) and E(X²). Then Var(X) = E(X²) − μ², and σ is its square root."
        ),
        message(
            "μ = {mean_terms} = {mean}, and E(X²) = {terms} = {mean_square}. "
            "So Var(X) = E(X²) − μ² = {variance}, and σ = √{variance}.",
            mean_terms=game.terms(),
            mean_square=figure(net.variance + net.mean**2),
            mean=figure(net.mean),
            terms=game.terms("²"),
            variance=figure(net.variance),
        ),
        quantity="money",
        slips=[(net.variance, remarks.VARIANCE)],
    )
    simulation = Simulation(
        message("One try is one round."), lambda luck, tries: game.totals(1, luck, tries), "sd"
    )
    return Part(question, marks, simulation=simulation)


def _sd_of_total(text: str, game: SimpleGame, rounds: int, marks: int = 1) -> Part:
    """It follows from the problem's first part, which asks for the standard deviation of one round."""
    root = math.sqrt(rounds)
    question = number_question(
        text,
        root * game.net.sd,
        message(
            "Start from σ for one round. "
            "The total of n independent rounds has a standard deviation of √n × σ."
        ),
        message(
            "√{rounds:,} × {sd}. Variances add, so the total has √n × σ.",
            rounds=rounds,
            sd=figure(game.net.sd),
        ),
        quantity="money",
        slips=[
            (rounds * game.net.sd, remarks.ADDED_DEVIATIONS),
            (rounds * game.net.variance, remarks.VARIANCE),
        ],
    )
    simulation = Simulation(
        message("One try is {rounds:,} rounds.", rounds=rounds),
        lambda luck, tries: game.totals(rounds, luck, tries),
        "sd",
    )
    return Part(question, marks, follows=lambda sd, *_: root * sd, simulation=simulation)


def _chance_by_the_curve(text: str, game: SimpleGame, spins: int) -> Part:
    """It comes straight after the part that asks for the standard deviation of the total."""
    mean, sd = float(spins * game.net.mean), math.sqrt(spins) * game.net.sd
    chance = NormalDist().cdf(mean / sd)
    method = message(
        "Find the mean and the standard deviation of the total, and then the z-score of 0. "
        "You are ahead to the right of it."
    )
    z_of_zero = message(
        "The total has a mean of {mean} and a standard deviation of {sd}, so 0 has z = {z}.",
        mean=figure(mean),
        sd=figure(sd),
        z=figure(-mean / sd),
    )
    question = number_question(
        text,
        chance,
        joined([method, row_in_words(mean / sd)]),
        joined([z_of_zero, area_to_the_right(-mean / sd)]),
        quantity="chance",
        also=tails_by_table(-mean / sd),
        slips=[(1 - chance, OTHER_SIDE)],
    )
    simulation = Simulation(
        message("One try is {spins:,} spins.", spins=spins),
        lambda luck, tries: game.totals(spins, luck, tries) > 0,
        approximate=True,
    )
    return Part(
        question, follows=lambda *earlier: NormalDist().cdf(mean / earlier[-1]), simulation=simulation
    )
