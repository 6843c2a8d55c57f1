"""Punctuation between texts that are not one message. French has a space before a colon or a semicolon."""

from collections.abc import Iterable
from functools import reduce

from roulette.text.messages import message_in

COLON = message_in("after a label", "{label}:", label="")


def with_semicolons(items: Iterable[str]) -> str:
    """It needs at least one."""
    return reduce(lambda one, other: message_in("two items", "{one}; {other}", one=one, other=other), items)


def with_commas(formulas: Iterable[str]) -> str:
    """A language with a decimal comma puts something else between them."""
    return reduce(
        lambda one, other: message_in("two formulas", "{one}, {other}", one=one, other=other), formulas
    )
