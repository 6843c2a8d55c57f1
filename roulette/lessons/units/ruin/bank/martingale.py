"""The Martingale: what a round of it wins, what it risks, and what it is worth."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from roulette.lessons.bank import remarks
from roulette.lessons.bank.facts import event_facts
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import Bet
from roulette.lessons.bank.writing import figure, number_question
from roulette.text.messages import joined, message, message_in

if TYPE_CHECKING:
    from numpy.random import Generator as Luck
    from numpy.typing import NDArray

EVEN_MONEY = ("colour", "colour", "parity", "half")
# What a system does about a table's limit, or a stake that is halved or held, is more than a lesson asks.
PLAIN_RULES = message(
    "Here a win gains as much as the stake, any other spin loses the whole stake, and there is no limit."
)
ONE_ROUND = message_in("of doubling", "One try is one round.")


@dataclass(frozen=True)
class Round:
    """The Martingale, played until the first win or until there is nothing left."""

    bet: Bet
    first: int  # the first stake
    length: int  # the most spins that it can last

    @classmethod
    def drawn(cls, version: Version, shortest: int) -> "Round":
        return cls(version.bet(*EVEN_MONEY), version.between(1, 60), version.between(shortest, 8))

    @property
    def stakes(self) -> list[int]:
        return [self.first * 2**losses for losses in range(self.length)]

    @property
    def chance_lost(self) -> Fraction:
        return (1 - self.bet.chance) ** self.length

    @property
    def setting(self) -> str:
        ending = message(
            "You have just enough for {length} losses in a row. A round ends at the first win, or when "
            "everything is lost.",
            length=self.length,
        )
        return joined([martingale_setting(self.bet, self.first), ending])

    def nets(self, luck: "Luck", tries: int) -> "NDArray[Any]":
        import numpy as np

        nets, playing = np.zeros(tries), np.ones(tries, bool)
        for stake in self.stakes:
            wins = luck.random(tries) < float(self.bet.chance)
            nets += playing * np.where(wins, stake, -stake)
            playing &= ~wins
        return nets


@generator(message("A round of the Martingale"))
def martingale_round(version: Version) -> Problem:
    game = Round.drawn(version, shortest=3)
    losses = version.between(2, game.length - 1)
    lost, last = game.stakes[:losses], game.stakes[losses]
    won = number_question(
        message("You lose {losses} times, and then win. What is your net for the round?", losses=losses),
        last - sum(lost),
        message("List what you put down on each spin. Only the last amount is won."),
        message(
            "{last:,} − ({lost}). A win always recovers the losses, and gains the first amount.",
            last=last,
            lost=_added(lost),
        ),
        quantity="money",
        slips=[(last, message("That is what the last spin gains. Take off the losses before it."))],
    )
    chance, everything = game.chance_lost, sum(game.stakes)
    mean = number_question(
        message("What is the expected net of a round? Keep five figures in the chances as you work."),
        game.first * (1 - chance) - everything * chance,
        message(
            "A round has two possible nets: a small gain, or everything lost. "
            "Multiply each by its chance, and add."
        ),
        message(
            "{first} × (1 − {chance}) + (−{everything:,}) × {chance}. "
            "This is E(X), where X is the net of a round.",
            first=game.first,
            chance=figure(chance),
            everything=everything,
        ),
        quantity="money",
        slips=[
            (game.first * (1 - chance), message("That leaves out the rounds in which everything is lost."))
        ],
    )
    parts = [
        Part(won),
        _cost_part(game),
        _chance_part(game, version),
        Part(
            mean,
            follows=lambda gain, cost, risk: gain * (1 - risk) - abs(cost) * risk,
            simulation=Simulation(ONE_ROUND, game.nets, "mean"),
        ),
    ]
    return Problem(parts, event_facts(game.bet), game.setting)


@generator(message("Many rounds of the Martingale"))
def martingale_many_rounds(version: Version) -> Problem:
    game, rounds = Round.drawn(version, shortest=5), version.between(15, 60, 5)
    chance = float(game.chance_lost)
    question = number_question(
        message(
            "You play {rounds} rounds, each from the same start. What is the chance that at least one of "
            "them ends with everything lost?",
            rounds=rounds,
        ),
        1 - (1 - chance) ** rounds,
        message("First find the chance that no round does."),
        f"1 − (1 − {figure(chance)})^{rounds}.",
        quantity="chance",
        slips=[(rounds * chance, remarks.EXPECTED_COUNT)],
    )

    def any_round_lost(luck: "Luck", tries: int) -> "NDArray[Any]":
        miss = float(1 - game.bet.chance)
        without_a_win = luck.binomial(rounds, miss, tries)
        for _ in range(game.length - 1):
            without_a_win = luck.binomial(without_a_win, miss)
        return without_a_win > 0

    at_least_one = Part(
        question,
        follows=lambda _, risk: 1 - (1 - float(risk)) ** rounds,
        simulation=Simulation(message("One try is {rounds} rounds.", rounds=rounds), any_round_lost),
    )
    parts = [_cost_part(game), _chance_part(game, version), at_least_one]
    return Problem(parts, event_facts(game.bet), game.setting)


def _cost_part(game: Round) -> Part:
    question = number_question(
        message("How much do {length} losses in a row cost you in all?", length=game.length),
        sum(game.stakes),
        message("List the amounts, and add them."),
        f"{_added(game.stakes)}.",
        quantity="money",
        slips=[
            (game.stakes[-1], message("That is only the last loss. Add the others.")),
            (game.first * game.length, message("The amount doubles after each loss.")),
        ],
    )
    return Part(question)


def _chance_part(game: Round, version: Version) -> Part:
    question = number_question(
        message("What is the chance that a round ends with everything lost?"),
        game.chance_lost,
        message("How many pockets lose? How many spins in a row must lose?"),
        f"({version.ratio(1 - game.bet.chance)})^{game.length}.",
        quantity="chance",
        slips=[
            (game.bet.chance**game.length, message("A zero loses too.")),
            (Fraction(1, 2**game.length), message("A loss does not have an even chance.")),
        ],
    )
    return Part(question, simulation=Simulation(ONE_ROUND, lambda luck, tries: game.nets(luck, tries) < 0))


def martingale_setting(bet: Bet, first: int) -> str:
    """The system in words, with `first` as its first stake."""
    system = message(
        "You play the Martingale on {bet}: put down {first}, double it after each loss, and go back to "
        "{first} after a win.",
        bet=bet.name,
        first=bet.rules.money(first),
    )
    return joined([system, PLAIN_RULES])


def _added(amounts: list[int]) -> str:
    return " + ".join(f"{amount:,}" for amount in amounts)
