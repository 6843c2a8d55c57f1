"""A typed number as it is stored: with how its page wrote numbers, so that its mark never changes.

An entry is what was typed. If the page had a decimal comma, a marker follows: one unseen character, which is
taken out of whatever is typed. Stored answers hold these characters, so their meanings must stay.
"""

import re
from contextlib import suppress

from roulette.errors import RouletteError
from roulette.lessons.answers.digits import respelled
from roulette.lessons.answers.reading import TypedNumber, how_read, read_steps
from roulette.lessons.answers.vocabulary import in_english
from roulette.text.messages import Message
from roulette.text.number_format import ENGLISH_NUMBERS, NumberFormat
from roulette.text.words import Words

_POINT, _COMMA, _COMMA_AND_POINT = "\u206d", "\u206e", "\u206f"
_FORMATS = {
    _POINT: ENGLISH_NUMBERS,
    _COMMA: NumberFormat(decimal=",", group=" "),
    _COMMA_AND_POINT: NumberFormat(decimal=",", group="."),
}
_MARKER = re.compile(f"([{''.join(_FORMATS)}])")


def entry_of(typed: str, words: Words) -> str:
    """`words` is of the page on which it was typed.

    Words that only its catalogue knows are put in English after the marker, since that file may be gone.

    >>> [float(steps_in(entry_of("2,500", Words(language=code)))[0].value) for code in ("en", "fr")]
    [2500.0, 2.5]
    """
    typed, marker = without_markers(typed).strip(), _marker_for(words.number_format)
    english = in_english(typed, words)
    if english != typed and not _steps_or_none(typed + marker) and _steps_or_none(english + marker):
        return typed + marker + english
    return typed + marker if typed and marker != _POINT else typed


def without_markers(typed: str) -> str:
    return _MARKER.sub("", typed)


def as_typed(entry: str) -> str:
    return _MARKER.split(entry, maxsplit=1)[0].strip()


def steps_in(entry: str) -> list[TypedNumber]:
    return read_steps(*_to_read(entry))


def reading_of(entry: str) -> Message:
    return how_read(*_to_read(entry))


def for_box(entry: str, words: Words) -> str:
    """What was typed, unless this page would take it for another number when it is sent again.

    >>> [for_box(entry_of(typed, Words(language="fr")), Words(language="en")) for typed in ("0,5", "2,500")]
    ['0,5', '2.500']
    """
    typed, numbers = as_typed(entry), _to_read(entry)[1]
    if entry_of(typed, words) == entry or not (meant := _steps_or_none(entry)):
        return typed
    spellings = typed, respelled(typed, numbers, words.number_format), _to_read(entry)[0]
    return next((text for text in spellings if _steps_or_none(entry_of(text, words)) == meant), "")


def _marker_for(numbers: NumberFormat) -> str:
    return _POINT if numbers.decimal != "," else _COMMA_AND_POINT if numbers.group == "." else _COMMA


def _to_read(entry: str) -> tuple[str, NumberFormat]:
    typed, *rest = _MARKER.split(entry, maxsplit=1)
    marker, english = rest or (_POINT, "")
    return english or typed, _FORMATS[marker]


def _steps_or_none(entry: str) -> list[TypedNumber] | None:
    with suppress(RouletteError):
        return steps_in(entry)
    return None
