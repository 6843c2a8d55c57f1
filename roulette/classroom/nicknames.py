"""Nicknames: the ones on offer, and what a typed one may be."""

import secrets
from collections.abc import Container, Iterable
from itertools import count

from roulette.errors import refused
from roulette.names import name_key, tidy_name

MAX_LENGTH = 20
DEMO, REMOVED = "Demo", "Removed"

_ADJECTIVES = (
    "Amber", "Brave", "Bright", "Calm", "Clever", "Cosmic", "Curious", "Daring", "Eager", "Gentle",
    "Happy", "Jolly", "Keen", "Kind", "Lively", "Merry", "Mighty", "Nimble", "Noble", "Polar",
    "Quick", "Quiet", "Royal", "Silver", "Snowy", "Steady", "Sunny", "Swift", "Wise", "Witty",
)  # fmt: skip
_ANIMALS = (
    "Badger", "Bison", "Crane", "Dolphin", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Hare",
    "Heron", "Ibis", "Jaguar", "Koala", "Lemur", "Llama", "Lynx", "Moose", "Newt", "Ocelot",
    "Orca", "Otter", "Owl", "Panda", "Penguin", "Puffin", "Robin", "Seal", "Tiger", "Wren",
)  # fmt: skip


def suggest(taken: Container[str] = ()) -> str:
    """In a crowd the pairs of words run out, and then a number follows."""
    for attempt in count():
        name = f"{secrets.choice(_ADJECTIVES)} {secrets.choice(_ANIMALS)}"
        if attempt >= 20:
            name += f" {2 + secrets.randbelow(98)}"
        if name not in taken:
            break
    return name


def checked(typed: str) -> str:
    """`typed` as it will be shown, unless it is unfit."""
    name = tidy_name(typed, MAX_LENGTH)
    if is_among(name_key(name).rstrip("0123456789 "), (DEMO, REMOVED, "Teacher")):
        raise refused("That nickname is kept for the class’s own use. Choose another.")
    return name


def is_among(name: str, others: Iterable[str]) -> bool:
    """Whether it would pass for one of them."""
    return name_key(name) in map(name_key, others)
