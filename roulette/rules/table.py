"""`Rules`: one table, and every question about what it allows."""

import math
from bisect import bisect
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from numbers import Real
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeAlias

import msgspec

from roulette.errors import MAX_AMOUNT, RouletteError, as_text, quoted, real_number, refused, whole_number
from roulette.frames import data_frame
from roulette.rules.layout import ZEROS, Spot, build_spots, label_order
from roulette.rules.loading import resized_wheel, table_file, weights_by_pocket
from roulette.rules.names import TABLE_TITLES, shown
from roulette.rules.sampling import uniforms
from roulette.rules.spec import MAX_NUMBERS, MIN_NUMBERS, TableSpec, parse_spec, read_spec, spec_from_text
from roulette.rules.spelling import Spellings, bet_name
from roulette.text.markup import Markup, for_notebook, html_table, paragraph
from roulette.text.messages import Message, catalogued, joined, message, plural
from roulette.text.numbers import money

PRESETS = tuple(TABLE_TITLES)

Stakes: TypeAlias = Mapping[str, int]


class Rules:
    """An immutable table: its wheel, its bets and its limits. Make one with `Rules.load`."""

    def __init__(self, spec: TableSpec) -> None:
        if not isinstance(spec, TableSpec):
            raise refused("Make a table with `Rules.load`, as in Rules.load('european').")
        self.spec = spec

    @classmethod
    def load(
        cls,
        table: "TableLike" = "outlast",
        *,
        numbers: int | None = None,
        bankroll: int | None = None,
        max_bet: int | None = None,
        weights: Mapping[Any, float | Fraction] | None = None,
    ) -> "Rules":
        """A preset's name, a TOML path or a `Rules`, with any of its settings changed.

        >>> Rules.load("outlast", numbers=4).pockets
        ('0', '1', '2', '00', '3', '4')
        """
        rules = table if isinstance(table, Rules) else _find(table)
        changes: dict[str, Any] = {}
        if numbers is not None:
            changes |= rules._resized(
                whole_number(numbers, message("The count of numbers"), MIN_NUMBERS, MAX_NUMBERS)
            )
        if bankroll is not None:
            changes["bankroll"] = rules.whole_chips(bankroll, message("The starting cash"))
        if max_bet is not None:
            changes["max_bet"] = rules.whole_chips(max_bet, message("The limit"))
        if weights is not None:
            changes["weights"] = weights_by_pocket(weights)
        return cls(parse_spec(msgspec.structs.asdict(rules.spec) | changes)) if changes else rules

    @classmethod
    def from_json(cls, snapshot: str) -> "Rules":
        try:
            values = msgspec.json.decode(snapshot, type=dict[str, Any])
        except (msgspec.DecodeError, TypeError, ValueError, BufferError, RecursionError):
            raise refused("{value} did not come from `to_json`.", value=quoted(snapshot)) from None
        return cls(parse_spec(values))

    def to_json(self) -> str:
        """A snapshot that needs no file."""
        return msgspec.json.encode(self.spec).decode()

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def pockets(self) -> tuple[str, ...]:
        """The labels, in wheel order."""
        return self.spec.pockets

    @property
    def bankroll(self) -> int:
        return self.spec.bankroll

    @cached_property
    def chip(self) -> int:
        return self.spec.chip

    @property
    def max_bet(self) -> int | None:
        return self.spec.max_bet

    @cached_property
    def zeros(self) -> tuple[str, ...]:
        return tuple(zero for zero in ZEROS if zero in self.pockets)

    @property
    def numbers(self) -> int:
        """How many pockets are not zeros."""
        return len(self.pockets) - len(self.zeros)

    @cached_property
    def colours(self) -> Mapping[str, str]:
        return MappingProxyType(self.spec.colour_by_pocket())

    @cached_property
    def weights(self) -> Mapping[str, int]:
        """Whole numbers in proportion to each pocket's chance; all 1 on a fair wheel."""
        given = [
            Fraction(self.spec.weights.get(pocket, 1)).limit_denominator(10_000) for pocket in self.pockets
        ]
        scale = math.lcm(*(weight.denominator for weight in given))
        whole = [int(weight * scale) for weight in given]
        common = math.gcd(*whole)
        return MappingProxyType({p: weight // common for p, weight in zip(self.pockets, whole, strict=True)})

    @cached_property
    def total_weight(self) -> int:
        return sum(self.weights.values())

    @property
    def biased(self) -> bool:
        return len(set(self.weights.values())) > 1

    @cached_property
    def spots(self) -> Mapping[str, Spot]:
        return MappingProxyType(build_spots(self.colours, self.spec.payouts))

    @cached_property
    def calls(self) -> Mapping[str, Stakes]:
        """Each call bet's number of chips on each spot."""
        spots = Spellings(self.pockets, self.colours, self.spots, {}).chips
        return {
            bet_name(call): {spot: count for name, count in chips.items() for spot in spots(name) or ()}
            for call, chips in self.spec.calls.items()
        }

    def chance(self, *pockets: str | int) -> Fraction:
        """The chance that one of `pockets` comes up."""
        return Fraction(
            sum(self.weights[pocket] for pocket in set(map(self.pocket, pockets))), self.total_weight
        )

    def pocket_at(self, uniform: float) -> str:
        """The pocket that a uniform draw from [0, 1) stands for."""
        if not isinstance(uniform, float | Real) or not 0 <= uniform < 1:
            raise refused("A draw must be from 0 up to 1, not {value}.", value=quoted(uniform))
        return self.pockets[bisect(self._cumulative_weights, int(uniform * self.total_weight))]

    def sample(self, n: int, seed: int | str | None = None) -> list[str]:
        """The pockets of `n` spins."""
        return [self.pocket_at(uniform) for uniform in uniforms(n, seed)]

    def to_frame(self) -> Any:
        """The wheel as a pandas DataFrame: a row for each pocket, with the outside bets that it wins."""
        kinds = [kind for kind in ("parity", "half", "dozen", "column") if kind in self.spec.payouts]
        won = {(pocket, spot.kind): spot.name for spot in self.spots.values() for pocket in spot.pockets}
        rows = [
            (
                pocket,
                self.colours[pocket],
                float(self.chance(pocket)),
                *(won.get((pocket, kind)) for kind in kinds),
            )
            for pocket in sorted(self.pockets, key=label_order)
        ]
        return data_frame(["pocket", "colour", "probability", *kinds], rows)

    def pocket(self, label: object) -> str:
        pocket = as_text(label).strip()
        if pocket not in self.colours:
            raise refused(
                "{label} is not on this wheel, which has {pockets}.",
                label=quoted(label),
                pockets=self.pocket_summary,
            )
        return pocket

    @property
    def pocket_summary(self) -> str:
        if self.zeros:
            return message("1 to {last} and {zeros}", last=self.numbers, zeros=", ".join(self.zeros))
        return message("1 to {last}", last=self.numbers)

    def chips(self, bet: object) -> Stakes:
        """The spots that a bet's name stands for, and how many chips go on each."""
        if isinstance(bet, str) and bet in self.spots:
            return {bet: 1}
        if chips := self._spellings.chips(bet):
            return chips
        raise self._spellings.refusal(bet, self.pocket_summary)

    def stakes(self, bets: Mapping[Any, Any]) -> dict[str, int]:
        """Bets as people name them, turned into the total on each spot. Limits are not applied."""
        if not isinstance(bets, Mapping):
            raise refused(
                "Give bets with their stakes, as in {example}, not {value}.",
                example={"17": self.chip},
                value=quoted(bets),
            )
        totals: dict[str, int] = {}
        for bet, amount in bets.items():
            for spot, count in self.chips(bet).items():
                totals[spot] = totals.get(spot, 0) + count * self.whole_chips(amount, message("A stake"))
        return totals

    def check(self, stakes: Stakes, cash: int | None = None) -> None:
        """Refuses stakes that pass a limit of the table, or `cash`."""
        if not isinstance(stakes, Mapping) or not all(isinstance(stake, int) for stake in stakes.values()):
            stakes = self.stakes(stakes)
        if cash is not None and not isinstance(cash, int):
            real_number(cash, message("The cash"))
        limit, most_spots = self.max_bet or MAX_AMOUNT, self.spec.max_spots
        for spot, amount in stakes.items():
            if amount > limit:
                values = {
                    "limit": self.money(limit),
                    "amount": self.money(amount),
                    "spot": shown(as_text(spot)),
                }
                raise refused(
                    "The limit on one spot is {limit}, and that would put {amount} on {spot}.", **values
                )
        if most_spots is not None and len(stakes) > most_spots:
            raise RouletteError(
                plural(
                    "This table takes a bet on only one spot a spin.",
                    "This table takes a bet on only {count} spots a spin.",
                    most_spots,
                )
            )
        total = sum(stakes.values())
        if cash is not None and total > cash:
            raise refused(
                "That would stake {total}, and you have {cash}.",
                total=self.money(total),
                cash=self.money(cash),
            )

    def whole_chips(self, amount: object, what: str) -> int:
        what = what if isinstance(what, str) else quoted(what)
        money = whole_number(amount, what, 1 if self.chip == 1 else -MAX_AMOUNT)
        if money % self.chip or money < 1:
            values = {"what": what, "chip": self.money(self.chip), "amount": self.money(money)}
            if money < 1:
                raise refused("{what} must be at least {chip}, not {amount}.", **values)
            raise refused("{what} must be a multiple of {chip}, not {amount}.", **values)
        return money

    @property
    def title(self) -> str:
        """The name for a screen: a preset's is a message, and a teacher's own is their text."""
        if self.name in PRESETS:
            return TABLE_TITLES[self.name]
        if self.name.casefold() in (title.casefold() for title in TABLE_TITLES.values()):
            return message("{table} (your own)", table=self.name)
        return self.name

    @property
    def name_in_files(self) -> str:
        """`name`, for a spreadsheet's cell or a file's name. The neutral wording changes two presets'."""
        return catalogued(self.name) if self.name in PRESETS else self.name

    def money(self, amount: float | Fraction, *, signed: bool = False) -> Message:
        """An amount in this table's currency, as people read it."""
        real_number(amount, message("An amount"))
        return money(amount, self.spec.currency, signed=signed)

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self.pockets, self.colours, self.spots, self.calls)

    @cached_property
    def _cumulative_weights(self) -> list[int]:
        return list(accumulate(self.weights.values()))

    def _resized(self, count: int) -> dict[str, Any]:
        if count == self.numbers:
            return {}
        if not self.spec.resizable:
            raise refused(
                "The {name} wheel has a fixed size: `numbers` needs a table like outlast.", name=self.title
            )
        if self.name in PRESETS and (preset := _preset(self.name)).numbers == count:
            return {"pockets": preset.pockets, "colours": preset.spec.colours, "weights": {}}
        return resized_wheel({zero: self.colours[zero] for zero in self.zeros}, count)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.spec == other.spec

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since the exact engine looks a table up in a cache for every result."""
        return hash((self.name, self.pockets, self.bankroll))

    def __reduce__(self) -> tuple[type["Rules"], tuple[TableSpec]]:
        return Rules, (self.spec,)

    def __repr__(self) -> str:
        return f"<Rules {self.name}: {self.pocket_summary}; start {self.money(self.bankroll)}>"

    def _repr_html_(self) -> Markup:
        from roulette.rules.describe import describe, kinds_table, pocket_strip

        pockets = pocket_strip(self, sorted(self.pockets, key=label_order))
        summary = paragraph(describe(self), lead=joined([self.title, "."], ""))
        return for_notebook(summary, pockets, html_table(kinds_table(self)))


TableLike: TypeAlias = str | PathLike[str] | Rules

stored_rules = lru_cache(maxsize=32)(Rules.from_json)  # games, activities and questions repeat their tables


@cache
def _preset(name: str) -> Rules:
    path = Path(__file__).with_name("presets") / f"{name}.toml"
    return Rules(spec_from_text(path.read_text(encoding="utf-8"), name))


def _find(table: object) -> Rules:
    if isinstance(table, str) and (name := table.strip().lower()) in PRESETS:
        return _preset(name)
    if path := table_file(table):
        return Rules(read_spec(path))
    raise refused(
        "There is no table {name}. Choose {presets} or a .toml file.",
        name=quoted(table),
        presets=", ".join(PRESETS),
    )
