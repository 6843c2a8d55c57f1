"""Two bets on the same spins: the expected net of each, and of both together."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank.facts import bet_facts
from roulette.lessons.bank.games import SimpleGame, wheel_game
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import Bet
from roulette.lessons.bank.writing import figure, number_question
from roulette.lessons.units.expected_value.bank.means import mean_part
from roulette.probability.distribution import Distribution
from roulette.rules.settlement import net_weights
from roulette.text.messages import message

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray


@generator(message("Two bets at once"))
def two_bets(version: Version) -> Problem:
    bets = version.bet("colour", "dozen"), version.bet("number", "split", "street")
    stakes, spins = _different_stakes(version), version.between(150, 950, 50)
    wide, narrow = map(wheel_game, bets, stakes)
    wide_name, narrow_name = (
        message("{stake} on {bet}", stake=version.rules.money(stake), bet=bet.name)
        for bet, stake in zip(bets, stakes, strict=True)
    )
    both = number_question(
        message("What is your expected total net from both together, after {spins} spins?", spins=spins),
        spins * (wide.net.mean + narrow.net.mean),
        message("For one spin, E(X + Y) = E(X) + E(Y). Then multiply by the number of spins."),
        message(
            "{spins} × (({wide}) + ({narrow})). Add E(X) and E(Y), and multiply by the spins.",
            spins=spins,
            wide=figure(wide.net.mean),
            narrow=figure(narrow.net.mean),
        ),
        quantity="money",
        slips=[(wide.net.mean + narrow.net.mean, message("That is the expected net of only one spin."))],
    )
    one_spin = [
        mean_part(
            message("{name} is the net of {bet}, for one spin. What is E({name})?", name=name, bet=bet),
            game,
            name=name,
        )
        for name, bet, game in (("X", wide_name, wide), ("Y", narrow_name, narrow))
    ]
    return Problem(
        facts=bet_facts(*bets),
        setting=message(
            "On every spin you put {wide}, and also {narrow}.", wide=wide_name, narrow=narrow_name
        ),
        parts=[
            *one_spin,
            Part(
                both,
                follows=lambda first, second: spins * (first + second),
                simulation=_simulation_of_both(bets, stakes, spins),
            ),
        ],
    )


def _different_stakes(version: Version) -> tuple[int, int]:
    """With equal stakes the two expected nets would be equal too. Only a very low limit forces that."""
    first, chip = version.stake(), version.rules.chip
    offered = range(chip, min(10 * chip, version.rules.max_bet or 10 * chip) + 1, chip)
    others = [stake for stake in offered if stake not in (first, 1)]
    return (first, version.pick(others)) if others else (chip, first)


def _simulation_of_both(bets: Sequence[Bet], stakes: Sequence[int], spins: int) -> Simulation:
    """The same spins settle both bets."""

    def run(luck: "Luck", tries: int) -> "NDArray[Any]":
        rules, placed = bets[0].rules, Counter[str]()
        for bet, stake in zip(bets, stakes, strict=True):
            placed[bet.spot.name] += stake
        both = SimpleGame(Distribution(net_weights(rules, placed)), rules.total_weight, setting="")
        return both.totals(spins, luck, tries)

    return Simulation(message("One try is {spins:,} spins.", spins=spins), run, "mean")
