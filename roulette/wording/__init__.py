"""The neutral wording: a spinner, points and predictions in place of the casino.

The product is written once, in the casino's words. The glossaries beside this file
(`phrase = "neutral phrase"`) turn any of its sentences into the neutral form.
"""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_AMOUNT = r"(\d(?:[\d,]*\d)?(?:\.\d+)?)"


@dataclass(frozen=True)
class Words:
    """Call it on the product's own text. Users' text goes in as keywords, and is never reworded.

    >>> Words(neutral=True)("Bet on red, {name}: it pays $1.", name="Bet")
    'Predict red, Bet: it scores 1 point.'
    """

    neutral: bool = False
    currencies: tuple[str, ...] = ()  # those of a teacher's own tables

    def __call__(self, text: str, /, **verbatim: object) -> str:
        if self.neutral:
            signs = "|".join(map(re.escape, ("$", "£", "€", *filter(None, self.currencies))))
            text = re.sub(f"(?:{signs}){_AMOUNT}", _points, text)
            text = _pattern().sub(_reword, text)
        return text.format(**verbatim) if verbatim else text


def _points(match: re.Match[str]) -> str:
    return f"{match[1]} point{'' if match[1] == '1' else 's'}"


def _reword(match: re.Match[str]) -> str:
    phrase = _glossary()[match[0].lower()]
    return phrase[:1].upper() + phrase[1:] if match[0][0].isupper() else phrase


@cache
def _glossary() -> dict[str, str]:
    phrases: dict[str, str] = {}
    for path in sorted(Path(__file__).parent.glob("*.toml")):
        phrases |= tomllib.loads(path.read_text(encoding="utf-8"))
    return {phrase.lower(): neutral for phrase, neutral in phrases.items()}


@cache
def _pattern() -> re.Pattern[str]:
    """The longest phrase wins, and `{placeholders}` are left alone."""
    phrases = "|".join(map(re.escape, sorted(_glossary(), key=len, reverse=True)))
    return re.compile(rf"(?<![\w{{])(?:{phrases})(?![\w}}])", re.IGNORECASE)
