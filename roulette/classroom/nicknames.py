"""Nicknames: the ones on offer, and what a typed one may be."""

import secrets
from collections.abc import Container, Iterable
from itertools import count

from roulette.errors import refused
from roulette.names import name_key, tidy_name
from roulette.text.messages import message
from roulette.text.words import Words

MAX_LENGTH = 20
DEMO, REMOVED = "Demo", "Removed"

# A translation has its own lists, in which any adjective must agree with any animal.
_ADJECTIVES = message(
    "Amber, Brave, Bright, Calm, Clever, Cosmic, Curious, Daring, Eager, Gentle, "
    "Happy, Jolly, Keen, Kind, Lively, Merry, Mighty, Nimble, Noble, Polar, "
    "Quick, Quiet, Royal, Silver, Snowy, Steady, Sunny, Swift, Wise, Witty"
)
_ANIMALS = message(
    "Badger, Bison, Crane, Dolphin, Eagle, Falcon, Finch, Fox, Gecko, Hare, "
    "Heron, Ibis, Jaguar, Koala, Lemur, Llama, Lynx, Moose, Newt, Ocelot, "
    "Orca, Otter, Owl, Panda, Penguin, Puffin, Robin, Seal, Tiger, Wren"
)


def suggest(taken: Container[str] = (), words: Words | None = None) -> str:
    """In a crowd the pairs of words run out, and then a number follows."""
    words = words or Words()
    adjectives, animals = (words.of(each).split(",") for each in (_ADJECTIVES, _ANIMALS))
    for attempt in count():
        adjective, animal = secrets.choice(adjectives).strip(), secrets.choice(animals).strip()
        number = f" {2 + secrets.randbelow(98)}" if attempt >= 20 else ""
        pair = words("{adjective} {animal}", adjective=adjective, animal=animal)
        if (name := pair[: MAX_LENGTH - len(number)].strip() + number) not in taken:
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
