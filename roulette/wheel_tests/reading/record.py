"""`Spins`: the record of a wheel, and what each way of writing a spin means."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from os import PathLike
from typing import Any

from roulette.errors import quoted, refused, whole_number
from roulette.rules.layout import label_order
from roulette.rules.names import shown
from roulette.rules.table import Rules
from roulette.text.messages import joined, message

MAX_SPINS = 10**9
MAX_LISTED = 25_000_000  # as many as the largest file can hold
# A pattern that a fair wheel makes less often than this is taken to have another cause.
UNLIKELY = 0.0001

# With five zeros and no 00, a faithful record is a 1 in 32 chance.
_TELLING_ZEROS = 5
_LONGEST_VALUE = 100
_COLOUR_WORDS = {
    word: colour
    for colour, words in {
        "red": "red r rouge rot rojo rosso rood",
        "black": "black b noir schwarz negro nero zwart",
        "green": "green g vert grün verde groen",
        "white": "white w blanc weiss blanco bianco wit",
        "blue": "blue bleu azul",
        "gold": "gold doré dorado",
    }.items()
    for word in words.split()
}
_COLOUR_SYMBOLS = str.maketrans(
    {"🔴": "red", "🟥": "red", "⚫": "black", "⬛": "black", "🟢": "green", "🟩": "green", "\ufe0f": ""}
)
_ZERO_WORDS = {"zero": "0", "zéro": "0", "cero": "0"} | dict.fromkeys(
    ("double zero", "double zéro", "doble cero"), "00"
)
_NUMBER = re.compile(r"([0-9]{1,9})(?:[.,]0*)?")
_SCIENTIFIC = re.compile(r"[0-9](\.[0-9]+)?e\+?0?[0-9]")
_LIKE_A_NUMBER = re.compile(r"\D?\d++([.,]\d++)?\D?")
_NUMBER_AND_COLOUR = re.compile(r"([0-9]{1,3}) ?\(?([^\W\d]+)\)?|([^\W\d]+) ?([0-9]{1,3})")


@dataclass(frozen=True, repr=False)
class Spins:
    """Recorded spins, as pocket labels or else as colours. A tally has no `order`."""

    rules: Rules
    counts: Mapping[str, int]
    order: Sequence[str] | None = None
    source: str = ""  # the part of a file that was read, in words
    remarks: str = ""  # the rows and columns that were passed over
    doubts: tuple[str, ...] = ()  # warnings that only the file can show

    @property
    def colours_only(self) -> bool:
        return not any(label in self.rules.colours for label in self.counts)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Signs that the record, and not the wheel, is at fault."""
        return (*self.doubts, *(self._lost_zeros() or self._unlisted()))

    def _unlisted(self) -> tuple[str, ...]:
        """A tally that leaves a label out may mean none, or may be part of a tally."""
        labels = fair_chances(self.rules, colours=self.colours_only)
        missing = [label for label in labels if label not in self.counts]
        if self.order is not None or not missing:
            return ()
        if not self.colours_only and not too_few_pockets(len(self.counts), len(self), self.rules):
            return ()
        in_order = missing if self.colours_only else sorted(missing, key=label_order)
        warning = message(
            "There is no count for {labels}, so 0 was taken. "
            "Give every count, with 0 for what never came up.",
            labels=joined(map(shown, in_order), ", "),
        )
        return (warning,)

    def _lost_zeros(self) -> tuple[str, ...]:
        zero, *others = self.rules.zeros or ("",)
        if self.colours_only or not others or any(self.counts.get(other) for other in others):
            return ()
        seen, expected = self.counts.get(zero, 0), len(self) / len(self.rules.pockets)
        missing = ", ".join(others)
        if seen >= _TELLING_ZEROS and seen > 1.25 * expected:
            return (
                message(
                    "There is no {missing}, and {zero} came up {seen:,} times where about "
                    "{expected:,.0f} would "
                    "be expected. A spreadsheet has probably merged them, by turning {other} into {zero}. "
                    "Format the cells as text and enter the zeros again.",
                    missing=missing,
                    zero=zero,
                    seen=seen,
                    expected=expected,
                    other=others[0],
                ),
            )
        if expected >= _TELLING_ZEROS:
            return (
                message(
                    "There is no {missing} in {spins:,} spins. Either this is a single-zero wheel, "
                    "or a spreadsheet has turned {other} into {zero}.",
                    missing=missing,
                    spins=len(self),
                    other=others[0],
                    zero=zero,
                ),
            )
        return ()

    def __len__(self) -> int:
        return sum(self.counts.values())

    def __iter__(self) -> Iterator[str]:
        return Counter(self.counts).elements() if self.order is None else iter(self.order)

    def __getitem__(self, index: int | slice) -> Any:
        if self.order is None:
            raise refused("These spins are a tally, so their order is not known.")
        return self.order[index]

    def __repr__(self) -> str:
        return f"<Spins: {len(self):,} on the {self.rules.name} wheel>"


def fair_chances(rules: Rules, *, colours: bool) -> dict[str, float]:
    """The chance of each pocket, or of each colour, whatever the table's weights."""
    if not colours:
        return dict.fromkeys(rules.pockets, 1 / len(rules.pockets))
    return {
        name: len(pockets) / len(rules.pockets) for name, pockets in rules.spec.colours.items() if pockets
    }


def too_few_pockets(distinct: int, spins: int, rules: Rules) -> bool:
    """Whether so many spins are `UNLIKELY` to keep to any `distinct` pockets."""
    size = len(rules.pockets)
    return 0 < distinct < size and math.comb(size, distinct) * (distinct / size) ** spins < UNLIKELY


def most(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def spelling(value: object) -> str:
    """A value without what typing and spreadsheets add. Zeros keep their length.

    >>> [spelling(value) for value in (17.0, " 07", "'00", '="00"', "0.0", "Rouge")]
    ['17', '7', '00', '00', '0', 'red']
    """
    text = str(value).strip()
    return text if len(text) > _LONGEST_VALUE else _respelled(text)


@lru_cache(1024)
def _respelled(text: str) -> str:
    text = (
        unicodedata.normalize("NFKC", text.translate(_COLOUR_SYMBOLS))
        .strip(" \t\r\n\ufeff\u200b'\"‘’“”=[],;")
        .casefold()
    )
    if number := _NUMBER.fullmatch(text):
        return number[1].lstrip("0") or number[1]
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return str(int(float(text)))
    return _ZERO_WORDS.get(text) or _COLOUR_WORDS.get(text.removesuffix("."), text)


def is_value(cell: str) -> bool:
    """Whether a cell was meant as a spin or a count, on any wheel and however mistyped. Titles are not."""
    text = spelling(cell)
    if both := _NUMBER_AND_COLOUR.fullmatch(text):
        text = text if len(both[2] or both[3]) == 1 else spelling(both[2] or both[3])
    return text in _COLOUR_WORDS or bool(_LIKE_A_NUMBER.fullmatch(text))


def label_of(value: object, rules: Rules) -> str | None:
    """The pocket or the colour that `value` names on this wheel. `17 black` is 17, if 17 is black."""
    text = spelling(value)
    if text in rules.colours or rules.spec.colours.get(text):
        return text
    if both := _NUMBER_AND_COLOUR.fullmatch(text):
        pocket, colour = spelling(both[1] or both[4]), spelling(both[2] or both[3])
        return pocket if rules.colours.get(pocket) == colour else None
    return None


def not_on_wheel(value: object, rules: Rules) -> str:
    text, said = spelling(value), quoted(value)
    if text in _COLOUR_WORDS.values():
        colours = joined(map(shown, rules.spec.colours), ", ")
        return message(
            "{value} is not on this wheel, whose colours are {colours}.", value=said, colours=colours
        )
    problem = message(
        "{value} is not on this wheel, which has {pockets}.", value=said, pockets=rules.pocket_summary
    )
    return joined(
        [problem, message("For a wheel with 00, choose the American table.") if text == "00" else ""]
    )


def mixed_kinds(value: object, label: str, rules: Rules) -> str:
    if label in rules.colours:
        problem = message("{value} is a number among colours.", value=quoted(value))
    else:
        problem = message("{value} is a colour among numbers.", value=quoted(value))
    return joined([problem, message("Give every spin as a number, or every spin as a colour.")])


def as_spins(spins: Spins | Mapping[Any, int] | Iterable[Any], rules: Rules) -> Spins:
    """Labels in order, or a mapping of label to count, checked against the wheel."""
    if isinstance(spins, Spins):
        if spins.rules == rules:
            return spins
        counts = {label: n for label, n in spins.counts.items() if n or label_of(label, rules)}
        moved = as_spins(counts if spins.order is None else spins.order, rules)
        return replace(spins, rules=rules, counts=moved.counts, order=moved.order)
    is_text = isinstance(spins, str | bytes | bytearray | PathLike)
    if is_text or not isinstance(spins, Iterable) or getattr(spins, "ndim", 1) != 1:
        raise refused(
            "Give a list of spins or a mapping of pocket to count, not {value}. read_spins() reads a file.",
            value=quoted(spins),
        )
    series: Any = spins
    if str(getattr(series, "name", "")) == "count" and hasattr(series, "items"):  # pandas' value_counts()
        spins = dict(series.items())
    if isinstance(spins, Mapping):
        tally: Counter[str] = Counter()
        for label, count in zip(_labels(spins, rules), spins.values(), strict=True):
            tally[label] += whole_number(
                count, message("The count of {label}", label=shown(label)), 0, MAX_SPINS
            )
        return checked(Spins(rules, dict(tally)))
    order = _labels(spins, rules)
    return checked(Spins(rules, dict(Counter(order)), order))


def checked(spins: Spins) -> Spins:
    if not (count := sum(spins.counts.values())):  # len() overflows at 2**31 in a browser
        raise refused("There are no spins to test.")
    whole_number(count, message("The number of spins"), 1, MAX_SPINS)
    return spins


def _labels(values: Iterable[Any], rules: Rules) -> tuple[str, ...]:
    """`values` may never end."""
    labels: list[str] = []
    known: dict[str, str] = {}
    for value in islice(values, MAX_LISTED + 1):
        text = quoted(value) if isinstance(value, int) and abs(value) > MAX_SPINS else str(value)
        if not (label := known.get(text)):
            label = label_of(text, rules)
            if label is None or (labels and (label in rules.colours) != (labels[0] in rules.colours)):
                problem = mixed_kinds(text, label, rules) if label else not_on_wheel(text, rules)
                number = len(labels) + 1
                if isinstance(values, Mapping):
                    raise refused("Entry {number:,}: {problem}", number=number, problem=problem)
                raise refused("Spin {number:,}: {problem}", number=number, problem=problem)
            known[text] = label
        labels.append(label)
    if len(labels) > MAX_LISTED:
        raise refused("A list holds at most {most:,} spins. Give their counts instead.", most=MAX_LISTED)
    return tuple(labels)
