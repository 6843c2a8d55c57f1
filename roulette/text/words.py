"""`Words`: the language and the wording of one page or command."""

import os
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, Self

from roulette.text import messages
from roulette.text.catalogues import (
    ENGLISH,
    NEUTRAL,
    Catalogue,
    catalogue_of,
    is_file,
    neutral_context,
    read_catalogue,
)
from roulette.text.messages import Message
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat

LANGUAGE_VARIABLE = "ROULETTE_CATALOGUE"  # the language wherever none is given: a code, or a .po file
NEUTRAL_VARIABLE = "ROULETTE_NEUTRAL"  # set where even a cell's plain results must be neutral


@dataclass(frozen=True)
class Words:
    """With `neutral`, a spinner, points and predictions take the casino's place.

    >>> from roulette.text.numbers import money
    >>> Words(neutral=True).of(money(1, "$")), Words(neutral=True).of("Roulette, as a user typed it")
    ('1 point', 'Roulette, as a user typed it')
    >>> Words(language="es").of(money(12_345.5, "€")), Words(language="es-MX").of(money(12_345.5, "$"))
    ('12.345,50\\xa0€', '$12,345.50')
    """

    neutral: bool = False
    language: str = ""  # as `languages.checked_language` gives it. Without one, it is this process's

    @classmethod
    def in_force(cls) -> Self:
        """For an object that shows itself in a notebook, and so has no page to take its wording from."""
        return cls(NEUTRAL_VARIABLE in os.environ)

    def __call__(self, template: str, /, **values: object) -> str:
        """A message in this wording. The template must be a literal, so that Babel finds it."""
        return self.of(messages.message(template, **values))

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        return self.of(messages.plural(one, many, count, **values))

    def of(self, text: str | Exception) -> str:
        """A message, or a refusal's, in this wording. Any other text is a user's, and stays as it is."""
        said = text.args[0] if isinstance(text, Exception) and text.args else text
        if not isinstance(said, Message):
            return str(text)
        wording = self._wording
        if wording.numbers is ENGLISH_NUMBERS:
            return said.translated(wording.template_of)
        return wording.numbers.rewrite(said.translated(wording.template_of, to_be_rewritten=True))

    @property
    def language_in_force(self) -> str:
        return self.language or os.environ.get(LANGUAGE_VARIABLE) or ENGLISH

    @property
    def code(self) -> str:
        """Of the language, such as "fr", for a page's `lang`."""
        return self._wording.language.code

    @property
    def number_format(self) -> NumberFormat:
        return self._wording.numbers

    @property
    def for_files(self) -> Self:
        """For a file that another program reads, whose columns must not change with the language."""
        return replace(self, language=ENGLISH)

    @property
    def _wording(self) -> "_Wording":
        return _wording(bool(self.neutral), self.language_in_force)


class _Wording(NamedTuple):
    language: Catalogue
    neutral: Catalogue | None
    numbers: NumberFormat

    def template_of(self, said: Message) -> str:
        """What a language lacks is said in English, and still in neutral."""
        entries, key = self.language.entries, (said.context, said.template)
        if self.neutral:
            english = self.neutral.entries.get(key)
            forms = entries.get((neutral_context(said.context), english[0] if english else said.template))
            forms = forms or (None if english else entries.get(key))
        else:
            english, forms = None, entries.get(key)
        if not said.plural_form:
            return (forms or english or (said.template,))[0]
        many, count = said.plural_form
        if forms:
            return forms[min(self.language.plural_form(count), len(forms) - 1)]
        return (english or (said.template, many))[count != 1]


@cache
def _wording(neutral: bool, language: str) -> _Wording:
    catalogue = catalogue_of(language)
    numbers = catalogue.number_format("" if is_file(language) else language.partition("-")[2])
    return _Wording(
        catalogue,
        read_catalogue(NEUTRAL) if neutral else None,
        ENGLISH_NUMBERS if numbers == ENGLISH_NUMBERS else numbers,
    )
