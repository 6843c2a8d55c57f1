"""`NumberFormat`: how one region writes numbers, percentages and money.

The code and every catalogue write them the English way. They are rewritten last, in the whole sentence, so
one Spanish catalogue serves both Spain and Mexico.
"""

import re
from dataclasses import asdict, dataclass
from typing import Self

NO_BREAK = "\N{NO-BREAK SPACE}"
# Unicode sets these characters aside for a program's own use. None is left in a finished text.
CURRENCY_START, CURRENCY_END = "\ufde0", "\ufde1"
_MARKS, _STAND_INS = ",.%$£€`", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
_HIDE, _RESTORE = str.maketrans(_MARKS, _STAND_INS), str.maketrans(_STAND_INS, _MARKS, "\ufde0\ufde1")

_EXAMPLES = re.compile(
    r"12(?P<group>\D?)345(?P<decimal>\D)6 \| 1(?P<four>\D?)234 \| 50(?P<percent>\s?)% \| "
    r"(?P<money>\$\s?5|5\s?\$) \| 0(?P=decimal)1(?P<list>\D{1,3})0(?P=decimal)2"
)
_NUMBER = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
_CURRENCY = rf"[$£€]|{CURRENCY_START}[^{CURRENCY_END}]*{CURRENCY_END}"
_FIGURE = re.compile(rf"(?P<currency>{_CURRENCY})?(?P<number>{_NUMBER})(?P<percent>\s?%)?")
_ITEM = rf"(?:{_CURRENCY})?{_NUMBER}(?:\s?%)?"
_PIECE = re.compile(
    r"`[^`]*`|\bhttps?://\S+|[0-9]+(?:\.[0-9]+){2,}"  # code, an address and a version stay as they are
    rf"|(?P<formula>\$\$.+?\$\$)|(?P<figures>{_ITEM}(?:, [−+]?{_ITEM})*)",
    re.DOTALL,
)
_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9])")


def kept_as_typed(text: str) -> str:
    """A user's text, in a form that `NumberFormat.rewrite` gives back unchanged."""
    return text.translate(_HIDE)


@dataclass(frozen=True)
class NumberFormat:
    """
    >>> spain = NumberFormat.from_examples("12.345,6 | 1234 | 50 % | 5 $ | 0,1; 0,2")
    >>> spain.rewrite("−$12,000.50 is 2.7% of 1,234. Try 0.1, 0.25, 1.").replace(NO_BREAK, " ")
    '−12.000,50 $ is 2,7 % of 1234. Try 0,1; 0,25; 1.'
    """

    decimal: str = "."
    group: str = ","
    groups_four_digits: bool = True
    before_percent: str = ""
    currency_last: bool = False
    beside_currency: str = ""
    between_decimals: str = ", "  # in a list

    @classmethod
    def from_examples(cls, examples: str) -> Self | None:
        """From the five that a catalogue translates. None if they are not those five."""
        if not (found := _EXAMPLES.fullmatch(examples.strip())) or found["group"] == found["decimal"]:
            return None
        return cls(
            found["decimal"],
            found["group"].replace(" ", "\N{NARROW NO-BREAK SPACE}"),
            bool(found["four"]),
            found["percent"] and NO_BREAK,
            found["money"].endswith("$"),
            NO_BREAK * (len(found["money"]) > 2),
            found["list"].replace(" ;", f"{NO_BREAK};"),
        )

    @property
    def for_scripts(self) -> dict[str, object]:
        """What ui/kit/numbers.js takes: only what differs from English."""
        english = asdict(ENGLISH_NUMBERS)
        return {name: value for name, value in asdict(self).items() if value != english[name]}

    def rewrite(self, english: str) -> str:
        return _PIECE.sub(self._piece, english).translate(_RESTORE)

    def _piece(self, found: re.Match[str]) -> str:
        if found["formula"]:  # TeX would put a space after a bare comma
            return found[0] if self.decimal == "." else _POINT.sub(f"{{{self.decimal}}}", found[0])
        if not found["figures"]:
            return found[0]
        between = self.between_decimals if _POINT.search(found[0]) else ", "
        return between.join(_FIGURE.sub(self._figure, item) for item in found[0].split(", "))

    def _figure(self, found: re.Match[str]) -> str:
        whole, point, places = found["number"].partition(".")
        group = self.group if self.groups_four_digits or len(whole) > len("1,234") else ""
        number = whole.replace(",", group) + (point and self.decimal) + places
        if found["percent"]:
            number += f"{self.before_percent}%"
        if not (currency := (found["currency"] or "").strip(CURRENCY_START + CURRENCY_END)):
            return number
        if self.currency_last:
            return number + self.beside_currency + currency.strip()
        return (currency.strip() + self.beside_currency if self.beside_currency else currency) + number


ENGLISH_NUMBERS = NumberFormat()
