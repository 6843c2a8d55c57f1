"""A made-up language. A Latin word or an English number on a screen has then bypassed the catalogue."""

import re
from string import ascii_letters

from babel.messages.pofile import write_po

from roulette.text.catalogues import NUMBER_EXAMPLES
from roulette.text.extraction import language_template

_GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2)
_KEPT = re.compile(r"(?s)(\$\$.*\$\$|\{[^{}]*\}|<[^<>]+>|&\w+;)")  # formulas, placeholders, tags, entities
_NUMBERS = "12 345·6 | 1 234 | 50 % | 5 $ | 0·1; 0·2"
_ENGLISH = re.compile(r"[A-Za-z]{2,}|[$£€]\d[\d.,]*|\d+(?:[.,]\d+)+%?|\d+%")


def in_greek(text):
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(_GREEK) for part in parts[::2]]
    return "".join(parts)


def write_pseudo_catalogue(path):
    catalogue = language_template()
    catalogue.fuzzy, catalogue.locale = False, "el"
    for entry in catalogue:
        if entry.id:
            entry.string = tuple(map(in_greek, entry.id)) if entry.pluralizable else in_greek(entry.id)
    catalogue.get(NUMBER_EXAMPLES.template, NUMBER_EXAMPLES.context).string = _NUMBERS
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path


def english_words(text, *users_texts):
    """The words of two Latin letters or more and the English numbers, leaving out what users typed."""
    for typed in users_texts:
        text = text.replace(typed, " ")
    return sorted(set(_ENGLISH.findall(text)))
