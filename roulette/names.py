"""People's names: what may be one, when two are the same, and how one names a file."""

import re
import unicodedata
from functools import lru_cache

from roulette.errors import refused

MAX_NAME = 40
MAX_FILE_NAME = 200  # bytes. File systems allow 255, and an ending and a browser's “(1)” are still to come

# Pasted text brings these along: soft hyphens, zero-width spaces, direction marks, blank fillers.
_STRAYS = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0]"
)
# Some scripts and emoji need these to be drawn properly, but they do not make another name.
_SHAPERS = re.compile("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]")
# One sign, as different keyboards and autocorrection type it.
_KEYBOARDS = str.maketrans(
    dict.fromkeys("`\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2012\u2013\u2014\u2212", "-")
    | {"\u0219": "\u015f", "\u021b": "\u0163"}  # Romanian s and t, with a comma or a cedilla
    | {"\u06cc": "\u064a", "\u06a9": "\u0643"}  # yeh and kaf, from a Persian or an Arabic keyboard
)


def tidy_name(text: str, most: int = MAX_NAME) -> str:
    """The name as it will be shown, or a refusal.

    >>> tidy_name("  Ada   Lovelace ")
    'Ada Lovelace'
    """
    too_long = refused("A name may have at most {most} characters.", most=most)
    if len(text) > 20 * most:
        raise too_long
    name = unicodedata.normalize("NFC", " ".join(_STRAYS.sub("", text).split()))
    if len(name) > most:
        raise too_long
    if not name_key(name):
        raise refused("Type a name.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise refused("A name cannot contain control characters.")
    return name


@lru_cache(maxsize=8192)  # a newcomer's name is compared with all the others
def name_key(text: str) -> str:
    """Equal for names that differ only in letter case, spacing, Unicode form or the keyboard used.

    >>> name_key(" STRASSE") == name_key("Straße"), name_key("O'Neil") == name_key("O’Neil")
    (True, True)
    """
    # An acute accent that is typed for an apostrophe has by now become a space with an accent.
    return spelling_key(text).replace(" \u0301", "'").translate(_KEYBOARDS)


def any_order_key(text: str) -> str:
    """A `name_key` that is also the same with the family name first or last. It chooses a student's numbers.

    >>> any_order_key("Lovelace, Ada") == any_order_key("ada lovelace")
    True
    """
    return " ".join(sorted(name_key(text).replace(",", " ").split()))


def spelling_key(text: str) -> str:
    """Folds only case, spacing and Unicode form. It is stored with each account, so it must never change."""
    visible = unicodedata.normalize("NFKD", _SHAPERS.sub("", _STRAYS.sub("", text)))
    folded = unicodedata.normalize("NFKD", visible.casefold()).casefold()
    # Turkish pairs dotless i with I, and i with dotted I.
    folded = folded.replace("\u0131", "i").replace("i\u0307", "i")
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def as_file_name(text: str, most_bytes: int = MAX_FILE_NAME) -> str:
    """Its words, joined by hyphens. A vowel sign or an accent is part of its word.

    >>> as_file_name("../रीमा: Dice?")
    'रीमा-Dice'
    """
    visible = _SHAPERS.sub("", text)
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" or c == "_" else " " for c in visible)
    return "-".join(spaced.split()).encode()[:most_bytes].decode(errors="ignore")
