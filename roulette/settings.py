"""What a command tells the kernels that it starts. Settings travel by environment, never by browser."""

import os
from pathlib import Path
from typing import ClassVar, Self

import msgspec

from roulette.text.catalogues import is_file
from roulette.text.words import LANGUAGE_VARIABLE, Words

SETTINGS_VARIABLE = "ROULETTE_SETTINGS"
VISIT_VARIABLE = "ROULETTE_VISIT"  # the page's place among all that the server has admitted, from 0


class KernelNote(msgspec.Struct, frozen=True):
    """What a kernel is told as it starts: JSON in one variable of its environment."""

    variable: ClassVar[str]

    @classmethod
    def from_environment(cls) -> Self | None:
        """None in a kernel that was told nothing of the kind."""
        text = os.environ.get(cls.variable)
        return msgspec.json.decode(text, type=cls) if text else None

    def to_environment(self) -> dict[str, str]:
        return {self.variable: msgspec.json.encode(self).decode()}


class LanguageOffer(KernelNote, frozen=True):
    """For a served page's Language menu."""

    variable = "ROULETTE_LANGUAGES"

    names: dict[str, str]  # by code


class Settings(KernelNote, frozen=True, kw_only=True):
    variable = SETTINGS_VARIABLE

    table: str | None = None  # `Rules.to_json()` of the table that was asked for
    seed: int | None = None
    neutral: bool = False
    language: str = ""  # as in `Words`
    login: bool = False
    data: str | None = None  # the database's folder, as an absolute path
    plotly_url: str | None = None  # set by the launcher

    @classmethod
    def worded(cls, words: Words) -> Self:
        return cls(neutral=words.neutral, language=words.language)

    @property
    def words(self) -> Words:
        return Words(self.neutral, self.language)

    def to_environment(self) -> dict[str, str]:
        """A cell's plain results take the language too. A kernel starts in another folder."""
        language = self.words.language_in_force
        language = str(Path(language).absolute()) if is_file(language) else language
        return super().to_environment() | {LANGUAGE_VARIABLE: language}
