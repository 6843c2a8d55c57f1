"""`Catalogue`: a gettext .po file. It is read as it is, so that no compiled copy can go stale.

A language is one file. Its neutral wording is there too, as translations of the English neutral wording.
"""

import gettext
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from roulette.text.messages import Forms, message_in
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat

LOCALE = Path(__file__).with_name("locale")
NEUTRAL = LOCALE / "neutral.po"
ENGLISH = "en"
SHIPPED = (ENGLISH, "fr", "es")
_ENGLISH_RULE = "n != 1"

LANGUAGE_NAME = message_in("this language’s own name", "English")
# Its translation sets the `NumberFormat`. A copy whose context ends in " in MX US" sets it for those regions.
NUMBER_EXAMPLES = message_in("number format", "12,345.6 | 1,234 | 50% | $5 | 0.1, 0.2")

Key = tuple[str | None, str]  # a message's context and its template


def neutral_context(context: str | None) -> str:
    return f"neutral {context}" if context else "neutral"


@dataclass(frozen=True, eq=False)
class Catalogue:
    entries: Mapping[Key, Forms] = field(default_factory=dict)
    code: str = ENGLISH  # of its language, such as "fr"
    plural_rule: str = _ENGLISH_RULE  # in C, as a .po file has it
    english_plurals: Mapping[Key, Forms] = field(default_factory=dict)

    @cached_property
    def plural_form(self) -> Callable[[int], int]:
        return gettext.c2py(self.plural_rule)

    @cached_property
    def packed(self) -> str:
        """As JSON, for the site. A browser's Python would take seconds over a .po file."""
        rows = [[*key, *forms] for key, forms in self.entries.items()]
        return json.dumps([self.code, self.plural_rule, rows], ensure_ascii=False, separators=(",", ":"))

    @property
    def language_name(self) -> str:
        key = LANGUAGE_NAME.context, LANGUAGE_NAME.template
        return self.entries.get(key, [LANGUAGE_NAME.template if self.code == ENGLISH else self.code])[0]

    @cached_property
    def number_examples(self) -> Mapping[tuple[str, ...], str]:
        """By the regions that they are for. The usual ones are under ()."""
        return {
            tuple(context.partition(" in ")[2].split()): forms[0]
            for (context, template), forms in self.entries.items()
            if template == NUMBER_EXAMPLES.template and context
        }

    def regions_like(self, region: str) -> tuple[str, ...]:
        """The regions that write numbers as this one does, or none if it writes them the usual way."""
        return next((regions for regions in self.number_examples if region in regions), ())

    def number_format(self, region: str = "") -> NumberFormat:
        examples = self.number_examples.get(self.regions_like(region), "")
        return NumberFormat.from_examples(examples) or ENGLISH_NUMBERS


def is_file(language: str) -> bool:
    return language.lower().endswith((".po", ".pot"))


def catalogue_of(language: str) -> Catalogue:
    """`language` is one that we ship, such as "fr" or "es-MX", or the path of a file."""
    code = language.partition("-")[0]
    if is_file(language):
        return read_catalogue(Path(language))
    return read_catalogue(LOCALE / f"{code}.po") if code in SHIPPED and code != ENGLISH else _NO_CATALOGUE


def packed_path(path: Path) -> Path:
    """Where the site puts a catalogue in a browser, in place of its .po file."""
    return LOCALE / f"{path.stem}.json"


@cache
def read_catalogue(path: Path) -> Catalogue:
    """An entry that is blank, or is marked as needing work, is left out."""
    if packed_path(path).exists():
        language, plural_rule, rows = json.loads(packed_path(path).read_bytes())
        return Catalogue({(row[0], row[1]): tuple(row[2:]) for row in rows}, language, plural_rule)
    import polib

    file = polib.pofile(path.read_text(encoding="utf-8-sig") + "\n")
    entries: dict[Key, Forms] = {
        (entry.msgctxt, entry.msgid): tuple(form for _, form in sorted(entry.msgstr_plural.items()))
        or (entry.msgstr,)
        for entry in file.translated_entries()
    }
    rule = re.search(r"plural\s*=\s*([^;]+)", file.metadata.get("Plural-Forms", ""))
    code = re.match(r"[a-z]*", file.metadata.get("Language", "").lower())
    plurals: dict[Key, Forms] = {
        (each.msgctxt, each.msgid): (each.msgid, each.msgid_plural) for each in file if each.msgid_plural
    }
    return Catalogue(entries, code[0] if code else "", rule[1] if rule else _ENGLISH_RULE, plurals)


_NO_CATALOGUE = Catalogue()
