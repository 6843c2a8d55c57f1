"""Punctuation between texts that are not one message. French has a space before a colon or a semicolon."""

from collections.abc import Iterable

from roulette.text.messages import Message, joined, message_in

COLON = message_in("after a label", "{label}:", label="")
_SEMICOLON = message_in("two items", "{one}; {other}", one="", other="")
_COMMA = message_in("two formulas", "{one}, {other}", one="", other="")


def with_semicolons(items: Iterable[str]) -> Message:
    return _separated(items, _SEMICOLON)


def with_commas(formulas: Iterable[str]) -> Message:
    """A language with a decimal comma puts something else between them."""
    return _separated(formulas, _COMMA)


def _separated(items: Iterable[str], separator: Message) -> Message:
    return joined([part for item in items for part in (separator, item)][1:], "")
