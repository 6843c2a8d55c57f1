"""The experiments that this lesson's questions are about, and the events that they can name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from roulette.lessons.bank.facts import ZERO_FACT, red_numbers_fact, wheel_facts
from roulette.lessons.bank.version import Version
from roulette.lessons.bank.writing import ordered_pair
from roulette.rules.layout import label_order
from roulette.rules.table import Rules
from roulette.text.messages import joined, message, message_in

SUITS = {"♥": message("a heart"), "♦": message("a diamond"), "♣": message("a club"), "♠": message("a spade")}
_RANK_LETTERS = {
    "A": message_in("ace", "A"),
    "J": message_in("jack", "J"),
    "Q": message_in("queen", "Q"),
    "K": message_in("king", "K"),
}
NAMED_RANKS = {
    "A": message("an ace"),
    "J": message("a jack"),
    "Q": message("a queen"),
    "K": message("a king"),
}
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")


@dataclass(frozen=True)
class Event:
    statement: str  # such as "the number is odd"
    outcomes: frozenset[str]
    facts: Sequence[str] = ()  # about the table, without which its outcomes could not be listed


@dataclass(frozen=True)
class Experiment:
    """One spin, draw or roll."""

    description: str
    weights: Mapping[str, int]  # of each outcome, by its label
    families: Sequence[Sequence[Event]]  # of similar events, so that the many ranges do not crowd out "odd"
    facts: Sequence[str] = ()

    def weight(self, outcomes: Iterable[str]) -> int:
        return sum(map(self.weights.__getitem__, outcomes))


def draw_experiment(version: Version) -> Experiment:
    kind = version.pick(("wheel", "wheel", "wheel", "tickets", "tickets", "dice", "cards"))
    if kind == "wheel":
        return one_spin(version.rules)
    if kind == "tickets":
        return _one_ticket(version.between(20, 60))
    return _two_dice() if kind == "dice" else _one_card()


@cache
def one_spin(rules: Rules) -> Experiment:
    families = _number_families(rules.numbers, [ZERO_FACT] if rules.zeros else [])
    if "red" in rules.spots:
        reds = frozenset(rules.spots["red"].pockets)
        families += [[Event(message("the number is red"), reds, [red_numbers_fact(rules)])]] * 2
    weights = {pocket: rules.weights[pocket] for pocket in sorted(rules.pockets, key=label_order)}
    return Experiment(message("The wheel is spun once."), weights, families, wheel_facts(rules))


@cache
def _one_ticket(last: int) -> Experiment:
    description = message("A bag has {last} tickets, numbered from 1. One is drawn at random.", last=last)
    return Experiment(description, dict.fromkeys(map(str, range(1, last + 1)), 1), _number_families(last))


def _number_families(last: int, zero_facts: Sequence[str] = ()) -> list[list[Event]]:
    def event(statement: str, numbers: Iterable[int], facts: Sequence[str] = zero_facts) -> Event:
        return Event(statement, frozenset(map(str, numbers)), facts)

    def multiples(factor: int) -> range:
        return range(factor, last + 1, factor)

    def between(low: int, high: int) -> Event:
        statement = message("the number is from {low} to {high}", low=low, high=high)
        return event(statement, range(low, high + 1), ())

    odd = event(message("the number is odd"), range(1, last + 1, 2))
    families = [
        [odd, event(message("the number is even"), multiples(2))],
        [
            event(message("the number is a multiple of {factor}", factor=factor), multiples(factor))
            for factor in (3, 4, 5)
        ],
        [
            event(
                message("the number is a multiple of {one} or of {other}", one=one, other=other),
                [*multiples(one), *multiples(other)],
            )
            for one, other in combinations((3, 4, 5, 7), 2)
        ],
        [
            event(message("the number is greater than {low}", low=low), range(low + 1, last + 1), ())
            for low in range(last // 3, last - 3)
        ],
        [between(1, high) for high in range(5, 2 * last // 3 + 1)],
        [between(low, high) for low in range(4, last, 3) for high in range(low + 5, min(low + 20, last))],
    ]
    return [family for family in families if family]


@cache
def _two_dice() -> Experiment:
    rolls = {ordered_pair(first, second): (first, second) for first in range(1, 7) for second in range(1, 7)}

    def event(statement: str, happens: Callable[[int, int], bool]) -> Event:
        return Event(statement, frozenset(label for label, roll in rolls.items() if happens(*roll)))

    def total_between(low: int, high: int) -> Event:
        statement = message("the total is from {low} to {high}", low=low, high=high)
        return event(statement, lambda first, second: low <= first + second <= high)

    def first_between(low: int, high: int) -> Event:
        statement = message("the first die shows a number from {low} to {high}", low=low, high=high)
        return event(statement, lambda first, _: low <= first <= high)

    def either_shows(face: int) -> Event:
        return event(message("at least one die shows a {face}", face=face), lambda *roll: face in roll)

    families = [
        [total_between(low, low + more) for more in (2, 3, 4) for low in range(2, 13 - more)],
        [first_between(low, low + more) for more in (2, 3) for low in range(1, 7 - more)],
        [either_shows(face) for face in range(1, 7)],
        [
            event(message("the total is odd"), lambda first, second: (first + second) % 2 == 1),
            event(message("the total is a multiple of 3"), lambda first, second: (first + second) % 3 == 0),
            event(message("the dice show the same number"), lambda first, second: first == second),
        ],
    ]
    description = message("Two fair dice are rolled, so there are 36 equally likely outcomes.")
    return Experiment(description, dict.fromkeys(rolls, 1), families)


@cache
def _one_card() -> Experiment:
    def cards(ranks: Iterable[str] = RANKS, suits: Sequence[str] = tuple(SUITS)) -> frozenset[str]:
        return frozenset(rank + suit for rank in ranks for suit in suits)

    families = [
        [
            Event(message("the card is {kind}", kind=name), cards(suits=[suit]))
            for suit, name in SUITS.items()
        ],
        [Event(message("the card is a jack, a queen or a king"), cards("JQK"))],
        [
            Event(
                message("the card has a number from {low} to {high}", low=low, high=high),
                cards(map(str, range(low, high + 1))),
            )
            for low in range(2, 9)
            for high in range(low + 2, 11)
        ],
        [
            Event(
                message("the card is {kind} or {other}", kind=SUITS[suit], other=NAMED_RANKS[rank]),
                cards(suits=[suit]) | cards([rank]),
            )
            for suit in SUITS
            for rank in NAMED_RANKS
        ],
    ]
    description = message(
        "One card is drawn at random from a pack of 52. Each of the four suits has an ace, the numbers 2 to "
        "10, a jack, a queen and a king."
    )
    labels = (joined([_RANK_LETTERS.get(rank, rank), suit], "") for suit in SUITS for rank in RANKS)
    return Experiment(description, dict.fromkeys(labels, 1), families)
