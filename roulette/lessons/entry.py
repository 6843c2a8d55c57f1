"""`CatalogueEntry`: what a lesson's folder says of itself, as `ENTRY` in its `__init__.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any

from roulette.errors import RouletteError
from roulette.rules.table import Rules
from roulette.text.messages import Message, message


@dataclass(frozen=True, eq=False)
class CatalogueEntry:
    package: str
    number: int
    title: Message
    summary: Message
    bets: tuple[str, ...]  # what its worksheet needs of a table
    explorers: Mapping[str, str]  # what `Lesson.explore` calls each, and its name in explorers.py
    # The fingerprint of each question that we have reworded, with the one that stored answers know it by.
    reworded: Mapping[str, str] = field(default_factory=dict)

    @property
    def slug(self) -> str:
        return self.package.rpartition(".")[2].replace("_", "-")

    @property
    def filename(self) -> str:
        return f"{self.number}-{self.slug}.ipynb"

    def part(self, module: str, name: str) -> Any:
        """Imported on use, so that only the lessons that need SciPy pay for it."""
        return resolve_name(f"{self.package}.{module}:{name}")

    def check(self, rules: Rules) -> None:
        """Refuses a table on which this lesson's questions would make no sense."""
        for bet in self.bets:
            if bet not in rules.spots:
                refusal = message(
                    "Lesson {number} needs a bet on {bet}, which the {table} table does not take. "
                    "Try american, european, french or en-prison.",
                    number=self.number, bet=bet, table=rules.title,
                )  # fmt: skip
                raise RouletteError(refusal)
            if rules.chance(*rules.spots[bet].pockets) in (0, 1):
                refusal = message(
                    "Lesson {number} needs a bet on {bet} that can both win and lose, "
                    "unlike at the {table} table.",
                    number=self.number, bet=bet, table=rules.title,
                )  # fmt: skip
                raise RouletteError(refusal)
