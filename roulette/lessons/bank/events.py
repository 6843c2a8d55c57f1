"""`Event`: something that happens in some of a round's equally likely outcomes, at the wheel or elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from roulette.lessons.bank.facts import event_facts, wheel_facts
from roulette.lessons.bank.simulation import Simulation
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.wheels import Bet
from roulette.lessons.bank.writing import first_fitting
from roulette.text.messages import message

_ONE_SPIN = message("In each round the wheel is spun once.")
# One such card, several of them, and how many a pack has.
_CARDS = (
    (message("a heart"), message("hearts"), 13),
    (message("an ace"), message("aces"), 4),
    (message("a picture card"), message("picture cards"), 12),
    (message("a red picture card"), message("red picture cards"), 6),
)


@dataclass(frozen=True)
class Event:
    name: str  # what follows "the chance of"
    hits: int  # the outcomes that give it
    outcomes: int
    setting: str  # what one round is
    facts: Sequence[str] = ()

    @property
    def chance(self) -> Fraction:
        return Fraction(self.hits, self.outcomes)

    @property
    def ratio(self) -> str:
        """The chance as a student counts it: 18/38, not 9/19."""
        return f"{self.hits}/{self.outcomes}"

    @property
    def simulation(self) -> Simulation:
        """Of its chance."""
        return Simulation(
            message("One try is one round."),
            lambda luck, tries: luck.integers(self.outcomes, size=tries) < self.hits,
        )


def winning_event(bet: Bet) -> Event:
    """That this bet wins."""
    outcomes = bet.rules.total_weight
    return Event(
        name=message("a win on {bet}", bet=bet.name),
        hits=int(bet.chance * outcomes),
        outcomes=outcomes,
        setting=_ONE_SPIN,
        facts=event_facts(bet),
    )


def wheel_event(version: Version) -> Event:
    """A colour or a run of numbers. It need not be a bet, so even one wheel offers many chances."""
    rules = version.rules

    def draw() -> Event:
        if version.between(1, 5) == 1:
            bet = version.bet("colour")
            return replace(winning_event(bet), name=bet.name)
        count = version.between(2, max(2, 2 * rules.numbers // 3))
        first = version.between(1, max(1, rules.numbers - count + 1))
        last = first + count - 1
        name = message("a number from {first} to {last}", first=first, last=last)
        hits = sum(rules.weights.get(str(number), 0) for number in range(first, last + 1))
        return Event(name, hits, rules.total_weight, _ONE_SPIN, wheel_facts(rules))

    return first_fitting(draw, lambda event: 0 < event.hits < event.outcomes)


def everyday_event(version: Version) -> Event:
    """One with a die, cards, counters or tickets. Its chance is under a half."""
    return version.pick((_high_score, _card, _counter, _ticket))(version)


def _high_score(version: Version) -> Event:
    faces = version.pick((6, 8, 10, 12, 20))
    hits = version.between(2, faces // 2 - 1)
    setting = message("In each round you roll a fair die, with faces numbered 1 to {faces}.", faces=faces)
    return Event(message("a score of {least} or more", least=faces - hits + 1), hits, faces, setting)


def _card(version: Version) -> Event:
    name, several, hits = version.pick(_CARDS)
    setting = message(
        "In each round you draw a card from a shuffled pack of 52, and put it back. "
        "The pack has {hits} {cards}.",
        hits=hits,
        cards=several,
    )
    return Event(name, hits, 52, setting)


def _counter(version: Version) -> Event:
    blue, yellow, white = version.between(2, 11), version.between(7, 20), version.between(5, 15)
    setting = message(
        "A bag holds {blue} blue, {yellow} yellow and {white} white counters. "
        "In each round you draw one without looking, and put it back.",
        blue=blue,
        yellow=yellow,
        white=white,
    )
    return Event(message("a blue counter"), blue, blue + yellow + white, setting)


def _ticket(version: Version) -> Event:
    tickets, factor = version.between(20, 60, 5), version.between(3, 9)
    setting = message(
        "A hat holds tickets numbered 1 to {tickets}. "
        "In each round you draw one without looking, and put it back.",
        tickets=tickets,
    )
    return Event(message("a multiple of {factor}", factor=factor), tickets // factor, tickets, setting)
