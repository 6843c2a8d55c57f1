"""`PaperVersion`: what chooses the numbers of one printed paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from roulette.lessons.bank.generator import Generator
from roulette.lessons.bank.problem import Problem
from roulette.lessons.bank.version import Version
from roulette.lessons.catalogue import DEFAULT_TABLE
from roulette.names import as_file_name
from roulette.rules.table import Rules
from roulette.text.catalogues import ENGLISH, is_file
from roulette.text.messages import message
from roulette.text.words import Words

DEFAULT_SEED = 0


def language_in_file_name(words: Words) -> str:
    """The ending that keeps one language's paper from overwriting another's. English has none.

    >>> [language_in_file_name(Words(language=language)) for language in ("en", "fr", "es-MX")]
    ['', '-fr', '-es-mx']
    """
    language = words.language_in_force
    name = as_file_name((Path(language).stem if is_file(language) else language).lower())
    return "" if language == ENGLISH else f"-{name}"


@dataclass(frozen=True)
class PaperVersion:
    """The teacher's table and version, and in a class set whose paper it is."""

    table: Rules | None = None  # without one, each paper has a wheel that is drawn from its seed
    number: int = DEFAULT_SEED
    student: str = ""  # what tells them from every other student

    @classmethod
    def for_everybody(cls, table: Rules | None, number: int) -> "PaperVersion":
        """Of a paper to photocopy. The usual one is on the wheel that the lessons' own examples use."""
        return cls(table or (Rules.load(DEFAULT_TABLE) if number == DEFAULT_SEED else None), number)

    @property
    def caption(self) -> str:
        if self.table:
            return message("Table: {table} · Version {seed}", table=self.table.title, seed=self.number)
        return message("Version {seed}", seed=self.number)

    def in_file_name(self, words: Words) -> str:
        """The part of a file's name that keeps one version from overwriting another."""
        table = (
            as_file_name(words.for_files.of(self.table.name_in_files).lower()) if self.table else "version"
        )
        return f"{table}-{self.number}{'-neutral' if words.neutral else ''}{language_in_file_name(words)}"

    def seed(self, paper: str) -> str:
        """No screen has such a seed, so no screen shows a paper's working."""
        return f"paper/{paper}/{self.number}/{self.student}"

    def problems(self, paper: str, generators: Sequence[Generator]) -> list[Problem]:
        """One from each generator, all on one wheel. A generator that comes twice gives two."""
        seed = self.seed(paper)
        wheel = Version(seed, self.table).rules
        return [
            generator.draw(f"{seed}/{generators[:place].count(generator)}", wheel)
            for place, generator in enumerate(generators)
        ]
