"""Making a game fair, and finding the flaw in one that rounds its prizes up."""

import math
from fractions import Fraction
from typing import NamedTuple

from roulette.lessons.bank.events import everyday_event, winning_event
from roulette.lessons.bank.games import SimpleGame
from roulette.lessons.bank.generator import generator
from roulette.lessons.bank.problem import Part, Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import number_question
from roulette.lessons.units.expected_value.bank.means import mean_part
from roulette.probability.distribution import Distribution
from roulette.rules.layout import ZEROS
from roulette.text.messages import listed, message, plural

_SHARES = (
    (Fraction(1, 2), message("half")),
    (Fraction(1, 3), message("a third")),
    (Fraction(1, 4), message("a quarter")),
)


@generator(message("The size of wheel that makes a game fair"))
def fair_size(version: Version) -> Problem:
    covered, zeros = version.pick((1, 1, 2, 3, 4)), version.between(1, 3)
    pays = version.between(12 // covered + 1, 60 // covered)
    losing = covered * pays
    setting = plural(
        "You are designing a wheel with equally likely pockets, marked {zeros} and then 1, 2, 3 and so on. "
        "A bet on a single number will pay {pays} to 1.",
        "You are designing a wheel with equally likely pockets, marked {zeros} and then 1, 2, 3 and so on. "
        "A bet that covers {count} numbers will pay {pays} to 1.",
        covered,
        zeros=", ".join(ZEROS[:zeros]),
        pays=pays,
    )
    question = number_question(
        message("How many numbers, besides {zeros}, make the game fair?", zeros=listed(ZEROS[:zeros])),
        losing + covered - zeros,
        message(
            "How many pockets must lose, to cancel the gains? Add those that win, and take away the zeros."
        ),
        message(
            "{covered} × {pays} + {covered} − {zeros}. A fair game needs {losing} losing pockets. "
            "Add the pockets that win, and take away the zeros.",
            covered=covered,
            pays=pays,
            zeros=zeros,
            losing=losing,
        ),
        quantity="count",
        slips=[
            (losing + covered, message("Is that the count of numbers, or of all the pockets?")),
            (losing - zeros, message("That leaves out the pockets that win.")),
        ],
    )
    return Problem(setting=setting, parts=[Part(question)])


@generator(message("The prize that makes a game fair"))
def fair_prize(version: Version) -> Problem:
    if version.pick((True, False)):
        event, loss = winning_event(version.bet("number", "split", "street", "dozen")), version.stake()
    else:
        event, loss = everyday_event(version), version.between(2, 9)
    misses = event.outcomes - event.hits
    question = number_question(
        message(
            "In a new game you lose {loss} unless you get {event}. "
            "What must you gain when you do get it, to make the game fair?",
            loss=version.rules.money(loss),
            event=event.name,
        ),
        Fraction(loss * misses, event.hits),
        message("Call the gain g. Write down the expected net, and solve E(X) = 0."),
        message(
            "{loss:,} × {misses} ÷ {hits}. That solves g × {ratio} + (−{loss:,}) × {misses}/{outcomes} = 0.",
            loss=loss,
            misses=misses,
            hits=event.hits,
            ratio=event.ratio,
            outcomes=event.outcomes,
        ),
        quantity="money",
        slips=[(loss / event.chance, message("You lose nothing in the rounds that you win."))],
    )
    return Problem(facts=event.facts, setting=event.setting, parts=[Part(question)])


class _RoundingWheel(NamedTuple):
    of_each_colour: int  # pockets
    pays: int
    share: Fraction  # of the stake, which another number of the same colour gains

    def game(self, stake: int) -> SimpleGame:
        weights = {
            self.pays * stake: 1,
            math.ceil(self.share * stake): self.of_each_colour - 1,
            -stake: self.of_each_colour,
        }
        return SimpleGame(Distribution(weights), 2 * self.of_each_colour, setting="")


@generator(message("A game that rounds up"))
def rounding_up(version: Version) -> Problem:
    """The number pays little enough that only the smallest stake gains in the long run."""
    of_each_colour, (share, share_name) = version.between(12, 30), version.pick(_SHARES)
    wheel = _RoundingWheel(of_each_colour, version.between(3, (of_each_colour + 1) // 3), share)
    stake, money = version.between(2, 9), version.rules.money
    setting = message(
        "A stall’s wheel has {pockets} equally likely numbers, {half} red and {half} black. You put a whole "
        "amount on one number. If it comes up, you gain {pays} times that amount. If another number of its "
        "colour comes up, you gain {share} of the amount, rounded up to a whole number. "
        "Otherwise you lose the amount.",
        pockets=2 * of_each_colour,
        half=of_each_colour,
        pays=wheel.pays,
        share=share_name,
    )
    one_amount = mean_part(
        message("You put down {stake}, and X is your net. What is E(X)?", stake=money(stake)),
        wheel.game(stake),
        hint=message(
            "Make a table with three nets. Leave out your own number when you count the others of its colour."
        ),
    )
    best_amount = mean_part(
        message(
            "There is just one amount that you can put down and gain on average. "
            "Find that amount. If X is your net with that amount, what is E(X)?"
        ),
        wheel.game(1),
        hint=message("Rounding up helps most when the amount is small. Try the smallest amount."),
        remark=message("The amount is {one}. Its share is rounded up to a whole {one}.", one=money(1)),
        slips=[(1, message("That is the amount. Now work out its expected net."))],
    )
    return Problem(setting=setting, parts=[one_amount, best_amount])
