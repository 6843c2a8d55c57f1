"""What a worksheet holds, and `Setter`, which knows the table and draws the numbers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from roulette.lessons.answers.accepted import Accepted, accepted_for
from roulette.lessons.answers.quantities import Quantity
from roulette.lessons.answers.values import Number, written
from roulette.lessons.explorers import trials
from roulette.play.streams import stream
from roulette.probability.distribution import Distribution
from roulette.probability.odds import odds
from roulette.rules.layout import label_order
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import joined, message

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class NumberKey:
    """How the answer to a question on paper is marked."""

    quantity: Quantity = "number"
    slips: Sequence[tuple[Number, str]] = ()  # each likely mistake, with its remark
    by_table: Sequence[float] = ()  # what a printed table of the normal curve gives, the likeliest first

    def accepted_for(self, answer: Number) -> Accepted:
        return accepted_for(answer, self.quantity, (slip for slip, _ in self.slips), self.by_table)

    def written(self, answer: Number) -> str:
        if not self.by_table:
            return written(answer)
        return message(
            "{answer}, or {value:.4f} from a table", answer=written(answer), value=self.by_table[0]
        )


@dataclass(frozen=True)
class Problem(NumberKey):
    """Its texts are messages, unless one is nothing but a sum."""

    text: str
    answer: Number
    hint: str
    working: str
    options: tuple[str, ...] = ()  # for a decision. The answer is then a place among them

    @property
    def answer_text(self) -> str:
        return self.options[int(self.answer)] if self.options else self.written(self.answer)


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """The first `on_record` questions are about the `record` of spins, which `record_text` introduces."""

    facts: str
    predict: str
    outcome: str
    record_text: str
    record: Sequence[str] = ()
    on_record: int
    questions: Sequence[Problem]
    explain: str
    explanation: str


class Setter:
    def __init__(self, rules: Rules, lesson: int, seed: int) -> None:
        self.rules, self.chip, self.money = rules, rules.chip, rules.money
        self._random = stream(seed, "worksheet", lesson)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random.random() * len(options))]

    def spins(self, count: int) -> list[str]:
        return [self.rules.pocket_at(self._random.random()) for _ in range(count)]

    def stake(self) -> int:
        """A few chips, within the limit."""
        stake = self.chip * self.pick((2, 3, 4, 5, 6, 8))
        return min(stake, self.rules.max_bet or stake)

    def chance(self, bet: str) -> Fraction:
        return self.rules.chance(*self.rules.spots[bet].pockets)

    def hits(self, bet: str, record: Sequence[str]) -> int:
        return sum(pocket in self.rules.spots[bet].pockets for pocket in record)

    def net(self, bet: str, stake: int, spins: int = 1) -> Distribution:
        return odds(self.rules, {bet: stake}, spins)

    def ratio(self, chance: Number) -> str:
        """A one-spin chance as a student counts it: 18/38, not 9/19."""
        return f"{chance * self.rules.total_weight}/{self.rules.total_weight}"

    def terms(self, net: Distribution, power: str = "") -> str:
        """The sum that gives a one-spin mean, or with `power` "²" the mean square."""
        return " + ".join(
            f"{f'(−{-value:,})' if value < 0 else f'{value:,}'}{power} × {self.ratio(chance)}"
            for value, chance in reversed(net.items())
        )

    def net_of_record(self, bet: str, stake: int, record: Sequence[str]) -> Problem:
        net_on = dict(zip(self.rules.pockets, trials.nets(self.rules, {bet: stake}).tolist(), strict=True))
        times = Counter(net_on[pocket] for pocket in record)
        parts = (
            f"{times[net]} × {f'({figure(net)})' if net < 0 else figure(net)}" for net in sorted(times)[::-1]
        )
        return Problem(
            message(
                "What is your total net if you put {stake} on {bet} on each of these spins?",
                stake=self.money(stake),
                bet=shown(bet),
            ),
            sum(net * count for net, count in times.items()),
            message("Count the wins and the losses first."),
            f"{' + '.join(parts)}.",
            quantity="money",
        )

    def wheel_facts(self, *, claimed_fair: bool = False) -> str:
        rules = self.rules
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

    def bet_facts(self, *bets: str) -> str:
        spec, spots = self.rules.spec, self.rules.spots
        names = {"dozen 1": message("dozen 1 (the numbers 1 to {last})", last=self.rules.numbers // 3)}
        gains = [
            message(
                "{gain} on {bet}",
                gain=self.money(self.chip * spots[bet].pays),
                bet=names.get(bet, shown(bet)),
            )
            for bet in bets
        ]
        facts = [
            self.wheel_facts(),
            message(
                "For each {chip} that you put down, a win gains you {gains}, and you keep what you "
                "put down. Otherwise you lose it.",
                chip=self.money(self.chip),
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
                    "But a bet on 17 gains {percent}% of the stake, rounded up, "
                    "on any other {colour} number.",
                    percent=spec.same_colour_percent,
                    colour=shown(self.rules.colours["17"]),
                )
            )
        return joined(facts)


def listed(parts: Sequence[str]) -> str:
    *others, last = parts
    return message("{others} and {last}", others=joined(others, ", "), last=last) if others else last


def by_colour(counts: Mapping[str, int]) -> str:
    return listed(
        [message("{number} {colour}", number=count, colour=shown(colour)) for colour, count in counts.items()]
    )


def figure(number: Number) -> str:
    """A step in a working, with enough digits to carry on from."""
    value = float(number)
    return format(value, ",.1f" if abs(value) >= 10_000 else ",.5g").replace("-", "−")
